package org.perceptron4j.plot.internal.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sketch;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;
import org.perceptron4j.plot.internal.geometry.Regions;

/** Scenes of the boundary as training moves it: one step at a time, or all at once. */
public final class Frames {
    private static final int MOST_NAMED = 20;
    private static final int TRAIL_DETAIL = 53;
    private static final Color ARROW = new Color(0x6A3D9A);

    private final Boundaries rows;

    private final String cause;

    public Frames(Boundaries rows, Settings settings) {
        this.rows = rows;
        boolean onlyMistakes = settings.margin() == 0
                && settings.variant()
                        .filter(variant ->
                                variant.rule() == Variant.Rule.PERCEPTRON && variant.task() != Variant.Task.ONE_VS_REST)
                        .isPresent();
        this.cause = onlyMistakes ? "mistake" : "this row";
    }

    /** Models by the number of their step. A few each get a colour and their weights; many grow darker with time. */
    public Scene trail(String title, List<String> notes, Map<Long, Classifier> models, TrainingResult<?> run) {
        var steps = List.copyOf(models.entrySet());
        int count = steps.size();
        return rows.scene(title, notes, (sketch, box) -> {
            for (int i = 0; i < count; i++) {
                String number = steps.get(i).getKey().toString();
                Classifier model = steps.get(i).getValue();
                Shape edge = rows.edge(sketch, model, box, TRAIL_DETAIL);
                if (count <= MOST_NAMED) {
                    String name = titled(number, model);
                    Color colour = Color.getHSBColor(0.85f * i / count, 0.85f, 0.8f);
                    sketch.line(name, edge, colour, i % 2 == 0 || !model.isLinear() ? Style.SOLID : Style.DASHED);
                    sketch.remarkIfUnseen(number, edge);
                } else {
                    String name = i == 0 ? "earliest" : i == count - 1 ? "latest" : "";
                    sketch.line(name, edge, Style.tint(ARROW, 0.22 + 0.7 * i / count), Style.THIN);
                }
            }
            rows.drawEdge(sketch, box, run.model(), Working.answer(run).orElse("result"), Style.INK, Style.SOLID);
            rows.drawRows(sketch);
        });
    }

    public Scene update(Update<?> update, List<String> notes) {
        Classifier after = Working.of(update.after());
        String title = Text.format("Update %,d (epoch %,d, row %,d)", update.number(), update.epoch(), update.row());
        return rows.scene(titled(title, after), notes, (sketch, box) -> {
            Shape before = rows.edge(sketch, Working.of(update.before()), box, Boundaries.DETAIL);
            drawUpdate(sketch, box, before, after, update.row());
        });
    }

    public Scene epoch(Epoch<?> epoch, List<String> notes) {
        return still(
                Text.format("Epoch %,d (%s)", epoch.epoch(), Text.count(epoch.updates(), "update")),
                notes,
                epoch.model());
    }

    /** The last frame has the legend of those before it, so that the picture stands still. */
    public Scene result(TrainingResult<?> run, List<String> notes, boolean afterUpdates) {
        String title = (run.converged() ? "Converged after " : "Not converged after ")
                + Text.count(run.updates(), "update")
                + Working.answer(run).map(answer -> " (" + answer + ")").orElse("");
        return afterUpdates
                ? rows.scene(
                        titled(title, run.model()),
                        notes,
                        (sketch, box) -> drawUpdate(sketch, box, new Path2D.Double(), run.model()))
                : still(title, notes, run.model());
    }

    private static String titled(String title, Classifier model) {
        return title + Working.weights(model).map(": "::concat).orElse("");
    }

    private Scene still(String title, List<String> notes, Classifier model) {
        return rows.scene(titled(title, model), notes, (sketch, box) -> {
            rows.drawRows(sketch);
            rows.drawModel(sketch, box, model, "boundary");
            drawArrow(sketch, box, model);
        });
    }

    private void drawUpdate(Sketch sketch, Box box, Shape before, Classifier after, int... causes) {
        rows.drawRows(sketch);
        // The pieces of a curve are too short for dashes.
        sketch.line("before", before, Style.GREY, after.isLinear() ? Style.DASHED : Style.THIN);
        rows.drawModel(sketch, box, after, "after");
        drawArrow(sketch, box, after);
        rows.highlight(sketch, cause, causes);
    }

    /** It stands on the boundary, at a right angle that only equal scales show. */
    private void drawArrow(Sketch sketch, Box box, Classifier model) {
        if (!(model instanceof LinearModel linear)
                || linear.dimension() != 2
                || !rows.cloud().hasEqualScales()) {
            return;
        }
        var arrow = new Path2D.Double();
        Regions.nearestPoint(linear, rows.cloud().view, box).ifPresent(foot -> {
            double length = 0.16 * Math.min(box.width(), box.height());
            arrow.append(new Line2D.Double(0, 0, 1, 0), false);
            arrow.append(new Line2D.Double(0.8, 0.1, 1, 0), false);
            arrow.append(new Line2D.Double(0.8, -0.1, 1, 0), false);
            var place = AffineTransform.getTranslateInstance(foot.getX(), foot.getY());
            place.rotate(linear.weights()[0], linear.weights()[1]);
            place.scale(length, length);
            arrow.transform(place);
        });
        sketch.line("direction of w", arrow, ARROW, Style.SOLID);
    }
}
