package org.perceptron4j.plot.internal.chart;

import java.util.List;
import java.util.function.BiConsumer;
import org.perceptron4j.plot.internal.geometry.Box;

/**
 * What a figure shows, apart from its size.
 *
 * @param title above the plot
 * @param x the horizontal axis
 * @param y the vertical axis
 * @param notes below the plot
 * @param box the part of the plane that must be seen
 * @param equalScales whether the box grows until a unit is as long on both axes
 * @param content draws into the box as it finally is
 */
public record Scene(
        String title,
        Axis x,
        Axis y,
        List<String> notes,
        Box box,
        boolean equalScales,
        BiConsumer<Sketch, Box> content) {
    public Scene withText(String newTitle, String xName, String yName) {
        return new Scene(newTitle, x.named(xName), y.named(yName), notes, box, equalScales, content);
    }
}
