package org.perceptron4j.core.internal.scan;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Loops;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Passes over the rows that one weight vector gets right.
 *
 * <p>Data that fits the cache is scored by the plain sum, four rows at once. Larger data is read strictly in order,
 * with sums that are quicker but rough, and trusted only beyond a bound on their error. On long runs a
 * {@link Shortlist} passes over rows without scoring them.
 */
public final class SkippingScorer extends PlainScorer {
    /** The ways to speed that a run may come to use. */
    public enum Technique {
        ROUGH_SUMS,
        COARSE_COPY,
        SHORTLIST
    }

    private static final int BLOCK = 4;
    private static final int CACHED_VALUES = 2_000_000;
    // Four shorter rows share their cache lines, so reading them side by side is as good as reading in order.
    private static final int LEAST_FOR_ROUGH = 32;
    private static final int LEAST_TO_JUDGE = 2000;

    private final Weights vector;
    private final Goal goal;
    private final byte[] targets;
    private final double margin;
    private final Shortlist shortlist;
    private final boolean rough;
    // More than the terms of any score.
    private final double terms;
    private final double[] dots = new double[BLOCK];
    private final int[] positions = new int[BLOCK];
    // The score of the row at which the last scan stopped.
    private final double[] found = new double[1];
    private @Nullable CoarseCopy coarse;
    private long seenVersion;
    private long rowsScored;
    private final long nextReview;

    public SkippingScorer(Rows rows, Weights weights, Goal goal) {
        super(rows, weights);
        this.vector = weights;
        this.goal = goal;
        this.targets = goal.targets();
        this.margin = goal.margin();
        this.terms = rows.longestRow() + 4.0;
        this.shortlist = new Shortlist(rows, targets, weights, margin);
        boolean isLarge = rows.stored() > CACHED_VALUES && rows.dimension() >= LEAST_FOR_ROUGH;
        this.rough = rows instanceof SparseRows
                || isLarge
                || (Loops.FASTEST.usesVectors() && rows.dimension() >= Loops.LANES);
        this.nextReview = isLarge && CoarseCopy.suits(rows, goal.plannedEpochs())
                ? rows.size() / 8 + LEAST_TO_JUDGE
                : Long.MAX_VALUE;
    }

    /** Only for the row at which {@link #skipRightRows} has just stopped. */
    @Override
    public double[] scores(int row) {
        return rough && goal.needsExactScores() ? super.scores(row) : found;
    }

    @Override
    public int skipRightRows(Order order, int from, int to) {
        shortlist.review();
        int position = rough
                ? scanRoughly(order, from, to)
                : shortlist.isOn() ? scanShortlist(order, from, to) : scan(order, from, to);
        shortlist.passed(position - from + 1);
        return position;
    }

    /** Whether the run has used a technique so far. */
    public boolean hasUsed(Technique technique) {
        return switch (technique) {
            case ROUGH_SUMS -> rough;
            case COARSE_COPY -> coarse != null;
            case SHORTLIST -> shortlist.hasBeenOn();
        };
    }

    /** After a mistake the weights change, so the rest of its block is thrown away. */
    private int scan(Order order, int from, int to) {
        if (rows.dimension() == 2) {
            return scanPlane(order, from, to);
        }
        if (rows.dimension() <= DenseRows.SHORT) {
            return scanSingly(order, from, to);
        }
        int position = from;
        while (position <= to - BLOCK) {
            int first = firstInDoubt(
                    order.row(position), order.row(position + 1), order.row(position + 2), order.row(position + 3));
            position += first;
            if (first < BLOCK) {
                return position;
            }
        }
        return scanSingly(order, position, to);
    }

    private int scanSingly(Order order, int from, int to) {
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            if (stopsAt(row, rows.dot(row, vector.values()) + vector.bias())) {
                return position;
            }
        }
        return to;
    }

    /** Most courses work in the plane, where the weights fit in registers. */
    private int scanPlane(Order order, int from, int to) {
        double[] x = ((DenseRows) rows).matrix().data;
        double w1 = vector.values()[0];
        double w2 = vector.values()[1];
        double bias = vector.bias();
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            if (stopsAt(row, w1 * x[2 * row] + w2 * x[2 * row + 1] + bias)) {
                return position;
            }
        }
        return to;
    }

    private boolean stopsAt(int row, double score) {
        if (goal.isMet(row, score)) {
            return false;
        }
        found[0] = score;
        return true;
    }

    private int scanShortlist(Order order, int from, int to) {
        int position = shortlist.next(order, from, to);
        while (position < to) {
            // A short last block repeats its final row.
            for (int i = 0; i < BLOCK; i++) {
                positions[i] = position < to ? position : positions[i - 1];
                position = shortlist.next(order, position + 1, to);
            }
            int first = firstInDoubt(
                    order.row(positions[0]), order.row(positions[1]), order.row(positions[2]), order.row(positions[3]));
            if (first < BLOCK) {
                return positions[first];
            }
        }
        return to;
    }

    /** Which of four rows is the first that is not surely right, or 4. Sign bits replace branches that are hard to predict. */
    private int firstInDoubt(int a, int b, int c, int d) {
        rows.dotFour(a, b, c, d, vector.values(), dots, 0, 1);
        double bias = vector.bias();
        double shortA = margin - targets[a] * (dots[0] + bias);
        double shortB = margin - targets[b] * (dots[1] + bias);
        double shortC = margin - targets[c] * (dots[2] + bias);
        double shortD = margin - targets[d] * (dots[3] + bias);
        // A row is right if it falls short by less than 0. Should any score have overflowed, the loop must look.
        int right = signBit(shortA) | signBit(shortB) << 1 | signBit(shortC) << 2 | signBit(shortD) << 3;
        int first = Double.isFinite(shortA + shortB + (shortC + shortD)) ? Integer.numberOfTrailingZeros(~right) : 0;
        found[0] = dots[first % BLOCK] + bias;
        return first;
    }

    private static int signBit(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }

    private int scanRoughly(Order order, int from, int to) {
        reviewCoarseCopy();
        double[] w = vector.values();
        // Two sums of the same products differ by less than this, whatever their order.
        double most = terms * vector.largest() * (rows.largest() + 1) + margin;
        double error = most < 1e300 ? terms * 0x1p-51 * most + Double.MIN_NORMAL : Double.POSITIVE_INFINITY;
        int position = shortlist.next(order, from, to);
        for (; position < to; position = shortlist.next(order, position + 1, to)) {
            int row = order.row(position);
            rowsScored++;
            double score = coarse == null ? Double.NaN : coarse.estimate(row);
            if (Double.isNaN(score)) {
                score = rows.roughDot(row, w) + vector.bias();
                score = Math.abs(targets[row] * score - margin) > error ? score : vector.score(rows, row);
            }
            if (stopsAt(row, score)) {
                break;
            }
        }
        return position;
    }

    /** Looks at the rate of updates now and then, and makes the copy once it is low enough to pay. */
    private void reviewCoarseCopy() {
        if (coarse != null) {
            coarse.follow();
        } else if (rowsScored > nextReview) {
            double updatesPerRow = (double) (vector.version() - seenVersion) / (double) rowsScored;
            if (CoarseCopy.pays(rows.dimension(), goal.plannedEpochs(), updatesPerRow)) {
                coarse = new CoarseCopy((DenseRows) rows, targets, vector, margin);
            }
            seenVersion = vector.version();
            rowsScored = 0;
        }
    }
}
