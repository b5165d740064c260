package org.perceptron4j.metrics.internal;

import java.util.HashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;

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
        int[] suspects = new ActiveSet(points, scales(points, size -> largest)).search(evidence);
        boolean uneven = DoubleStream.of(points.columnSizes).anyMatch(size -> size < largest / 1000);
        if (!evidence.isDecided() && uneven) {
            // Scaling columns changes the margin but not the verdict.
            suspects = new ActiveSet(points, scales(points, size -> size)).search(evidence);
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

    /** For each column, the power of two that brings a size near 1. */
    private static double[] scales(Points points, DoubleUnaryOperator sizeToUse) {
        return DoubleStream.of(points.columnSizes)
                .map(sizeToUse)
                .map(size -> Math.scalb(1.0, -Math.getExponent(size)))
                .toArray();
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
