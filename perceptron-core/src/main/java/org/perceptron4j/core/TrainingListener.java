package org.perceptron4j.core;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Watches a run. Override what you need, or pass a lambda to {@link #eachUpdate} or {@link #eachEpoch}. Events are
 * immutable and arrive on the training thread. An exception from a listener ends the run and reaches the caller.
 *
 * @param <M> the type of model that the listener needs: {@link LinearModel} to read weights, {@link Classifier} to
 *     serve every learner
 */
public interface TrainingListener<M extends Classifier> {
    /** Called once, before the first epoch. */
    default void onStart(TrainingStart<? extends M> start) {}

    /** Called after each update that the listener {@linkplain #wantsUpdate wants}. */
    default void onUpdate(Update<? extends M> update) {}

    /** Called after each epoch, also one that was cut short. */
    default void onEpoch(Epoch<? extends M> epoch) {}

    /** Called once with the result, unless the run fails. */
    default void onFinish(TrainingResult<? extends M> result) {}

    /** Called instead if an exception ends the run, also one from a listener. The exception then reaches the caller. */
    default void onFailure(TrainingResult<? extends M> soFar, Throwable cause) {}

    /** Return true to end the run after this update. */
    default boolean stopsAfterUpdate(Update<? extends M> update) {
        return false;
    }

    /** Return true to end the run after this epoch. */
    default boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
        return false;
    }

    /**
     * Whether to report the update with this number. It is asked once, just before that update. A report is small, as
     * the weights are copied only if you read them; returning false saves even that.
     */
    default boolean wantsUpdate(long number) {
        return true;
    }

    /** Runs an action after each update. */
    static <M extends Classifier> TrainingListener<M> eachUpdate(Consumer<Update<? extends M>> action) {
        return new TrainingListener<>() {
            @Override
            public void onUpdate(Update<? extends M> update) {
                action.accept(update);
            }
        };
    }

    /** Runs an action after each epoch. */
    static <M extends Classifier> TrainingListener<M> eachEpoch(Consumer<Epoch<? extends M>> action) {
        return new Listeners.ForEpochs<>() {
            @Override
            public void onEpoch(Epoch<? extends M> epoch) {
                action.accept(epoch);
            }
        };
    }

    /** Ends the run after the first epoch that meets a condition. */
    static <M extends Classifier> TrainingListener<M> stopWhen(Predicate<Epoch<? extends M>> condition) {
        return new Listeners.ForEpochs<>() {
            @Override
            public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
                return condition.test(epoch);
            }
        };
    }

    /** Logs through SLF4J, as {@code org.perceptron4j.core.Perceptron}: updates at DEBUG, all else at INFO. */
    static TrainingListener<Classifier> logging() {
        return logging(LoggerFactory.getLogger(Perceptron.class));
    }

    /** Logs to this logger: updates at DEBUG, all else at INFO. */
    static TrainingListener<Classifier> logging(Logger logger) {
        return new Listeners.Logging(logger);
    }

    /** Tells each of these listeners in turn, just as if it were alone. Any one of them can end the run. */
    @SafeVarargs
    static <M extends Classifier> TrainingListener<M> all(TrainingListener<? super M>... listeners) {
        return new Listeners.Combined<M>(List.of(listeners));
    }
}
