package org.perceptron4j.core;

/** A learner of many classes that can also take its rows one at a time: the plain and the averaged one. */
public interface IncrementalMulticlassLearner extends Learner<MulticlassModel> {
    /** An online learner for rows with this many features and these classes. */
    OnlineLearner<MulticlassModel> online(int dimension, Classes classes);

    /** An online learner for records with named features. It takes up each name that it has not seen. */
    OnlineLearner<MulticlassModel> online(Classes classes);

    /** An online learner that goes on from a model, as {@link IncrementalLearner#online(LinearModel)} describes. */
    OnlineLearner<MulticlassModel> online(MulticlassModel start);
}
