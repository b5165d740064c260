package org.perceptron4j.core;

/** A perceptron for any number of classes. Made by {@link Perceptron#oneVsRest} and {@link Perceptron#multiclass}. */
public final class MulticlassPerceptron implements Learner<MulticlassModel> {
    private final Settings settings;
    private final boolean oneVsRest;

    MulticlassPerceptron(Settings settings, boolean oneVsRest) {
        this.settings = settings;
        this.oneVsRest = oneVsRest;
    }

    /** The same rule, returning the mean of each class's weights after every visit. */
    public Learner<MulticlassModel> averaged() {
        return (data, listener) -> TrainingLoop.run(layer(data, true), data, settings, listener);
    }

    @Override
    public TrainingResult<MulticlassModel> fit(Dataset data, TrainingListener<? super MulticlassModel> listener) {
        return TrainingLoop.run(layer(data, false), data, settings, listener);
    }

    private Layer layer(Dataset data, boolean averaged) {
        return oneVsRest ? new Layer.OneVsRest(data, settings, averaged) : new Layer.Argmax(data, settings, averaged);
    }
}
