package org.perceptron4j.core.internal.scan;

import java.util.Arrays;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Late in a long run the weights hardly turn, and only rows near the boundary can be mistakes. This lists those.
 *
 * <p>Take the bias as one more weight, and let u be the unit direction of the weights when the list is made. Later
 * weights are w = αu + r with r at right angles to u, so y·w·x ≥ |x|(α·c − |r|), where c = y·u·x / |x|. The list holds
 * the rows with c under a cap. While α·cap − |r| exceeds the margin and all rounding, no other row is a mistake.
 *
 * <p>It keeps accounts in rows scored: a list that ends too soon makes the next one longer, one that lasts makes it
 * shorter, and if no length pays, the list rests for ever longer stretches.
 */
final class Shortlist {
    private static final int SAMPLE = 256;
    // Making a list costs about this many passes.
    private static final double COST = 2;
    private static final double MOST_SHARE = 0.6;
    private static final int LEAST_ROWS_PER_UPDATE = 20;
    // With weights of such a length, and rows whose length fits a float, no product overflows, and underflow is far
    // below the rounding that is allowed for.
    private static final double SHORTEST = 1e-100;
    private static final double LONGEST = 1e100;

    private final Rows rows;
    private final byte[] targets;
    private final Weights weights;
    private final double margin;
    private final double rounding;

    private boolean on;
    private boolean hasBeenOn;
    private long[] listed = {};
    private float[] lengths = {};
    private double[] direction = {};
    private double directionBias;
    private double cap;
    private double shortestRow = LONGEST;
    private double share = 0.3;
    private long rest;
    private long rowsPassed;
    private long seenVersion;

    Shortlist(Rows rows, byte[] targets, Weights weights, double margin) {
        this.rows = rows;
        this.targets = targets;
        this.weights = weights;
        this.margin = margin;
        this.rounding = (rows.dimension() + 16.0) * 0x1p-49;
        this.rest = 4L * rows.size() + 4L * SAMPLE;
    }

    boolean isOn() {
        return on;
    }

    boolean hasBeenOn() {
        return hasBeenOn;
    }

    /** The first position in [from, to) whose row may be a mistake, or {@code to}. */
    int next(Order order, int from, int to) {
        return on ? nextListed(order, from, to) : from;
    }

    private int nextListed(Order order, int from, int to) {
        int position = from;
        if (order == Order.NATURAL) {
            while (position < to && listed[position >> 6] >>> position == 0) {
                position = (position | 63) + 1;
            }
            position += position < to ? Long.numberOfTrailingZeros(listed[position >> 6] >>> position) : 0;
        } else {
            while (position < to && (listed[order.row(position) >> 6] >>> order.row(position) & 1) == 0) {
                position++;
            }
        }
        return Math.min(position, to);
    }

    void passed(int count) {
        rowsPassed += count;
    }

    /** Called before each search, so that the list is sound for the weights as they are. */
    void review() {
        if (on) {
            reviewList(seenVersion != weights.version());
            seenVersion = weights.version();
        } else if (rowsPassed > rest) {
            // Each update costs the list two dense sums, which many updates or wide sparse rows cannot repay.
            double rowsPerSum = (double) rows.dimension() * rows.size() / Math.max(1, rows.stored());
            restart(rowsPassed > LEAST_ROWS_PER_UPDATE * rowsPerSum * (double) (weights.version() - seenVersion));
        }
    }

    private void reviewList(boolean moved) {
        double spent = share * (double) rowsPassed / rows.size();
        if (moved && !holds()) {
            share *= spent < COST / 4 ? 2 : spent < COST ? 1.25 : 1;
            restart(share <= MOST_SHARE);
        } else if (spent > 4 * COST && share > 2.0 / SAMPLE) {
            share /= 1.5;
            restart(true);
        }
    }

    private void restart(boolean worthTrying) {
        on = worthTrying && make() && holds();
        hasBeenOn |= on;
        if (!on) {
            share = 0.3;
            rest = 2 * Math.min(rest, 1L << 60);
        }
        rowsPassed = 0;
        seenVersion = weights.version();
    }

    private boolean make() {
        double[] w = weights.values();
        double length = Math.sqrt(squaredLength());
        if (!(length > SHORTEST && length < LONGEST)) {
            return false;
        }
        if (lengths.length == 0) {
            measureRows();
        }
        Arrays.setAll(direction, j -> w[j] / length);
        directionBias = weights.bias() / length;
        double[] sample = new double[SAMPLE];
        for (int i = 0; i < SAMPLE; i++) {
            int row = (int) ((long) i * rows.size() / SAMPLE);
            sample[i] = cosine(row, rows.dot(row, direction) + directionBias);
        }
        Arrays.sort(sample);
        cap = sample[(int) (share * SAMPLE)];
        Arrays.fill(listed, 0);
        Scoring.eachBlock(rows, direction, directionBias, 0, rows.size(), (first, scores, count) -> {
            for (int i = 0, row = first; i < count; i++, row++) {
                listed[row >> 6] |= (cosine(row, scores[i]) > cap ? 0L : 1L) << row;
            }
        });
        return true;
    }

    /** Never more than the true c by over the rounding, as lengths are rounded up. 0 for a row of unsafe length. */
    private double cosine(int row, double score) {
        return targets[row] * score / lengths[row];
    }

    private void measureRows() {
        listed = new long[rows.size() / 64 + 1];
        direction = new double[rows.dimension()];
        lengths = new float[rows.size()];
        for (int row = 0; row < lengths.length; row++) {
            double length = Math.sqrt(rows.squaredNorm(row) + (weights.learnsBias() ? 1 : 0));
            lengths[row] = length > 1e-30 ? Math.nextUp((float) length) * 1.000001f : Float.POSITIVE_INFINITY;
            shortestRow = length > 1e-30 ? Math.min(shortestRow, length) : shortestRow;
        }
    }

    private boolean holds() {
        double squared = squaredLength();
        double length = Math.sqrt(squared);
        double along = DenseRows.dot(direction, 0, weights.values()) + directionBias * weights.bias();
        double across = Math.sqrt(Math.max(0, squared - along * along) + rounding * squared);
        return length > SHORTEST
                && length < LONGEST
                && along > 0
                && along * cap - across - rounding * length > 1.001 * margin / shortestRow;
    }

    private double squaredLength() {
        return DenseRows.dot(weights.values(), 0, weights.values()) + weights.bias() * weights.bias();
    }
}
