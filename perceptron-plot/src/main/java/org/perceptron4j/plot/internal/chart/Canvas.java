package org.perceptron4j.plot.internal.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.perceptron4j.plot.internal.geometry.Box;
import org.slf4j.LoggerFactory;

/** A scene as an XChart chart, with areas under its series and notes below it. */
public final class Canvas extends XYChart {
    private static final float TITLE = 17;
    private static final float TEXT = 14;
    private static final float SMALL = 12;
    private static final int NOTE_HEIGHT = 17;
    private static final int MARGIN = 16;
    private static final String NO_FONT =
            "Characters that no font here can show are written as U+ codes; install a font for them, such as Noto Sans CJK.";

    private final Box box;
    private final Sketch sketch;
    private final Ruler across;
    private final Ruler up;
    private final Lettering lettering;
    private final List<String> texts;
    private final List<String> noteLines;

    private Canvas(Scene scene, Box box, boolean isDraft, Dimension size, Rectangle2D plotArea) {
        super(size.width, size.height);
        this.box = box;
        sketch = new Sketch(isDraft);
        scene.content().accept(sketch, box);
        across = new Ruler(scene.x(), box.left(), box.right());
        up = new Ruler(scene.y(), box.bottom(), box.top());
        Stream<String> tickLabels = IntStream.range(0, 100)
                .boxed()
                .flatMap(k -> Stream.of(across.label(k), up.label(k)))
                .filter(label -> !label.matches("[\\d,e]*"))
                .distinct();
        texts = Stream.of(
                        Stream.of(scene.title(), across.title(), up.title()),
                        sketch.series.stream().map(Sketch.Series::name),
                        tickLabels,
                        scene.notes().stream())
                .flatMap(part -> part)
                .filter(text -> !text.isEmpty())
                .map(Lettering::oneLine)
                .toList();
        lettering = new Lettering(texts.stream());
        noteLines = lettering.wrap(
                (String.join(" ", scene.notes()) + (lettering.isComplete() ? "" : " " + NO_FONT)).strip(),
                SMALL,
                size.width - 2.0 * MARGIN);
        setTitle(lettering.fit(scene.title(), TITLE, 0.85 * size.width));
        setXAxisTitle(lettering.fit(across.title(), TEXT, 0.7 * size.width));
        setYAxisTitle(lettering.fit(up.title(), TEXT, 0.75 * size.height));
        style(getStyler());
        scaleAxes(getStyler(), plotArea);
        addSeries();
    }

    /** Lays a scene out. Drafts find the room that the labels leave, from which equal scales follow. */
    public static Canvas of(Scene scene, int width, int height) {
        var size = new Dimension(width, height);
        Box box = scene.box();
        Rectangle2D area = new Rectangle2D.Double(0, 0, 0.7 * width, 0.7 * height);
        for (int pass = 0; pass < (scene.equalScales() ? 3 : 1); pass++) {
            Canvas draft = new Canvas(scene, box, true, size, area);
            Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            draft.paint(nowhere, width, height);
            nowhere.dispose();
            area = draft.plot.getBounds();
            box = scene.equalScales() && !area.isEmpty()
                    ? scene.box().withRatio(area.getWidth() / area.getHeight())
                    : box;
        }
        var canvas = new Canvas(scene, box, false, size, area);
        if (!canvas.lettering.isComplete()) {
            LoggerFactory.getLogger(Canvas.class).warn(NO_FONT);
        }
        return canvas;
    }

    /** All text of the figure, the title first. */
    public List<String> texts() {
        return texts;
    }

