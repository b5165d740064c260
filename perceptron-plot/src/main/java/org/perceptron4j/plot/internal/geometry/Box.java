package org.perceptron4j.plot.internal.geometry;

import static org.perceptron4j.core.internal.Checks.require;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.stream.DoubleStream;

/**
 * A rectangle in the units of the data.
 *
 * @param left the smallest x
 * @param right the largest x
 * @param bottom the smallest y
 * @param top the largest y
 */
public record Box(double left, double right, double bottom, double top) {
    /** The points with some room around them, even if they all coincide. */
    public static Box around(double[] xs, double[] ys) {
        double[] x = padded(xs);
        double[] y = padded(ys);
        return new Box(x[0], x[1], y[0], y[1]);
    }

    private static double[] padded(double[] values) {
        var range = DoubleStream.of(values.length == 0 ? new double[1] : values).summaryStatistics();
        double size = Math.max(Math.abs(range.getMin()), Math.abs(range.getMax()));
        require(size < 1e300, "Values as large as %s cannot be drawn; scale them first", size);
        double span = range.getMax() - range.getMin();
        double room = span > 1e-13 * size && span > 1e-290 ? 0.06 * span : Math.max(0.5, 0.1 * size);
        return new double[] {range.getMin() - room, range.getMax() + room};
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return top - bottom;
    }

    /** The longer side over the shorter. */
    public double elongation() {
        return Math.max(width() / height(), height() / width());
    }

    /** Grown about its centre to this ratio of width to height. */
    public Box withRatio(double ratio) {
        double wider = Math.max(0, height() * ratio - width()) / 2;
        double taller = Math.max(0, width() / ratio - height()) / 2;
        return new Box(left - wider, right + wider, bottom - taller, top + taller);
    }

    /** With this share of its width and height added on each side. */
    public Box grown(double share) {
        return new Box(
                left - share * width(), right + share * width(), bottom - share * height(), top + share * height());
    }

    public boolean contains(Point2D point) {
        return equals(including(point));
    }

    public Box including(Point2D point) {
        return new Box(
                Math.min(left, point.getX()),
                Math.max(right, point.getX()),
                Math.min(bottom, point.getY()),
                Math.max(top, point.getY()));
    }

    public Box withBottom(double newBottom) {
        return new Box(left, right, newBottom, top);
    }

    public static Shape rectangle(double left, double right, double bottom, double top) {
        return new Rectangle2D.Double(left, bottom, right - left, top - bottom);
    }
}
