package org.perceptron4j.plot.internal.chart;

import java.util.List;

/**
 * How an axis is labelled.
 *
 * @param name its title
 * @param isWhole whether it has ticks only at whole numbers
 * @param categories the names at 0, 1, 2 and so on, or none for an axis of numbers
 */
public record Axis(String name, boolean isWhole, List<String> categories) {
    /** An axis with no title and no ticks. */
    public static final Axis BLANK = new Axis("", true, List.of(""));

    public static Axis of(String name) {
        return new Axis(name, false, List.of());
    }

    public static Axis counting(String name) {
        return new Axis(name, true, List.of());
    }

    public Axis named(String newName) {
        return new Axis(newName, isWhole, categories);
    }
}
