package org.perceptron4j.plot.internal.scene;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.metrics.ProofTrace;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sketch;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;

/** Scenes of figures over time. */
public final class Curves {
    public static final int MOST_POINTS = 2000;
    private static final int MOST_MARKED = 60;

    /** One curve, or loose points, with an error for each point or for none. */
    public record Line(String name, double[] xs, double[] ys, double[] errors, boolean isJoined) {
        public Line(String name, double[] xs, double[] ys) {
            this(name, xs, ys, new double[0], true);
        }

        private DoubleStream heights() {
            return errors.length == 0
                    ? DoubleStream.of(ys)
                    : IntStream.range(0, ys.length)
                            .boxed()
                            .flatMapToDouble(i -> DoubleStream.of(ys[i] - errors[i], ys[i] + errors[i]));
        }

        private void draw(Sketch sketch, int style, boolean isAlone) {
            Color colour = Style.colour(style);
            var bars = new Path2D.Double();
            for (int i = 0; i < errors.length; i++) {
                // In halves, so that one stays if a logarithmic axis has no place for the other.
                bars.append(new Line2D.Double(xs[i], ys[i], xs[i], ys[i] + errors[i]), false);
                bars.append(new Line2D.Double(xs[i], ys[i], xs[i], ys[i] - errors[i]), false);
            }
            if (errors.length > 0) {
                sketch.line("", bars, colour, Style.THIN);
                double[] twice =
                        DoubleStream.of(xs).flatMap(x -> DoubleStream.of(x, x)).toArray();
                sketch.points("", twice, heights().toArray(), colour, Style.cap());
            }
            boolean marked = xs.length <= MOST_MARKED;
            if (isJoined) {
                sketch.line(
                        name,
                        xs,
                        ys,
                        colour,
                        isAlone && !marked ? Style.THIN : Style.dash(style),
                        marked ? Style.dot(style, 3.2) : null);
            } else {
                sketch.points(name, xs, ys, colour, Style.dot(style, Style.markerRadius(4 * xs.length)));
            }
        }

        public static <T> Line of(String name, List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
            return new Line(
                    name,
                    items.stream().mapToDouble(x).toArray(),
                    items.stream().mapToDouble(y).toArray());
        }

        /** A long curve is thinned only now, so that a narrow range shows all that it holds. The xs must rise. */
        private Line inside(Box box) {
            List<Integer> seen = IntStream.range(0, xs.length)
                    .filter(i ->
                            xs[Math.min(i + 1, xs.length - 1)] >= box.left() && xs[Math.max(i - 1, 0)] <= box.right())
                    .boxed()
                    .toList();
            return of(name, Steps.spread(seen, MOST_POINTS), i -> xs[i], i -> ys[i]);
        }
    }

    private Curves() {}

    /** Curves over a count, seen from a height of 0. */
    public static Scene of(String title, String xName, String yName, List<String> notes, List<Line> lines) {
        double[] ys = DoubleStream.concat(DoubleStream.of(0), lines.stream().flatMapToDouble(Line::heights))
                .toArray();
        Box box = Box.around(xs(lines), DoubleStream.of(ys).allMatch(y -> y == 0) ? new double[] {0, 1} : ys);
        return new Scene(
                title,
                Axis.counting(xName),
                Axis.of(yName),
                notes,
                box,
                false,
                (sketch, fitted) -> draw(
                        sketch, lines.stream().map(line -> line.inside(fitted)).toList()));
    }

    /** Any numbers, in their own range. */
    public static Scene ofSeries(List<Line> lines) {
        double[] xs = xs(lines);
        boolean whole = DoubleStream.of(xs).allMatch(x -> x == Math.rint(x) && Math.abs(x) < 1e10);
        Box box = Box.around(xs, lines.stream().flatMapToDouble(Line::heights).toArray());
        return new Scene(
                "",
                whole ? Axis.counting("x") : Axis.of("x"),
                Axis.of("y"),
                List.of(),
                box,
                false,
                (sketch, fitted) -> draw(sketch, lines));
    }

    private static double[] xs(List<Line> lines) {
        return lines.stream()
                .flatMapToDouble(line -> DoubleStream.of(line.xs()))
                .toArray();
    }

    private static void draw(Sketch sketch, List<Line> lines) {
        IntStream.range(0, lines.size()).forEach(i -> lines.get(i).draw(sketch, i, lines.size() == 1));
    }

    /** Both inequalities in one picture: kγ ≤ w·u ≤ |w| ≤ R√k. */
    public static Scene proof(ProofTrace trace) {
        List<ProofTrace.Step> steps = trace.steps();
        Line lower = Line.of("k·γ", steps, ProofTrace.Step::update, ProofTrace.Step::alignmentAtLeast);
        long updates = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).update();
        return of(
                "The proof: k·γ ≤ w·u ≤ |w| ≤ R·√k",
                "update k",
                "length",
                Steps.spreadNote(lower, updates, "update"),
                List.of(
                        Line.of("R·√k", steps, ProofTrace.Step::update, step -> Math.sqrt(step.squaredLengthAtMost())),
                        Line.of("|w|", steps, ProofTrace.Step::update, step -> Math.sqrt(step.squaredLength())),
                        Line.of("w·u", steps, ProofTrace.Step::update, ProofTrace.Step::alignment),
                        lower));
    }
}
