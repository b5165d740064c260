package org.perceptron4j.metrics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * Finds the shortest w with w·z ≥ 1 for all points, whose length is 1/γ, by Goldfarb and Idnani's dual method. It
 * takes the steps of Wolfe's nearest-point algorithm, but solves for w itself: reading w off the nearest point loses
 * twice the digits, and fails once R/γ passes about 1e8.
 */
final class ActiveSet {
    static final long MOST_VALUES = 25_000_000;
    // In multiplications: some tens of seconds.
    private static final double MOST_WORK = 3e10;
    private static final double DEPENDENT = 1e-13;

    private final Rows points;
    private final double[] scales;
    private final GrowingQr qr = new GrowingQr();
    private final List<Integer> active = new ArrayList<>();
    private final List<Double> multipliers = new ArrayList<>();
    private final double[] w;
    private double tolerance = 1e-11;
    private int stalls;
    private double work;
    private int[] suspects = {};

    /** Works on the points with each column multiplied by its scale. */
    ActiveSet(Rows points, double[] scales) {
        this.points = points;
        this.scales = scales;
        this.w = new double[points.dimension()];
    }

    /** Returns the rows that seem to conflict, if any, with the weightiest last. */
    int[] search() {
        // Most rows never matter, so each pass over all of them picks a few to work on.
        var working = new LinkedHashSet<Integer>();
        while (canGoOn() && working.addAll(worstRows())) {
            for (int row = worstOf(working); row >= 0 && canGoOn(); row = worstOf(working)) {
                activate(row);
            }
        }
        return suspects;
    }

    /** Searches, and offers all that it finds to the certificate. */
    int[] search(Certificate certificate) {
        search();
        int[] rows = active.stream().mapToInt(row -> row).toArray();
        certificate.offerMean(
                rows, multipliers.stream().mapToDouble(value -> value).toArray());
        certificate.offerSeparator(unscaled());
        if (suspects.length > 0 && !certificate.isDecided()) {
            certificate.offerConflict(suspects);
        }
        return suspects;
    }

    private boolean canGoOn() {
        return suspects.length == 0
                && !Thread.currentThread().isInterrupted()
                && work < MOST_WORK
                && (long) active.size() * w.length <= MOST_VALUES;
    }

    private List<Integer> worstRows() {
        double[] scores = new double[points.size()];
        double[] direction = unscaled();
        Arrays.setAll(scores, row -> points.dot(row, direction));
        work += points.stored();
        var worst = new PriorityQueue<Integer>(Comparator.comparingDouble(row -> -scores[row]));
        int wanted = 50 + Math.min(2 * w.length, 500);
        double limit = 1 - tolerance;
        for (int row = 0; row < scores.length; row++) {
            if (scores[row] < limit && worst.add(row) && worst.size() > wanted) {
                limit = scores[worst.remove()];
            }
        }
        return List.copyOf(worst);
    }

    private int worstOf(Set<Integer> rows) {
        double[] direction = unscaled();
        int worst = -1;
        double lowest = 1 - tolerance;
        for (int row : rows) {
            double score = points.dot(row, direction);
            if (score < lowest && !active.contains(row)) {
                worst = row;
                lowest = score;
            }
        }
        work += (double) rows.size() * points.stored() / points.size();
        return worst;
    }

    /** Moves w until this row's score is 1, releasing each active row whose multiplier reaches 0 on the way. */
    private void activate(int row) {
        double[] z = scaled(points.copy(row, new double[w.length]));
        double lengthBefore = Points.norm(w);
        double multiplier = 0;
        while (true) {
            work += 8.0 * (qr.size() + 10) * w.length;
            GrowingQr.Split split = qr.split(z);
            double[] shares = qr.solve(split.coordinates());
            boolean dependent = qr.size() == w.length || split.restLength() <= DEPENDENT * Points.norm(z);
            double fullStep = dependent
                    ? Double.POSITIVE_INFINITY
                    : (1 - GrowingQr.dot(w, z)) / split.restLength() / split.restLength();
            int released = firstToRelease(shares, fullStep);
            double step = released < 0 ? fullStep : multipliers.get(released) / shares[released];
            if (!Double.isFinite(step)) {
                suspect(row, shares);
                return;
            }
            for (int k = 0; k < shares.length; k++) {
                multipliers.set(k, Math.max(0, multipliers.get(k) - step * shares[k]));
            }
            multiplier += step;
            DenseRows.addScaled(w, dependent ? 0 : step, split.rest());
            if (released < 0) {
                qr.append(split);
                active.add(row);
                multipliers.add(multiplier);
                break;
            }
            qr.remove(released);
            active.remove(released);
            multipliers.remove(released);
        }
        refine();
        if (!(Points.norm(w) > lengthBefore) && ++stalls % (2 * qr.size() + 10) == 0) {
            // Each true step lengthens w, if sometimes too little to see. So many that do not are chasing rounding
            // noise.
            tolerance *= 2;
        }
    }

    private int firstToRelease(double[] shares, double fullStep) {
        int first = -1;
        double shortest = fullStep;
        for (int k = 0; k < shares.length; k++) {
            if (shares[k] > 0 && multipliers.get(k) / shares[k] < shortest) {
                first = k;
                shortest = multipliers.get(k) / shares[k];
            }
        }
        return first;
    }

    /** The row is a sum of active rows with no positive share, so together they surround the origin. */
    private void suspect(int row, double[] shares) {
        double noise = 1e-12 * Points.norm(shares);
        IntToDoubleFunction weight = k -> k < shares.length ? -shares[k] : 1;
        suspects = IntStream.rangeClosed(0, shares.length)
                .filter(k -> k == shares.length || weight.applyAsDouble(k) > noise)
                .boxed()
                .sorted(Comparator.comparingDouble(weight::applyAsDouble))
                .mapToInt(k -> k < shares.length ? active.get(k) : row)
                .toArray();
    }

    /** Puts the active rows' scores back at 1, from which rounding moves them. */
    private void refine() {
        double[] direction = unscaled();
        qr.addShortestSolution(
                w,
                active.stream()
                        .mapToDouble(row -> 1 - points.dot(row, direction))
                        .toArray());
    }

    /** The vector that gives the original points the scores that w gives the scaled ones. */
    private double[] unscaled() {
        return scaled(w.clone());
    }

    private double[] scaled(double[] vector) {
        Arrays.setAll(vector, j -> vector[j] * scales[j]);
        return vector;
    }
}
