package org.perceptron4j.core;

/** A learner that can say what it is, as a table of candidates needs. */
record DescribedLearner<M extends Classifier>(Object description, Learner<M> learner) implements Learner<M> {
    @Override
    public TrainingResult<M> fit(Dataset data, TrainingListener<? super M> listener) {
        return learner.fit(data, listener);
    }

    @Override
    public String toString() {
        return description.toString();
    }
}
