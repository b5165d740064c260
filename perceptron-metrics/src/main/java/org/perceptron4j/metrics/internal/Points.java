package org.perceptron4j.metrics.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.NormOps_DDRM;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.RowsBuilder;

/**
 * The points z = y·(x, 1) of the convergence theorem. A hyperplane w separates the data exactly when w·z > 0 for all
 * of them, and none does exactly when their convex hull holds the origin. Columns that are all zero are left out.
 */
public final class Points {
    /** Twice the unit roundoff, so that a bound also covers the rounding in working it out. */
    static final double EPSILON = 0x1p-52;

    final Rows rows;
    /** The largest magnitude in each column. */
    final double[] columnSizes;

    private final int[] sourceColumns;
    private final int features;
    private final double radius;

    public Points(Dataset data, boolean withBias) {
        features = data.dimension();
        // Wide sparse data must cost what its non-zeros do, so its columns are looked up among those that occur.
        int[] occurring = data.isSparse()
                ? occurringColumns(data)
                : IntStream.rangeClosed(0, features).toArray();
        IntUnaryOperator place = occurring.length > features ? j -> j : j -> Arrays.binarySearch(occurring, j);
        double[] sizes = new double[occurring.length];
        for (int row = 0; row < data.size(); row++) {
            data.forEachNonZero(row, (j, value) -> {
                int at = place.applyAsInt(j);
                if (Math.abs(value) > sizes[at]) {
                    sizes[at] = Math.abs(value);
                }
            });
        }
        sizes[sizes.length - 1] = withBias ? 1 : 0;
        int[] used =
                IntStream.range(0, sizes.length).filter(at -> sizes[at] > 0).toArray();
        sourceColumns = IntStream.of(used).map(at -> occurring[at]).toArray();
        columnSizes = IntStream.of(used).mapToDouble(at -> sizes[at]).toArray();
        int[] kept = new int[sizes.length];
        IntStream.range(0, used.length).forEach(k -> kept[used[k]] = k);

        RowsBuilder builder = RowsBuilder.of(data.isSparse(), data.size(), sourceColumns.length);
        for (int row = 0; row < data.size(); row++) {
            int y = data.target(row);
            data.forEachNonZero(row, (j, value) -> builder.add(kept[place.applyAsInt(j)], y * value));
            if (withBias) {
                builder.add(kept[kept.length - 1], y);
            }
            builder.endRow();
        }
        rows = builder.build(sourceColumns.length);
        radius = IntStream.range(0, size()).mapToDouble(this::length).max().orElseThrow();
    }

    /** Rising, and then the column of the bias. */
    private static int[] occurringColumns(Dataset data) {
        var seen = new BitSet();
        for (int row = 0; row < data.size(); row++) {
            data.forEachNonZero(row, (j, value) -> seen.set(j));
        }
        seen.set(data.dimension());
        return seen.stream().toArray();
    }

    int size() {
        return rows.size();
    }

    int dimension() {
        return rows.dimension();
    }

    private double length(int row) {
        double squared = rows.squaredNorm(row);
        return squared > 1e-290 && squared < 1e290 ? Math.sqrt(squared) : norm(rows.copy(row, new double[dimension()]));
    }

    /** The length of the longest point. */
    public double radius() {
        return radius;
    }

    /** More than the relative rounding error of a length. */
    public double slack() {
        return (dimension() + 8) * EPSILON;
    }

    /** A vector over the kept columns as the data's weights, with the bias last. */
    public double[] expand(double[] vector) {
        double[] full = new double[features + 1];
        IntStream.range(0, vector.length).forEach(k -> full[sourceColumns[k]] = vector[k]);
        return full;
    }

    /** The Euclidean length, safe from overflow. */
    static double norm(double[] vector) {
        return vector.length == 0 ? 0 : NormOps_DDRM.normF(DMatrixRMaj.wrap(vector.length, 1, vector));
    }
}
