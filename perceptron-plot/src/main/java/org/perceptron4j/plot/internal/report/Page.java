package org.perceptron4j.plot.internal.report;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.Advice;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Explanation;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.Regions;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Steps;

/** Builds the report. Every step is laid out here as a template, and the page's script only swaps them in. */
public final class Page {
    private static final int MOST_POINTS = 2000;
    private static final int MOST_STEPS = 1000;
    // A curved boundary is a long path, and slow to find.
    private static final int MOST_CURVED_STEPS = 60;
    private static final int DETAIL = 48;
    private static final int PLANE_HEIGHT = 400;
    private static final int CURVE_HEIGHT = 110;

    private final TrainingResult<?> run;
    private final Boundaries boundaries;
    private final Cloud cloud;
    private final Plane plane;
    private final Plane curve;
    private final List<Update<?>> updates;
    private final Dataset scored;
    private final double[] mse;

    private Page(History history) {
        run = history.result();
        boundaries = new Boundaries(run.data(), run.model(), MOST_POINTS);
        cloud = boundaries.cloud();
        plane = new Plane(
                cloud.hasEqualScales() ? cloud.box.withRatio((double) Plane.WIDTH / PLANE_HEIGHT) : cloud.box,
                PLANE_HEIGHT);
        updates = Steps.evenly(history.updates(), run.model().isLinear() ? MOST_STEPS : MOST_CURVED_STEPS);
        scored = Steps.rowsToScore(history, updates.size());
        mse = DoubleStream.concat(
                        DoubleStream.of(
                                history.start().model().predictions(scored).mse()),
                        DoubleStream.of(Steps.mse(updates, scored)))
                .toArray();
        curve = new Plane(
                Box.around(
                        new double[] {0, Math.max(1, run.updates())},
                        DoubleStream.concat(DoubleStream.of(0, 0.1), DoubleStream.of(mse))
                                .toArray()),
                CURVE_HEIGHT);
    }

    public static String of(History history, String title, @Nullable Dataset test, Function<Advice, String> wording) {
        var page = new Page(history);
        TrainingResult<?> run = page.run;
        var notes = new ArrayList<>(page.cloud.notes());
        notes.addAll(Steps.note(page.updates.size(), run.updates(), "update"));
        notes.addAll(Steps.sampleNote(page.scored, history));
        var parts = new HashMap<String, String>();
        parts.put("title", Html.escape(title));
        parts.put("explanation", Html.escape(Explanation.of(run).text(wording)));
        parts.put("notes", Html.escape(String.join(" ", notes)));
        parts.put("plane", page.planeSvg());
        parts.put("legend", page.legend());
        parts.put("curve", page.curveSvg());
        parts.put("steps", page.steps(history.start().model()));
        parts.put(
                "settings",
                Html.table(
                        List.of(),
                        Stream.concat(
                                Stream.of(List.of("data", run.data().toString())),
                                run.model().info().settings().entrySet().stream()
                                        .map(entry -> List.of(entry.getKey(), entry.getValue())))));
        parts.put(
                "evaluation",
                evaluation("Training rows", run.model(), run.data())
                        + (test == null ? "" : evaluation("Test rows", run.model(), test)));
        parts.put("style", Html.resource("report.css"));
        parts.put("script", Html.resource("report.js"));
        return Html.fill("report.html", parts);
    }

    private String planeSvg() {
        var rows = new StringBuilder();
        double radius = 0.8 * Style.markerRadius(cloud.xs.length);
        for (int label : cloud.all.classes().labels()) {
            rows.append(marks(
                    boundaries.styleOf(label),
                    radius,
                    IntStream.range(0, cloud.xs.length)
                            .filter(row -> cloud.shown.label(row) == label)
                            .mapToObj(row -> new Point2D.Double(plane.x(cloud.xs[row]), plane.y(cloud.ys[row])))));
        }
        return plane.svg(
                "The rows and the boundary",
                cloud.view.xName,
                cloud.view.yName,
                false,
                "<g id=under></g>" + rows + "<g id=over></g>");
    }

