package org.perceptron4j.plot.internal.report;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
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
import org.perceptron4j.metrics.Explanation;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.Regions;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Curves;
import org.perceptron4j.plot.internal.scene.Steps;
import org.perceptron4j.plot.internal.scene.Working;

/** Builds the report. Every step is laid out here as a template, and the page's script only swaps them in. */
public final class Page {
    private static final int MOST_POINTS = 2000;
    private static final int MOST_STEPS = 300;
    // A curved boundary is a long path, and slow to find.
    private static final int MOST_CURVED_STEPS = 60;
    private static final int MOST_IN_LEGEND = 30;
    private static final int DETAIL = 48;
    private static final int PLANE_HEIGHT = 360;
    private static final int CURVE_HEIGHT = 110;

    /** A link above the title. */
    public record Link(String text, URI target) {}

    private final History history;
    private final TrainingResult<?> run;
    private final Explanation explanation;
    private final Boundaries boundaries;
    private final Cloud cloud;
    private final Plane plane;
    private final Plane curve;
    private final List<Update<?>> updates;
    private final Dataset scored;
    private final Classifier start;
    // Before the first update, then after each.
    private final double[] mse;
    private final double resultMse;
    private final Optional<Curves.Line> answerCurve;

    private Page(History history) {
        this.history = history;
        run = history.result();
        start = Working.of(history.start().model());
        updates = start.isLinear()
                ? Steps.openingAndEvenly(history.updates(), MOST_STEPS / 3, MOST_STEPS)
                : Steps.openingAndEvenly(history.updates(), MOST_CURVED_STEPS / 2, MOST_CURVED_STEPS);
        boundaries = new Boundaries(run.data(), run.model(), MOST_POINTS);
        cloud = boundaries.cloud();
        explanation = Explanation.of(run);
        plane = new Plane(
                cloud.hasEqualScales() ? cloud.box.withRatio((double) Plane.WIDTH / PLANE_HEIGHT) : cloud.box,
                PLANE_HEIGHT);
        scored = Steps.rowsToScore(history, updates.size());
        mse = DoubleStream.concat(
                        DoubleStream.of(start.predictions(scored).mse()), DoubleStream.of(Steps.mse(updates, scored)))
                .toArray();
        resultMse = run.model().predictions(scored).mse();
        answerCurve = Steps.mseOfTheAnswer(history);
        double[] heights = Stream.of(
                        new double[] {0, 0.1, resultMse},
                        mse,
                        answerCurve.map(Curves.Line::ys).orElse(mse))
                .flatMapToDouble(DoubleStream::of)
                .toArray();
        curve = new Plane(Box.around(new double[] {0, Math.max(1, run.updates())}, heights), CURVE_HEIGHT);
    }

    public static String of(
            History history,
            String title,
            @Nullable Dataset test,
            Function<Advice, String> wording,
            @Nullable Link link) {
        var page = new Page(history);
        var parts = new HashMap<String, String>();
        parts.put(
                "link",
                link == null
                        ? ""
                        : Text.format(
                                "<nav><a href=\"%s\">%s</a></nav>",
                                Html.escape(link.target().toString()), Html.escape(link.text())));
        parts.put("title", Html.escape(title));
        parts.put("explanation", Html.escape(page.explanation.text(wording)));
        parts.put("answer", Html.escape(Guide.answer(page.run)));
        parts.put("guide", Guide.howToRead(page.run));
        parts.put("notes", Html.escape(String.join(" ", page.notes())));
        parts.put("plane", page.planeSvg());
        parts.put("legend", page.legend());
        parts.put("curve", page.curveSvg());
        parts.put("steps", page.steps());
        parts.put("settings", Tables.settings(page.run));
        parts.put("evaluation", Tables.evaluation(page.run, test));
        parts.put("style", Html.resource("report.css"));
        parts.put("script", Html.resource("report.js"));
        return Html.fill("report.html", parts);
    }

    private List<String> notes() {
        var notes = new ArrayList<>(cloud.notes());
        if (cloud.all.dimension() > 2 && !updates.isEmpty()) {
            notes.add("Other boundaries are drawn where they cross this plane, so trust the scores for those.");
        }
        if (updates.size() < run.updates()) {
            long inARow = IntStream.range(0, updates.size())
                    .takeWhile(i -> updates.get(i).number() == i + 1)
                    .count();
            notes.add(Text.format(
                    "Showing %,d of %s: the first %,d, and the rest evenly spaced.",
                    updates.size(), Text.count(run.updates(), "update"), inARow));
        }
        notes.addAll(Steps.sampleNote(scored, history));
        return notes;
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
        for (int row : explanation.conflictingRows()) {
            Point2D at = place(row);
            rows.append(mark(row, at))
                    .append(Text.format(
                            "<rect class=conflict x=%s y=%s width=16 height=16 />",
                            Plane.pixels(at.getX() - 8), Plane.pixels(at.getY() - 8)));
        }
        if (Working.answer(run).isPresent()) {
            rows.append("<path class=answer d='")
                    .append(plane.path(regions(run.model()).edge))
                    .append("'/>");
        }
        return plane.svg(
                "The rows and the boundary",
                cloud.view.xName,
                cloud.view.yName,
                false,
                "<g id=under></g>" + rows + "<g id=over></g>");
    }

