package org.perceptron4j.plot.internal.chart;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.style.XYStyler;

/** The ticks, labels and grid lines of a chart. XChart's own collide on long runs, and are too few on logarithmic axes. */
final class Graduation {
    private static final int GAP = 8;
    private static final int WIDEST_LABEL = 170;

    private final XYStyler style;
    private final Lettering lettering;
    private final List<Ruler.Tick> xs;
    private final List<Ruler.Tick> ys;
    private final boolean upright;
    private final boolean level;

    /** Follows the styler's wishes for ticks and grid. The size is that of the whole figure. */
    Graduation(XYStyler style, Lettering lettering, Ruler across, Ruler up, Dimension size, double plotWidth) {
        this.style = style;
        this.lettering = lettering;
        upright = style.isPlotGridVerticalLinesVisible();
        level = style.isPlotGridHorizontalLinesVisible();
        xs = style.isXAxisTicksVisible() ? ticksAcross(across, plotWidth) : List.of();
        int most = (size.height - 110) / (up.axis.categories().isEmpty() ? 50 : 14);
        ys = style.isYAxisTicksVisible()
                ? worded(
                        up.ticks(style.getYAxisMin(), style.getYAxisMax(), style.isYAxisLogarithmic(), most),
                        style.getYAxisTickLabelsFormattingFunction(),
                        style.getYAxisDecimalPattern(),
                        Math.min(WIDEST_LABEL, 0.25 * size.width))
                : List.of();
    }

    private List<Ruler.Tick> ticksAcross(Ruler ruler, double width) {
        int names = ruler.axis.categories().size();
        for (int most = Math.max(2, (int) width / (names > 0 ? 20 : 60)); ; most--) {
            List<Ruler.Tick> ticks = worded(
                    ruler.ticks(style.getXAxisMin(), style.getXAxisMax(), style.isXAxisLogarithmic(), most),
                    style.getXAxisTickLabelsFormattingFunction(),
                    style.getXAxisDecimalPattern(),
                    names > 0 ? Math.max(40, width / names - GAP) : WIDEST_LABEL);
            boolean apart = IntStream.range(1, ticks.size())
                    .allMatch(i -> width
                                    * (shareAcross(ticks.get(i).place())
                                            - shareAcross(ticks.get(i - 1).place()))
                            >= (width(ticks.get(i)) + width(ticks.get(i - 1))) / 2 + GAP - 1);
            if (apart || most <= 1) {
                return ticks;
            }
        }
    }

    private List<Ruler.Tick> worded(
            List<Ruler.Tick> ticks, @Nullable Function<Double, String> own, @Nullable String ownPattern, double width) {
        String pattern = ownPattern == null ? style.getDecimalPattern() : ownPattern;
        Function<Ruler.Tick, String> label = tick -> own != null
                ? own.apply(tick.place())
                : pattern != null
                        ? new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(style.getLocale()))
                                .format(tick.place())
                        : tick.label();
        return ticks.stream()
                .map(tick -> new Ruler.Tick(tick.place(), lettering.fit(label.apply(tick), size(), width)))
                .toList();
    }

    private float size() {
        return style.getAxisTickLabelsFont().getSize2D();
    }

    private double width(Ruler.Tick tick) {
        return lettering.width(tick.label(), size());
    }

    /** The room that the labels need left of the plot. */
    int roomAtTheLeft() {
        return (int) ys.stream().mapToDouble(this::width).max().orElse(0) + GAP;
    }

    private double shareAcross(double place) {
        return share(place, style.getXAxisMin(), style.getXAxisMax(), style.isXAxisLogarithmic());
    }

    private static double share(double place, double low, double high, boolean isLogarithmic) {
        return isLogarithmic
                ? share(Math.log(place), Math.log(low), Math.log(high), false)
                : (place - low) / (high - low);
    }

    private double x(Ruler.Tick tick, Rectangle2D plot) {
        return plot.getX() + plot.getWidth() * shareAcross(tick.place());
    }

    private double y(Ruler.Tick tick, Rectangle2D plot) {
        return plot.getMaxY()
                - plot.getHeight()
                        * share(tick.place(), style.getYAxisMin(), style.getYAxisMax(), style.isYAxisLogarithmic());
    }

    void paintGrid(Graphics2D g, Rectangle2D plot) {
        g.setColor(style.getPlotGridLinesColor());
        g.setStroke(style.getPlotGridLinesStroke());
        for (Ruler.Tick tick : upright ? xs : List.<Ruler.Tick>of()) {
            g.draw(new Line2D.Double(x(tick, plot), plot.getY(), x(tick, plot), plot.getMaxY()));
        }
        for (Ruler.Tick tick : level ? ys : List.<Ruler.Tick>of()) {
            g.draw(new Line2D.Double(plot.getX(), y(tick, plot), plot.getMaxX(), y(tick, plot)));
        }
    }

    void paintLabels(Graphics2D g, Rectangle2D plot) {
        g.setColor(style.getAxisTickLabelsColor());
        g.setStroke(new BasicStroke(1));
        g.setFont(style.getAxisTickLabelsFont());
        for (Ruler.Tick tick : xs) {
            double x = x(tick, plot);
            g.draw(new Line2D.Double(x, plot.getMaxY(), x, plot.getMaxY() + 3));
            g.drawString(tick.label(), (float) (x - width(tick) / 2), (float) plot.getMaxY() + 6 + size());
        }
        for (Ruler.Tick tick : ys) {
            double y = y(tick, plot);
            g.draw(new Line2D.Double(plot.getX() - 3, y, plot.getX(), y));
            g.drawString(tick.label(), (float) (plot.getX() - GAP - width(tick)), (float) y + size() / 3);
        }
    }
}
