package org.perceptron4j.core.internal.scan;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.function.Function;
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

    private final Function<int[], double[][]> columnsOf;
    private final Map<Integer, double[]> cached = new HashMap<>();
    private final int mostCached;
    // The latest batch's columns that the cache had no room for.
    private final Map<Integer, double[]> recent = new HashMap<>();

    /** {@code columnsOf} gives the kernel between each of some training rows and these rows. */
    KernelSums(int first, int count, int vectors, Function<int[], double[][]> columnsOf, int mostCached) {
        this.first = first;
        this.sums = new double[vectors][count];
        this.sizes = new double[vectors][count];
        this.columnsOf = columnsOf;
        this.mostCached = mostCached;
    }

    synchronized void catchUp(Corrections waiting) {
        for (; taken < waiting.size(); taken++) {
            double factor = waiting.factor(taken);
            double[] column = nextColumn(waiting);
            double[] size = sizes[waiting.vector(taken)];
            DenseRows.addScaled(sums[waiting.vector(taken)], factor, column);
            for (int i = 0; i < size.length; i++) {
                size[i] += Math.abs(factor * column[i]);
            }
        }
    }

    private double[] nextColumn(Corrections waiting) {
        double[] known = cached.getOrDefault(waiting.row(taken), recent.get(waiting.row(taken)));
        if (known != null) {
            return known;
        }
        var missing = new LinkedHashSet<Integer>();
        for (int i = taken; i < waiting.size() && missing.size() < Tile.BATCH; i++) {
            if (!cached.containsKey(waiting.row(i))) {
                missing.add(waiting.row(i));
            }
        }
        int[] rows = missing.stream().mapToInt(row -> row).toArray();
        double[][] columns = columnsOf.apply(rows);
        recent.clear();
        for (int i = 0; i < rows.length; i++) {
            (cached.size() < mostCached ? cached : recent).put(rows[i], columns[i]);
        }
        return columns[0];
    }
}
