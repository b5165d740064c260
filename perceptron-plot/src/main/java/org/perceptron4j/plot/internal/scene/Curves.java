package org.perceptron4j.plot.internal.scene;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.perceptron4j.metrics.ProofTrace;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;

/** Scenes of figures over time. */
public final class Curves {
    public static final int MOST_POINTS = 2000;
    private static final int MOST_MARKED = 60;

    /** One curve. */
    public record Line(String name, double[] xs, double[] ys) {
        public static <T> Line of(String name, List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
            List<T> kept = Steps.evenly(items, MOST_POINTS);
            return new Line(
                    name,
                    kept.stream().mapToDouble(x).toArray(),
                    kept.stream().mapToDouble(y).toArray());
        }
    }

    private Curves() {}

    public static Scene of(String title, String xName, String yName, List<String> notes, List<Line> lines) {
        double[] xs = lines.stream()
                .flatMapToDouble(line -> DoubleStream.of(line.xs()))
                .toArray();
        double[] ys = DoubleStream.concat(
                        DoubleStream.of(0), lines.stream().flatMapToDouble(line -> DoubleStream.of(line.ys())))
                .toArray();
        Box box = Box.around(xs, DoubleStream.of(ys).allMatch(y -> y == 0) ? new double[] {0, 1} : ys);
        return new Scene(title, Axis.counting(xName), Axis.of(yName), notes, box, false, (sketch, fitted) -> {
            for (int i = 0; i < lines.size(); i++) {
                Line line = lines.get(i);
                boolean marked = line.xs().length <= MOST_MARKED;
                sketch.line(
                        line.name(),
                        line.xs(),
                        line.ys(),
                        Style.colour(i),
                        lines.size() == 1 && !marked ? Style.THIN : Style.dash(i),
                        marked ? Style.dot(i, 3.2) : null);
            }
        });
    }

    /** Both inequalities in one picture: kγ ≤ w·u ≤ |w| ≤ R√k. */
    public static Scene proof(ProofTrace trace) {
        List<ProofTrace.Step> steps = trace.steps();
        long updates = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).update();
        return of(
                "The proof: k·γ ≤ w·u ≤ |w| ≤ R·√k",
                "update k",
                "length",
                Steps.note(Math.min(steps.size(), MOST_POINTS), updates, "update"),
                List.of(
                        Line.of("R·√k", steps, ProofTrace.Step::update, step -> Math.sqrt(step.squaredLengthAtMost())),
                        Line.of("|w|", steps, ProofTrace.Step::update, step -> Math.sqrt(step.squaredLength())),
                        Line.of("w·u", steps, ProofTrace.Step::update, ProofTrace.Step::alignment),
                        Line.of("k·γ", steps, ProofTrace.Step::update, ProofTrace.Step::alignmentAtLeast)));
    }
}
