package org.perceptron4j.core;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Corrections;

/**
 * One update of the weights. Its models show the weights that the rule works on, also when the run returns their
 * average, their vote or the pocket. They are built only when asked for, and stay true when the event is kept.
 * Immutable.
 *
 * @param <M> the type of the model
 */
public final class Update<M extends Classifier> {
    private final long number;
    private final int epoch;
    private final int row;
    private final double rate;
    private final double step;
    // Listed only when asked for, as most events never are.
    private final Corrections made;
    private final long firstRow;
    // Each is replaced by its result once read, which frees what that was built from.
    private Supplier<M> before;
    private Supplier<M> after;

    /** An update from the parts that the methods of the same names return, with no corrections. */
    public Update(long number, int epoch, int row, double rate, double step, M before, M after) {
        this(number, epoch, row, rate, step, new Corrections(), 0, () -> before, () -> after);
    }

    Update(
            long number,
            int epoch,
            int row,
            double rate,
            double step,
            Corrections made,
            long firstRow,
            Supplier<M> before,
            Supplier<M> after) {
        this.number = number;
        this.epoch = epoch;
        this.row = row;
        this.rate = rate;
        this.step = step;
        this.made = made;
        this.firstRow = firstRow;
        this.before = before;
        this.after = after;
    }

    /** The update's number in the run, from 1. */
    public long number() {
        return number;
    }

    /** Its epoch, from 1. */
    public int epoch() {
        return epoch;
    }

    /** The row that caused it, from 0. Of a batch, the first. */
    public int row() {
        return row;
    }

    /** The epoch's learning rate η. */
    public double rate() {
        return rate;
    }

    /** The step taken on that row, with its weights: w moved by step·y·x. If classes took several, the largest. */
    public double step() {
        return step;
    }

    /** All that was added: an entry for each class that moved, or for each row of a batch. Empty from outside learners. */
    public List<Correction> corrections() {
        return Correction.listOf(made, firstRow);
    }

    /** The model that got the row wrong. */
    public M before() {
        M model = before.get();
        before = () -> model;
        return model;
    }

    /** The corrected model. */
    public M after() {
        M model = after.get();
        after = () -> model;
        return model;
    }

    <N extends Classifier> Update<N> withModels(Function<? super M, N> wrap) {
        return new Update<>(
                number, epoch, row, rate, step, made, firstRow, () -> wrap.apply(before()), () -> wrap.apply(after()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Update<?> that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(number);
    }

    private List<?> parts() {
        return List.of(number, epoch, row, rate, step, before(), after());
    }

    @Override
    public String toString() {
        return Text.format("update %d (epoch %d, row %d): %s", number, epoch, row, after());
    }
}
