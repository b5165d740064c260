package org.perceptron4j.plot.internal.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.dense.row.NormOps_DDRM;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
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
    static final int DETAIL = 160;
    private static final int MOST_IN_LEGEND = 14;

    private final Cloud cloud;
    private final Classes classes;
    private final int[] classIndexes;
    private final double radius;
    private final Box frame;

    /** The model, if any, decides the view and the classes' colours. */
    public Boundaries(Dataset data, @Nullable Classifier model, int mostPoints) {
        this(new Cloud(data, mostPoints, shown -> View.of(shown, model)), model);
    }

    public Boundaries(Cloud cloud, @Nullable Classifier model) {
        this.cloud = cloud;
        this.classes = model == null ? cloud.all.classes() : model.classes();
        this.classIndexes = classes.match(cloud.all);
        this.radius = Style.markerRadius(cloud.shown.size());
        this.frame = cloud.box;
    }

    private Boundaries(Boundaries same, Box frame) {
        this.cloud = same.cloud;
        this.classes = same.classes;
        this.classIndexes = same.classIndexes;
        this.radius = same.radius;
        this.frame = frame;
    }

    /** The same rows in a frame that also holds a piece of each straight boundary that passes near them. */
    public Boundaries framing(List<Classifier> models) {
        Box near = cloud.box.grown(1);
        Box wider = cloud.box;
        for (Classifier model : models) {
            wider = Regions.nearestPoint(model, cloud.view, cloud.box)
                    .filter(near::contains)
                    .map(wider::including)
                    .orElse(wider);
        }
        return new Boundaries(this, wider.equals(cloud.box) ? wider : wider.grown(0.04));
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
                        drawEdge(sketch, box, truth, "true", Style.colour(2), Style.DASHED);
                    }
                });
    }

    /** The boundaries of several models, without their regions. */
    public Scene compared(Map<String, ? extends Classifier> models) {
        List<String> notes = cloud.all.dimension() > 2 && models.size() > 1
                ? List.of("The view is made for the first model; the others are drawn where they cross its plane.")
                : List.of();
        return scene("Boundaries on " + Text.count(cloud.all.size(), "row"), notes, (sketch, box) -> {
            drawRows(sketch);
            int i = 0;
            for (var named : models.entrySet()) {
                Classifier model = named.getValue();
                Color colour = i == 0 ? Style.INK : Style.colour(classes.size() + i - 1);
                drawEdge(sketch, box, model, named.getKey(), colour, model.isLinear() ? Style.dash(i) : Style.SOLID);
                i++;
            }
        });
    }

    public Scene margin(Separability separability) {
        Optional<LinearModel> best = separability.maximumMarginModel();
        String title = switch (separability.verdict()) {
            case SEPARABLE -> "Separable with margin γ = " + Text.rounded(separability.margin(), 4);
            case NOT_SEPARABLE ->
                "Not separable: " + Text.count(separability.conflictingRows().length, "row") + " in conflict";
            case UNDECIDED -> "Undecided: the margin is at most " + Text.rounded(separability.marginAtMost(), 4);
        };
        List<String> notes = best
                .filter(model -> model.bias() != 0 && NormOps_DDRM.normF(model.weightVector()) > 0)
                .map(model -> Text.format(
                        "γ counts the bias as a weight, as the theorem does. Among the rows the band reaches γ/|w| = %s to each side.",
                        Text.rounded(separability.margin() / NormOps_DDRM.normF(model.weightVector()), 4)))
                .stream()
                .toList();
        return scene(title, notes, (sketch, box) -> {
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
                sketch.line("margin band", edge(sketch, above, box, 1), Style.GREY, Style.DASHED);
                sketch.line("", edge(sketch, below, box, 1), Style.GREY, Style.DASHED);
            });
            drawHulls(sketch, separability.conflictingRows());
            highlight(
                    sketch,
                    best.isPresent() ? "support rows" : "conflicting rows",
                    best.isPresent() ? separability.supportRows() : separability.conflictingRows());
        });
    }

    Scene scene(String title, List<String> notes, BiConsumer<Sketch, Box> content) {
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
                frame,
                cloud.hasEqualScales(),
                content);
    }

    /** The index of a row's colour and marker: that of its class among the model's, or one past them. */
    public int styleOf(int label) {
        int index = cloud.all.classes().indexOf(label);
        return classIndexes[index] >= 0 ? classIndexes[index] : classes.size() + index;
    }

    void drawRows(Sketch sketch) {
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

    void drawModel(Sketch sketch, Box box, Classifier model, String name) {
        Regions regions = Regions.of(model, cloud.view, box, sketch.isDraft ? 1 : DETAIL);
        for (int k = 0; k < regions.areas.size(); k++) {
            sketch.area(regions.areas.get(k), Style.tint(Style.colour(k), 0.14));
        }
        sketch.line(name, regions.edge, Style.INK, Style.SOLID);
        sketch.remarkIfUnseen(name, regions.edge);
    }

    void drawEdge(Sketch sketch, Box box, Classifier model, String name, Color colour, BasicStroke stroke) {
        Shape edge = edge(sketch, model, box, DETAIL);
        sketch.line(name, edge, colour, stroke);
        sketch.remarkIfUnseen(name, edge);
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
    void highlight(Sketch sketch, String name, int[] rows) {
        double[] xs = rows.length == 0 ? new double[0] : cloud.view.xs(cloud.all.select(rows));
        double[] ys = rows.length == 0 ? new double[0] : cloud.view.ys(cloud.all.select(rows));
        for (int i = 0; i < rows.length; i++) {
            int style = styleOf(cloud.all.label(rows[i]));
            sketch.points("", pick(xs, i), pick(ys, i), Style.colour(style), Style.dot(style, Math.max(radius, 4)));
        }
        sketch.points(name, xs, ys, new Color(0xC1121F), Style.ring(0, Math.max(radius, 4) + 4, 2));
    }

    Shape edge(Sketch sketch, Classifier model, Box box, int detail) {
        return sketch.isDraft ? new Path2D.Double() : Regions.of(model, cloud.view, box, detail).edge;
    }

    private static double[] pick(double[] values, int... indexes) {
        return IntStream.of(indexes).mapToDouble(i -> values[i]).toArray();
    }
}
