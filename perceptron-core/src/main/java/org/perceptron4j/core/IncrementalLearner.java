package org.perceptron4j.core;

/** A learner that can also take its rows one at a time: the plain and the averaged perceptron. */
public interface IncrementalLearner extends Learner<LinearModel> {
    /** An online learner for rows with this many features and the labels -1 and +1. */
    default OnlinePerceptron online(int dimension) {
        return online(dimension, Classes.SIGNS);
    }

    /** An online learner for rows with this many features and two classes of your own. */
    OnlinePerceptron online(int dimension, Classes classes);

    /** An online learner that goes on from a model's weights, with its classes. An average starts afresh from there. */
    OnlinePerceptron online(LinearModel start);
}
