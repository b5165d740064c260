package org.perceptron4j.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.datasets.SeparablePoints;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.internal.chart.Style;

/** What is drawn agrees with what the model predicts. */
class GeometryTest {
    private static final Dataset MOONS = DoubleMoon.of(8, 3, -4).generate(200, 1);
    private static final Perceptron TEN = Perceptron.classic().withEpochs(10);

    static Stream<Named<Classifier>> models() {
        return Stream.of(
                Named.of("trained", TEN.fit(MOONS).model()),
                Named.of(
                        "other class positive",
                        TEN.fit(MOONS.withPositiveClass(-1)).model()),
                Named.of("vertical", LinearModel.of(-3, 1, 0)),
                Named.of("horizontal", LinearModel.of(1, 0, -1)),
                Named.of("zero weights", LinearModel.of(0, 0, 0)),
                Named.of(
                        "zero weights, ties positive",
                        TEN.withTieRule(TieRule.POSITIVE)
                                .fit(MOONS.selectClasses("1"))
                                .model()),
                Named.of("only a bias", LinearModel.of(1, 0, 0)),
                Named.of("rbf", TEN.kernel(Kernel.rbf(0.1)).fit(MOONS).model()),
                Named.of("voted", TEN.voted().fit(MOONS).model()),
                Named.of(
                        "polynomial features",
                        TEN.scaled(Scaling.polynomial(3), Scaling.standard())
                                .fit(MOONS)
                                .model()),
                Named.of(
                        "multiclass",
                        TEN.multiclass()
                                .fit(MOONS.withLabels(IntStream.range(0, 200)
                                        .map(i -> MOONS.feature(i, 0) > 9 ? 2 : MOONS.label(i))
                                        .toArray()))
                                .model()));
    }