    private Point2D place(int row) {
        Dataset one = cloud.all.select(row);
        return new Point2D.Double(
                plane.x(cloud.view.xs(one)[0]), plane.y(cloud.view.ys(one)[0]));
    }

    /** Thinning may have left the row out. */
    private String mark(int row, Point2D at) {
        return marks(boundaries.styleOf(cloud.all.label(row)), 5, Stream.of(at));
    }

    private static String marks(int style, double radius, Stream<Point2D> points) {
        String d = points.map(at -> Plane.pathOnScreen(Style.markerShape(style, at.getX(), at.getY(), radius)))
                .collect(Collectors.joining());
        return "<path fill=" + Html.colour(Style.colour(style)) + " d='" + d + "'/>";
    }

    private String legend() {
        var entries = new StringBuilder();
        IntStream.of(cloud.all.classes().labels())
                .limit(MOST_IN_LEGEND)
                .forEach(label -> entries.append(entry(
                        marks(boundaries.styleOf(label), 5, Stream.of(new Point2D.Double())),
                        cloud.all.className(label))));
        entries.append(entry("<path class=before d='M-12 0h24'/>", "before"))
                .append(entry("<path class=after d='M-12 0h24'/>", "after"))
                .append(entry("<circle class=mistake r=6 />", "this row"));
        Working.answer(run)
                .ifPresent(answer -> entries.append(entry("<path class=answer d='M-12 0h24'/>", answer + " (final)")));
        if (explanation.conflictingRows().length > 0) {
            entries.append(entry("<rect class=conflict x=-6 y=-6 width=12 height=12 />", "conflicting rows"));
        }
        return entries.toString();
    }

    private static String entry(String symbol, String name) {
        return "<li><svg aria-hidden=true viewBox='-12 -8 24 16'>" + symbol + "</svg>" + Html.escape(name);
    }

    private String curveSvg() {
        double[] numbers = DoubleStream.concat(
                        DoubleStream.of(0), updates.stream().mapToDouble(Update::number))
                .toArray();
        String lines = line("curve", numbers, mse)
                + answerCurve
                        .map(answer -> line("answer", answer.xs(), answer.ys()))
                        .orElse("");
        String key = answerCurve
                .map(answer -> "<ul class=legend>" + entry("<path class=curve d='M-12 0h24'/>", "working weights")
                        + entry("<path class=answer d='M-12 0h24'/>", answer.name()) + "</ul>")
                .orElse("");
        return curve.svg("The MSE after each update", "update", "MSE", true, lines + "<g id=place></g>") + key;
    }

    private String line(String style, double[] xs, double[] ys) {
        var line = new Path2D.Double();
        for (int i = 0; i < xs.length; i++) {
            int from = Math.max(0, i - 1);
            line.append(new Line2D.Double(xs[from], ys[from], xs[i], ys[i]), true);
        }
        return "<path class=" + style + " d='" + curve.path(line) + "'/>";
    }

    private String steps() {
        var steps =
                new StringBuilder(step("Start", start, "", 0, mse[0], Html.text("p", "Before any update: " + start)));
        for (int i = 0; i < updates.size(); i++) {
            Update<?> update = updates.get(i);
            Point2D at = place(update.row());
            String marked = "<path class=before d='" + plane.path(regions(Working.of(update.before())).edge) + "'/>"
                    + mark(update.row(), at)
                    + Text.format(
                            "<circle class=mistake cx=%s cy=%s r=10 />",
                            Plane.pixels(at.getX()), Plane.pixels(at.getY()));
            String heading =
                    Text.format("Update %,d of %,d, in epoch %,d", update.number(), run.updates(), update.epoch());
            steps.append(step(
                    heading,
                    Working.of(update.after()),
                    marked,
                    update.number(),
                    mse[i + 1],
                    Arithmetic.of(update, run)));
        }
        String outcome = Html.text("p", run + ".")
                + Html.text("p", Guide.answer(run))
                + Html.text("p", "The final model: " + run.model());
        return steps + step("Result", run.model(), "", run.updates(), resultMse, outcome);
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
                                + (regions.hasNoEdge() ? ". This model has no boundary within the picture." : "")));
    }

    private Regions regions(Classifier model) {
        return Regions.of(model, cloud.view, plane.box, DETAIL);
    }
}
