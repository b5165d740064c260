package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Loops;
import org.perceptron4j.core.internal.rows.NonZeros;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores rows that are mostly zeros under many vectors, from a copy of the weights that lies feature by feature. One
 * look-up then finds a feature's weight in every class, and the classes' sums grow side by side, each still left to right.
 */
final class TableScorer extends PlainScorer {
    private final double[] table;
    private final double[] sums;
    private final int[] columns;
    private final double[] values;

    TableScorer(Rows rows, Weights[] weights) {
        super(rows, weights);
        table = new double[rows.dimension() * weights.length + Loops.LANES];
        sums = new double[weights.length + Loops.LANES];
        columns = new int[rows.dimension()];
        values = new double[rows.dimension()];
        for (int k = 0; k < weights.length; k++) {
            for (int j = 0; j < rows.dimension(); j++) {
                table[j * weights.length + k] = vectors[k][j];
            }
        }
    }

    /** The copy does not pay for features that are seldom looked up. Where threads share the rows, each makes one. */
    static boolean suits(Rows rows, int count, int vectors) {
        return vectors > 2
                && (double) rows.stored() * count / rows.size() >= 16.0 * rows.dimension()
                && (rows instanceof SparseRows || NonZeros.areFew((DenseRows) rows))
                && Checks.hasRoomFor(
                        (long) rows.dimension() * vectors * (count < rows.size() ? Parallel.threads() : 1),
                        Double.BYTES);
    }

    @Override
    public double[] scores(int row) {
        if (rows instanceof SparseRows sparse) {
            sparse.tableSums(row, table, scores.length, sums);
        } else {
            Loops.FASTEST.tableSums(
                    columns, values, 0, rows.nonZeros(row, columns, values), table, scores.length, sums);
        }
        for (int k = 0; k < scores.length; k++) {
            scores[k] = sums[k] + weights[k].bias();
        }
        return scores;
    }

    @Override
    public void moved(int vector, int row, double factor) {
        int count = rows.nonZeros(row, columns, values);
        for (int i = 0; i < count; i++) {
            table[columns[i] * vectors.length + vector] = vectors[vector][columns[i]];
        }
    }
}
