package org.perceptron4j.plot.internal.chart;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;

/** One scene, or several in a grid under a heading, laid out for a size in pixels. */
public final class Sheet {
    public static final int WIDTH = 900;
    public static final int HEIGHT = 600;
    private static final int HEADING_HEIGHT = 40;
    private static final float HEADING = 20;

    /** A scene with the user's changes to its chart. */
    public record Panel(Scene scene, Consumer<XYChart> changes) {}

    public final List<Canvas> canvases;
    final Dimension size;
    private final int columns;
    private final String heading;
    private final Dimension cell;
    private final int top;

    public Sheet(List<Panel> panels, int columns, String heading, Dimension size) {
        Lettering.requireFonts();
        int rows = (panels.size() + columns - 1) / columns;
        double zoom = Math.max(1, Math.min(size.getWidth() / columns / WIDTH, size.getHeight() / rows / HEIGHT));
        // Small cells are drawn larger and shrunk, or their text would leave no room for the plot.
        zoom *= Math.min(1, Math.min(size.getWidth() / columns / 320, size.getHeight() / rows / 240));
        this.size = new Dimension((int) Math.round(size.width / zoom), (int) Math.round(size.height / zoom));
        this.columns = columns;
        this.heading = heading;
        top = heading.isEmpty() ? 0 : HEADING_HEIGHT;
        cell = new Dimension(this.size.width / columns, (this.size.height - top) / rows);
        canvases = panels.stream().map(panel -> Canvas.of(panel, cell)).toList();
    }

    /** All text, the title first. */
    List<String> texts() {
        return Stream.concat(
                        Stream.of(Lettering.oneLine(heading)).filter(text -> !text.isEmpty()),
                        canvases.stream().flatMap(canvas -> canvas.texts().stream()))
                .toList();
    }

    /** Paints the sheet stretched to this size. */
    public void paint(Graphics2D g, Dimension pixels) {
        g.scale(pixels.getWidth() / size.width, pixels.getHeight() / size.height);
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, size.width, size.height);
        for (int i = 0; i < canvases.size(); i++) {
            var own = (Graphics2D) g.create();
            own.translate(i % columns * cell.width, top + i / columns * cell.height);
            canvases.get(i).paint(own, cell.width, cell.height);
            own.dispose();
        }
        if (!heading.isEmpty()) {
            var lettering = new Lettering(Stream.of(heading));
            String shown = lettering.fit(heading, HEADING, 0.9 * size.width);
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.setColor(Style.INK);
            g.setFont(lettering.font(HEADING));
            g.drawString(shown, (float) (size.width - lettering.width(shown, HEADING)) / 2, top - 8f);
        }
    }
}
