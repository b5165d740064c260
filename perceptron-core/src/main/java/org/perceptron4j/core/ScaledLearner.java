package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A learner behind scalings, which are fitted on each fit's training rows. */
record ScaledLearner<M extends Classifier>(Learner<M> learner, List<Scaling> steps) implements Learner<ScaledModel<M>> {
    @Override
    public TrainingResult<ScaledModel<M>> fit(Dataset given, TrainingListener<? super ScaledModel<M>> listener) {
        Dataset raw = given.forTraining();
        var scalers = new ArrayList<Scaler>();
        Dataset prepared = raw;
        for (Scaling step : steps) {
            Scaler scaler = step.fit(prepared.withoutZeroWeights());
            scalers.add(scaler);
            prepared = scaler.apply(prepared);
        }
        Function<M, ScaledModel<M>> wrap = model -> ScaledModel.of(raw.schema(), scalers, model);
        return new WrappedRun<M, ScaledModel<M>>(
                        raw, wrap, run -> run.with(wrap.apply(run.model()), raw, run.converged()), listener)
                .fit(learner, prepared);
    }

    @Override
    public String toString() {
        return learner + ", scaled";
    }
}
