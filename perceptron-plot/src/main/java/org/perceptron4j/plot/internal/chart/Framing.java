package org.perceptron4j.plot.internal.chart;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.knowm.xchart.style.XYStyler;
import org.perceptron4j.plot.internal.geometry.Box;

/**
 * The part of the plane that a chart shows.
 *
 * @param box its range
 * @param logX whether x is on a logarithmic axis
 * @param logY whether y is
 * @param isChosen whether the user set any end of the range
 */
record Framing(Box box, boolean logX, boolean logY, boolean isChosen) {
    /** The scene's own range, with whatever the user asked of the styler. */
    static Framing asked(XYStyler style, Box usual, Sketch sketch) {
        boolean logX = style.isXAxisLogarithmic();
        boolean logY = style.isYAxisLogarithmic();
        require(
                !(logX || logY) || (sketch.hasGrid && sketch.areas.isEmpty()),
                "Boundaries, bars and cells cannot be drawn on logarithmic axes; those are for curves and series");
        Box own = logX || logY ? logarithmic(sketch, usual, logX, logY) : usual;
        var box = new Box(
                Objects.requireNonNullElse(style.getXAxisMin(), own.left()),
                Objects.requireNonNullElse(style.getXAxisMax(), own.right()),
                Objects.requireNonNullElse(style.getYAxisMin(), own.bottom()),
                Objects.requireNonNullElse(style.getYAxisMax(), own.top()));
        require(
                box.width() > 0 && box.height() > 0 && Double.isFinite(box.width() + box.height()),
                "A range runs from a smaller number to a larger one, but x runs from %s to %s and y from %s to %s",
                box.left(),
                box.right(),
                box.bottom(),
                box.top());
        var framing = new Framing(box, logX, logY, !box.equals(own));
        require(
                framing.holds(box.left(), box.bottom()),
                "A logarithmic axis starts above 0; raise the range's lower end");
        return framing;
    }

    private static Box logarithmic(Sketch sketch, Box usual, boolean logX, boolean logY) {
        Box powers = Box.around(powers(sketch, Sketch.Marks::xs), powers(sketch, Sketch.Marks::ys));
        return new Box(
                logX ? Math.pow(10, powers.left()) : usual.left(),
                logX ? Math.pow(10, powers.right()) : usual.right(),
                logY ? Math.pow(10, powers.bottom()) : usual.bottom(),
                logY ? Math.pow(10, powers.top()) : usual.top());
    }

    private static double[] powers(Sketch sketch, Function<Sketch.Marks, double[]> values) {
        return sketch.series.stream()
                .map(values)
                .flatMapToDouble(DoubleStream::of)
                .filter(value -> value > 0)
                .map(Math::log10)
                .toArray();
    }

    Framing with(Box other) {
        return new Framing(other, logX, logY, isChosen);
    }

    /** Whether the axes have a place for a point. */
    boolean holds(double x, double y) {
        return !(logX && x <= 0) && !(logY && y <= 0);
    }
}
