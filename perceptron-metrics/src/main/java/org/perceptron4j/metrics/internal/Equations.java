package org.perceptron4j.metrics.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/** The equations Σ λ·z = 0 of a few points, one for each column. A solution with λ ≥ 0 proves a conflict. */
final class Equations {
    private static final long MOST_VALUES = 10_000_000;

    private Equations() {}

    /**
     * Some rows, without columns that are zero or an exact multiple of another: those add no equation. Columns from
     * {@code exactColumns} on are rounded, so they are never taken for multiples. Empty if there are too many values.
     */
    static Optional<Rows> distinct(Rows points, int[] rows, int exactColumns) {
        var columns = new TreeMap<Integer, double[]>();
        for (int i = 0; i < rows.length; i++) {
            int at = i;
            points.forEachNonZero(
                    rows[i], (j, value) -> columns.computeIfAbsent(j, unused -> new double[rows.length])[at] = value);
            if ((long) columns.size() * rows.length > MOST_VALUES) {
                return Optional.empty();
            }
        }
        var byShape = new HashMap<Integer, double[]>();
        var kept = new ArrayList<double[]>();
        for (double[] column : columns.headMap(exactColumns).values()) {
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
        kept.addAll(columns.tailMap(exactColumns).values());
        return Optional.of(fromColumns(kept, rows.length));
    }

    static Rows fromColumns(List<double[]> columns, int size) {
        var matrix = new DMatrixRMaj(size, columns.size());
        Arrays.setAll(matrix.data, at -> columns.get(at % columns.size())[at / columns.size()]);
        return new DenseRows(matrix);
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
     * Proves, for m equations and m + 1 points, that λ > 0 exists with the last λ = 1. That is a square system Aλ = b,
     * and an estimate is off by at most 2‖X(b − Aλ)‖. It holds too if each value is off by one rounding.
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
        DMatrixRMaj x = provedInverse(a).orElse(null);
        if (x == null) {
            return false;
        }
        DMatrixRMaj lambda = times(x, b);
        CommonOps_DDRM.addEquals(lambda, times(x, CommonOps_DDRM.subtract(b, times(a, lambda), null)));
        DMatrixRMaj residual = abs(CommonOps_DDRM.subtract(b, times(a, lambda), null));
        CommonOps_DDRM.addEquals(residual, rounding(m), CommonOps_DDRM.add(times(abs(a), abs(lambda)), abs(b), null));
        CommonOps_DDRM.add(residual, Double.MIN_NORMAL * (m + CommonOps_DDRM.elementSumAbs(lambda)));
        // 3 for 2 leaves room for the rounding in this bound itself.
        double error = 3 * largest(times(abs(x), residual)) + Double.MIN_NORMAL;
        return DoubleStream.of(lambda.data).allMatch(value -> value > error);
    }

    /** An X with ‖I − XA‖ ≤ 1/2, which shows that A is regular. */
    static Optional<DMatrixRMaj> provedInverse(DMatrixRMaj a) {
        int m = a.numRows;
        var x = new DMatrixRMaj(m, m);
        if (!CommonOps_DDRM.invert(a, x)) {
            return Optional.empty();
        }
        DMatrixRMaj defect = CommonOps_DDRM.sumRows(
                abs(CommonOps_DDRM.subtract(times(x, a), CommonOps_DDRM.identity(m), null)), null);
        CommonOps_DDRM.addEquals(defect, rounding(m), times(abs(x), CommonOps_DDRM.sumRows(abs(a), null)));
        return largest(defect) < 0.4 ? Optional.of(x) : Optional.empty();
    }

    private static double rounding(int terms) {
        return (terms + 4) * Points.EPSILON;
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
