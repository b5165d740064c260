package org.perceptron4j.core.internal.scan;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Loops;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The seam for speed. It supplies the scores of some rows under weights that change, and may pass over rows that are
 * provably right. Whatever it does, training makes the updates of the plain loop. Scores may be infinite or NaN.
 */
public interface Scorer {
    /**
     * What a scorer may rely on when one weight vector learns two classes.
     *
     * @param targets the y of each row
     * @param margin a row with y·score above this is right
     * @param needsExactScores false if the rule only asks on which side of the margin a score lies, so that an estimate
     *     on the same side will do
     * @param plannedEpochs the most epochs of the run
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Goal(byte[] targets, double margin, boolean needsExactScores, int plannedEpochs) {
        boolean isMet(int row, double score) {
            double agreement = targets[row] * score;
            return agreement > margin && agreement <= Double.MAX_VALUE;
        }
    }

    /** The fastest for walking so many of these rows, while the weights change only by updates that it is told of. */
    static Scorer fastest(Rows rows, int count, Weights[] weights, @Nullable Goal goal) {
        if (goal != null) {
            return new SkippingScorer(rows, weights[0], goal);
        }
        if (TableScorer.suits(rows, count, weights.length)) {
            return new TableScorer(rows, weights);
        }
        return Loops.FASTEST.usesVectors()
                        && rows instanceof DenseRows dense
                        && PanelScorer.suits(dense, weights.length)
                ? new PanelScorer(dense, weights)
                : new PlainScorer(rows, weights);
    }

    /** The row's score under each weight vector. The array is reused. */
    double[] scores(int row);

    /** The exact scores under one vector of up to {@code Scoring.BLOCK} rows. Threads may call this side by side. */
    void block(int vector, int first, int count, double[] into);

    /** The first position in [from, to) whose row is not provably right, or {@code to}. */
    default int skipRightRows(Order order, int from, int to) {
        return from;
    }

    /** Called before a vector moves. */
    default void willMove() {}

    /** Called after factor·row was added to a vector. */
    default void moved(int vector, int row, double factor) {}
}
