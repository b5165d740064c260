package org.perceptron4j.core;

/** A model of two classes that predicts by the sign of a score. Implement the two score methods to make your own. */
public interface BinaryClassifier extends Classifier {
    /** The score of one row: above 0 for the positive class, below 0 for the negative. */
    double score(double... features);

    /** The score of each row, in a new array. */
    double[] scores(Dataset data);

    @Override
    default int predict(double... features) {
        return info().labelOf(score(features));
    }

    @Override
    default Predictions predictions(Dataset data) {
        return new Predictions(info().binary(), data, scores(data));
    }
}
