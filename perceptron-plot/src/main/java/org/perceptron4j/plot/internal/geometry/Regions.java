package org.perceptron4j.plot.internal.geometry;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VotedModel;

/**
 * Where in a box a model predicts each class. The model is scored at the corners of a grid, and each cell is cut where
 * the lead of a class passes through 0. For a hyperplane one cell is exact.
 */
public final class Regions {
    private static final double MOST_WORK = 2e8;

    /** The area of each class, in the order of the labels. */
    public final List<Path2D> areas = new ArrayList<>();
    /** The boundary between them. */
    public final Path2D edge = new Path2D.Double();

    private final Box box;
    private final int cells;

    private Regions(Box box, int cells) {
        this.box = box;
        this.cells = cells;
    }

    /** The grid has up to {@code detail} cells a side, and fewer for a model that is slow to score. */
    public static Regions of(Classifier model, View view, Box box, int detail) {
        int[] labels = model.classes().labels();

        int affordable = model instanceof MulticlassModel
                ? detail
                : (int) Math.min(detail, Math.max(8, Math.sqrt(MOST_WORK / cost(model))));
        var regions = new Regions(box, isFlat(model) ? 1 : affordable);
        double[][] scores = regions.scores(model, view, labels);
        // Of equal scores the first class wins, or under POSITIVE the last; the reverse if the first of two is
        // positive.
        boolean reversed = labels.length == 2
                && model.classes().positiveLabel() == labels[0]
                && !(model instanceof MulticlassModel);
        boolean laterWins = (model.info().tieRule() == TieRule.POSITIVE) != reversed;
        for (int k = 0; k < labels.length; k++) {
            double[] lead = new double[scores[k].length];
            Arrays.fill(lead, Double.POSITIVE_INFINITY);
            for (int rival = 0; rival < labels.length; rival++) {
                double atTie = rival < k == laterWins ? Double.MIN_NORMAL : -Double.MIN_NORMAL;
                for (int i = 0; i < lead.length && rival != k; i++) {
                    lead[i] = Math.min(
                            lead[i], scores[k][i] == scores[rival][i] ? atTie : scores[k][i] - scores[rival][i]);
                }
            }
            regions.trace(lead, k < labels.length - 1);
        }
        return regions;
    }

    /** Whether the boundary is one hyperplane. */
    public static boolean isFlat(Classifier model) {
        return model instanceof ScaledModel<?> scaled
                ? isFlat(scaled.model()) && scaled.scalers().stream().allMatch(Scaler.Affine.class::isInstance)
                : model instanceof LinearModel;
    }

    /** About how many multiplications one dense row costs. */
    public static double cost(Classifier model) {
        if (model instanceof ScaledModel<?> scaled) {
            return cost(scaled.model());
        }
        return (double) model.parameterCount()
                * (model instanceof VotedModel voted ? voted.corrections().size() + 1 : 1);
    }

    private double[][] scores(Classifier model, View view, int[] labels) {
        int side = cells + 1;
        double[][] scores = new double[labels.length][side * side];
        if (model instanceof LinearModel || model instanceof MulticlassModel) {
            for (int k = 0; k < labels.length; k++) {
                var score =
                        view.scoreOf(model instanceof MulticlassModel all ? all.model(labels[k]) : (LinearModel) model);
                int sign = model instanceof LinearModel
                                && labels[k] == model.classes().negativeLabel()
                        ? -1
                        : 1;
                Arrays.setAll(scores[k], i -> sign * score.applyAsDouble(x(i % side), y(i / side)));
            }
            return scores;
        }
        for (int line = 0; line < side; line++) {
            double y = y(line);
            double[][] points =
                    IntStream.range(0, side).mapToObj(i -> view.lift(x(i), y)).toArray(double[][]::new);
            Predictions predictions = model.predictions(Dataset.of(points, new int[side]));
            for (int k = 0; k < labels.length; k++) {
                for (int i = 0; i < side; i++) {
                    scores[k][line * side + i] = predictions.score(i, labels[k]);
                }
            }
        }
        return scores;
    }

    private void trace(double[] lead, boolean withEdge) {
        var area = new Path2D.Double();
        int side = cells + 1;
        for (int row = 0; row < cells; row++) {
            int runStart = 0;
            for (int column = 0; column < cells; column++) {
                int at = row * side + column;
                double[] corners = {lead[at], lead[at + 1], lead[at + side + 1], lead[at + side]};
                if (!(corners[0] > 0 && corners[1] > 0 && corners[2] > 0 && corners[3] > 0)) {
                    addRun(area, row, runStart, column);
                    runStart = column + 1;
                    cut(area, column, row, corners, withEdge);
                }
            }
            addRun(area, row, runStart, cells);
        }
        areas.add(area);
    }

    /** Whole cells side by side make one rectangle, which keeps an SVG small. */
    private void addRun(Path2D area, int row, int from, int to) {
        if (from < to) {
            area.append(Box.rectangle(x(from), x(to), y(row), y(row + 1)), false);
        }
    }

    /** Walks around a cell, keeping the corners in the lead and the points where the lead changes sign. */
    private void cut(Path2D area, int column, int row, double[] corners, boolean withEdge) {
        double[] xs = {x(column), x(column + 1), x(column + 1), x(column)};
        double[] ys = {y(row), y(row), y(row + 1), y(row + 1)};
        var outline = new Path2D.Double();
        var crossings = new Path2D.Double();
        int crossed = 0;
        int first =
                IntStream.range(0, 4).filter(i -> corners[i] > 0).findFirst().orElse(-1);
        for (int step = 0; step < 4 && first >= 0; step++) {
            int i = (first + step) % 4;
            int next = (i + 1) % 4;
            if (corners[i] > 0) {
                extend(outline, step == 0, xs[i], ys[i]);
            }
            if (corners[i] > 0 != corners[next] > 0) {
                double share = corners[i] / (corners[i] - corners[next]);
                double x = xs[i] + share * (xs[next] - xs[i]);
                double y = ys[i] + share * (ys[next] - ys[i]);
                extend(outline, false, x, y);
                extend(crossings, crossed++ % 2 == 0, x, y);
            }
        }
        area.append(outline, false);
        if (withEdge) {
            edge.append(crossings, false);
        }
    }

    private static void extend(Path2D path, boolean afresh, double x, double y) {
        if (afresh) {
            path.moveTo(x, y);
        } else {
            path.lineTo(x, y);
        }
    }

    private double x(int column) {
        return box.left() + box.width() * column / cells;
    }

    private double y(int row) {
        return box.bottom() + box.height() * row / cells;
    }
}
