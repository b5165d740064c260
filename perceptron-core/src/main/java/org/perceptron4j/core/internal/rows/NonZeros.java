package org.perceptron4j.core.internal.rows;

import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;

/** Turns dense rows into sparse ones. Pixels, counts and one-hot columns are mostly zeros, which add nothing to a sum. */
public final class NonZeros {
    private static final double MOST_SHARE = 0.3;
    private static final int LEAST_VALUES = 100_000;
    private static final int LEAST_WIDTH = 32;
    private static final int SAMPLED_ROWS = 101;

    private NonZeros() {}

    /** The sparse copy if a sample of the rows says that it is the quicker to score, and it fits. */
    public static Rows ifFew(DenseRows rows) {
        if (rows.stored() < LEAST_VALUES || rows.dimension() < LEAST_WIDTH) {
            return rows;
        }
        double share = IntStream.range(0, SAMPLED_ROWS)
                .mapToDouble(i -> count(rows, (int) ((long) i * rows.size() / SAMPLED_ROWS)))
                .sum() / SAMPLED_ROWS / rows.dimension();
        int[] starts = share <= MOST_SHARE ? starts(rows) : null;
        return starts != null && Checks.hasRoomFor(starts[rows.size()], Integer.BYTES + Double.BYTES) ? copy(rows, starts) : rows;
    }

    static SparseRows of(DenseRows rows) {
        return copy(rows, starts(rows));
    }

    private static int[] starts(DenseRows rows) {
        int[] starts = new int[rows.size() + 1];
        Parallel.ranges(rows.size(), rows.stored(), (from, to) -> {
            for (int row = from; row < to; row++) {
                starts[row + 1] = count(rows, row);
            }
        });
        for (int row = 0; row < rows.size(); row++) {
            starts[row + 1] += starts[row];
        }
        return starts;
    }

    private static SparseRows copy(DenseRows rows, int[] starts) {
        int[] columns = new int[starts[rows.size()]];
        double[] values = new double[columns.length];
        Parallel.ranges(rows.size(), rows.stored(), (from, to) -> {
            int[] rowColumns = new int[rows.dimension()];
            double[] rowValues = new double[rows.dimension()];
            for (int row = from; row < to; row++) {
                int count = rows.nonZeros(row, rowColumns, rowValues);
                System.arraycopy(rowColumns, 0, columns, starts[row], count);
                System.arraycopy(rowValues, 0, values, starts[row], count);
            }
        });
        return new SparseRows(rows, starts, columns, values);
    }

    private static int count(DenseRows rows, int row) {
        double[] x = rows.matrix().data;
        int end = (row + 1) * rows.dimension();
        int count = 0;
        for (int i = row * rows.dimension(); i < end; i++) {
            count += bit(x[i]);
        }
        return count;
    }

    /** 0 for a zero of either sign, else 1. A branch would be hard to predict. */
    static int bit(double value) {
        return (int) (-(Double.doubleToRawLongBits(value) & Long.MAX_VALUE) >>> 63);
    }
}
