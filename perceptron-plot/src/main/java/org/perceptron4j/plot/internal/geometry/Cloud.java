package org.perceptron4j.plot.internal.geometry;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.Text;

/** The rows of a dataset as points of a view: all of them, or a fair sample of many. */
public final class Cloud {
    private static final int LEAST_PER_CLASS = 50;

    private static final int MOST_FEATURES = 2_000_000;

    public final Dataset all;
    public final Dataset shown;
    public final View view;
    public final double[] xs;
    public final double[] ys;
    public final Box box;

    /** The view is made from the rows shown. */
    public Cloud(Dataset data, int most, Function<Dataset, View> viewOf) {
        require(
                data.dimension() <= MOST_FEATURES,
                "A picture of rows takes up to %,d features, but there are %,d; select some columns",
                MOST_FEATURES,
                data.dimension());
        all = data;
        shown = sample(data, most);
        view = viewOf.apply(shown);
        xs = view.xs(shown);
        ys = view.ys(shown);
        box = Box.around(view.xs(data), view.ys(data));
    }

    /** About {@code most} random rows, with some of every rare class. */
    public static Dataset sample(Dataset data, int most) {
        if (data.size() <= most) {
            return data;
        }
        int[] order = new SeededRandom(0, "thinning").permutation(data.size());
        Classes classes = data.classes();
        int least = Math.min(LEAST_PER_CLASS, most / classes.size());
        int[] taken = new int[classes.size()];
        return data.select(IntStream.range(0, order.length)
                .filter(i -> taken[classes.indexOf(data.label(order[i]))]++ < least || i < most)
                .map(i -> order[i])
                .toArray());
    }

    /** Unless that would squeeze the rows into a strip. With more than two features, angles mean less. */
    public boolean hasEqualScales() {
        return !view.isLine() && box.elongation() < (all.dimension() == 2 ? 10 : 3);
    }

    /** What a reader must know about how the rows are shown. */
    public List<String> notes() {
        return Stream.of(
                        view.note,
                        shown == all ? "" : Text.format("Showing a random %,d of %,d rows.", shown.size(), all.size()),
                        view.isLine() || hasEqualScales() ? "" : "The axes have different scales.")
                .filter(note -> !note.isEmpty())
                .toList();
    }
}
