package org.perceptron4j.core.internal.scan;

import org.perceptron4j.core.internal.rows.Overflow;
import org.perceptron4j.core.internal.rows.Scoring;

/**
 * Decides whether a row calls for an update. Every learner asks here.
 *
 * @param margin a row with y·score under this always updates
 * @param positiveAtMargin whether a positive row exactly at the margin updates
 * @param negativeAtMargin the same for a negative row
 */
public record MistakeTest(double margin, boolean positiveAtMargin, boolean negativeAtMargin) {
    /** Throws {@link Overflow} for a score that is not finite, which never counts as right. */
    public boolean fails(double score, int target, int row) {
        double agreement = target * score;
        Scoring.checked(score, row);
        return agreement <= margin && (agreement < margin || (target > 0 ? positiveAtMargin : negativeAtMargin));
    }
}
