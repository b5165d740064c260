package org.perceptron4j.plot.internal.geometry;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.BinaryClassifier;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Variant;

/**
 * Where in a box a model predicts each class. The model is scored at the corners of a grid, and a class's part of a
 * cell is what is left after cutting away where each rival leads. For hyperplanes one cell is exact.
 */
public final class Regions {
    private static final double MOST_WORK = 2e8;

    /** A point with the score of each class. If {@code startsEdge}, the side to the next corner is boundary. */
    private record Corner(double x, double y, double[] scores, boolean startsEdge) {
        Corner toward(Corner other, double share, boolean edge) {
            double[] between = IntStream.range(0, scores.length)
                    .mapToDouble(k -> scores[k] + share * (other.scores[k] - scores[k]))
                    .toArray();
            return new Corner(x + share * (other.x - x), y + share * (other.y - y), between, edge);
        }
    }

    /** The area of each class, in the order of the labels. */
    public final List<Path2D> areas = new ArrayList<>();
    /** The boundary between them. */
    public final Path2D edge = new Path2D.Double();

    private final boolean laterClassWinsTies;

    private Regions(Classifier model) {
        // The first of equal scores wins, or under POSITIVE the last; the reverse if the first of two is positive.
        int[] labels = model.classes().labels();
        boolean reversed = labels.length == 2
                && model.classes().positiveLabel() == labels[0]
                && model.info()
                        .variant()
                        .map(variant -> variant.task() == Variant.Task.TWO_CLASSES)
                        .orElse(model.unscaled() instanceof BinaryClassifier);
        laterClassWinsTies = (model.info().tieRule() == TieRule.POSITIVE) != reversed;
    }

    /** The grid has up to {@code detail} cells a side, and fewer for a model that is slow to score. */
    public static Regions of(Classifier model, View view, Box box, int detail) {
        int cells = model.isLinear()
                ? 1
                : (int) Math.min(
                        detail,
                        Math.max(8, Math.sqrt(MOST_WORK / (model.operationsPerRow() + 10.0 * model.dimension()))));
        Corner[][] grid = new Corner[cells + 1][];
        Arrays.setAll(grid, row -> scoreLine(model, view, box, box.bottom() + box.height() * row / cells, cells));
        var regions = new Regions(model);
        IntStream.range(0, model.classes().size()).forEach(k -> regions.trace(grid, k));
        return regions;
    }

    /** The point of a straight boundary between two classes that is nearest to the box's centre, if there is one. */
    public static Optional<Point2D> nearestPoint(Classifier model, View view, Box box) {
        if (!model.isLinear() || model.classes().size() != 2) {
            return Optional.empty();
        }
        double x = box.left() + box.width() / 2;
        double y = box.bottom() + box.height() / 2;
        // Slopes are per width and height of the box, so that "near" does not depend on the units.
        double margin = margin(model, view.lift(x, y));
        double across = margin(model, view.lift(x + box.width(), y)) - margin;
        double up = margin(model, view.lift(x, y + box.height())) - margin;
        double steps = -margin / (across * across + up * up);
        return Double.isFinite(steps)
                ? Optional.of(new Point2D.Double(x + steps * across * box.width(), y + steps * up * box.height()))
                : Optional.empty();
    }

    private static double margin(Classifier model, double[] features) {
        double[] scores = model.scores(features);
        return scores[1] - scores[0];
    }

    /** Whether one class has the whole box. */
    public boolean hasNoEdge() {
        return edge.getCurrentPoint() == null;
    }

    private static Corner[] scoreLine(Classifier model, View view, Box box, double y, int cells) {
        double[] xs = IntStream.rangeClosed(0, cells)
                .mapToDouble(i -> box.left() + box.width() * i / cells)
                .toArray();
        double[][] points = DoubleStream.of(xs).mapToObj(x -> view.lift(x, y)).toArray(double[][]::new);
        Predictions predictions = model.predictions(Dataset.of(points, new int[xs.length]));
        return IntStream.range(0, xs.length)
                .mapToObj(i -> new Corner(xs[i], y, predictions.scores(i), false))
                .toArray(Corner[]::new);
    }

    private void trace(Corner[][] grid, int k) {
        var area = new Path2D.Double();
        for (int row = 0; row + 1 < grid.length; row++) {
            Corner[] below = grid[row];
            Corner[] above = grid[row + 1];
            // Whole cells side by side make one rectangle, which keeps an SVG small.
            int runStart = 0;
            for (int column = 0; column < below.length; column++) {
                List<Corner> cell = column + 1 < below.length
                        ? List.of(below[column], below[column + 1], above[column + 1], above[column])
                        : List.of();
                List<Corner> part = cell;
                for (int rival = 0; rival < below[0].scores.length && !part.isEmpty(); rival++) {
                    part = rival == k ? part : cutAway(part, k, rival);
                }
                if (part.isEmpty() || !part.equals(cell)) {
                    add(
                            area,
                            runStart < column
                                    ? List.of(below[runStart], below[column], above[column], above[runStart])
                                    : List.of());
                    add(area, part);
                    runStart = column + 1;
                }
            }
        }
        areas.add(area);
    }

    /** Sutherland and Hodgman's clipping. Of two neighbours, the earlier class draws their boundary. */
    private List<Corner> cutAway(List<Corner> polygon, int k, int rival) {
        var kept = new ArrayList<Corner>();
        for (int i = 0; i < polygon.size(); i++) {
            Corner corner = polygon.get(i);
            Corner next = polygon.get((i + 1) % polygon.size());
            double margin = corner.scores[k] - corner.scores[rival];
            double nextMargin = next.scores[k] - next.scores[rival];
            boolean inside = wins(margin, k, rival);
            if (inside) {
                kept.add(corner);
            }
            if (inside != wins(nextMargin, k, rival)) {
                kept.add(corner.toward(next, margin / (margin - nextMargin), inside ? k < rival : corner.startsEdge));
            }
        }
        return kept;
    }

    private boolean wins(double margin, int k, int rival) {
        return margin > 0 || (margin == 0 && k > rival == laterClassWinsTies);
    }

    private void add(Path2D area, List<Corner> polygon) {
        for (int i = 0; i < polygon.size(); i++) {
            Corner corner = polygon.get(i);
            Corner next = polygon.get((i + 1) % polygon.size());
            if (i == 0) {
                area.moveTo(corner.x, corner.y);
            }
            area.lineTo(next.x, next.y);
            if (corner.startsEdge) {
                edge.append(new Line2D.Double(corner.x, corner.y, next.x, next.y), false);
            }
        }
    }
}
