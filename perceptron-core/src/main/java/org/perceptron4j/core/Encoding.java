package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.Objects;

/**
 * The choices by which a {@link Schema} turns cells into features. The reader's options of the same names set them.
 *
 * @param missing what a missing value means
 * @param missingMarkers what stands for a missing value, in any letter case, besides an empty cell
 * @param exactCategories whether letter case tells categories apart
 * @param ngrams the longest run of words that is a feature
 * @param unknownCategoriesIgnored whether a category that training never saw counts as zeros, or is an error
 * @param missingColumnsIgnored whether a column that a record lacks counts as zeros, or is an error
 */
public record Encoding(
        Missing missing,
        List<String> missingMarkers,
        boolean exactCategories,
        int ngrams,
        boolean unknownCategoriesIgnored,
        boolean missingColumnsIgnored) {
    /** What a missing value means. Where it is allowed, a missing category gets zeros. */
    public enum Missing {
        /** It is an error. */
        REFUSED,
        /** A number gets its column's {@linkplain Column#fill fill}. */
        FILLED,
        /** The same, and that fill is the mean of the training rows. */
        MEAN
    }

    private static final int MOST_NGRAMS = 10;

    /** Refuses what is missing or unknown, ignores letter case, and takes single words. */
    public static final Encoding DEFAULT = new Encoding(
            Missing.REFUSED, List.of("?", "NA", "N/A", "#N/A", "NaN", "null", "<NA>"), false, 1, false, false);

    /** Checks the parts, and copies the list. */
    public Encoding {
        Objects.requireNonNull(missing, "missing");
        missingMarkers = List.copyOf(missingMarkers);
        require(ngrams >= 1 && ngrams <= MOST_NGRAMS, "An n-gram has 1 to %d words, not %d", MOST_NGRAMS, ngrams);
    }

    /** Whether a cell stands for a missing value. */
    public boolean isMissing(String cell) {
        for (int i = 0; i < missingMarkers.size(); i++) {
            if (missingMarkers.get(i).equalsIgnoreCase(cell)) {
                return true;
            }
        }
        return cell.isEmpty();
    }
}
