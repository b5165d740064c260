package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.XYChart;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sheet;
import org.perceptron4j.plot.internal.chart.Svg;
import org.perceptron4j.plot.internal.chart.Window;

/** A picture from {@link Plots}. Immutable: each {@code with...} returns a new figure. Only {@link #show} needs a display. */
public final class Figure {
    private static final int MOST_PIXELS = 8000;
    private static final int MOST_PANELS = 100;

    private final List<Sheet.Panel> panels;
    private final int columns;
    // Of a grid; a lone panel has its own title.
    private final String heading;
    private final Dimension size;

    Figure(Scene scene) {
        this(List.of(new Sheet.Panel(scene, chart -> {})), 1, "", new Dimension(Sheet.WIDTH, Sheet.HEIGHT));
    }

    private Figure(List<Sheet.Panel> panels, int columns, String heading, Dimension size) {
        this.panels = panels;
        this.columns = columns;
        this.heading = heading;
        this.size = size;
    }

    static Figure grid(int columns, List<Figure> figures) {
        List<Sheet.Panel> all =
                figures.stream().flatMap(each -> each.panels.stream()).toList();
        require(
                !all.isEmpty() && all.size() <= MOST_PANELS,
                "A grid holds from 1 to %d figures, but there are %d",
                MOST_PANELS,
                all.size());
        Checks.atLeast("The number of columns", columns, 1);
        int across = Math.min(all.size(), columns);
        int down = (all.size() + across - 1) / across;
        double shrink = Math.min(1, MOST_PIXELS / Math.max(600.0 * across, 450.0 * down));
        return new Figure(all, across, "", new Dimension((int) (600 * across * shrink), (int) (450 * down * shrink)));
    }

    /** The same figure under another title. That of a grid stands above its figures. */
    public Figure withTitle(String title) {
        return panels.size() > 1
                ? new Figure(panels, columns, title, size)
                : withScenes(scene ->
                        scene.withText(title, scene.x().name(), scene.y().name()));
    }

    /** The same figure with other names on its axes. */
    public Figure withAxisNames(String x, String y) {
        return withScenes(scene -> scene.withText(scene.title(), x, y));
    }

    /** The same figure over this range of x and y, which regions and boundaries fill. */
    public Figure withRange(double left, double right, double bottom, double top) {
        return withChart(chart -> chart.getStyler()
                .setXAxisMin(left)
                .setXAxisMax(right)
                .setYAxisMin(bottom)
                .setYAxisMax(top));
    }

    /** The same curves or series over a logarithmic x axis. Values of 0 or less are left out, with a note. */
    public Figure withLogX() {
        return withChart(chart -> chart.getStyler().setXAxisLogarithmic(true));
    }

    /** The same over a logarithmic y axis. */
    public Figure withLogY() {
        return withChart(chart -> chart.getStyler().setYAxisLogarithmic(true));
    }

    /** The same figure at this size in pixels. The default is 900 by 600; above that, text and markers grow too. */
    public Figure withSize(int width, int height) {
        require(
                width >= 320 && height >= 240 && width <= MOST_PIXELS && height <= MOST_PIXELS,
                "A figure is from 320 by 240 to 8000 by 8000 pixels, but this is %d by %d",
                width,
                height);
        return new Figure(panels, columns, heading, new Dimension(width, height));
    }

    /** The same figure, with a change to the underlying XChart chart. The change is also made to drafts of the layout. */
    public Figure withChart(Consumer<XYChart> change) {
        return withPanels(
                panel -> new Sheet.Panel(panel.scene(), panel.changes().andThen(change)));
    }

    private Figure withScenes(UnaryOperator<Scene> change) {
        return withPanels(panel -> new Sheet.Panel(change.apply(panel.scene()), panel.changes()));
    }

    private Figure withPanels(UnaryOperator<Sheet.Panel> change) {
        return new Figure(panels.stream().map(change).toList(), columns, heading, size);
    }

    /**
     * A new XChart chart of this figure.
     *
     * @throws IllegalStateException for a grid
     */
    public XYChart chart() {
        if (panels.size() > 1) {
            throw new IllegalStateException("A grid has a chart for each figure; ask those, or use withChart");
        }
        return sheet(size).canvases.get(0);
    }

    /** The figure as an image, which notebooks can display. */
    public BufferedImage image() {
        Sheet sheet = sheet(size);
        var image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        sheet.paint(g, size);
        g.dispose();
        return image;
    }

    /** Writes a PNG or an SVG, by the file's extension. Missing folders are created. */
    public void save(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            AtomicFiles.write(file, out -> Svg.write(sheet(size), size, out));
        } else {
            require(name.endsWith(".png"), "A figure is saved as PNG or SVG; end the name %s in .png or .svg", file);
            AtomicFiles.write(file, out -> {
                // ImageIO's own stream needs a temporary folder.
                try (var stream = new MemoryCacheImageOutputStream(out)) {
                    ImageIO.write(image(), "png", stream);
                }
            });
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
        return new Window(panels.size() > 1 ? heading : panels.get(0).scene().title(), size, this::paint);
    }

    void paint(Graphics2D g, int width, int height) {
        var pixels = new Dimension(width, height);
        sheet(pixels).paint(g, pixels);
    }

    private Sheet sheet(Dimension pixels) {
        return new Sheet(panels, columns, heading, pixels);
    }
}
