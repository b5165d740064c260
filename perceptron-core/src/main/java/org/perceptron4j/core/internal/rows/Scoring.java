package org.perceptron4j.core.internal.rows;

import org.perceptron4j.core.internal.Parallel;

/** Scores every row against fixed weights, a block at a time. */
public final class Scoring {
    private static final int BLOCK = 1024;

    /** Receives the scores of {@code count} rows from row {@code first} on. It may be called from several threads. */
    @FunctionalInterface
    public interface BlockConsumer {
        void accept(int first, double[] scores, int count);
    }

    private Scoring() {}

    public static void all(Rows rows, double[] w, double bias, BlockConsumer consumer) {
        Parallel.ranges(rows.size(), rows.stored(), (from, to) -> {
            double[] block = new double[Math.min(BLOCK, to - from)];
            for (int first = from; first < to; first += BLOCK) {
                int count = Math.min(BLOCK, to - first);
                score(rows, w, bias, first, count, block);
                consumer.accept(first, block, count);
            }
        });
    }

    private static void score(Rows rows, double[] w, double bias, int first, int count, double[] into) {
        int i = 0;
        for (; i + 4 <= count; i += 4) {
            int row = first + i;
            rows.dotFour(row, row + 1, row + 2, row + 3, w, into, i);
        }
        for (; i < count; i++) {
            into[i] = rows.dot(first + i, w);
        }
        for (i = 0; i < count; i++) {
            into[i] = Overflow.checkScore(into[i] + bias, first + i);
        }
    }
}
