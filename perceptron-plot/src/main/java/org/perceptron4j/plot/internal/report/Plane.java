package org.perceptron4j.plot.internal.report;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.chart.Ticks;
import org.perceptron4j.plot.internal.geometry.Box;

/** A box of the data as inline SVG, with its axes. */
final class Plane {
    static final int WIDTH = 520;
    private static final int LEFT = 76;
    private static final int BELOW = 48;
    private static final int ROOM = 10;

    final Box box;
    private final int height;

    Plane(Box box, int height) {
        this.box = box;
        this.height = height;
    }

    double x(double value) {
        return (value - box.left()) / box.width() * WIDTH;
    }

    double y(double value) {
        return (box.top() - value) / box.height() * height;
    }

    /** The d of a path of straight pieces, given in the units of the data. */
    String path(Shape shape) {
        return pathOnScreen(new AffineTransform(WIDTH / box.width(), 0, 0, -height / box.height(), x(0), y(0))
                .createTransformedShape(shape));
    }

    static String pathOnScreen(Shape shape) {
        var d = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator pieces = shape.getPathIterator(null, 0.2); !pieces.isDone(); pieces.next()) {
            int kind = pieces.currentSegment(point);
            d.append(
                    kind == PathIterator.SEG_CLOSE
                            ? "Z"
                            : (kind == PathIterator.SEG_MOVETO ? "M" : "L") + pixels(point[0]) + " "
                                    + pixels(point[1]));
        }
        return d.toString();
    }

    static String pixels(double value) {
        return Double.toString(Math.round(10 * value) / 10.0);
    }

    String svg(String description, String xName, String yName, boolean wholeXs, String content) {
        var axes = new StringBuilder();
        ticks(box.left(), box.right(), 6, wholeXs)
                .forEach(value -> axes.append(Text.format(
                        "<path class=tick d='M%s %dv5'/><text x=%1$s y=%d>%s</text>",
                        pixels(x(value)), height, height + 21, Text.rounded(value, 7))));
        ticks(box.bottom(), yName.isEmpty() ? box.bottom() : box.top(), height / 50 + 1, false)
                .forEach(value -> axes.append(Text.format(
                        "<path class=tick d='M0 %sh-5'/><text class=left x=-8 y=%1$s dy=4>%s</text>",
                        pixels(y(value)), Text.rounded(value, 7))));
        return Text.format(
                "<svg role=img aria-label=\"%s\" viewBox='%d %d %d %d'>%s<rect class=tick width=%d height=%d /> %s"
                        + "<text x=%d y=%d>%s</text><text transform='translate(%d %d)rotate(-90)'>%s</text></svg>",
                description,
                -LEFT,
                -ROOM,
                LEFT + WIDTH + ROOM,
                ROOM + height + BELOW,
                content,
                WIDTH,
                height,
                axes,
                WIDTH / 2,
                height + BELOW - 5,
                Html.escape(xName),
                16 - LEFT,
                height / 2,
                Html.escape(yName));
    }

    private static DoubleStream ticks(double low, double high, int most, boolean whole) {
        return high == low ? DoubleStream.empty() : DoubleStream.of(Ticks.even(low, high, most, whole));
    }
}
