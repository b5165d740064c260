package org.perceptron4j.plot.internal.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sketch;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.Regions;
import org.perceptron4j.plot.internal.geometry.View;

/** Scenes of the rows in a plane, with what a model makes of them. */
public final class Boundaries {
    public static final int MOST_POINTS = 6000;
    private static final int DETAIL = 160;
    private static final int MOST_IN_LEGEND = 14;

    private final Cloud cloud;
    private final Classes classes;
    private final int[] classIndexes;
    private final double radius;

    /** The model, if any, decides the view and the classes' colours. */
    public Boundaries(Dataset data, @Nullable Classifier model, int mostPoints) {
        this(new Cloud(data, mostPoints, shown -> View.of(shown, model)), model);
    }

    public Boundaries(Cloud cloud, @Nullable Classifier model) {
        this.cloud = cloud;
        this.classes = model == null ? cloud.all.classes() : model.classes();
        this.classIndexes = classes.match(cloud.all);
        this.radius = Style.markerRadius(cloud.shown.size());
    }

    public Cloud cloud() {
        return cloud;
    }

    public Scene data() {
        return scene(Text.count(cloud.all.size(), "row"), List.of(), (sketch, box) -> drawRows(sketch));
    }

    public Scene boundary(Classifier model, @Nullable LinearModel truth) {
        int wrong = model.predictions(cloud.all).wrongRows().length;
        int[] wrongShown = model.predictions(cloud.shown).wrongRows();
        return scene(
                Text.format("%,d of %s misclassified", wrong, Text.count(cloud.all.size(), "row")),
                List.of(),
                (sketch, box) -> {
                    drawRows(sketch);
                    if (wrong > 0) {
                        sketch.points(
                                "misclassified",
                                pick(cloud.xs, wrongShown),
                                pick(cloud.ys, wrongShown),
                                Style.INK,
                                Style.ring(0, 1.6 * radius, radius > 3 ? 1.2f : 0.5f));
                    }
                    drawModel(sketch, box, model, truth == null ? "boundary" : "learned");
                    if (truth != null) {
                        sketch.line("true", edge(truth, box), Style.colour(2), Style.DASHED);
                    }
                });
    }

    public Scene margin(Separability separability) {
        Optional<LinearModel> best = separability.maximumMarginModel();
        String title = switch (separability.verdict()) {
            case SEPARABLE -> "Separable with margin " + Text.rounded(separability.margin(), 4);
            case NOT_SEPARABLE ->
                "Not separable: " + Text.count(separability.conflictingRows().length, "row") + " in conflict";
            case UNDECIDED -> "Undecided: the margin is at most " + Text.rounded(separability.marginAtMost(), 4);
        };
        return scene(title, List.of(), (sketch, box) -> {
            drawRows(sketch);
            best.ifPresent(model -> {
                drawModel(sketch, box, model, "widest margin");
                LinearModel above = LinearModel.of(model.bias() - separability.margin(), model.weights());
                LinearModel below = LinearModel.of(model.bias() + separability.margin(), model.weights());
                // The band is what lies above the lower edge, less what lies above the upper one.
                var band = new Path2D.Double(Path2D.WIND_EVEN_ODD);
                Stream.of(above, below)
                        .forEach(edge -> band.append(
                                Regions.of(edge, cloud.view, box, 1).areas.get(1), false));
                sketch.area(band, new Color(0xEEEEEE));
                sketch.line("margin band", edge(above, box), Style.GREY, Style.DASHED);
                sketch.line("", edge(below, box), Style.GREY, Style.DASHED);
            });
            drawHulls(sketch, separability.conflictingRows());
            highlight(
                    sketch,
                    best.isPresent() ? "support rows" : "conflicting rows",
                    best.isPresent() ? separability.supportRows() : separability.conflictingRows());
        });
    }

    /** Many boundaries at once, darker as training goes on. */
    public Scene trail(String title, List<String> notes, List<Classifier> models, Classifier last) {
        return scene(title, notes, (sketch, box) -> {
            for (int i = 0; i < models.size(); i++) {
                String name = i == 0 ? "earliest" : i == models.size() - 1 ? "latest" : "";
                Shape edge = sketch.isDraft
                        ? new Path2D.Double()
                        : Regions.of(models.get(i), cloud.view, box, DETAIL / 3).edge;
                sketch.line(name, edge, Style.tint(new Color(0x6A3D9A), 0.22 + 0.7 * i / models.size()), Style.THIN);
            }
            sketch.line("result", sketch.isDraft ? new Path2D.Double() : edge(last, box), Style.INK, Style.SOLID);
            drawRows(sketch);
        });
    }

    public Scene update(Update<?> update, List<String> notes) {
        return scene(
                Text.format("Update %,d: epoch %,d, row %,d", update.number(), update.epoch(), update.row()),
                notes,
                (sketch, box) -> drawUpdate(
                        sketch,
                        box,
                        sketch.isDraft ? new Path2D.Double() : edge(update.before(), box),
                        update.after(),
                        update.row()));
    }

    public Scene epoch(Epoch<?> epoch, List<String> notes) {
        return still(
                Text.format("Epoch %,d: %s", epoch.epoch(), Text.count(epoch.updates(), "update")),
                notes,
                epoch.model());
    }

