package org.perceptron4j.plot.internal.chart;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;

/**
 * How an axis is labelled.
 *
 * @param name its title
 * @param wholeLabels the label at each whole number, for an axis that has ticks only there
 */
public record Axis(String name, @Nullable LongFunction<String> wholeLabels) {
    public static Axis of(String name) {
        return new Axis(name, null);
    }

    public static Axis counting(String name) {
        return new Axis(name, value -> Text.format("%,d", value));
    }

    /** For values that are already logarithms. */
    public static Axis powersOfTen(String name) {
        return new Axis(
                name,
                power -> power >= 0 && power <= 6
                        ? Text.format("%,d", (long) Math.pow(10, (double) power))
                        : "1e" + power);
    }

    public Axis named(String newName) {
        return new Axis(newName, wholeLabels);
    }
}
