package org.perceptron4j.core.internal.scan;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.DenseRows;

/** Σ α·y·K for a range of rows under each vector. It takes in updates when asked, many at a time if they have waited. */
final class KernelSums {
    final int first;
    final double[][] sums;
    /** The sum of the sizes of all that went into each of the sums. */
    final double[][] sizes;
    /** How many of the waiting updates are in the sums. */
    int taken;

    private final IntFunction<double[]> columnOf;
    private final Map<Integer, double[]> cachedColumns = new HashMap<>();
    private final int mostCached;
    private int lastRow = -1;
    private double[] lastColumn = {};

    /** {@code columnOf} gives the kernel between a training row and these rows. */
    KernelSums(int first, int count, int vectors, IntFunction<double[]> columnOf, int mostCached) {
        this.first = first;
        this.sums = new double[vectors][count];
        this.sizes = new double[vectors][count];
        this.columnOf = columnOf;
        this.mostCached = mostCached;
    }

    synchronized void catchUp(Corrections waiting) {
        for (; taken < waiting.size(); taken++) {
            double factor = waiting.factor(taken);
            double[] column = column(waiting.row(taken));
            double[] size = sizes[waiting.vector(taken)];
            DenseRows.addScaled(sums[waiting.vector(taken)], factor, column);
            for (int i = 0; i < size.length; i++) {
                size[i] += Math.abs(factor * column[i]);
            }
        }
    }

    private double[] column(int row) {
        if (row != lastRow) {
            double[] cached = cachedColumns.get(row);
            lastColumn = cached == null ? columnOf.apply(row) : cached;
            lastRow = row;
            if (cached == null && cachedColumns.size() < mostCached) {
                cachedColumns.put(row, lastColumn);
            }
        }
        return lastColumn;
    }
}
