package org.perceptron4j.metrics.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * Real tables have columns that follow from others: one-hot groups, totals, a temperature in two units. Floating point
 * cannot tell whether such a column adds an equation, so this settles it. A column that provably adds none is dropped.
 * Any other is replaced by its exact difference from the combination that nearly gives it, which changes no verdict.
 */
final class DependentColumns {
    private static final double NEARLY = 1e-9;

    /** The new columns. The first {@code exactColumns} are as given; the rest are rounded once. */
    record Result(Rows rows, int exactColumns) {}

    private final GrowingQr qr = new GrowingQr();
    private final List<double[]> kept = new ArrayList<>();
    private final List<Double> keptLengths = new ArrayList<>();
    private final List<double[]> differences = new ArrayList<>();

    private DependentColumns() {}

    static Result of(Rows rows) {
        var columns = new DependentColumns();
        // From the right, so that the bias is kept: each one-hot group then depends on it alone.
        for (int j = rows.dimension() - 1; j >= 0; j--) {
            int column = j;
            columns.add(IntStream.range(0, rows.size())
                    .mapToDouble(row -> rows.get(row, column))
                    .toArray());
        }
        List<double[]> all = Stream.concat(columns.kept.stream(), columns.differences.stream())
                .toList();
        return new Result(Equations.fromColumns(all, rows.size()), columns.kept.size());
    }

    private void add(double[] column) {
        double length = Points.norm(column);
        GrowingQr.Split split =
                qr.split(DoubleStream.of(column).map(value -> value / length).toArray());
        double[] shares = qr.solve(split.coordinates());
        int[] sources = IntStream.range(0, shares.length)
                .filter(k -> Math.abs(shares[k]) > NEARLY)
                .toArray();
        double[] factors = IntStream.of(sources)
                .mapToDouble(k -> tidy(shares[k] * (length / keptLengths.get(k))))
                .toArray();
        if (split.restLength() > NEARLY || !DoubleStream.of(factors).allMatch(Double::isFinite)) {
            qr.append(split);
            kept.add(column);
            keptLengths.add(length);
        } else if (!hasTooFewPatterns(column, sources) && !hasTooFewPatterns(column, withBias(sources))) {
            List<BigDecimal> exact = IntStream.range(0, column.length)
                    .mapToObj(row -> difference(column, sources, factors, row))
                    .toList();
            if (exact.stream().anyMatch(value -> value.signum() != 0)) {
                BigDecimal largest = exact.stream()
                        .map(BigDecimal::abs)
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                differences.add(exact.stream()
                        .mapToDouble(value -> value.scaleByPowerOfTen(largest.scale() - largest.precision())
                                .doubleValue())
                        .toArray());
            }
        }
    }

    /** The columns of a centred group need the bias only for their rounding errors, so its share is not seen. */
    private static int[] withBias(int[] sources) {
        return IntStream.concat(IntStream.of(0), IntStream.of(sources))
                .distinct()
                .toArray();
    }

    /** A factor such as 1 or 0.5 comes out of the QR decomposition a little off. */
    private static double tidy(double factor) {
        return Math.abs(factor - (float) factor) < 1e-11 * Math.abs(factor) ? (float) factor : factor;
    }

    /**
     * If the rows are only k different ones up to sign, and the k sources are provably regular on those, the column is
     * an exact combination of the sources. This covers one-hot groups however they are scaled.
     */
    private boolean hasTooFewPatterns(double[] column, int[] sources) {
        var patterns = new LinkedHashSet<List<Double>>();
        for (int row = 0; row < column.length && patterns.size() <= sources.length; row++) {
            int at = row;
            double[] values = DoubleStream.concat(
                            DoubleStream.of(column[row]), IntStream.of(sources).mapToDouble(k -> kept.get(k)[at]))
                    .toArray();
            DoubleStream.of(values)
                    .filter(value -> value != 0)
                    .findFirst()
                    .ifPresent(lead -> patterns.add(DoubleStream.of(values)
                            .mapToObj(value -> value * Math.signum(lead) + 0.0)
                            .toList()));
        }
        return patterns.size() == sources.length
                && sources.length > 0
                && Equations.provedInverse(new DMatrixRMaj(patterns.stream()
                                .map(pattern -> pattern.stream()
                                        .skip(1)
                                        .mapToDouble(value -> value)
                                        .toArray())
                                .toArray(double[][]::new)))
                        .isPresent();
    }

    private BigDecimal difference(double[] column, int[] sources, double[] factors, int row) {
        BigDecimal rest = new BigDecimal(column[row]);
        for (int i = 0; i < sources.length; i++) {
            rest = rest.subtract(new BigDecimal(factors[i]).multiply(new BigDecimal(kept.get(sources[i])[row])));
        }
        return rest;
    }
}
