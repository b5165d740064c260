package org.perceptron4j.metrics.internal;

import java.util.HashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.rows.Rows;

/** Tries the searches from the cheapest to the surest, until one of them proves a verdict. */
public final class Search {
    // Past this many multiplications in a QR decomposition, a method without one goes first.
    private static final double LARGE = 2e9;
    private static final int MOST_PAIRS = 20;

    private Search() {}

    public static Certificate decide(Points points) {
        var certificate = new Certificate(points);
        offerOpposites(points, certificate);
        if (certificate.isDecided()) {
            return certificate;
        }
        double rank = Math.min(points.size(), points.dimension());
        if (rank * rank * points.dimension() > LARGE) {
            CoordinateAscent.search(points, certificate);
            if (certificate.isTight()
                    || (certificate.isSeparable() && rank * points.dimension() > ActiveSet.MOST_VALUES)) {
                return certificate;
            }
        }
        double largest = points.rows.largest();
        int[] suspects = new ActiveSet(
                        points.rows, scales(DoubleStream.of(points.columnSizes).map(size -> largest)))
                .search(certificate);
        if (!certificate.isDecided() && DoubleStream.of(points.columnSizes).anyMatch(size -> size < largest / 1000)) {
            // Scaling columns changes the margin but not the verdict.
            suspects = new ActiveSet(points.rows, scales(DoubleStream.of(points.columnSizes))).search(certificate);
        }
        if (!certificate.isDecided() && suspects.length > 0 && rank * points.size() * points.dimension() < 5 * LARGE) {
            searchWithoutDependentColumns(points, certificate);
        }
        if (!certificate.isDecided() && suspects.length > Certificate.FEW_ROWS) {
            certificate.offerConflictExactly(suspects);
        }
        if (!certificate.isDecided()) {
            ExactSimplex.Outcome outcome = ExactSimplex.solve(points.rows, suspects);
            certificate.provedConflict(outcome.conflict());
            if (outcome.separator().length > 0) {
                certificate.offerSeparator(outcome.separator());
            }
        }
        return certificate;
    }

    private static void searchWithoutDependentColumns(Points points, Certificate certificate) {
        Equations.distinct(points.rows, IntStream.range(0, points.size()).toArray(), points.dimension())
                .map(DependentColumns::of)
                .ifPresent(columns -> {
                    Rows rows = columns.rows();
                    DoubleStream sizes = IntStream.range(0, rows.dimension())
                            .mapToDouble(j -> IntStream.range(0, rows.size())
                                    .mapToDouble(row -> Math.abs(rows.get(row, j)))
                                    .max()
                                    .orElseThrow());
                    certificate.offerConflict(new ActiveSet(rows, scales(sizes)).search(), columns);
                });
    }

    /** For each column's size, the power of two that brings it near 1. */
    private static double[] scales(DoubleStream sizes) {
        return sizes.map(size -> Math.scalb(1.0, -Math.getExponent(size))).toArray();
    }

    /** One row under both labels is the plainest conflict, and one pass finds it at any size. */
    private static void offerOpposites(Points points, Certificate certificate) {
        double[] mix =
                new SeededRandom(0, "fingerprint").doubles(points.dimension()).toArray();
        var rowsByFingerprint = new HashMap<Double, Integer>();
        for (int row = 0, tried = 0; row < points.size() && tried < MOST_PAIRS && !certificate.isDecided(); row++) {
            double fingerprint = points.rows.dot(row, mix);
            rowsByFingerprint.putIfAbsent(fingerprint, row);
            Integer opposite = rowsByFingerprint.get(0 - fingerprint);
            if (opposite != null) {
                certificate.offerConflict(IntStream.of(opposite, row).distinct().toArray());
                tried++;
            }
        }
    }
}
