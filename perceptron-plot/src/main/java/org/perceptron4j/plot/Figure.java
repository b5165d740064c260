package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.knowm.xchart.XYChart;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.plot.internal.chart.Canvas;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Svg;
import org.perceptron4j.plot.internal.chart.Window;

/** A picture from {@link Plots}. Immutable: each {@code with...} returns a new figure. Only {@link #show} needs a display. */
public final class Figure {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 600;

    private final Scene scene;
    private final int width;
    private final int height;
    private final Consumer<XYChart> changes;

    Figure(Scene scene) {
        this(scene, WIDTH, HEIGHT, chart -> {});
    }

    private Figure(Scene scene, int width, int height, Consumer<XYChart> changes) {
        this.scene = scene;
        this.width = width;
        this.height = height;
        this.changes = changes;
    }

    /** The same figure under another title. */
    public Figure withTitle(String title) {
        return new Figure(scene.withText(title, scene.x().name(), scene.y().name()), width, height, changes);
    }

    /** The same figure with other names on its axes. */
    public Figure withAxisNames(String x, String y) {
        return new Figure(scene.withText(scene.title(), x, y), width, height, changes);
    }

    /** The same figure at this size in pixels. The default is 900 by 600; above that, text and markers grow too. */
    public Figure withSize(int newWidth, int newHeight) {
        require(
                newWidth >= 320 && newHeight >= 240 && newWidth <= 8000 && newHeight <= 8000,
                "A figure is from 320 by 240 to 8000 by 8000 pixels, but this is %d by %d",
                newWidth,
                newHeight);
        return new Figure(scene, newWidth, newHeight, changes);
    }

    /** The same figure, with a change to the underlying XChart chart before it is painted. */
    public Figure withChart(Consumer<XYChart> change) {
        return new Figure(scene, width, height, changes.andThen(change));
    }

    /** A new XChart chart of this figure. */
    public XYChart chart() {
        return canvas(width, height);
    }

    /** The figure as an image, which notebooks can display. */
    public BufferedImage image() {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        paint(g, width, height);
        g.dispose();
        return image;
    }

    /** Writes a PNG or an SVG, by the file's extension. Missing folders are created. */
    public void save(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            AtomicFiles.write(file, out -> Svg.write(canvas(width, height), new Dimension(width, height), out));
        } else {
            require(name.endsWith(".png"), "A figure is saved as PNG or SVG; end the name %s in .png or .svg", file);
            AtomicFiles.write(file, out -> ImageIO.write(image(), "png", out));
        }
    }

    /**
     * Opens the figure in a window, and returns at once.
     *
     * @throws IllegalStateException if there is no display
     */
    public void show() {
        open();
    }

    Window open() {
        return new Window(scene.title(), new Dimension(width, height), this::paint);
    }

    void paint(Graphics2D g, int pixelsWide, int pixelsHigh) {
        Canvas canvas = canvas(pixelsWide, pixelsHigh);
        g.scale((double) pixelsWide / canvas.getWidth(), (double) pixelsHigh / canvas.getHeight());
        canvas.paint(g, canvas.getWidth(), canvas.getHeight());
    }

    private Canvas canvas(int pixelsWide, int pixelsHigh) {
        double zoom = Math.max(1, Math.min((double) pixelsWide / WIDTH, (double) pixelsHigh / HEIGHT));
        Canvas canvas = Canvas.of(scene, (int) Math.round(pixelsWide / zoom), (int) Math.round(pixelsHigh / zoom));
        changes.accept(canvas);
        return canvas;
    }
}
