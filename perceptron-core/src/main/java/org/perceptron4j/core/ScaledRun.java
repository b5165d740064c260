package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.List;

/** One fit behind scalers. It shows the listener raw rows and models that take raw values. */
final class ScaledRun<M extends Classifier> implements TrainingListener<M> {
    private final Dataset raw;
    private final List<Scaler> scalers;
    private final TrainingListener<? super ScaledModel<M>> listener;

    private ScaledRun(Dataset raw, List<Scaler> scalers, TrainingListener<? super ScaledModel<M>> listener) {
        this.raw = raw;
        this.scalers = scalers;
        this.listener = listener;
    }

    static <M extends Classifier> TrainingResult<ScaledModel<M>> fit(
            Learner<M> learner, List<Scaling> steps, Dataset raw, TrainingListener<? super ScaledModel<M>> listener) {
        var scalers = new ArrayList<Scaler>();
        Dataset prepared = raw;
        for (Scaling step : steps) {
            Scaler scaler = step.fit(prepared.withoutZeroWeights());
            scalers.add(scaler);
            prepared = scaler.apply(prepared);
        }
        var run = new ScaledRun<M>(raw, List.copyOf(scalers), listener);
        return run.wrap(listener == Listeners.NONE ? learner.fit(prepared) : learner.fit(prepared, run));
    }

    @Override
    public void onStart(TrainingStart<? extends M> start) {
        listener.onStart(new TrainingStart<>(raw, start.settings(), wrap(start.model())));
    }

    @Override
    public boolean wantsUpdate(long number) {
        return listener.wantsUpdate(number);
    }

    @Override
    public void onUpdate(Update<? extends M> update) {
        listener.onUpdate(wrap(update));
    }

    @Override
    public boolean stopsAfterUpdate(Update<? extends M> update) {
        return listener.stopsAfterUpdate(wrap(update));
    }

    @Override
    public void onEpoch(Epoch<? extends M> epoch) {
        listener.onEpoch(epoch.withModel(wrap(epoch.model())));
    }

    @Override
    public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
        return listener.stopsAfterEpoch(epoch.withModel(wrap(epoch.model())));
    }

    @Override
    public void onFinish(TrainingResult<? extends M> result) {
        listener.onFinish(wrap(result));
    }

    @Override
    public void onFailure(TrainingResult<? extends M> soFar, Throwable cause) {
        listener.onFailure(wrap(soFar), cause);
    }

    private ScaledModel<M> wrap(M model) {
        return ScaledModel.of(raw.featureNames(), scalers, model);
    }

    private Update<ScaledModel<M>> wrap(Update<? extends M> update) {
        return update.withModels(this::wrap);
    }

    private TrainingResult<ScaledModel<M>> wrap(TrainingResult<? extends M> result) {
        return result.with(wrap(result.model()), raw);
    }
}
