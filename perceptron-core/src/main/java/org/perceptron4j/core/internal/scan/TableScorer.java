package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Loops;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores sparse rows under many vectors, from a copy of the weights that lies feature by feature. One look-up then finds
 * a feature's weight in every class, and the classes' sums grow side by side, each still left to right.
 */
final class TableScorer extends PlainScorer {
    private final SparseRows rows;
    private final double[] table;
    private final double[] sums;

    TableScorer(SparseRows rows, Weights[] weights) {
        super(rows, weights);
        this.rows = rows;
        table = new double[rows.dimension() * weights.length + Loops.LANES];
        sums = new double[weights.length + Loops.LANES];
        for (int k = 0; k < weights.length; k++) {
            for (int j = 0; weights[k].largest() > 0 && j < rows.dimension(); j++) {
                table[j * weights.length + k] = vectors[k][j];
            }
        }
    }

    static boolean suits(SparseRows rows, int vectors) {
        // The copy does not pay for features that are seldom looked up.
        return rows.stored() >= 16L * rows.dimension() && Checks.hasRoomFor((long) rows.dimension() * vectors, Double.BYTES);
    }

    @Override
    public double[] scores(int row) {
        rows.tableSums(row, table, scores.length, sums);
        for (int k = 0; k < scores.length; k++) {
            scores[k] = sums[k] + weights[k].bias();
        }
        return scores;
    }

    @Override
    public void moved(int vector, int row, double factor) {
        rows.copyToTable(row, vectors[vector], table, vectors.length, vector);
    }
}