    private void style(XYStyler style) {
        style.setChartBackgroundColor(Color.WHITE).setChartFontColor(Style.INK).setChartPadding(MARGIN);
        style.setChartTitleFont(lettering.font(TITLE)).setChartTitlePadding(14);
        style.setLegendFont(lettering.font(TEXT - 1))
                .setLegendBorderColor(Color.WHITE)
                .setLegendPadding(9);
        style.setLegendPosition(Styler.LegendPosition.OutsideE)
                .setLegendVisible(
                        sketch.series.stream().anyMatch(series -> !series.name().isEmpty()));
        style.setPlotBorderColor(Style.GREY).setPlotContentSize(1);
        style.setAxisTitleFont(lettering.font(TEXT)).setAxisTickLabelsFont(lettering.font(SMALL));
        style.setAxisTicksLineVisible(false)
                .setPlotTicksMarksVisible(false)
                .setPlotMargin(0)
                .setAxisTickMarksColor(Style.GREY);
        style.setPlotGridLinesVisible(sketch.hasGrid)
                .setPlotGridLinesColor(new Color(0xE8E8E8))
                .setPlotGridLinesStroke(new BasicStroke(1));
        style.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right)
                .setAxisTitlePadding(12)
                .setMarkerSize(12);
    }

    private void scaleAxes(XYStyler style, Rectangle2D plotArea) {
        style.setXAxisMin(across.place(box.left())).setXAxisMax(across.place(box.right()));
        style.setYAxisMin(up.place(box.bottom())).setYAxisMax(up.place(box.top()));
        int xSpacing = across.tickSpacing(70, plotArea.getWidth() / box.width());
        style.setXAxisTickMarkSpacingHint(xSpacing)
                .setYAxisTickMarkSpacingHint(up.tickSpacing(70, plotArea.getHeight() / box.height()));
        style.setYAxisTicksVisible(!sketch.isFlat);
        style.setXAxisTickLabelsFormattingFunction(
                place -> tickLabel(across, place, sketch.hasGrid ? 110 : Math.max(40, xSpacing)));
        style.setYAxisTickLabelsFormattingFunction(place -> tickLabel(up, place, 110));
    }

    /** XChart draws no ticks if both ends of an axis read alike, and never settles on a label of over 20 characters. */
    private String tickLabel(Ruler ruler, double place, double width) {
        String fitted = lettering.fit(ruler.label(place), SMALL, width);
        return fitted.isEmpty()
                ? " ".repeat(ruler.isInUpperHalf(place) ? 2 : 1)
                : fitted.length() > 20 ? fitted.substring(0, 17) + "..." : fitted;
    }

    private void addSeries() {
        // XChart has no layer under its series, so the marker of a hidden first one paints the areas. Its uneven
        // points also keep XChart from putting ticks at the data's values instead of at round numbers.
        double[] xs = {box.left() + 0.9 * box.width(), box.left() + 0.1 * box.width(), box.left() + 0.2 * box.width()};
        add(new Sketch.Series(
                "",
                xs,
                new double[] {box.top(), Double.NaN, Double.NaN},
                Style.INK,
                null,
                Style.marker((g, at) -> paintAreas(g))));
        double[] ys = {
            box.bottom() + 0.9 * box.height(), box.bottom() + 0.1 * box.height(), box.bottom() + 0.2 * box.height()
        };
        add(new Sketch.Series("", xs, ys, Style.INK, null, null));
        sketch.series.forEach(this::add);
    }

    private void add(Sketch.Series marks) {
        // A series cannot be empty, but its entry in the legend should stay. A draft needs no more than that entry.
        boolean empty = marks.xs().length == 0 || (sketch.isDraft && sketch.series.contains(marks));
        double[] xs = DoubleStream.of(empty ? new double[] {box.left()} : marks.xs())
                .map(across::place)
                .toArray();
        double[] ys = DoubleStream.of(empty ? new double[] {Double.NaN} : marks.ys())
                .map(up::place)
                .toArray();
        String label = lettering.fit(marks.name(), TEXT - 1, 0.22 * getWidth());
        String key = label.isEmpty() || seriesMap.containsKey(label) ? label + " #" + seriesMap.size() : label;
        XYSeries series = addSeries(key, xs, ys);
        series.setLabel(label.isEmpty() ? key : label).setShowInLegend(!label.isEmpty());
        series.setXYSeriesRenderStyle(
                marks.stroke() == null ? XYSeries.XYSeriesRenderStyle.Scatter : XYSeries.XYSeriesRenderStyle.Line);
        series.setMarker(marks.marker() == null ? SeriesMarkers.NONE : marks.marker())
                .setMarkerColor(marks.colour());
        series.setLineColor(marks.colour()).setLineStyle(marks.stroke() == null ? Style.THIN : marks.stroke());
    }

    private void paintAreas(Graphics2D g) {
        Rectangle2D area = plot.getBounds();
        XYStyler style = getStyler();
        var toScreen = AffineTransform.getTranslateInstance(area.getX(), area.getMaxY());
        toScreen.scale(
                area.getWidth() / (style.getXAxisMax() - style.getXAxisMin()),
                -area.getHeight() / (style.getYAxisMax() - style.getYAxisMin()));
        toScreen.translate(-style.getXAxisMin(), -style.getYAxisMin());
        toScreen.concatenate(new AffineTransform(across.perUnit(), 0, 0, up.perUnit(), across.place(0), up.place(0)));
        for (Sketch.Area filled : sketch.areas) {
            g.setColor(filled.colour());
            g.fill(toScreen.createTransformedShape(filled.shape()));
        }
        g.setFont(lettering.font(TEXT));
        for (Sketch.Label label : sketch.labels) {
            Point2D at = toScreen.transform(new Point2D.Double(label.x(), label.y()), null);
            g.setColor(label.colour());
            g.drawString(
                    label.text(),
                    (float) (at.getX() - lettering.width(label.text(), TEXT) / 2),
                    (float) at.getY() + TEXT / 3);
        }
    }

    @Override
    public void paint(Graphics2D g, int width, int height) {
        int chartHeight = height - noteLines.size() * NOTE_HEIGHT;
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(getStyler().getChartBackgroundColor());
        g.fillRect(0, 0, width, height);
        super.paint(g, width, chartHeight);
        setHeight(height);
        if (getStyler().isPlotBorderVisible()) {
            // Again, as the areas cover half of it.
            g.setColor(getStyler().getPlotBorderColor());
            g.setStroke(new BasicStroke(1));
            g.draw(plot.getBounds());
        }
        g.setColor(Style.GREY.darker());
        g.setFont(lettering.font(SMALL));
        for (int i = 0; i < noteLines.size(); i++) {
            g.drawString(noteLines.get(i), MARGIN, chartHeight + i * NOTE_HEIGHT + 7);
        }
    }
}
