package org.perceptron4j.plot.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import org.knowm.xchart.style.markers.Marker;

/** Okabe and Ito's colours, which colour-blind readers can tell apart, each with a marker and a dash of its own. */
public final class Style {
    public static final Color INK = new Color(0x222222);
    public static final Color GREY = new Color(0x777777);
    public static final BasicStroke SOLID = stroke(2);
    public static final BasicStroke DASHED = stroke(1.8f, 7, 6);
    public static final BasicStroke THIN = stroke(1.2f);

    private static final int[] COLOURS = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00, 0x8C8200, 0x555555
    };
    private static final List<BasicStroke> DASHES =
            List.of(SOLID, stroke(2, 8, 5), stroke(2, 1, 4), stroke(2, 9, 4, 1, 4));
    // The corners of each marker, and how far it is turned. A circle has none.
    private static final int[][] POLYGONS = {{0, 0}, {3, -90}, {4, 45}, {4, 0}, {3, 90}, {5, -90}, {3, 0}};

    private Style() {}

    public static Color colour(int index) {
        return new Color(COLOURS[index % COLOURS.length]);
    }

    public static BasicStroke dash(int index) {
        return DASHES.get(index % DASHES.size());
    }

    /** From white at 0 to the colour at 1. */
    public static Color tint(Color colour, double share) {
        IntUnaryOperator mix = channel -> (int) Math.round(255 + share * (channel - 255));
        return new Color(
                mix.applyAsInt(colour.getRed()), mix.applyAsInt(colour.getGreen()), mix.applyAsInt(colour.getBlue()));
    }

    /** Markers shrink as they grow in number. */
    public static double markerRadius(int points) {
        return Math.max(1.6, Math.min(6, 18 / Math.pow(points, 0.26)));
    }

    public static Shape markerShape(int index, double x, double y, double radius) {
        int[] polygon = POLYGONS[index % POLYGONS.length];
        if (polygon[0] == 0) {
            return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        var path = new Path2D.Double();
        double toCorner = radius * (1 + 1.0 / polygon[0]);
        for (int corner = 0; corner < polygon[0]; corner++) {
            double angle = Math.toRadians(polygon[1] + 360.0 * corner / polygon[0]);
            if (corner == 0) {
                path.moveTo(x + toCorner * Math.cos(angle), y + toCorner * Math.sin(angle));
            } else {
                path.lineTo(x + toCorner * Math.cos(angle), y + toCorner * Math.sin(angle));
            }
        }
        path.closePath();
        return path;
    }

    /** The filled marker of the class with this index. */
    public static Marker dot(int index, double radius) {
        return marker((g, at) -> g.fill(markerShape(index, at.getX(), at.getY(), radius)));
    }

    /** An outline to draw around a dot. */
    public static Marker ring(int index, double radius, float width) {
        return marker((g, at) -> {
            g.setStroke(stroke(width));
            g.draw(markerShape(index, at.getX(), at.getY(), radius));
        });
    }

    /** The end of an error bar. */
    public static Marker cap() {
        return marker((g, at) -> {
            g.setStroke(THIN);
            g.draw(new Line2D.Double(at.getX() - 4, at.getY(), at.getX() + 4, at.getY()));
        });
    }

    static Marker marker(BiConsumer<Graphics2D, Point2D> painter) {
        return new Marker() {
            @Override
            public void paint(Graphics2D g, double x, double y, int size) {
                painter.accept(g, new Point2D.Double(x, y));
            }
        };
    }

    private static BasicStroke stroke(float width, float... dashes) {
        return new BasicStroke(
                width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes.length == 0 ? null : dashes, 0);
    }
}
