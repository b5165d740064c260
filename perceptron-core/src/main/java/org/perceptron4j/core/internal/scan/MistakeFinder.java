package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/** The seam for speed: finds the next row that the weights get wrong, exactly as a plain loop would. */
public final class MistakeFinder {
    private final Rows rows;
    private final byte[] targets;
    private final Weights weights;
    private final MistakeTest test;
    private double score;

    public MistakeFinder(Rows rows, byte[] targets, Weights weights, MistakeTest test) {
        this.rows = rows;
        this.targets = targets;
        this.weights = weights;
        this.test = test;
    }

    /** The first position in [from, to) whose row is a mistake, or {@code to}. */
    public int find(Order order, int from, int to) {
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            double found = weights.score(rows, row);
            if (test.fails(found, targets[row], row)) {
                score = found;
                return position;
            }
        }
        return to;
    }

    /** The number of mistakes among all rows, or {@code enough} if there are at least that many. */
    public int count(int enough) {
        int count = 0;
        int size = rows.size();
        for (int row = 0; count < enough && (row = find(Order.NATURAL, row, size)) < size; row++) {
            count++;
        }
        return count;
    }

    /** The score of the mistake found last. */
    public double score() {
        return score;
    }
}
