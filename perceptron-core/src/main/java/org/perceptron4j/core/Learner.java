package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;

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

    /** The same learner behind scalings, which are fitted on each fit's training rows and travel with its model. */
    default Learner<ScaledModel<M>> scaled(Scaling... steps) {
        List<Scaling> copy = List.of(steps);
        require(!copy.isEmpty(), "There is no scaling; give at least one, such as Scaling.standard()");
        return new ScaledLearner<>(this, copy);
    }

    /** The same learner with probabilities, from five folds. */
    default Learner<CalibratedModel<M>> calibrated() {
        return calibrated(5, 0);
    }

    /**
     * The same learner with probabilities, by Platt scaling. It is fitted once for each fold, to learn what the scores of
     * held-out rows mean, and then on all rows. Listeners hear only that last fit.
     */
    default Learner<CalibratedModel<M>> calibrated(int folds, long seed) {
        return new Calibration<>(this, folds, seed);
    }
}
