package org.perceptron4j.core;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.Warnings;
import org.perceptron4j.core.internal.rows.Overflow;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Keeps the books of one run: it counts epochs and updates, applies the limits, tells the listener, and makes the
 * result. A learner with a loop of its own uses it to work with {@link History} and every other listener:
 *
 * <pre>
 * return TrainingRun.of(data, settings, listener, () -&gt; copyOfTheModel(), run -&gt; {
 *     while (run.nextEpoch()) {
 *         // for each row that is a mistake:
 *         run.update(row, step, () -&gt; changeTheWeights());
 *     }
 * });
 * </pre>
 *
 * @param <M> the type of the model
 */
public final class TrainingRun<M extends Classifier> {
    /** Set up once, on first use. SLF4J loses what one thread logs while another is setting it up. */
    private static final class Log {
        static final org.slf4j.Logger LOGGER = LoggerFactory.getLogger(Perceptron.class);
    }

    private final Dataset data;
    private final Dataset counted;
    private final Settings settings;
    private final Progress<M> progress;
    private final Supplier<M> model;
    private final boolean modelCountsVisits;
    private boolean inEpoch;
    private boolean clean;
    private int lastEpochWithUpdates;
    private @Nullable StopReason stop;

    TrainingRun(Dataset data, Settings settings, Progress<M> progress, Supplier<M> model, boolean modelCountsVisits) {
        this.data = data;
        this.counted = data.withoutZeroWeights();
        this.settings = settings;
        this.progress = progress;
        this.model = model;
        this.modelCountsVisits = modelCountsVisits;
    }

    /**
     * Runs a loop of your own. It has converged if its model ends up right on every training row.
     *
     * @param settings the rate and limits, as from {@link Settings#of}
     * @param model makes a model of the weights as they are at that moment, which later updates must not change
     * @param loop calls {@link #nextEpoch} until that returns false, and {@link #update} for each mistake
     */
    public static <M extends Classifier> TrainingResult<M> of(
            Dataset data,
            Settings settings,
            TrainingListener<? super M> listener,
            Supplier<M> model,
            Consumer<TrainingRun<M>> loop) {
        var run = new TrainingRun<>(data, settings, new Progress<M>(listener, unused -> model.get()), model, false);
        return run.execute(() -> loop.accept(run), () -> true);
    }

    /** Ends the current epoch, if there is one. Starts the next and returns true, unless the run is over. */
    public boolean nextEpoch() {
        if (inEpoch) {
            endEpoch();
        }
        if (stop == null) {
            progress.startEpoch(settings);
            inEpoch = true;
        }
        return inEpoch;
    }

    /** The learning rate of the current epoch. */
    public double rate() {
        return progress.rate;
    }

    /**
     * Makes and reports one update. It does nothing for a step of 0, for a row with a sample weight of 0, or once a limit or a listener has stopped the run.
     *
     * @param row the row that was a mistake
     * @param step the size of the update, for the event
     * @param change changes the weights
     */
    public void update(int row, double step, Runnable change) {
        Checks.index("Row", row, data.size());
        if (stop != null || step == 0 || data.sampleWeight(row) == 0) {
            return;
        }
        if (!inEpoch) {
            throw new IllegalStateException("No epoch has begun; call nextEpoch() before the first update");
        }
        M before = progress.wantsNextUpdate() ? model.get() : null;
        change.run();
        progress.updates++;
        if (before != null) {
            progress.tell(new Update<>(progress.updates, progress.epoch, row, rate(), step, before, model.get()));
        }
        stopsAfterUpdate();
    }

    boolean stopsAfterUpdate() {
        lastEpochWithUpdates = progress.epoch;
        if (progress.listenerStops) {
            stop = StopReason.LISTENER;
        } else if (progress.updates == settings.maxUpdates) {
            stop = StopReason.UPDATE_LIMIT;
        } else if (Thread.currentThread().isInterrupted()) {
            stop = StopReason.INTERRUPTED;
        }
        return stop != null;
    }

    /** Whether no later epoch can find a mistake, as the same weights meet the same rows. */
    boolean isAtRest() {
        return clean && settings.stepRule == null && !settings.learnsFromEveryRow();
    }

    private void endEpoch() {
        inEpoch = false;
        clean = progress.updates == progress.updatesBeforeEpoch;
        if (progress.isHeard()) {
            M now = model.get();
            int epoch = progress.epoch;
            Dataset rows = counted;
            progress.endEpoch(now, () -> totals(now, rows, epoch));
        }
        stop = stop == null ? reasonToStop() : stop;
    }

    private @Nullable StopReason reasonToStop() {
        // An average or a vote goes on changing after the weights have stopped.
        if (clean && settings.stopsWhenClean && (!modelCountsVisits || isRight(model.get()))) {
            return StopReason.CLEAN_EPOCH;
        }
        if (progress.listenerStops) {
            return StopReason.LISTENER;
        }
        if (progress.epoch == settings.epochs) {
            return settings.stopsWhenClean ? StopReason.EPOCH_LIMIT : StopReason.PLANNED_EPOCHS;
        }
        return Thread.currentThread().isInterrupted() ? StopReason.INTERRUPTED : null;
    }

    /** {@code findsNoMistake} is asked if the run ends without an epoch that showed it. */
    TrainingResult<M> execute(Runnable loop, BooleanSupplier findsNoMistake) {
        TrainingResult<M> result;
        try {
            if (progress.isHeard()) {
                progress.listener.onStart(new TrainingStart<>(data, settings, model.get()));
            }
            loop.run();
            if (inEpoch) {
                endEpoch();
            }
            if (stop == null) {
                throw new IllegalStateException("The loop has ended early; go on until nextEpoch() returns false");
            }
            M last = model.get();
            result = result(last, (clean || findsNoMistake.getAsBoolean()) && isRight(last), stop);
        } catch (RuntimeException | Error failure) {
            tellFailure(failure);
            throw failure;
        }
        if (result.stopReason() == StopReason.EPOCH_LIMIT && !result.converged()) {
            warn();
        }
        progress.listener.onFinish(result);
        return result;
    }

    private void tellFailure(Throwable failure) {
        try {
            if (progress.isHeard()) {
                progress.listener.onFailure(result(model.get(), false, StopReason.FAILED), failure);
            }
        } catch (RuntimeException another) {
            Listeners.addSuppressed(failure, another);
        }
    }

    private TrainingResult<M> result(M last, boolean converged, StopReason reason) {
        return new TrainingResult<>(
                last, converged, reason, progress.epoch, progress.updates, lastEpochWithUpdates, data, settings);
    }

    private boolean isRight(M candidate) {
        return totals(candidate, counted, progress.epoch).errors() == 0;
    }

    private static Predictions.Totals totals(Classifier model, Dataset rows, int epoch) {
        try {
            return model.predictions(rows).totals();
        } catch (Overflow overflow) {
            throw overflow.inEpoch(epoch, "row");
        }
    }

    private void warn() {
        String advice = clean && settings.penalty == null
                ? "The weights have stopped changing, but their average or vote is still wrong on some rows."
                        + " Return the last weights, or see Separability.explain(run)."
                : "If the data is separable, raise withMaxEpochs or scale the features with"
                        + " scaled(Scaling.standard()); if not, try pocket() or averaged()."
                        + " Separability.explain(run) tells which.";
        Log.LOGGER
                .atLevel(Warnings.isFirst() ? Level.WARN : Level.DEBUG)
                .log(
                        "Not converged after {} and {}. {}",
                        Text.count(progress.epoch, "epoch"),
                        Text.count(progress.updates, "update"),
                        advice);
    }
}
