package org.perceptron4j.core.internal.scan;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Applies a penalty at the cost of each row's non-zeros. Every call of {@link #scores} is a visit. A weight is shrunk
 * only when a row next needs it, by all the visits that it has missed.
 */
public final class ShrinkingScorer extends PlainScorer {
    private static final double LEAST_PRODUCT = 1e-200;

    private final boolean isL1;
    private final DoubleSupplier strength;
    private final int[] columns;
    private final double[] values;
    // L1: the sum of the strengths so far, and how far each weight has been moved. This is Tsuruoka's cumulative
    // penalty.
    // L2: the product of the factors so far, and what it was when each weight was last shrunk.
    private double total;
    private final double[][] applied;
    // The latest visit's non-zeros and strength. Until it ends, the weights are those that scored its row.
    private int count;
    private double due;

    /** The strength is η·alpha at the time. */
    public ShrinkingScorer(Rows rows, Weights[] weights, boolean isL1, DoubleSupplier strength) {
        super(rows, weights);

        this.isL1 = isL1;
        this.strength = strength;
        this.columns = new int[rows.longestRow()];
        this.values = new double[columns.length];
        this.total = isL1 ? 0 : 1;
        this.applied = new double[weights.length][rows.dimension()];
        Stream.of(applied).forEach(each -> Arrays.fill(each, total));
    }

    @Override
    public double[] scores(int row) {
        endVisit();
        count = rows.nonZeros(row, columns, values);
        catchUp();
        due = strength.getAsDouble();
        return super.scores(row);
    }

    @Override
    public void willMove() {
        endVisit();
    }

    /** Applies the penalty of the latest visit, unless that has been done. */
    public void endVisit() {
        double strengthDue = due;
        due = 0;
        if (isL1 || strengthDue == 0) {
            total += strengthDue;
            return;
        }
        total *= Math.max(0, 1 - strengthDue);
        if (total < LEAST_PRODUCT) {
            settle(weights);
            total = 1;
            Stream.of(applied).forEach(each -> Arrays.fill(each, 1));
        }
        catchUp();
    }

    private void catchUp() {
        for (int k = 0; k < weights.length; k++) {
            double[] w = weights[k].values();
            for (int i = 0; i < count; i++) {
                int j = columns[i];
                double shrunk = shrunk(w[j], applied[k][j]);
                applied[k][j] = isL1 ? applied[k][j] + (shrunk - w[j]) : total;
                w[j] = shrunk;
            }
        }
    }

    private double shrunk(double weight, double soFar) {
        if (!isL1) {
            return weight * (total / soFar) + 0.0;
        }
        return weight > 0
                ? Math.max(0, weight - (total + soFar))
                : weight < 0 ? Math.min(0, weight + (total - soFar)) : 0;
    }

    /** Shrinks a copy of the weights by all that they have missed, and returns it. */
    public Weights[] settle(Weights[] copy) {
        for (int k = 0; k < copy.length; k++) {
            double[] w = copy[k].values();
            for (int j = 0; j < w.length; j++) {
                w[j] = shrunk(w[j], applied[k][j]);
            }
        }
        return copy;
    }
}
