package org.perceptron4j.core;

/**
 * Anything that trains a model. The built-in learners are immutable settings: fitting twice gives the same result,
 * from any thread.
 *
 * @param <M> the type of the model
 */
@FunctionalInterface
public interface Learner<M extends Classifier> {
    /**
     * Trains a model and tells the listener what happens. Combine several with {@link TrainingListener#all}.
     *
     * @throws IllegalArgumentException if the data does not suit the learner or its settings
     * @throws ArithmeticException if a score or weight overflows
     */
    TrainingResult<M> fit(Dataset data, TrainingListener<? super M> listener);

    /** Trains a model. */
    default TrainingResult<M> fit(Dataset data) {
        return fit(data, Listeners.NONE);
    }

    /** Trains a model with two listeners. */
    default TrainingResult<M> fit(Dataset data, TrainingListener<? super M> first, TrainingListener<? super M> second) {
        return fit(data, TrainingListener.<M>all(first, second));
    }
}
