package org.perceptron4j.plot.internal.scene;

import static org.perceptron4j.core.internal.Checks.require;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.chart.Ticks;
import org.perceptron4j.plot.internal.geometry.Box;

/** Scenes that count things: runs by their updates, and rows by their classes. */
public final class Counts {
    private static final int MOST_BARS = 40;
    private static final int MOST_NUMBERED_CLASSES = 16;
    private static final int MOST_CLASSES = 100;

    private Counts() {}

    public static Scene histogram(Summary summary) {
        double[] values = summary.values();
        double span = summary.max() - summary.min();
        double bar = Ticks.roundUp(span == 0 ? 1 : span / Math.min(MOST_BARS, 2 + 2 * Math.sqrt(values.length)));
        boolean whole = DoubleStream.of(values).allMatch(value -> value == Math.rint(value) && Math.abs(value) < 1e13);
        double width = whole ? Math.max(1, bar) : bar;
        // A bar of one whole number stands over it.
        double start = Math.floor(summary.min() / width) * width - (whole && width == 1 ? 0.5 : 0);
        double[] counts = new double[(int) ((summary.max() - start) / width) + 1];
        DoubleStream.of(values).forEach(value -> counts[Math.max(0, (int) ((value - start) / width))]++);
        Box box = Box.around(
                        new double[] {start, start + counts.length * width},
                        new double[] {0, DoubleStream.of(counts).max().orElseThrow()})
                .withBottom(0);
        Axis across = whole ? Axis.counting("updates") : Axis.of("value");
        return new Scene(
                Text.count(values.length, "run"),
                across,
                Axis.counting("runs"),
                List.of(),
                box,
                false,
                (sketch, fitted) -> {
                    for (int i = 0; i < counts.length; i++) {
                        sketch.area(
                                Box.rectangle(start + (i + 0.04) * width, start + (i + 0.96) * width, 0, counts[i]),
                                Style.tint(Style.colour(0), 0.8));
                    }
                    double[] upright = {0, fitted.top()};
                    sketch.line(
                            "mean " + Text.rounded(summary.mean(), 4),
                            new double[] {summary.mean(), summary.mean()},
                            upright,
                            Style.INK,
                            Style.SOLID,
                            null);
                    sketch.line(
                            "median " + Text.rounded(summary.median(), 4),
                            new double[] {summary.median(), summary.median()},
                            upright,
                            Style.colour(1),
                            Style.DASHED,
                            null);
                });
    }

    public static Scene confusion(int[][] counts, List<String> names) {
        int size = names.size();
        require(
                size <= MOST_CLASSES,
                "A picture holds up to %d classes, but there are %d; use confusionMatrix()",
                MOST_CLASSES,
                size);
        double most = Stream.of(counts).flatMapToInt(IntStream::of).max().orElseThrow();
        var upwards = new ArrayList<>(names);
        Collections.reverse(upwards);
        var box = new Box(-0.5, size - 0.5, -0.5, size - 0.5);
        int rows = Stream.of(counts).flatMapToInt(IntStream::of).sum();
        double right = IntStream.range(0, size).map(k -> counts[k][k]).sum();
        String title = Text.format("Accuracy %.4f on %s", right / rows, Text.count(rows, "row"));
        return new Scene(
                title,
                new Axis("predicted class", true, names),
                new Axis("true class", true, upwards),
                List.of(),
                box,
                false,
                (sketch, fitted) -> {
                    sketch.hideGrid();
                    for (int truth = 0; truth < size; truth++) {
                        for (int x = 0; x < size; x++) {
                            int count = counts[truth][x];
                            int y = size - 1 - truth;
                            double shade = count == 0 ? 0.03 : 0.15 + 0.85 * count / most;
                            sketch.area(
                                    Box.rectangle(x - 0.495, x + 0.495, y - 0.495, y + 0.495),
                                    Style.tint(Style.colour(0), shade));
                            if (size <= MOST_NUMBERED_CLASSES) {
                                sketch.label(Text.format("%,d", count), x, y, shade > 0.7 ? Color.WHITE : Style.INK);
                            }
                        }
                    }
                });
    }

    public static Scene againstBound(double[] bounds, double[] updates) {
        require(
                bounds.length == updates.length,
                "There are %d bounds but %d update counts; give one of each per run",
                bounds.length,
                updates.length);
        List<Integer> drawable = IntStream.range(0, bounds.length)
                .filter(i -> Stream.of(bounds[i], updates[i]).allMatch(v -> v > 0 && Double.isFinite(v)))
                .boxed()
                .toList();
        List<Integer> runs = Steps.evenly(drawable, Boundaries.MOST_POINTS);
        double[] xs = runs.stream().mapToDouble(i -> bounds[i]).toArray();
        double[] ys = runs.stream().mapToDouble(i -> updates[i]).toArray();
        double[] both = DoubleStream.concat(
                        DoubleStream.of(1, 10), DoubleStream.concat(DoubleStream.of(xs), DoubleStream.of(ys)))
                .toArray();
        var notes = new ArrayList<>(Steps.note(runs.size(), drawable.size(), "run"));
        if (drawable.size() < bounds.length) {
            notes.add("Left out: " + Text.count(bounds.length - drawable.size(), "run")
                    + " with no update or no finite bound.");
        }
        return new Scene(
                "Updates against the mistake bound",
                Axis.counting("mistake bound"),
                Axis.counting("updates"),
                notes,
                Box.around(both, both),
                false,
                (sketch, box) -> {
                    DoubleSummaryStatistics range = DoubleStream.of(both).summaryStatistics();
                    double[] ends = {range.getMin(), range.getMax()};
                    sketch.points("one run", xs, ys, Style.colour(0), Style.dot(0, Style.markerRadius(4 * xs.length)));
                    sketch.line("updates = bound", ends, ends, Style.INK, Style.DASHED, null);
                });
    }
}
