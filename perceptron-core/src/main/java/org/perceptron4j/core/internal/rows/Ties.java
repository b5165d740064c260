package org.perceptron4j.core.internal.rows;

/**
 * Turns scores into classes.
 *
 * @param goUp whether a score of 0 predicts the positive class, and the last of equal scores wins
 */
public record Ties(boolean goUp) {
    /** 1 if a score predicts the positive class, else 0: a sign bit, as a branch is slow on shuffled rows. */
    public int positiveBit(double score) {
        double highestNegative = goUp ? -Double.MIN_VALUE : 0;
        return (int) (Double.doubleToRawLongBits(highestNegative - score) >>> 63);
    }

    /** 1 if a score predicts another class than this target of ±1, else 0. */
    public int wrongBit(double score, int target) {
        return positiveBit(score) ^ ((target + 1) >> 1);
    }

    /** Which of {@code count} scores from {@code start} on wins, leaving one out; pass -1 to leave none out. */
    public int best(double[] scores, int start, int count, int without) {
        int best = without == 0 ? 1 : 0;
        double highest = scores[start + best];
        for (int k = best + 1; k < count; k++) {
            double score = scores[start + k];
            if (score >= highest && k != without && (goUp || score > highest)) {
                best = k;
                highest = score;
            }
        }
        return best;
    }
}
