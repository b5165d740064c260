package org.perceptron4j.core.internal.rows;

import org.perceptron4j.core.internal.Parallel;

/** Scores many rows against fixed weights, a block at a time. */
public final class Scoring {
    public static final int BLOCK = 256;

    /** Receives the scores of {@code count} rows from row {@code first} on. */
    @FunctionalInterface
    public interface BlockConsumer {
        void accept(int first, double[] scores, int count);
    }

    private Scoring() {}

    /** Every row, on several threads if there are many. Throws {@link Overflow} for a score that is not finite. */
    public static void all(Rows rows, double[] w, double bias, BlockConsumer consumer) {
        Parallel.ranges(
                rows.size(),
                rows.stored(),
                (from, to) -> eachBlock(rows, w, bias, from, to, (first, scores, count) -> {
                    for (int i = 0; i < count; i++) {
                        checked(scores[i], first + i);
                    }
                    consumer.accept(first, scores, count);
                }));
    }

    /** The rows in [from, to), on this thread and unchecked. */
    public static void eachBlock(Rows rows, double[] w, double bias, int from, int to, BlockConsumer consumer) {
        double[] scores = new double[Math.min(BLOCK, to - from)];
        for (int first = from; first < to; first += BLOCK) {
            int count = Math.min(BLOCK, to - first);
            block(rows, w, bias, first, count, scores);
            consumer.accept(first, scores, count);
        }
    }

    /** So many rows from this one on, unchecked. */
    public static void block(Rows rows, double[] w, double bias, int first, int count, double[] into) {
        if (rows instanceof DenseRows dense && w.length == 2) {
            // Most courses work in the plane, where the weights fit in registers.
            double[] x = dense.matrix().data;
            double w1 = w[0];
            double w2 = w[1];
            for (int i = 0; i < count; i++) {
                into[i] = 0.0 + w1 * x[2 * (first + i)] + w2 * x[2 * (first + i) + 1] + bias;
            }
            return;
        }
        // A row from each quarter: memory is read fastest in a few long runs.
        int quarter = count / 4;
        for (int i = 0; i < quarter; i++) {
            int row = first + i;
            rows.dotFour(row, row + quarter, row + 2 * quarter, row + 3 * quarter, w, into, i, quarter);
        }
        for (int i = 4 * quarter; i < count; i++) {
            into[i] = rows.dot(first + i, w);
        }
        for (int i = 0; i < count; i++) {
            into[i] += bias;
        }
    }

    /** Returns the score if it is finite. It is not in {@link Overflow}, as the JIT inlines no method of an exception. */
    public static double checked(double score, int row) {
        if (!Double.isFinite(score)) {
            throw new Overflow(row);
        }
        return score;
    }
}
