package org.perceptron4j.core;

import java.util.List;

/** A weight vector for each class. Made by {@link Perceptron#oneVsRest} and {@link Perceptron#multiclass}. */
public final class MulticlassPerceptron extends PerceptronLearner<MulticlassModel>
        implements IncrementalMulticlassLearner {
    MulticlassPerceptron(Settings settings) {
        super(settings, (info, s, data) -> MulticlassModel.form(info, s.initialWeights(info), data));
    }

    @Override
    public IncrementalMulticlassLearner averaged() {
        return new MulticlassPerceptron(settings().answering(Variant.Answer.AVERAGED));
    }

    /** As {@link Perceptron#penalised}. */
    public Learner<MulticlassModel> penalised(Penalty penalty) {
        return new DescribedLearner<>(
                settings().penalised(penalty),
                new MulticlassPerceptron(settings().penalised(penalty)));
    }

    @Override
    public Learner<Ensemble<MulticlassModel>> voted() {
        return voted(Ensemble::new);
    }

    @Override
    public OnlineLearner<MulticlassModel> online(int dimension, Classes classes) {
        return new OnlineLearner<>(
                OnlineStart.fresh(settings(), Schema.of(dimension, List.of()), classes), MulticlassModel::new);
    }

    @Override
    public OnlineLearner<MulticlassModel> online(Classes classes) {
        return new OnlineLearner<>(
                OnlineStart.fresh(settings(), OnlineStart.NO_NAMES_YET, classes), MulticlassModel::new);
    }

    @Override
    public OnlineLearner<MulticlassModel> online(MulticlassModel start) {
        return new OnlineLearner<>(
                OnlineStart.from(settings(), start.info(), start.hyperplanes()), MulticlassModel::new);
    }
}
