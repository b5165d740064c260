package org.perceptron4j.metrics.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/** The equations Σ λ·z = 0 of a few points, one for each column. A solution with λ ≥ 0 proves a conflict. */
final class Equations {
    private static final long MOST_VALUES = 10_000_000;

    private Equations() {}

    /** The points, without columns that are zero or an exact multiple of another: those add no equation. */
    static Optional<Rows> distinct(Points points, int[] rows) {
        var columns = new TreeMap<Integer, double[]>();
        for (int i = 0; i < rows.length; i++) {
            int at = i;
            points.rows.forEachNonZero(
                    rows[i], (j, value) -> columns.computeIfAbsent(j, unused -> new double[rows.length])[at] = value);
            if ((long) columns.size() * rows.length > MOST_VALUES) {
                return Optional.empty();
            }
        }
        var byShape = new HashMap<Integer, double[]>();
        var kept = new ArrayList<double[]>();
        for (double[] column : columns.values()) {
            int lead = IntStream.range(0, column.length)
                    .filter(i -> column[i] != 0)
                    .findFirst()
                    .orElseThrow();
            int shape = Arrays.hashCode(DoubleStream.of(column)
                    .map(value -> value / column[lead] + 0.0)
                    .toArray());
            double[] alike = byShape.putIfAbsent(shape, column);
            if (alike == null || !isMultiple(column, alike, lead)) {
                kept.add(column);
            }
        }
        var matrix = new DMatrixRMaj(rows.length, kept.size());
        Arrays.setAll(matrix.data, at -> kept.get(at % kept.size())[at / kept.size()]);
        return Optional.of(new DenseRows(matrix));
    }

    private static boolean isMultiple(double[] column, double[] of, int lead) {
        var numerator = new BigDecimal(column[lead]);
        var denominator = new BigDecimal(of[lead]);
        return of[lead] != 0
                && IntStream.range(0, column.length)
                        .allMatch(i -> new BigDecimal(column[i])
                                        .multiply(denominator)
                                        .compareTo(new BigDecimal(of[i]).multiply(numerator))
                                == 0);
    }

    /**
     * Proves, for m equations and m + 1 points, that λ > 0 exists with the last λ = 1. That is a square system Aλ = b.
     * For any X with ‖I − XA‖ ≤ 1/2, A is regular and an estimate is off by at most 2‖X(b − Aλ)‖.
     */
    static boolean havePositiveSolution(Rows equations) {
        int m = equations.dimension();
        if (m == 0 || equations.size() != m + 1) {
            return false;
        }
        DMatrixRMaj all = CommonOps_DDRM.transpose(equations.toDense().matrix(), null);
        DMatrixRMaj a = CommonOps_DDRM.extract(all, 0, m, 0, m);
        DMatrixRMaj b = CommonOps_DDRM.extractColumn(all, m, null);
        CommonOps_DDRM.changeSign(b);
        var x = new DMatrixRMaj(m, m);
        if (!CommonOps_DDRM.invert(a, x) || MatrixFeatures_DDRM.hasUncountable(x)) {
            return false;
        }
        double rounding = (m + 2) * Points.EPSILON;
        DMatrixRMaj absX = abs(x);
        DMatrixRMaj absA = abs(a);
        DMatrixRMaj defect = CommonOps_DDRM.sumRows(
                abs(CommonOps_DDRM.subtract(times(x, a), CommonOps_DDRM.identity(m), null)), null);
        CommonOps_DDRM.addEquals(defect, rounding, times(absX, CommonOps_DDRM.sumRows(absA, null)));

        DMatrixRMaj lambda = times(x, b);
        DMatrixRMaj residual = abs(CommonOps_DDRM.subtract(b, times(a, lambda), null));
        CommonOps_DDRM.addEquals(residual, rounding, CommonOps_DDRM.add(times(absA, abs(lambda)), abs(b), null));
        CommonOps_DDRM.add(residual, m * Double.MIN_NORMAL);
        // 0.4 for 1/2 and 3 for 2 leave room for the rounding in these bounds themselves.
        double error = 3 * largest(times(absX, residual)) + Double.MIN_NORMAL;
        return largest(defect) < 0.4 && DoubleStream.of(lambda.data).allMatch(value -> value > error);
    }

    /** NaN if any value is. */
    private static double largest(DMatrixRMaj vector) {
        return DoubleStream.of(vector.data).max().orElseThrow();
    }

    private static DMatrixRMaj times(DMatrixRMaj left, DMatrixRMaj right) {
        return CommonOps_DDRM.mult(left, right, null);
    }

    private static DMatrixRMaj abs(DMatrixRMaj matrix) {
        DMatrixRMaj copy = matrix.copy();
        CommonOps_DDRM.abs(copy);
        return copy;
    }
}
