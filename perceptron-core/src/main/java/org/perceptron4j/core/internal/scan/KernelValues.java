package org.perceptron4j.core.internal.scan;

import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.SparseRows;

/** A kernel between one row and many. */
public final class KernelValues {
    // About what one exponential costs, in multiplications.
    private static final int COST_OF_A_VALUE = 20;
    private static final int LEAST_FOR_TILES = 64;

    private final ToDoubleBiFunction<double[], double[]> kernel;
    private final @Nullable DoubleUnaryOperator ofDot;
    private final @Nullable DoubleUnaryOperator ofDistance;

    /** A built-in kernel is also given as a function of a·b or of |a − b|². Sparse rows then cost their non-zeros. */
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

    /** A tile stores zeros too, so it suits rows of which a fair share is not. Each thread holds on to one. */
    boolean suitsTiles(Rows rows) {
        return isBuiltIn()
                && rows.size() >= LEAST_FOR_TILES
                && 8L * rows.stored() >= (long) rows.size() * rows.dimension()
                && Checks.hasRoomFor(
                        (long) Math.min(rows.size(), Tile.ROWS * Parallel.threads()) * rows.dimension(), Double.BYTES);
    }

    /** For each of some other rows x, K(row, x) for each row of a tile. */
    double[][] columns(Tile tile, Rows others, int[] chosen) {
        double[][] columns = tile.sums(others, chosen, ofDot == null);
        DoubleUnaryOperator finish = ofDot != null ? ofDot : Objects.requireNonNull(ofDistance);
        for (double[] column : columns) {
            for (int i = 0; i < column.length; i++) {
                column[i] = finish.applyAsDouble(column[i]);
            }
        }
        return columns;
    }

    /** K(x, x). */
    public double withItself(Rows rows, int row) {
        double[] x = rows.copy(row, new double[rows.dimension()]);
        return kernel.applyAsDouble(x, x);
    }

    /** The same for all of some rows. */
    double[][] columns(Rows rows, Rows others, int[] chosen) {
        double[][] columns = new double[chosen.length][rows.size()];
        for (int k = 0; k < chosen.length; k++) {
            double[] x = others.copy(chosen[k], new double[others.dimension()]);
            double[] column = columns[k];
            Parallel.ranges(rows.size(), work(rows, 1), (from, to) -> fill(rows, from, to, x, column));
        }
        return columns;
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
        for (int first = 0; first < support.size(); first += Tile.BATCH) {
            int[] batch = IntStream.range(first, Math.min(support.size(), first + Tile.BATCH))
                    .toArray();
            double[][] columns = columns(tile, support, batch);
            for (int i = 0; i < batch.length; i++) {
                for (int k = 0; k < sums.length; k++) {
                    DenseRows.addScaled(sums[k], coefficients[k][batch[i]], columns[i]);
                }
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
        IntToDoubleFunction value = against(training, x);
        for (int i = 0; i < coefficients.length; i++) {
            sum += coefficients[i] == 0 ? 0 : coefficients[i] * value.applyAsDouble(i);
        }
        return sum;
    }

    /** The work of comparing so many rows with these. A user's kernel counts as none, to stay on the user's thread. */
    private long work(Rows rows, long others) {
        return isBuiltIn() ? others * (rows.stored() + (long) COST_OF_A_VALUE * rows.size()) : 0;
    }

    private void fill(Rows rows, int from, int to, double[] x, double[] into) {
        IntToDoubleFunction value = against(rows, x);
        for (int i = from; i < to; i++) {
            into[i] = value.applyAsDouble(i);
        }
    }

    /** K(row, x) by the row's number. It serves one thread. */
    private IntToDoubleFunction against(Rows rows, double[] x) {
        if (ofDot != null) {
            return i -> ofDot.applyAsDouble(rows.dot(i, x));
        }
        if (ofDistance != null && rows instanceof SparseRows sparse) {
            int[] nonZeros = IntStream.range(0, x.length).filter(j -> x[j] != 0).toArray();
            return i -> ofDistance.applyAsDouble(sparse.squaredDistance(i, x, nonZeros));
        }
        double[] row = new double[x.length];
        return i -> {
            double value = kernel.applyAsDouble(rows.copy(i, row), x);
            if (Double.isNaN(value)) {
                throw Checks.refusal("The kernel gives NaN for row %d; return a finite number for any two rows", i);
            }
            return value;
        };
    }
}
