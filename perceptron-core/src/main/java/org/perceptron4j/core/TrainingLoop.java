package org.perceptron4j.core;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Overflow;
import org.perceptron4j.core.internal.scan.Order;
import org.slf4j.LoggerFactory;

/**
 * The one training loop, shared by every learner. Without its listeners and limits it is the textbook's:
 *
 * <pre>
 * for each epoch                       train
 *     for each row that is a mistake   trainEpoch, Visits.nextMistake
 *         w += step·y·x, b += step·y   Neuron.correct
 *     stop if there was none           stopAfterEpoch
 * </pre>
 */
final class TrainingLoop<M extends Classifier> {
    private final Trainee<M> trainee;
    private final Dataset data;
    private final Settings settings;
    private final Visits visits;
    private final Events<M> events;
    private int epoch;
    private long updates;
    private boolean clean;

    private TrainingLoop(Trainee<M> trainee, Dataset data, Settings settings, TrainingListener<? super M> listener) {
        this.trainee = trainee;
        this.data = data;
        this.settings = settings;
        this.visits = trainee.visits(settings.order, data.size());
        this.events = new Events<>(listener, trainee, visits, data);
    }

    static <M extends Classifier> TrainingResult<M> run(
            Trainee<M> trainee, Dataset data, Settings settings, TrainingListener<? super M> listener) {
        var loop = new TrainingLoop<>(trainee, data, settings, listener);
        try {
            loop.events.start(settings);
            return loop.finish(loop.train());
        } catch (Overflow overflow) {
            throw overflow.inEpoch(loop.epoch);
        }
    }

    private StopReason train() {
        StopReason stop = null;
        while (stop == null) {
            epoch++;
            double rate = settings.rate(epoch);
            long before = updates;
            stop = trainEpoch(rate);
            clean = updates == before;
            boolean listenerStops = events.epoch(epoch, (int) (updates - before), updates, rate);
            if (stop == null) {
                stop = stopAfterEpoch(listenerStops);
            }
        }
        return stop;
    }

    private @Nullable StopReason trainEpoch(double rate) {
        if (clean) {
            // The same weights meet the same rows, so there is nothing to find.
            visits.skipEpoch();
            return null;
        }
        visits.startEpoch();
        for (int row = visits.nextMistake(trainee); row != Visits.NONE; row = visits.nextMistake(trainee)) {
            events.beforeUpdate(updates + 1);
            double step = trainee.correct(row, settings.step(rate), visits.count());
            if (events.update(++updates, epoch, row, rate, step)) {
                return StopReason.LISTENER;
            }
            if (updates == settings.maxUpdates) {
                return StopReason.UPDATE_LIMIT;
            }
            if (Thread.currentThread().isInterrupted()) {
                return StopReason.INTERRUPTED;
            }
        }
        return null;
    }

    private @Nullable StopReason stopAfterEpoch(boolean listenerStops) {
        if (clean && settings.stopsWhenClean) {
            return StopReason.CLEAN_EPOCH;
        }
        if (listenerStops) {
            return StopReason.LISTENER;
        }
        if (epoch == settings.epochs) {
            return settings.stopsWhenClean ? StopReason.EPOCH_LIMIT : StopReason.PLANNED_EPOCHS;
        }
        return Thread.currentThread().isInterrupted() ? StopReason.INTERRUPTED : null;
    }

    private TrainingResult<M> finish(StopReason stop) {
        M model = trainee.result(visits.count());
        boolean settled = clean || trainee.findMistake(Order.NATURAL, 0, data.size()) == data.size();
        boolean converged =
                settled && (trainee.returnsCurrent() || model.predictions(data).errorRate() == 0);
        if (stop == StopReason.EPOCH_LIMIT && !converged) {
            LoggerFactory.getLogger(Perceptron.class)
                    .warn(
                            "Not converged after {} and {}. If the data is separable, raise withMaxEpochs or scale the"
                                    + " features with scaled(Scaling.standard()); if not, try pocket() or averaged()."
                                    + " Separability.explain(run) tells which.",
                            Text.count(epoch, "epoch"),
                            Text.count(updates, "update"));
        }
        var result = new TrainingResult<>(model, converged, stop, epoch, updates, data, settings);
        events.finish(result);
        return result;
    }
}
