package org.perceptron4j.core;

/** A learner that can also take its rows one at a time: the plain and the averaged perceptron. */
public interface IncrementalLearner extends Learner<LinearModel> {
    /** An online learner for rows with this many features and the labels -1 and +1. */
    default OnlinePerceptron online(int dimension) {
        return online(dimension, Classes.SIGNS);
    }

    /** An online learner for rows with this many features and two classes of your own. */
    OnlinePerceptron online(int dimension, Classes classes);

    /** An online learner of two classes for records with named features. It takes up each name that it has not seen. */
    OnlinePerceptron online(Classes classes);

    /**
     * An online learner that goes on from a model, with its classes and feature names. If the model was taken from an
     * online learner with the same task and answer, this one carries on where that stood, with the same bits. Any other
     * model only gives the weights to start from.
     *
     * @throws IllegalArgumentException if the model's tie rule predicts otherwise than this learner's
     */
    OnlinePerceptron online(LinearModel start);
}