    private static String marks(int style, double radius, Stream<Point2D> points) {
        String d = points.map(at -> Plane.pathOnScreen(Style.markerShape(style, at.getX(), at.getY(), radius)))
                .collect(Collectors.joining());
        return "<path fill=" + Html.colour(Style.colour(style)) + " d='" + d + "'/>";
    }

    private String legend() {
        return IntStream.of(cloud.all.classes().labels())
                .limit(30)
                .mapToObj(label -> "<li><svg viewBox='-12 -8 24 16'>"
                        + marks(boundaries.styleOf(label), 5, Stream.of(new Point2D.Double())) + "</svg>"
                        + Html.escape(cloud.all.className(label)))
                .collect(Collectors.joining());
    }

    private String curveSvg() {
        var line = new Path2D.Double();
        line.moveTo(0, mse[0]);
        IntStream.range(0, updates.size())
                .forEach(i -> line.lineTo((double) updates.get(i).number(), mse[i + 1]));
        return curve.svg(
                "The MSE after each update",
                "update",
                "MSE",
                true,
                "<path class=curve d='" + curve.path(line) + "'/><g id=place></g>");
    }

    private String steps(Classifier start) {
        var steps =
                new StringBuilder(step("Start", start, "", 0, mse[0], Html.text("p", "Before any update: " + start)));
        for (int i = 0; i < updates.size(); i++) {
            Update<?> update = updates.get(i);
            Dataset row = cloud.all.select(update.row());
            Point2D at = new Point2D.Double(
                    plane.x(cloud.view.xs(row)[0]), plane.y(cloud.view.ys(row)[0]));
            String marked = "<path class=before d='" + plane.path(regions(update.before()).edge) + "'/>"
                    + marks(boundaries.styleOf(row.label(0)), 5, Stream.of(at))
                    + Text.format(
                            "<circle class=mistake cx=%s cy=%s r=10 />",
                            Plane.pixels(at.getX()), Plane.pixels(at.getY()));
            String heading =
                    Text.format("Update %,d of %,d, in epoch %,d", update.number(), run.updates(), update.epoch());
            steps.append(step(
                    heading, update.after(), marked, update.number(), mse[i + 1], Arithmetic.of(update, run.data())));
        }
        String outcome = Html.text("p", run + ".") + Html.text("p", "The model: " + run.model());
        return steps
                + step(
                        "Result",
                        run.model(),
                        "",
                        run.updates(),
                        run.model().predictions(scored).mse(),
                        outcome);
    }

    private String step(String heading, Classifier model, String marked, long number, double error, String words) {
        Regions regions = regions(model);
        String areas = IntStream.range(0, regions.areas.size())
                .mapToObj(k -> "<path fill=" + Html.colour(Style.tint(Style.colour(k), 0.14)) + " d='"
                        + plane.path(regions.areas.get(k)) + "'/>")
                .collect(Collectors.joining());
        return Text.format(
                "<template><svg><g>%s</g><g>%s<path class=after d='%s'/></g><g><circle class=now cx=%s cy=%s r=5 /></g></svg><div>%s%s%s</div></template>\n",
                areas,
                marked,
                plane.path(regions.edge),
                Plane.pixels(curve.x((double) number)),
                Plane.pixels(curve.y(error)),
                Html.text("h2", heading),
                words,
                Html.text(
                        "p",
                        "MSE now: " + Text.rounded(error, 4)
                                + (regions.hasNoEdge() ? ". No boundary is in view." : "")));
    }

    private Regions regions(Classifier model) {
        return Regions.of(model, cloud.view, plane.box, DETAIL);
    }

    private static String evaluation(String heading, Classifier model, Dataset data) {
        return "<section>" + Html.text("h2", heading)
                + Html.text("pre", Evaluation.of(model, data).toString().replace("), MSE", ")\nMSE")) + "</section>";
    }
}
