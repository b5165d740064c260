package org.perceptron4j.core.internal.rows;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Measures each column of a dataset from its non-zero values, so dense and sparse rows give the same bits. */
public final class ColumnStatistics {
    private final Rows rows;
    private final double[] least;
    private final double[] most;
    private final int[] zeros;
    private final int[] columns;
    private final double[] values;

    public ColumnStatistics(Rows rows) {
        this.rows = rows;
        columns = new int[rows.dimension()];
        values = new double[rows.dimension()];
        least = each(j -> Double.POSITIVE_INFINITY);
        most = each(j -> Double.NEGATIVE_INFINITY);
        zeros = new int[rows.dimension()];
        Arrays.fill(zeros, rows.size());
        forEachRow(count -> {
            for (int i = 0; i < count; i++) {
                include(columns[i], values[i]);
                zeros[columns[i]]--;
            }
        });
        IntStream.range(0, zeros.length).filter(j -> zeros[j] > 0).forEach(j -> include(j, 0));
    }

    private void include(int j, double value) {
        if (value < least[j]) {
            least[j] = value;
        }
        if (value > most[j]) {
            most[j] = value;
        }
    }

    /** The offsets, then the scales; so also for the two methods below. */
    public double[][] standard() {
        // Sums are taken in a power of two near the column's size: that is exact, and squares cannot overflow.
        double[] shrink = each(j -> Math.scalb(1.0, -Math.getExponent(magnitude(j))));
        double[] sums = new double[zeros.length];
        forEachRow(count -> {
            for (int i = 0; i < count; i++) {
                sums[columns[i]] += values[i] * shrink[columns[i]];
            }
        });
        double[] means = each(j -> sums[j] / rows.size());
        double[] squares = each(j -> zeros[j] * means[j] * means[j]);
        forEachRow(count -> {
            for (int i = 0; i < count; i++) {
                double deviation = values[i] * shrink[columns[i]] - means[columns[i]];
                squares[columns[i]] += deviation * deviation;
            }
        });
        return new double[][] {
            each(j -> isConstant(j) ? least[j] : means[j] / shrink[j]),
            each(j -> isConstant(j) ? 1 : Math.sqrt(squares[j] / rows.size()) / shrink[j])
        };
    }

    public double[][] minMax() {
        return new double[][] {least, each(j -> isConstant(j) ? 1 : most[j] - least[j])};
    }

    public double[][] maxAbs() {
        return new double[][] {each(j -> 0), each(j -> magnitude(j) == 0 ? 1 : magnitude(j))};
    }

    /** Up to rounding, as with 0.3 and 0.1 + 0.2. */
    private boolean isConstant(int j) {
        return most[j] - least[j] <= 2 * Math.ulp(most[j]);
    }

    private double magnitude(int j) {
        return Math.max(Math.abs(least[j]), Math.abs(most[j]));
    }

    private double[] each(IntToDoubleFunction ofColumn) {
        return IntStream.range(0, rows.dimension()).mapToDouble(ofColumn).toArray();
    }

    /** Puts each row's non-zeros into columns and values, and passes on their number. */
    private void forEachRow(IntConsumer action) {
        for (int row = 0; row < rows.size(); row++) {
            action.accept(rows.nonZeros(row, columns, values));
        }
    }
}
