package org.perceptron4j.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells a listener of one run's progress, and copies a model only for an event that it wants. */
final class Events<M extends Classifier> {
    private final TrainingListener<? super M> listener;
    private final Trainee<M> trainee;
    private final Visits visits;
    private final Dataset data;
    private final boolean silent;
    private boolean wanted;
    // The model after the last update, if that was reported: it is the next one's model before.
    private @Nullable M current;

    Events(TrainingListener<? super M> listener, Trainee<M> trainee, Visits visits, Dataset data) {
        this.listener = Objects.requireNonNull(listener, "listener");
        this.trainee = trainee;
        this.visits = visits;
        this.data = data;
        this.silent = listener == Listeners.NONE;
    }

    void start(Settings settings) {
        if (!silent) {
            current = trainee.current(0);
            listener.onStart(new TrainingStart<>(data, settings, current));
        }
    }

    void beforeUpdate(long number) {
        wanted = !silent && listener.wantsUpdate(number);
        if (!wanted) {
            current = null;
        } else if (current == null) {
            current = trainee.current(visits.count() - 1);
        }
    }

    /** Returns whether the listener stops the run. */
    boolean update(long number, int epoch, int row, double rate, double step) {
        if (!wanted) {
            return false;
        }
        M before = Objects.requireNonNull(current);
        current = trainee.current(visits.count());
        var update = new Update<>(number, epoch, row, rate, step, before, current);
        listener.onUpdate(update);
        return listener.stopsAfterUpdate(update);
    }

    /** Returns whether the listener stops the run. */
    boolean epoch(int number, int updates, long totalUpdates, double rate) {
        if (silent) {
            return false;
        }
        var epoch = new Epoch<>(number, updates, totalUpdates, rate, trainee.result(visits.count()), data);
        listener.onEpoch(epoch);
        return listener.stopsAfterEpoch(epoch);
    }

    void finish(TrainingResult<M> result) {
        listener.onFinish(result);
    }
}
