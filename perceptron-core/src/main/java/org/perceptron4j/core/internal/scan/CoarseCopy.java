package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Loops;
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
    private final double[] padded;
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
        half = ((dimension - 1) / (2 * Loops.LANES) + 1) * Loops.LANES;
        padded = new double[2 * half];
        high = new int[half];
        low = new int[half];
        error = 0.51 * (Math.sqrt(dimension) * (ROW_LENGTH + WEIGHT_LENGTH) + dimension);
        rowScales = new double[rows.size()];
        parts = Parallel.map((rows.size() >> PART_BITS) + 1, part -> pack(rows, part << PART_BITS))
                .toArray(int[][]::new);
        follow();
    }

    static boolean suits(Rows rows, int plannedEpochs) {
        return rows instanceof DenseRows
                && plannedEpochs >= LEAST_EPOCHS
                && rows.dimension() <= MOST_DIMENSION
                && Checks.hasRoomFor(rows.stored(), Short.BYTES);
    }

    /** An update reads the full row and rounds the weights afresh. As measured, long rows and runs can afford more. */
    static boolean pays(int dimension, int plannedEpochs, double updatesPerRow) {
        return updatesPerRow < Math.min(0.15, Math.min(dimension / 2000.0, plannedEpochs / 125.0));
    }

    private int[] pack(DenseRows rows, int first) {
        int count = Math.min(1 << PART_BITS, rows.size() - first);
        int[] part = new int[count * half];
        double[] x = new double[2 * half];
        int[] whole = new int[2 * half];
        for (int i = 0; i < count; i++) {
            rows.copy(first + i, x);
            rowScales[first + i] = scaleTo(ROW_LENGTH, x);
            Loops.FASTEST.round(x, 0, targets[first + i] * rowScales[first + i], whole);
            for (int j = 0; j < half; j++) {
                part[i * half + j] = whole[j] << 16 | (whole[j + half] & 0xFFFF);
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
        System.arraycopy(weights.values(), 0, padded, 0, weights.values().length);
        weightScale = scaleTo(WEIGHT_LENGTH, padded);
        Loops.FASTEST.round(padded, 0, weightScale, high);
        Loops.FASTEST.round(padded, half, weightScale, low);
    }

    /** 0 for a length at which doubles might overflow or underflow. No row is then surely right. */
    private static double scaleTo(double length, double[] vector) {
        double squared = Loops.FASTEST.roughDot(vector, 0, vector);
        return squared > 1e-200 && squared < 1e200 ? length / Math.sqrt(squared) : 0;
    }

    /** An estimate of the score that is surely on the same side of the margin, or else NaN. */
    double estimate(int row) {
        double scale = rowScales[row] * weightScale;
        double excess =
                Loops.FASTEST.pairsDot(parts[row >> PART_BITS], (row & ((1 << PART_BITS) - 1)) * half, high, low)
                        + (targets[row] * weights.bias() - margin) * scale;
        return Double.isFinite(excess) && Math.abs(excess) > error + 1e-12 * (margin + Math.abs(weights.bias())) * scale
                ? targets[row] * (margin + excess / scale)
                : Double.NaN;
    }
}