    /** The last frame has the legend of those before it, so that the picture stands still. */
    public Scene result(TrainingResult<?> run, List<String> notes, boolean afterUpdates) {
        String title =
                (run.converged() ? "Converged after " : "Not converged after ") + Text.count(run.updates(), "update");
        return afterUpdates
                ? scene(title, notes, (sketch, box) -> drawUpdate(sketch, box, new Path2D.Double(), run.model()))
                : still(title, notes, run.model());
    }

    private Scene still(String title, List<String> notes, Classifier model) {
        return scene(title, notes, (sketch, box) -> {
            drawRows(sketch);
            drawModel(sketch, box, model, "boundary");
        });
    }

    private void drawUpdate(Sketch sketch, Box box, Shape before, Classifier after, int... rows) {
        drawRows(sketch);
        // The pieces of a curve are too short for dashes.
        sketch.line("before", before, Style.GREY, after.isLinear() ? Style.DASHED : Style.THIN);
        drawModel(sketch, box, after, "after");
        highlight(sketch, "mistake", rows);
    }

    private Scene scene(String title, List<String> notes, BiConsumer<Sketch, Box> content) {
        var all = new ArrayList<>(cloud.notes());
        all.addAll(notes);
        if (cloud.all.classes().size() > MOST_IN_LEGEND) {
            all.add(Text.format(
                    "The legend names %d of %,d classes.",
                    MOST_IN_LEGEND, cloud.all.classes().size()));
        }
        return new Scene(
                title,
                Axis.of(cloud.view.xName),
                Axis.of(cloud.view.yName),
                List.copyOf(all),
                cloud.box,
                cloud.hasEqualScales(),
                content);
    }

    /** The index of a row's colour and marker: that of its class among the model's, or one past them. */
    public int styleOf(int label) {
        int index = cloud.all.classes().indexOf(label);
        return classIndexes[index] >= 0 ? classIndexes[index] : classes.size() + index;
    }

    private void drawRows(Sketch sketch) {
        sketch.hideGrid();
        if (cloud.view.isLine()) {
            sketch.hideHeights();
        }
        int[] labels = cloud.all.classes().labels();
        for (int k = 0; k < labels.length; k++) {
            int label = labels[k];
            String name = cloud.all.className(label);
            int[] rows = IntStream.range(0, cloud.xs.length)
                    .filter(row -> cloud.shown.label(row) == label)
                    .toArray();
            sketch.points(
                    k >= MOST_IN_LEGEND ? "" : Text.wholeNumber(name).isPresent() ? "class " + name : name,
                    pick(cloud.xs, rows),
                    pick(cloud.ys, rows),
                    Style.colour(styleOf(label)),
                    Style.dot(styleOf(label), radius));
        }
    }

    private void drawModel(Sketch sketch, Box box, Classifier model, String name) {
        Regions regions = Regions.of(model, cloud.view, box, sketch.isDraft ? 1 : DETAIL);
        for (int k = 0; k < regions.areas.size(); k++) {
            sketch.area(regions.areas.get(k), Style.tint(Style.colour(k), 0.14));
        }
        sketch.line(name, regions.edge, Style.INK, Style.SOLID);
        if (regions.hasNoEdge()) {
            sketch.label(
                    "no boundary in view",
                    box.left() + 0.17 * box.width(),
                    box.bottom() + 0.02 * box.height(),
                    Style.GREY);
        }
    }

    /** In the plane, the conflicting rows of each class span a line or a triangle, and the two meet. */
    private void drawHulls(Sketch sketch, int[] conflict) {
        for (int label : cloud.all.classes().labels()) {
            int[] corners = IntStream.of(conflict)
                    .filter(row -> cloud.all.label(row) == label)
                    .toArray();
            if (corners.length > 1 && cloud.all.dimension() <= 2) {
                Dataset closed = cloud.all.select(IntStream.concat(IntStream.of(corners), IntStream.of(corners[0]))
                        .toArray());
                sketch.line(
                        "",
                        cloud.view.xs(closed),
                        cloud.view.ys(closed),
                        Style.colour(styleOf(label)),
                        Style.SOLID,
                        null);
            }
        }
    }

    /** Draws the rows too, as thinning may have left them out. */
    private void highlight(Sketch sketch, String name, int[] rows) {
        double[] xs = rows.length == 0 ? new double[0] : cloud.view.xs(cloud.all.select(rows));
        double[] ys = rows.length == 0 ? new double[0] : cloud.view.ys(cloud.all.select(rows));
        for (int i = 0; i < rows.length; i++) {
            int style = styleOf(cloud.all.label(rows[i]));
            sketch.points("", pick(xs, i), pick(ys, i), Style.colour(style), Style.dot(style, Math.max(radius, 4)));
        }
        sketch.points(name, xs, ys, new Color(0xC1121F), Style.ring(0, Math.max(radius, 4) + 4, 2));
    }

    private Shape edge(Classifier model, Box box) {
        return Regions.of(model, cloud.view, box, DETAIL).edge;
    }

    private static double[] pick(double[] values, int... indexes) {
        return IntStream.of(indexes).mapToDouble(i -> values[i]).toArray();
    }
}
