package org.perceptron4j.core;

/** A model of two classes that predicts by the sign of a score. To make your own, implement {@link #score}. */
public interface BinaryClassifier extends Classifier {
    /** The score of one row: above 0 for the positive class, below 0 for the negative. */
    double score(double... features);

    /** The score of each row, in a new array. */
    default double[] scores(Dataset data) {
        return info().scoreEach(data, 1, features -> new double[] {score(features)});
    }

    @Override
    default double[] scores(double... features) {
        return info().binary().bothScores(score(features));
    }

    @Override
    default int predict(double... features) {
        return info().labelOf(score(features));
    }

    @Override
    default Predictions predictions(Dataset data) {
        return new Predictions(info().binary(), data, scores(data));
    }
}
