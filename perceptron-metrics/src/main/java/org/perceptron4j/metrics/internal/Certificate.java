package org.perceptron4j.metrics.internal;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What is proved so far. The searches only make suggestions; each is checked here under a rigorous rounding bound or
 * in exact arithmetic, so a search that goes astray can cost a verdict but never give a wrong one.
 */
public final class Certificate {
    /** Up to this many rows, {@link #offerConflict(int[])} already tries exact arithmetic. */
    static final int FEW_ROWS = 25;

    private final Points points;
    private double[] separator = {};
    private double lowerMargin;
    private double upperMargin = Double.POSITIVE_INFINITY;
    private int[] supportRows = {};
    private int[] conflictingRows = {};

    Certificate(Points points) {
        this.points = points;
    }

    /** Any w with w·z > 0 for all points shows that γ ≥ min w·z / |w|. */
    void offerSeparator(double[] direction) {
        double length = Points.norm(direction);
        double[] w = DoubleStream.of(direction).map(value -> value / length).toArray();
        double mostError = 2 * points.slack() * points.radius();
        double least = Double.POSITIVE_INFINITY;
        for (int row = 0; row < points.size() && least > 0; row++) {
            double score = points.rows.dot(row, w);
            if (!(score - mostError > least)) {
                least = Math.min(least, score - roundingError(row, w));
            }
        }
        double proved = least / Points.norm(w) * (1 - points.slack());
        if (proved > lowerMargin && Double.isFinite(proved)) {
            lowerMargin = proved;
            separator = w;
        }
    }

    /** A sum of k products is off by at most k roundings of the sum of their magnitudes, plus any underflow. */
    private double roundingError(int row, double[] w) {
        double[] sumAndCount = {0, 1};
        points.rows.forEachNonZero(row, (j, value) -> {
            sumAndCount[0] += Math.abs(w[j] * value);
            sumAndCount[1]++;
        });
        return sumAndCount[1] * (Points.EPSILON * sumAndCount[0] + Double.MIN_VALUE);
    }

    /** Any weighted mean of points lies in their hull, so γ is at most its length. */
    void offerMean(int[] rows, double[] weights) {
        double total = DoubleStream.of(weights).filter(weight -> weight > 0).sum();
        int[] used = IntStream.range(0, rows.length)
                .filter(i -> weights[i] > 1e-12 * total)
                .toArray();
        double[] mean = new double[points.dimension()];
        double[] magnitude = new double[mean.length];
        double shares = 0;
        for (int i : used) {
            double share = weights[i] / total;
            points.rows.addTo(mean, rows[i], share);
            points.rows.forEachNonZero(
                    rows[i], (j, value) -> magnitude[j] += Math.abs(share * value) + Double.MIN_NORMAL);
            shares += share;
        }
        double error = (used.length + 2) * Points.EPSILON;
        double proved = (Points.norm(mean) + error * Points.norm(magnitude)) / shares * (1 + error + points.slack());
        if (proved < upperMargin) {
            upperMargin = proved;
            supportRows = IntStream.of(used).map(i -> rows[i]).sorted().toArray();
        }
    }

    /** Checks quickly whether the hull of these points holds the origin. The weightiest should come last. */
    void offerConflict(int[] rows) {
        offerConflict(rows, new DependentColumns.Result(points.rows, points.dimension()));
        if (!hasConflict() && rows.length <= FEW_ROWS) {
            offerConflictExactly(rows);
        }
    }

    /** The same, in columns that give the same verdicts. */
    void offerConflict(int[] rows, DependentColumns.Result columns) {
        if (Equations.distinct(columns.rows(), rows, columns.exactColumns())
                .filter(Equations::havePositiveSolution)
                .isPresent()) {
            provedConflict(rows);
        }
    }

    /** The same in exact arithmetic, which is slow for many rows. */
    void offerConflictExactly(int[] rows) {
        Equations.distinct(points.rows, rows, points.dimension()).ifPresent(equations -> {
            int[] conflict = ExactSimplex.solve(
                            equations, IntStream.range(0, rows.length).toArray())
                    .conflict();
            provedConflict(IntStream.of(conflict).map(i -> rows[i]).toArray());
        });
    }

    void provedConflict(int[] rows) {
        conflictingRows = IntStream.of(rows).sorted().toArray();
    }

    boolean isDecided() {
        return isSeparable() || hasConflict();
    }

    /** Whether γ is known to seven digits. */
    boolean isTight() {
        return upperMargin <= lowerMargin * (1 + 1e-7);
    }

    public boolean isSeparable() {
        return lowerMargin > 0;
    }

    public boolean hasConflict() {
        return conflictingRows.length > 0;
    }

    /** The unit vector with the best proved margin, with the bias last. */
    public double[] separator() {
        return points.expand(separator);
    }

    public double lowerMargin() {
        return lowerMargin;
    }

    public double upperMargin() {
        return hasConflict() ? 0 : Math.min(upperMargin, points.radius() * (1 + points.slack()));
    }

    public int[] supportRows() {
        return isSeparable() ? supportRows.clone() : new int[0];
    }

    public int[] conflictingRows() {
        return conflictingRows.clone();
    }
}
