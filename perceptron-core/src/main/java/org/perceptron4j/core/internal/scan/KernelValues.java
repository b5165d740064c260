package org.perceptron4j.core.internal.scan;

import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;

/** A kernel between one row and many. */
public final class KernelValues {
    // About what one exponential costs, in multiplications.
    private static final int COST_OF_A_VALUE = 20;
    private static final int LEAST_FOR_TILES = 64;

    private final ToDoubleBiFunction<double[], double[]> kernel;
    private final @Nullable DoubleUnaryOperator ofDot;
    private final @Nullable DoubleUnaryOperator ofDistance;

    /** A built-in kernel is also given as a function of a·b or of |a − b|². With a·b, sparse rows cost their non-zeros. */
    public KernelValues(
            ToDoubleBiFunction<double[], double[]> kernel,
            @Nullable DoubleUnaryOperator ofDot,
            @Nullable DoubleUnaryOperator ofDistance) {
        this.kernel = kernel;
        this.ofDot = ofDot;
        this.ofDistance = ofDistance;
    }

    private boolean isBuiltIn() {
        return ofDot != null || ofDistance != null;
    }

    /** A tile stores zeros too, so it suits rows of which a fair share is not. */
    boolean suitsTiles(Rows rows) {
        return isBuiltIn()
                && rows.size() >= LEAST_FOR_TILES
                && 8L * rows.stored() >= (long) rows.size() * rows.dimension();
    }

    /** K(row, x) for each row of a tile. */
    double[] column(Tile tile, double[] x, double[] into) {
        if (ofDot != null) {
            tile.dots(x, into);
        } else {
            tile.squaredDistances(x, into);
        }
        DoubleUnaryOperator finish = ofDot != null ? ofDot : Objects.requireNonNull(ofDistance);
        for (int i = 0; i < into.length; i++) {
            into[i] = finish.applyAsDouble(into[i]);
        }
        return into;
    }

    /** K(x, x). */
    public double withItself(Rows rows, int row) {
        double[] x = rows.copy(row, new double[rows.dimension()]);
        return kernel.applyAsDouble(x, x);
    }

    /** K(row, x) for each row. */
    double[] column(Rows rows, double[] x) {
        double[] column = new double[rows.size()];
        Parallel.ranges(rows.size(), work(rows, 1), (from, to) -> fill(rows, from, to, x, column));
        return column;
    }

    /** Σ coefficient·K(support row, x) + bias, for each row x and then each vector of coefficients. */
    public double[] scores(Rows support, double[][] coefficients, double[] biases, Rows rows) {
        int count = biases.length;
        double[] scores = new double[Checks.cells(rows.size(), count)];
        if (suitsTiles(rows)) {
            Parallel.ranges(
                    Tile.countFor(rows),
                    work(support, rows.size()),
                    (from, to) -> IntStream.range(from, to)
                            .forEach(index -> score(new Tile(rows, index), support, coefficients, biases, scores)));
            return scores;
        }
        Parallel.ranges(rows.size(), work(support, rows.size()), (from, to) -> {
            double[] x = new double[rows.dimension()];
            double[] values = new double[support.size()];
            for (int row = from; row < to; row++) {
                fill(support, 0, values.length, rows.copy(row, x), values);
                for (int k = 0; k < count; k++) {
                    scores[row * count + k] =
                            Scoring.checked(DenseRows.dot(values, 0, coefficients[k]) + biases[k], row);
                }
            }
        });
        return scores;
    }

    private void score(Tile tile, Rows support, double[][] coefficients, double[] biases, double[] scores) {
        double[][] sums = new double[biases.length][tile.count];
        double[] x = new double[support.dimension()];
        double[] values = new double[tile.count];
        for (int s = 0; s < support.size(); s++) {
            column(tile, support.copy(s, x), values);
            for (int k = 0; k < sums.length; k++) {
                DenseRows.addScaled(sums[k], coefficients[k][s], values);
            }
        }
        for (int row = tile.first; row < tile.first + tile.count; row++) {
            for (int k = 0; k < sums.length; k++) {
                scores[row * sums.length + k] = Scoring.checked(sums[k][row - tile.first] + biases[k], row);
            }
        }
    }

    /** The sum within {@link #scores} for one row, from a coefficient for every training row. */
    double sum(Rows training, double[] coefficients, double[] x) {
        double sum = 0;
        double[] row = new double[x.length];
        for (int i = 0; i < coefficients.length; i++) {
            sum += coefficients[i] == 0 ? 0 : coefficients[i] * value(training, i, x, row);
        }
        return sum;
    }

    /** The work of comparing so many rows with these. A user's kernel counts as none, to stay on the user's thread. */
    private long work(Rows rows, long others) {
        return isBuiltIn() ? others * (rows.stored() + (long) COST_OF_A_VALUE * rows.size()) : 0;
    }

    private void fill(Rows rows, int from, int to, double[] x, double[] into) {
        double[] row = new double[ofDot == null ? x.length : 0];
        for (int i = from; i < to; i++) {
            into[i] = value(rows, i, x, row);
        }
    }

    private double value(Rows rows, int i, double[] x, double[] scratch) {
        if (ofDot != null) {
            return ofDot.applyAsDouble(rows.dot(i, x));
        }
        double value = kernel.applyAsDouble(rows.copy(i, scratch), x);
        if (Double.isNaN(value)) {
            throw Checks.refusal("The kernel gives NaN for row %d; return a finite number for any two rows", i);
        }
        return value;
    }
}
