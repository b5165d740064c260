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

    public static Evidence decide(Points points) {
        var evidence = new Evidence(points);
        offerOpposites(points, evidence);
        if (evidence.isDecided()) {
            return evidence;
        }
        double rank = Math.min(points.size(), points.dimension());
        if (rank * rank * points.dimension() > LARGE) {
            CoordinateAscent.search(points, evidence);
            if (evidence.isTight() || (evidence.isSeparable() && rank * points.dimension() > ActiveSet.MOST_VALUES)) {
                return evidence;
            }
        }
        double largest = points.rows.largest();
        int[] suspects = new ActiveSet(
                        points.rows, scales(DoubleStream.of(points.columnSizes).map(size -> largest)))
                .search(evidence);
        if (!evidence.isDecided() && DoubleStream.of(points.columnSizes).anyMatch(size -> size < largest / 1000)) {
            // Scaling columns changes the margin but not the verdict.
            suspects = new ActiveSet(points.rows, scales(DoubleStream.of(points.columnSizes))).search(evidence);
        }
        if (!evidence.isDecided() && suspects.length > 0 && rank * points.size() * points.dimension() < 5 * LARGE) {
            searchUntangled(points, evidence);
        }
        if (!evidence.isDecided() && suspects.length > Evidence.FEW_ROWS) {
            evidence.offerConflictExactly(suspects);
        }
        if (!evidence.isDecided()) {
            ExactSimplex.Outcome outcome = ExactSimplex.solve(points.rows, suspects);
            evidence.provedConflict(outcome.conflict());
            if (outcome.separator().length > 0) {
                evidence.offerSeparator(outcome.separator());
            }
        }
        return evidence;
    }

    private static void searchUntangled(Points points, Evidence evidence) {
        Equations.distinct(points.rows, IntStream.range(0, points.size()).toArray(), points.dimension())
                .map(Untangling::of)
                .ifPresent(columns -> {
                    Rows rows = columns.rows();
                    DoubleStream sizes = IntStream.range(0, rows.dimension())
                            .mapToDouble(j -> IntStream.range(0, rows.size())
                                    .mapToDouble(row -> Math.abs(rows.get(row, j)))
                                    .max()
                                    .orElseThrow());
                    evidence.offerConflict(new ActiveSet(rows, scales(sizes)).search(), columns);
                });
    }

    /** For each column's size, the power of two that brings it near 1. */
    private static double[] scales(DoubleStream sizes) {
        return sizes.map(size -> Math.scalb(1.0, -Math.getExponent(size))).toArray();
    }

    /** One row under both labels is the plainest conflict, and one pass finds it at any size. */
    private static void offerOpposites(Points points, Evidence evidence) {
        double[] mix =
                new SeededRandom(0, "fingerprint").doubles(points.dimension()).toArray();
        var rowsByFingerprint = new HashMap<Double, Integer>();
        for (int row = 0, tried = 0; row < points.size() && tried < MOST_PAIRS && !evidence.isDecided(); row++) {
            double fingerprint = points.rows.dot(row, mix);
            rowsByFingerprint.putIfAbsent(fingerprint, row);
            Integer opposite = rowsByFingerprint.get(0 - fingerprint);
            if (opposite != null) {
                evidence.offerConflict(IntStream.of(opposite, row).distinct().toArray());
                tried++;
            }
        }
    }
}
