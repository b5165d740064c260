package org.perceptron4j.core.internal.scan;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The seam for speed: finds the next row that the weights get wrong, exactly as a plain loop would.
 *
 * <p>Data that fits the cache is scored by the plain sum, four rows at once. Larger data is read strictly in order,
 * with sums that are quicker but rough, and trusted only beyond a bound on their error. On long runs a
 * {@link Shortlist} passes over rows that are provably right.
 */
public final class MistakeFinder {
    private static final int BLOCK = 4;
    private static final int CACHED_VALUES = 2_000_000;
    // Four shorter rows share their cache lines, so reading them side by side is as good as reading in order.
    private static final int LEAST_FOR_ROUGH = 32;

    private static final int LEAST_TO_JUDGE = 2000;

    private final Rows rows;
    private final byte[] targets;
    private final Weights weights;
    private final MistakeTest test;
    private final Shortlist shortlist;
    private final boolean rough;
    // More than the terms of any score.
    private final double terms;
    private final double[] dots = new double[BLOCK];
    private final int[] positions = new int[BLOCK];
    private @Nullable CoarseCopy coarse;
    private long seenVersion;
    private long rowsScored;
    private long nextReview;

    public MistakeFinder(Rows rows, byte[] targets, Weights weights, MistakeTest test, int plannedEpochs) {
        this.rows = rows;
        this.targets = targets;
        this.weights = weights;
        this.test = test;
        this.terms = rows.longestRow() + 4.0;
        this.shortlist = new Shortlist(rows, targets, weights, test.margin());
        this.rough =
                rows instanceof SparseRows || (rows.stored() > CACHED_VALUES && rows.dimension() >= LEAST_FOR_ROUGH);
        this.nextReview =
                rough && CoarseCopy.suits(rows, plannedEpochs) ? rows.size() / 8 + LEAST_TO_JUDGE : Long.MAX_VALUE;
    }

    /** The first position in [from, to) whose row is a mistake, or {@code to}. */
    public int find(Order order, int from, int to) {
        shortlist.review();
        int found = rough
                ? scanRoughly(order, from, to)
                : shortlist.isOn() ? scanShortlist(order, from, to) : scan(order, from, to);
        shortlist.passed(found - from + 1);
        return found;
    }

    /** After a mistake the weights change, so the rest of its block is thrown away. */
    private int scan(Order order, int from, int to) {
        int position = from;
        while (weights.values().length > DenseRows.SHORT && position <= to - BLOCK) {
            int first = firstMistake(
                    order.row(position), order.row(position + 1), order.row(position + 2), order.row(position + 3));
            position += first;
            if (first < BLOCK) {
                return position;
            }
        }
        double[] w = weights.values();
        double bias = weights.bias();
        for (; position < to; position++) {
            int row = order.row(position);
            if (test.fails(rows.dot(row, w) + bias, targets[row], row)) {
                break;
            }
        }
        return position;
    }

    private int scanShortlist(Order order, int from, int to) {
        int position = shortlist.next(order, from, to);
        while (position < to) {
            // A short last block repeats its final row.
            for (int i = 0; i < BLOCK; i++) {
                positions[i] = position < to ? position : positions[i - 1];
                position = shortlist.next(order, position + 1, to);
            }
            int first = firstMistake(
                    order.row(positions[0]), order.row(positions[1]), order.row(positions[2]), order.row(positions[3]));
            if (first < BLOCK) {
                return positions[first];
            }
        }
        return to;
    }

    /** Which of four rows is the first mistake, or 4. A mask of sign bits replaces four branches that are hard to predict. */
    private int firstMistake(int a, int b, int c, int d) {
        rows.dotFour(a, b, c, d, weights.values(), dots, 0, 1);
        double bias = weights.bias();
        double leadA = targets[a] * (dots[0] + bias) - test.margin();
        double leadB = targets[b] * (dots[1] + bias) - test.margin();
        double leadC = targets[c] * (dots[2] + bias) - test.margin();
        double leadD = targets[d] * (dots[3] + bias) - test.margin();
        if (Double.isFinite(leadA * leadB * (leadC * leadD)) && leadA * leadB * (leadC * leadD) != 0) {
            return Integer.numberOfTrailingZeros(
                    signBit(leadA) | signBit(leadB) << 1 | signBit(leadC) << 2 | signBit(leadD) << 3 | 1 << BLOCK);
        }
        // There may be a tie or an overflow.
        return fails(a, dots[0]) ? 0 : fails(b, dots[1]) ? 1 : fails(c, dots[2]) ? 2 : fails(d, dots[3]) ? 3 : BLOCK;
    }

    private static int signBit(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }

    private int scanRoughly(Order order, int from, int to) {
        reviewCoarseCopy();
        double[] w = weights.values();
        // Two sums of the same products differ by less than this, whatever their order.
        double most = terms * weights.reach() * (rows.largest() + 1) + test.margin();
        double error = most < 1e300 ? terms * 0x1p-51 * most + Double.MIN_NORMAL : Double.POSITIVE_INFINITY;
        int position = shortlist.next(order, from, to);
        for (; position < to; position = shortlist.next(order, position + 1, to)) {
            int row = order.row(position);
            rowsScored++;
            double lead = coarse == null ? 0 : coarse.lead(row);
            if (lead == 0) {
                lead = targets[row] * (rows.roughDot(row, w) + weights.bias()) - test.margin();
                lead = Math.abs(lead) > error ? lead : isMistake(row) ? -1 : 1;
            }
            if (lead < 0) {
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
            if (CoarseCopy.pays(rows.dimension(), (double) (weights.version() - seenVersion) / (double) rowsScored)) {
                coarse = new CoarseCopy((DenseRows) rows, targets, weights, test.margin());
            }
            seenVersion = weights.version();
            rowsScored = 0;
        }
    }

    private boolean isMistake(int row) {
        return fails(row, rows.dot(row, weights.values()));
    }

    private boolean fails(int row, double dot) {
        return test.fails(dot + weights.bias(), targets[row], row);
    }
}
