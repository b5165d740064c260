package org.perceptron4j.plot.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.style.markers.Marker;

/** The marks of a scene, in the units of the data. Areas lie under all series. */
public final class Sketch {
    /** A line or a set of points. A y of NaN breaks a line, and an empty name keeps it out of the legend. */
    record Marks(
            String name,
            double[] xs,
            double[] ys,
            Color colour,
            @Nullable BasicStroke stroke,
            @Nullable Marker marker) {}

    record Area(Shape shape, Color colour) {}

    record Label(String text, double x, double y, Color colour) {}

    final List<Marks> series = new ArrayList<>();
    final List<Area> areas = new ArrayList<>();
    final List<Label> labels = new ArrayList<>();
    private final List<String> unseen = new ArrayList<>();
    boolean hasGrid = true;
    boolean isFlat;

    /** A draft is only measured, so a scene may leave out what is slow and takes no room. */
    public final boolean isDraft;

    Sketch(boolean isDraft) {
        this.isDraft = isDraft;
    }

    public void points(String name, double[] xs, double[] ys, Color colour, Marker marker) {
        series.add(new Marks(name, xs, ys, colour, null, marker));
    }

    public void line(String name, double[] xs, double[] ys, Color colour, BasicStroke stroke, @Nullable Marker marker) {
        series.add(new Marks(name, xs, ys, colour, stroke, marker));
    }

    /** A path of straight pieces. */
    public void line(String name, Shape path, Color colour, BasicStroke stroke) {
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        double[] point = new double[6];
        for (var pieces = path.getPathIterator(null); !pieces.isDone(); pieces.next()) {
            if (pieces.currentSegment(point) == PathIterator.SEG_MOVETO) {
                xs.add(point[0]);
                ys.add(Double.NaN);
            }
            xs.add(point[0]);
            ys.add(point[1]);
        }
        line(name, xs.build().toArray(), ys.build().toArray(), colour, stroke, null);
    }

    public void area(Shape shape, Color colour) {
        areas.add(new Area(shape, colour));
    }

    public void label(String text, double x, double y, Color colour) {
        labels.add(new Label(text, x, y, colour));
    }

    /** If a boundary has no piece in the box, a remark outside the plot says so. */
    public void remarkIfUnseen(String name, Shape edge) {
        if (!isDraft && edge.getPathIterator(null).isDone()) {
            unseen.add(name);
        }
    }

    String remark() {
        return unseen.isEmpty() ? "" : "Not in view: " + String.join(", ", unseen);
    }

    public void hideGrid() {
        hasGrid = false;
    }

    /** For points on one line, whose height means nothing. */
    public void hideHeights() {
        isFlat = true;
    }
}
