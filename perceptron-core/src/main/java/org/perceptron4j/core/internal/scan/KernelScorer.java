package org.perceptron4j.core.internal.scan;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores in the dual form. Each row's Σ α·y·K is kept up to date, so a visit is a look-up and an update costs one
 * column of the kernel matrix, which all classes share. A model sums in another order, so where rounding could decide, the row is summed as the model would. */
public final class KernelScorer implements Scorer {
    private static final int CACHED_VALUES = 4_000_000;

    private final KernelValues kernel;
    private final Rows training;
    private final Rows scored;
    private final Weights[] weights;
    private final @Nullable Goal goal;
    private final double[][] sums;
    // The sum of the sizes of all that went into each of the sums.
    private final double[][] sizes;
    private final double[] scores;
    private double relativeError;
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
        this.sizes = new double[weights.length][scored.size()];
        this.scores = new double[weights.length];
    }

    @Override
    public double[] scores(int row) {
        int best = 0;
        for (int k = 0; k < scores.length; k++) {
            scores[k] = score(k, row);
            best = scores[k] > scores[best] ? k : best;
        }
        for (int k = 0; k < scores.length; k++) {
            if (k != best && scores[best] - scores[k] < doubt(k, row) + doubt(best, row)) {
                scores[k] = modelsScore(k, row);
                scores[best] = modelsScore(best, row);
            }
        }
        return scores;
    }

    private double score(int vector, int row) {
        double score = sums[vector][row] + weights[vector].bias();
        return Math.abs(score) < doubt(vector, row) ? modelsScore(vector, row) : score;
    }

    /** The two ways of summing differ by less than this. */
    private double doubt(int vector, int row) {
        double size = sizes[vector][row];
        return size == 0 ? 0 : relativeError * (size + Math.abs(weights[vector].bias()));
    }

    private synchronized double modelsScore(int vector, int row) {
        double[] x = scored.copy(row, new double[scored.dimension()]);
        return kernel.sum(training, weights[vector].values(), x) + weights[vector].bias();
    }

    @Override
    public void block(int vector, int first, int count, double[] into) {
        for (int i = 0; i < count; i++) {
            into[i] = score(vector, first + i);
        }
    }

    @Override
    public int skipRightRows(Order order, int from, int to) {
        int position = from;
        while (goal != null && position < to && goal.isMet(order.row(position), score(0, order.row(position)))) {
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
        double[] size = sizes[vector];
        double[] column = lastColumn;
        for (int i = 0; i < size.length; i++) {
            size[i] += Math.abs(factor * column[i]);
        }
        // Each update rounds its product and its sum here, and its α, product and sum in the model.
        relativeError += 4 * Math.ulp(1.0);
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