    @ParameterizedTest
    @MethodSource("models")
    void eachPixelHasTheColourOfItsPrediction(Classifier model) {
        XYChart chart = Plots.boundary(MOONS, model).chart();
        chart.getSeriesCollection().stream()
                .filter(XYSeries::isShowInLegend)
                .forEach(series -> series.setEnabled(false));
        BufferedImage image = paint(chart);
        int checked = 0;
        for (int px = 150; px < 650; px += 11) {
            for (int py = 80; py < 490; py += 11) {
                Set<Integer> nearby = new HashSet<>();
                for (int corner = 0; corner < 4; corner++) {
                    nearby.add(model.predict(
                            chart.getChartXFromCoordinate(px + corner % 2 * 10 - 5),
                            chart.getChartYFromCoordinate(py + corner / 2 * 10 - 5)));
                }
                if (nearby.size() == 1) {
                    Color expected = Style.tint(
                            Style.colour(
                                    model.classes().indexOf(nearby.iterator().next())),
                            0.14);
                    assertThat(image.getRGB(px, py)).as("pixel %d, %d", px, py).isEqualTo(expected.getRGB());
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(1500);
    }

    @Property(tries = 25, seed = "1")
    void theLineHasScoreZeroAndTheScalesAreEqual(
            @ForAll @IntRange(max = 11) int twelfths, @ForAll @IntRange(min = 500, max = 900) int width) {
        LinearModel model = LinearModel.of(0.5, Math.cos(twelfths * Math.PI / 6), Math.sin(twelfths * Math.PI / 6));
        XYChart chart = Plots.boundary(MOONS, model).withSize(width, 500).chart();
        paint(chart);
        XYSeries line = chart.getSeries("boundary");
        assertThat(line.getXData()).hasSize(3);
        for (int i = 1; i < 3; i++) {
            assertThat(model.score(line.getXData()[i], line.getYData()[i])).isCloseTo(0, within(1e-9));
        }
        assertThat(chart.getScreenXFromChart(5) - chart.getScreenXFromChart(0))
                .isCloseTo(chart.getScreenYFromChart(0) - chart.getScreenYFromChart(5), withinPercentage(2));
        assertThat(chart.getSeries("misclassified").getXData())
                .hasSize(Evaluation.of(model, MOONS).errors());
    }

    @Test
    void aProjectionKeepsEachRowOnItsSide() {
        Dataset data = SeparablePoints.of(12, 0.1, 1).generate(80, 1);
        Separability separability = Separability.of(data);
        XYChart chart = Plots.margin(separability).chart();
        double boundary = chart.getSeries("widest margin").getXData()[1];
        double halfBand = Math.abs(chart.getSeries("margin band").getXData()[1] - boundary);
        assertThat(DoubleStream.of(chart.getSeries("class 1").getXData()).min().orElseThrow())
                .isCloseTo(boundary + halfBand, within(1e-9));
        assertThat(DoubleStream.of(chart.getSeries("class -1").getXData()).max().orElseThrow())
                .isCloseTo(boundary - halfBand, within(1e-9));
        assertThat(chart.getSeries("support rows").getXData()).hasSameSizeAs(separability.supportRows());
    }

    @Test
    void framesMarkTheRowOfTheirUpdate() {
        var history = new History();
        Perceptron.classic().fit(LogicGate.AND.dataset(), history);
        List<Figure> frames = Animation.ofUpdates(history).frames();
        assertThat(frames).hasSize(11);
        for (int i = 0; i < 10; i++) {
            XYSeries mistake = frames.get(i).chart().getSeries("mistake");
            assertThat(new double[] {mistake.getXData()[0], mistake.getYData()[0]})
                    .isEqualTo(history.start()
                            .data()
                            .features(history.updates().get(i).row()));
        }
    }

    @Test
    void curvesShowTheHistory() {
        var history = new History();
        TEN.fit(MOONS, history);
        assertThat(Plots.curves(Curve.RMSE, Map.of("run", history))
                        .chart()
                        .getSeries("run")
                        .getYData())
                .isEqualTo(history.rmse());
        XYChart chart = Plots.trainingAndValidation(history, MOONS).chart();
        assertThat(chart.getSeries("validation").getYData())
                .isEqualTo(chart.getSeries("training").getYData());
        assertThat(Plots.mseAfterEachUpdate(history).chart().getSeriesCollection())
                .last()
                .extracting(XYSeries::getYData)
                .isEqualTo(history.mseAfterEachUpdate());
        assertThat(Plots.updatesAgainstBound(new double[] {100, Double.POSITIVE_INFINITY}, new double[] {10, 5})
                        .chart()
                        .getSeries("one run")
                        .getXData())
                .containsExactly(2);
    }

    @Test
    void barsAndCellsHaveTheirCounts() {
        XYChart bars = Plots.histogram(Summary.of(1, 1, 1, 2, 4)).chart();
        int bar = Style.tint(Style.colour(0), 0.8).getRGB();
        assertThat(List.of(colourAt(bars, 1.3, 2.8), colourAt(bars, 2.3, 0.8), colourAt(bars, 4, 0.8)))
                .containsOnly(bar);
        assertThat(List.of(colourAt(bars, 2.3, 1.3), colourAt(bars, 3, 0.5))).doesNotContain(bar);

        // Every row is predicted as the second class, and three of four belong to the first, which is the top row.
        XYChart cells = Plots.confusion(Evaluation.of(LinearModel.of(1, 0, 0), LogicGate.AND.dataset()))
                .chart();
        assertThat(colourAt(cells, 1.3, 1.3)).isEqualTo(Style.colour(0).getRGB());
    }

    private static int colourAt(XYChart chart, double x, double y) {
        return paint(chart).getRGB((int) chart.getScreenXFromChart(x), (int) chart.getScreenYFromChart(y));
    }

    private static BufferedImage paint(XYChart chart) {
        return org.knowm.xchart.BitmapEncoder.getBufferedImage(chart);
    }
}
