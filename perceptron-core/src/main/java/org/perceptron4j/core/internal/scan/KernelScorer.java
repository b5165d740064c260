package org.perceptron4j.core.internal.scan;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores in the dual form. Each row's Σ α·y·K is kept up to date, so a visit is a look-up and an update costs one
 * column of the kernel matrix, which all classes share.
 */
public final class KernelScorer implements Scorer {
    private static final int CACHED_VALUES = 4_000_000;

    private final KernelValues kernel;
    private final Rows training;
    private final Rows scored;
    private final Weights[] weights;
    private final @Nullable Goal goal;
    private final double[][] sums;
    private final double[] scores;
    private final Map<Integer, double[]> cachedColumns = new HashMap<>();
    private int lastRow = -1;
    private double[] lastColumn = {};

    /** The weights, one for each training row, must start at 0. */
    public KernelScorer(KernelValues kernel, Rows training, Rows scored, Weights[] weights, @Nullable Goal goal) {
        this.kernel = kernel;
        this.training = training;
        this.scored = scored;
        this.weights = weights;
        this.goal = goal;
        this.sums = new double[weights.length][scored.size()];
        this.scores = new double[weights.length];
    }

    @Override
    public double[] scores(int row) {
        for (int k = 0; k < scores.length; k++) {
            scores[k] = sums[k][row] + weights[k].bias();
        }
        return scores;
    }

    @Override
    public void block(int vector, int first, int count, double[] into) {
        for (int i = 0; i < count; i++) {
            into[i] = sums[vector][first + i] + weights[vector].bias();
        }
    }

    @Override
    public int skipRightRows(Order order, int from, int to) {
        int position = from;
        while (goal != null
                && position < to
                && goal.isMet(order.row(position), sums[0][order.row(position)] + weights[0].bias())) {
            position++;
        }
        return position;
    }

    @Override
    public void moved(int vector, int row, double factor) {
        if (row != lastRow) {
            lastColumn = column(row);
            lastRow = row;
        }
        DenseRows.addScaled(sums[vector], factor, lastColumn);
    }

    private double[] column(int row) {
        double[] column = cachedColumns.get(row);
        if (column == null) {
            column = kernel.column(scored, training.copy(row, new double[training.dimension()]));
            if (cachedColumns.size() < CACHED_VALUES / (column.length + 10)) {
                cachedColumns.put(row, column);
            }
        }
        return column;
    }
}
