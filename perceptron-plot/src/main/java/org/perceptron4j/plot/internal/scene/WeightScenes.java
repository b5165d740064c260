package org.perceptron4j.plot.internal.scene;

import static org.perceptron4j.core.internal.Checks.require;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.BinaryClassifier;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.FeatureValue;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sketch;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;

/** Scenes of a linear model's weights. */
public final class WeightScenes {
    private static final int MOST_CELLS = 200_000;
    private static final int MOST_BARS = 30;
    private static final int SHADES = 32;

    private WeightScenes() {}

    /** A tile for each class, with the weights row by row from the top left. */
    public static Scene images(Classifier model, int width) {
        int[] labels = model.classes().size() == 2 && model.unscaled() instanceof BinaryClassifier
                ? new int[] {model.classes().positiveLabel()}
                : model.classes().labels();
        int features = model.hyperplane(labels[0]).dimension();
        require(
                width > 0 && features % width == 0,
                "%,d weights do not fill rows of %d; give the image's width in pixels",
                features,
                width);
        require(
                (long) features * labels.length <= MOST_CELLS,
                "A picture holds up to %,d weights; draw one class with hyperplane(label)",
                MOST_CELLS);
        List<double[]> weights = IntStream.of(labels)
                .mapToObj(label -> model.hyperplane(label).weights())
                .toList();
        double most = weights.stream()
                .flatMapToDouble(DoubleStream::of)
                .map(Math::abs)
                .max()
                .orElseThrow();
        int height = features / width;
        int columns = (int) Math.min(labels.length, Math.ceil(Math.sqrt(2.0 * labels.length * height / width)));
        int rows = (labels.length + columns - 1) / columns;
        double gap = 0.08 * Math.max(width, height) * Math.max(1, rows * 0.6);
        double across = width + gap / 2;
        double down = height + gap;
        return new Scene(
                "The weights as images",
                Axis.BLANK,
                Axis.BLANK,
                List.of(Text.format(
                        "Blue speaks for the class and orange against it; full colour is a weight of %s in size.",
                        Text.rounded(most, 4))),
                new Box(-gap / 2, columns * across, -rows * down - gap / 2, 0),
                true,
                (sketch, box) -> {
                    sketch.hideGrid();
                    for (int k = 0; k < labels.length; k++) {
                        double left = k % columns * across;
                        int row = k / columns;
                        double top = -row * down - gap;
                        sketch.label(model.className(labels[k]), left + width / 2.0, top + 0.4 * gap, Style.INK);
                        if (!sketch.isDraft) {
                            drawTile(sketch, weights.get(k), width, most, new Point2D.Double(left, top));
                        }
                    }
                });
    }

    /** The cells of one shade make one shape, which keeps an SVG small. */
    private static void drawTile(Sketch sketch, double[] weights, int width, double most, Point2D corner) {
        var cells = new TreeMap<Long, Path2D>();
        for (int j = 0; j < weights.length; j++) {
            int row = j / width;
            double x = corner.getX() + j % width;
            double y = corner.getY() - row;
            cells.computeIfAbsent(Math.round(SHADES * weights[j] / most), shade -> new Path2D.Double())
                    .append(Box.rectangle(x, x + 1.04, y - 1.04, y), false);
        }
        cells.forEach((shade, shape) -> sketch.area(
                shape,
                shade == 0
                        ? new Color(0xF7F7F7)
                        : Style.tint(Style.colour(shade > 0 ? 0 : 5), 0.04 + 0.96 * Math.abs(shade) / SHADES)));
    }

    /** The features that speak most for a class, the largest at the top. */
    public static Scene bars(Classifier model, String className, int count) {
        require(count >= 1 && count <= MOST_BARS, "A picture holds from 1 to %d bars, not %d", MOST_BARS, count);
        List<FeatureValue> top = model.topFeatures(className, count);
        require(
                !top.isEmpty(),
                "No feature has a positive weight for class %s; try another class",
                Text.quote(className));
        var upwards = new ArrayList<>(top);
        Collections.reverse(upwards);
        return new Scene(
                "The features that speak most for " + className,
                Axis.of("weight"),
                new Axis("", true, upwards.stream().map(FeatureValue::name).toList()),
                model.unscaled() == model ? List.of() : List.of("The weights are those of the scaled features."),
                new Box(0, 1.05 * top.get(0).value(), -0.7, top.size() - 0.3),
                false,
                (sketch, box) -> {
                    for (int i = 0; i < upwards.size(); i++) {
                        sketch.area(
                                Box.rectangle(0, upwards.get(i).value(), i - 0.36, i + 0.36),
                                Style.tint(Style.colour(0), 0.8));
                    }
                });
    }
}
