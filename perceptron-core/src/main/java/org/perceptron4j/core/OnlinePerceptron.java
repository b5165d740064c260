package org.perceptron4j.core;

/** The online learner of two classes. Made by {@link IncrementalLearner#online(int)}. */
public final class OnlinePerceptron extends OnlineLearner<LinearModel> {
    OnlinePerceptron(OnlineStart start) {
        super(start, LinearModel::new);
    }
}
