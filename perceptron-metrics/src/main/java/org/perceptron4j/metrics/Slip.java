package org.perceptron4j.metrics;

import java.util.List;
import org.perceptron4j.core.internal.Text;

/**
 * Where a student's weights first leave a {@link Worksheet}'s.
 *
 * @param step the position of the first wrong weights among those given, from 1
 * @param line the worksheet's line at which they should have been reached
 * @param given the student's weights there; empty if they end too soon
 * @param cause the likely cause
 */
public record Slip(int step, Worksheet.Line line, List<Double> given, Cause cause) {
    /** What likely went wrong. */
    public enum Cause {
        /** A score of 0, or a tie between classes, was treated otherwise. */
        TIE_RULE("a score of 0, or a tie, was treated by another rule"),
        /** The bias was not updated, or not added to a score. */
        FORGOTTEN_BIAS("the bias was forgotten"),
        /** The update went the other way. */
        FLIPPED_SIGN("the update has the wrong sign"),
        /** The update has the right direction, but another size. */
        RATE("the update was made with another rate"),
        /** The update is right for another row. */
        OTHER_ROW("a mistake was missed, or a right row taken for one"),
        /** The weights end before the run does. */
        STOPPED_EARLY("the work stops while a row is still wrong"),
        /** The weights go on after the run has reached its limit. */
        WENT_ON("the work goes on past the end of the run"),
        /** None of the others. */
        ARITHMETIC("the arithmetic has a slip");

        private final String words;

        Cause(String words) {
            this.words = words;
        }
    }

    /** Copies the list. */
    public Slip {
        given = List.copyOf(given);
    }

    @Override
    public String toString() {
        return Text.format(
                "Step %d (epoch %d, row %d) should give %s, but gives %s. Most likely %s.",
                step,
                line.epoch(),
                line.row(),
                brief(line.weights()),
                given.isEmpty() ? "nothing" : brief(given),
                cause.words);
    }

    private static String brief(List<Double> weights) {
        return Text.list(weights.size(), j -> Text.brief(weights.get(j)));
    }
}
