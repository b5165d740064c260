package org.perceptron4j.core;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Overflow;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.training.Snapshot;

/** Where a run stands, in epochs and updates. It tells the listener of each, and copies no model unasked. */
final class Progress<M extends Classifier> {
    TrainingListener<? super M> listener;
    int epoch;
    double rate;
    long updates;
    long updatesBeforeEpoch;
    /** The number under which row 0 is reported. An online learner counts on from the rows before. */
    long firstRow;

    boolean listenerStops;
    /** Whether the weights change between updates too, so that they cannot be rebuilt from those. */
    boolean weightsShrink;

    private final Function<Weights[], M> workingModel;
    // The weights after the last update, for as long as the listener wants every update.
    private @Nullable Snapshot<M> latest;
    // What the current update has added so far, if the listener wants it.
    private @Nullable Corrections corrections;

    Progress(TrainingListener<? super M> listener, Function<Weights[], M> workingModel) {
        this.listener = Objects.requireNonNull(listener, "listener");
        this.workingModel = workingModel;
    }

    void startEpoch(Settings settings) {
        rate = settings.rate(epoch + 1);
        epoch++;
        updatesBeforeEpoch = updates;
    }

    /** For weights that were replaced by others. */
    void forgetWeights() {
        latest = null;
        corrections = null;
    }

    boolean isHeard() {
        return listener != Listeners.NONE;
    }

    boolean wantsNextUpdate() {
        return isHeard() && listener.wantsUpdate(updates + 1);
    }

    void beforeUpdate(Weights[] weights) {
        if (wantsNextUpdate()) {
            latest = latest == null || weightsShrink ? Snapshot.of(weights, workingModel) : latest;
            corrections = new Corrections();
        } else if (latest != null) {
            forgetWeights();
        }
    }

    void added(int vector, double factor, int row, long visit) {
        if (corrections != null) {
            corrections.add(row, vector, factor, visit);
        }
    }

    /** Pass no directions if the corrections were not added to the weights one by one. */
    void afterUpdate(Weights[] weights, @Nullable Rows directions) {
        updates++;
        if (latest != null && corrections != null) {
            tellUpdate(latest, weights, corrections, directions);
        }
    }

    private void tellUpdate(Snapshot<M> before, Weights[] weights, Corrections made, @Nullable Rows directions) {
        Snapshot<M> after = directions == null || weightsShrink
                ? Snapshot.of(weights, workingModel)
                : before.next(weights, made, directions);
        latest = after;
        double step = Math.abs(made.factor(0));
        for (int i = 1; i < made.size() && made.row(i) == made.row(0); i++) {
            step = Math.max(step, Math.abs(made.factor(i)));
        }

        tell(new Update<>(
                updates,
                epoch,
                Correction.rowNumber(firstRow + made.row(0)),
                rate,
                step,
                made,
                firstRow,
                before,
                after));
    }

    void tell(Update<M> update) {
        listener.onUpdate(update);
        listenerStops |= listener.stopsAfterUpdate(update);
    }

    void endEpoch(M model, Supplier<Predictions.Totals> totals) {
        int made = (int) Math.min(updates - updatesBeforeEpoch, Integer.MAX_VALUE);
        var event = new Epoch<>(epoch, made, updates, rate, model, totals);
        listener.onEpoch(event);
        listenerStops |= listener.stopsAfterEpoch(event);
    }

    ArithmeticException overflow(String what, int row) {
        return Overflow.inEpoch(what, epoch, "row " + (firstRow + row));
    }
}
