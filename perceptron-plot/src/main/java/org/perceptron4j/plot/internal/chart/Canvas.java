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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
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

    private final Framing framing;
    private final Sketch sketch;
    private final Ruler across;
    private final Ruler up;
    private final Lettering lettering;
    private final List<String> texts;
    private final List<String> noteLines;
    private final double plotWidth;
    private @Nullable Graduation graduation;

    private Canvas(Sheet.Panel panel, Framing framing, boolean isDraft, Dimension size, double plotWidth) {
        super(size.width, size.height);
        Scene scene = panel.scene();
        Box box = framing.box();
        this.framing = framing;
        this.plotWidth = plotWidth;
        sketch = new Sketch(isDraft);
        scene.content().accept(sketch, box);
        across = new Ruler(scene.x(), box.left(), box.right(), framing.logX());
        up = new Ruler(scene.y(), box.bottom(), box.top(), framing.logY());
        List<String> notes = notes(scene);
        texts = Stream.of(
                        Stream.of(scene.title(), across.title(), up.title()),
                        sketch.series.stream().map(Sketch.Marks::name),
                        Stream.concat(scene.x().categories().stream(), scene.y().categories().stream())
                                .distinct(),
                        sketch.labels.stream().map(Sketch.Label::text).distinct(),
                        Stream.of(sketch.remark()),
                        notes.stream())
                .flatMap(part -> part)
                .filter(text -> !text.isEmpty())
                .map(Lettering::oneLine)
                .toList();
        lettering = new Lettering(texts.stream());
        noteLines = lettering.wrap(
                (String.join(" ", notes) + (lettering.isComplete() ? "" : " " + NO_FONT)).strip(),
                SMALL,
                size.width - 2.0 * MARGIN);
        setTitle(lettering.fit(scene.title(), TITLE, 0.85 * size.width));
        setXAxisTitle(lettering.fit(across.title(), TEXT, 0.7 * size.width));
        setYAxisTitle(lettering.fit(up.title(), TEXT, 0.75 * size.height));
        style(getStyler());
        addSeries();
        panel.changes().accept(this);
    }

    /** Lays a scene out. Drafts find the range asked for and the room that labels leave, from which equal scales follow. */
    static Canvas of(Sheet.Panel panel, Dimension size) {
        Scene scene = panel.scene();
        double plotWidth = 0.7 * size.width;
        var probe = new Canvas(panel, new Framing(scene.box(), false, false, false), true, size, plotWidth);
        Framing framing = Framing.asked(probe.getStyler(), scene.box(), probe.sketch);
        boolean equalScales = scene.equalScales() && !framing.isChosen();
        for (int pass = 0; pass < (equalScales ? 3 : 1); pass++) {
            Canvas draft = new Canvas(panel, framing, true, size, plotWidth).ranged();
            Graphics2D nowhere = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
            draft.paint(nowhere, size.width, size.height);
            nowhere.dispose();
            Rectangle2D area = draft.plot.getBounds();
            plotWidth = area.getWidth();
            if (equalScales && !area.isEmpty()) {
                framing = framing.with(scene.box().withRatio(area.getWidth() / area.getHeight()));
            }
        }
        Canvas canvas = new Canvas(panel, framing, false, size, plotWidth).ranged();
        if (!canvas.lettering.isComplete()) {
            LoggerFactory.getLogger(Canvas.class).warn(NO_FONT);
        }
        return canvas;
    }

    private Canvas ranged() {
        Box box = framing.box();
        getStyler().setXAxisMin(across.place(box.left())).setXAxisMax(across.place(box.right()));
        getStyler().setYAxisMin(up.place(box.bottom())).setYAxisMax(up.place(box.top()));
        return this;
    }

    private List<String> notes(Scene scene) {
        var notes = new ArrayList<>(scene.notes());
        if (sketch.series.stream()
                .anyMatch(marks -> IntStream.range(0, marks.xs().length)
                        .anyMatch(i -> !framing.holds(marks.xs()[i], marks.ys()[i])))) {
            notes.add("Values of 0 or less have no place on a logarithmic axis, and are left out.");
        }
        if (framing.isChosen()
                && sketch.series.stream()
                        .anyMatch(marks -> marks.stroke() == null
                                && IntStream.range(0, marks.xs().length)
                                        .anyMatch(i -> !framing.box()
                                                .contains(new Point2D.Double(marks.xs()[i], marks.ys()[i]))))) {
            notes.add("Some points lie outside the range.");
        }
        if (scene.equalScales() && framing.isChosen()) {
            notes.add("The axes may have different scales.");
        }
        return notes;
    }

    /** All text of the figure, the title first. */
    List<String> texts() {
        return texts;
    }

    private void style(XYStyler style) {
        style.setChartBackgroundColor(Color.WHITE).setChartFontColor(Style.INK).setChartPadding(MARGIN);
        style.setChartTitleFont(lettering.font(TITLE)).setChartTitlePadding(14);
        style.setLegendFont(lettering.font(TEXT - 1))
                .setLegendBorderColor(Color.WHITE)
                .setLegendPadding(sketch.series.size() > 16 ? 5 : 9);
        style.setLegendPosition(Styler.LegendPosition.OutsideE)
                .setLegendVisible(
                        sketch.series.stream().anyMatch(series -> !series.name().isEmpty()));
        style.setPlotBorderColor(Style.GREY).setPlotContentSize(1);
        style.setAxisTitleFont(lettering.font(TEXT)).setAxisTickLabelsFont(lettering.font(SMALL));
        style.setPlotTicksMarksVisible(false).setPlotMargin(0).setAxisTickLabelsColor(Style.INK);
        style.setPlotGridLinesVisible(sketch.hasGrid)
                .setPlotGridLinesColor(new Color(0xE8E8E8))
                .setPlotGridLinesStroke(new BasicStroke(1));
        style.setYAxisTicksVisible(!sketch.isFlat).setAxisTitlePadding(30).setMarkerSize(12);
    }

    private void addSeries() {
        // XChart has no layer under its series, so the marker of a hidden first one paints the grid and the areas.
        Box box = framing.box();
        add(new Sketch.Marks(
                "",
                new double[] {box.left() + box.width() / 2},
                new double[] {box.bottom() + box.height() / 2},
                Style.INK,
                null,
                Style.marker((g, at) -> paintUnderneath(g))));
        sketch.series.forEach(this::add);
    }

    private void add(Sketch.Marks marks) {
        // A series cannot be empty, but its entry in the legend should stay. A draft needs no more than that entry.
        int count = sketch.isDraft ? 0 : marks.xs().length;
        double[] xs = new double[Math.max(1, count)];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            boolean drawn = i < count && framing.holds(marks.xs()[i], marks.ys()[i]);
            xs[i] = across.place(drawn ? marks.xs()[i] : framing.box().right());
            ys[i] = drawn ? up.place(marks.ys()[i]) : Double.NaN;
        }
        String label = lettering.fit(marks.name(), TEXT - 1, 0.26 * getWidth());
        String key = label.isEmpty() || seriesMap.containsKey(label) ? label + " #" + seriesMap.size() : label;
        XYSeries series = addSeries(key, xs, ys);
        series.setLabel(label.isEmpty() ? key : label).setShowInLegend(!label.isEmpty());
        series.setXYSeriesRenderStyle(
                marks.stroke() == null ? XYSeries.XYSeriesRenderStyle.Scatter : XYSeries.XYSeriesRenderStyle.Line);
        series.setMarker(marks.marker() == null ? SeriesMarkers.NONE : marks.marker())
                .setMarkerColor(marks.colour());
        series.setLineColor(marks.colour()).setLineStyle(marks.stroke() == null ? Style.THIN : marks.stroke());
    }

    private void paintUnderneath(Graphics2D g) {
        Rectangle2D area = plot.getBounds();
        Objects.requireNonNull(graduation).paintGrid(g, area);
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
            String text = lettering.fit(label.text(), TEXT, Math.max(70, area.getWidth() / sketch.labels.size()));
            g.setColor(label.colour());
            g.drawString(text, (float) (at.getX() - lettering.width(text, TEXT) / 2), (float) at.getY() + TEXT / 3);
        }
    }

    @Override
    public void paint(Graphics2D g, int width, int height) {
        int chartHeight = height - noteLines.size() * NOTE_HEIGHT;
        XYStyler style = getStyler();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(style.getChartBackgroundColor());
        g.fillRect(0, 0, width, height);
        var marks = new Graduation(style, lettering, across, up, new Dimension(width, chartHeight), plotWidth);
        graduation = marks;
        paintWithoutTicks(
                g, width, chartHeight, marks.roomAtTheLeft() + (getYAxisTitle().isEmpty() ? MARGIN : MARGIN + 24));
        setHeight(height);
        Rectangle2D area = plot.getBounds();
        marks.paintLabels(g, area);
        if (style.isPlotBorderVisible()) {
            // Again, as the areas cover half of it.
            g.setColor(style.getPlotBorderColor());
            g.draw(area);
        }
        if (style.isYAxisTitleVisible()) {
            var turned = (Graphics2D) g.create();
            turned.setColor(style.getChartFontColor());
            turned.setFont(style.getAxisTitleFont());
            turned.translate(MARGIN + 12, area.getCenterY());
            turned.rotate(-Math.PI / 2);
            turned.drawString(getYAxisTitle(), -turned.getFontMetrics().stringWidth(getYAxisTitle()) / 2f, 0);
            turned.dispose();
        }
        g.setColor(Style.GREY.darker());
        g.setFont(lettering.font(SMALL));
        String remark = lettering.fit(sketch.remark(), SMALL, 0.35 * width);
        g.drawString(remark, (float) (width - MARGIN - lettering.width(remark, SMALL)), (float) chartHeight - MARGIN);
        for (int i = 0; i < noteLines.size(); i++) {
            g.drawString(noteLines.get(i), MARGIN, chartHeight + i * NOTE_HEIGHT + 7);
        }
    }

    /** Leaves room for the {@link Graduation}, and the styler as the user set it. */
    private void paintWithoutTicks(Graphics2D g, int width, int height, int roomAtTheLeft) {
        XYStyler style = getStyler();
        boolean xTicks = style.isXAxisTicksVisible();
        boolean yTicks = style.isYAxisTicksVisible();
        boolean upright = style.isPlotGridVerticalLinesVisible();
        boolean level = style.isPlotGridHorizontalLinesVisible();
        boolean yTitle = style.isYAxisTitleVisible();
        String xTitle = getXAxisTitle();
        style.setAxisTicksVisible(false).setPlotGridLinesVisible(false).setYAxisTitleVisible(false);
        style.setYAxisLeftWidthHint(roomAtTheLeft);
        // The title's padding is the room for the labels, and XChart gives a blank title none.
        setXAxisTitle(xTitle.isBlank() ? "\u00A0" : xTitle);
        super.paint(g, width, height);
        setXAxisTitle(xTitle);
        style.setXAxisTicksVisible(xTicks).setYAxisTicksVisible(yTicks).setYAxisTitleVisible(yTitle);
        style.setPlotGridVerticalLinesVisible(upright).setPlotGridHorizontalLinesVisible(level);
    }
}
