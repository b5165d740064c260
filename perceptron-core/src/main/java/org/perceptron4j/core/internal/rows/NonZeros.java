package org.perceptron4j.core.internal.rows;

import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;

/** Turns dense rows into sparse ones. Pixels, counts and one-hot columns are mostly zeros, which add nothing to a sum. */
public final class NonZeros {
    private static final double MOST_SHARE = 0.3;
    private static final int LEAST_VALUES = 100_000;
    private static final int LEAST_WIDTH = 32;
    private static final int SAMPLED_ROWS = 31;

    private NonZeros() {}

    /** Whether a sample of the rows says that passing over their zeros saves time. */
    public static boolean areFew(DenseRows rows) {
        IntStream sample = IntStream.range(0, SAMPLED_ROWS).map(i -> (int) ((long) i * rows.size() / SAMPLED_ROWS));
        return rows.stored() >= LEAST_VALUES
                && rows.dimension() >= LEAST_WIDTH
                && sample.mapToLong(row -> count(rows, row)).sum() <= MOST_SHARE * SAMPLED_ROWS * rows.dimension();
    }

    /** The sparse copy if they are few and it fits, or else the rows themselves. */
    public static Rows ifFew(DenseRows rows) {
        int[] starts = areFew(rows) ? starts(rows) : null;
        return starts != null && Checks.hasRoomFor(starts[rows.size()], Integer.BYTES + Double.BYTES)
                ? copy(rows, starts)
                : rows;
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
