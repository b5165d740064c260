package org.perceptron4j.core;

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

    @Override
    public Learner<Ensemble<MulticlassModel>> voted() {
        return voted(Ensemble::new);
    }

    @Override
    public OnlineLearner<MulticlassModel> online(int dimension, Classes classes) {
        return new OnlineLearner<>(OnlineLearner.Start.fresh(settings(), dimension, classes), MulticlassModel::new);
    }

    @Override
    public OnlineLearner<MulticlassModel> online(MulticlassModel start) {
        return new OnlineLearner<>(
                OnlineLearner.Start.from(settings(), start.info(), start.hyperplanes()), MulticlassModel::new);
    }
}
