package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.scene.Curves;

/** Numbers of your own, to draw with {@link Plots#of}. Immutable. */
public final class Series {
    private static final int MOST_POINTS = 200_000;

    final Curves.Line line;

    private Series(Curves.Line line) {
        this.line = line;
    }

    /** Points joined in the order given. An empty name keeps the series out of the legend. */
    public static Series line(String name, double[] xs, double[] ys) {
        return of(name, xs, ys, true);
    }

    /** Points that are not joined. */
    public static Series points(String name, double[] xs, double[] ys) {
        return of(name, xs, ys, false);
    }

    private static Series of(String name, double[] xs, double[] ys, boolean isJoined) {
        require(
                xs.length == ys.length,
                "Series %s has %d x values but %d y values; give one of each per point",
                Text.quote(name),
                xs.length,
                ys.length);
        require(
                xs.length > 0 && xs.length <= MOST_POINTS,
                "A series has from 1 to %,d points, but %s has %,d",
                MOST_POINTS,
                Text.quote(name),
                xs.length);
        return new Series(new Curves.Line(
                name, Checks.finiteCopy("X value", xs), Checks.finiteCopy("Y value", ys), new double[0], isJoined));
    }

    /** The same series with a bar from y − error to y + error at each point. */
    public Series withErrors(double... errors) {
        require(
                errors.length == line.xs().length && DoubleStream.of(errors).noneMatch(error -> error < 0),
                "Give an error of 0 or more for each of the %d points of %s",
                line.xs().length,
                Text.quote(line.name()));
        return new Series(new Curves.Line(
                line.name(), line.xs(), line.ys(), Checks.finiteCopy("Error", errors), line.isJoined()));
    }
}
