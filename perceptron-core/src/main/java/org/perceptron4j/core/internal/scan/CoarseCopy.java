package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The rows rounded to 16 bits, a quarter of their size. Reading memory is what limits training on large data, and the
 * JIT turns a sum of whole numbers into vector instructions, which it may not do for a sum of doubles.
 *
 * <p>Each row, times its y, is scaled to length {@code ROW_LENGTH} and rounded to whole numbers q; the weights, to at most
 * {@code WEIGHT_LENGTH}, become v. Then |q·v| fits an int, and since each entry moved by at most 1/2, q·v is within
 * (√d(|q| + |v|) + d)/2 of the scaled true sum. That is far above the rounding of doubles, which a little extra covers.
 */
final class CoarseCopy {
    private static final double ROW_LENGTH = 32_000;
    private static final double WEIGHT_LENGTH = 66_000;

    // Past this the error bound is as large as a typical score.
    private static final int MOST_DIMENSION = 10_000;

    private static final int LEAST_EPOCHS = 8;
    // Parts of 2^10 rows, so that allocating them is shared among the cores.
    private static final int PART_BITS = 10;

    private final byte[] targets;
    private final Weights weights;
    private final double margin;
    private final int half;
    // Column j is in the high 16 bits of an int, and column j + half in the low ones.
    private final int[][] parts;
    private final double[] rowScales;
    private final int[] high;
    private final int[] low;
    private final double error;
    private double weightScale;
    private long followed = -1;

    CoarseCopy(DenseRows rows, byte[] targets, Weights weights, double margin) {
        int dimension = rows.dimension();
        this.targets = targets;
        this.weights = weights;
        this.margin = margin;
        half = (dimension + 1) / 2;
        high = new int[half];
        low = new int[half];
        error = 0.501 * (Math.sqrt(dimension) * (ROW_LENGTH + WEIGHT_LENGTH) + dimension);
        rowScales = new double[rows.size()];
        parts = Parallel.map((rows.size() >> PART_BITS) + 1, part -> pack(rows, part << PART_BITS))
                .toArray(int[][]::new);
        follow();
    }

    static boolean suits(Rows rows, int plannedEpochs) {
        return rows instanceof DenseRows && plannedEpochs >= LEAST_EPOCHS && rows.dimension() <= MOST_DIMENSION;
    }

    /** An update reads the full row and rounds the weights afresh. As measured, long rows can afford more updates. */
    static boolean pays(int dimension, double updatesPerRow) {
        return updatesPerRow < Math.min(0.15, dimension / 2000.0);
    }

    private int[] pack(DenseRows rows, int first) {
        int count = Math.min(1 << PART_BITS, rows.size() - first);
        int[] part = new int[count * half];
        double[] x = new double[2 * half];
        for (int i = 0; i < count; i++) {
            rows.copy(first + i, x);
            rowScales[first + i] = scaleTo(ROW_LENGTH, x);
            double factor = targets[first + i] * rowScales[first + i];
            for (int j = 0; j < half; j++) {
                part[i * half + j] = nearest(factor * x[j]) << 16 | (nearest(factor * x[j + half]) & 0xFFFF);
            }
        }
        return part;
    }

    /** Takes over the weights as they are now. */
    void follow() {
        if (followed == weights.version()) {
            return;
        }
        followed = weights.version();
        double[] w = weights.values();
        double scale = scaleTo(WEIGHT_LENGTH, w);
        for (int j = 0; j < half; j++) {
            high[j] = nearest(scale * w[j]);
        }
        for (int j = half; j < w.length; j++) {
            low[j - half] = nearest(scale * w[j]);
        }
        weightScale = scale;
    }

    /** Adding 1.5·2^52 leaves the nearest whole number in the low bits, which is faster than a cast. */
    private static int nearest(double value) {
        return (int) Double.doubleToRawLongBits(value + 0x1.8p52);
    }

    /** 0 for a length at which doubles might overflow or underflow. No row is then surely right. */
    private static double scaleTo(double length, double[] vector) {
        double squared = DenseRows.roughDot(vector, 0, vector);
        return squared > 1e-200 && squared < 1e200 ? length / Math.sqrt(squared) : 0;
    }

    /** An estimate of the score that is surely on the same side of the margin, or else NaN. */
    double estimate(int row) {
        double scale = rowScales[row] * weightScale;
        double excess = dot(parts[row >> PART_BITS], (row & ((1 << PART_BITS) - 1)) * half, high, low)
                + (targets[row] * weights.bias() - margin) * scale;
        return Math.abs(excess) > error + 1e-12 * (margin + Math.abs(weights.bias())) * scale
                ? targets[row] * (margin + excess / scale)
                : Double.NaN;
    }

    private static int dot(int[] packed, int start, int[] high, int[] low) {
        int sum = 0;
        for (int j = 0; j < high.length; j++) {
            int pair = packed[start + j];
            sum += (pair >> 16) * high[j] + (pair << 16 >> 16) * low[j];
        }
        return sum;
    }
}
