package org.perceptron4j.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
import org.perceptron4j.core.Adaline;
import org.perceptron4j.core.CalibratedModel;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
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
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.Regions;
import org.perceptron4j.plot.internal.scene.Boundaries;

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

    static Stream<Named<Learner<?>>> linearLearners() {
        return Stream.<Learner<?>>of(TEN, TEN.pocket(), TEN.multiclass(), TEN.oneVsRest(), Adaline.leastSquares())
                .<Learner<?>>flatMap(plain -> Stream.of(
                        plain,
                        plain.scaled(Scaling.standard()),
                        plain.scaled(Scaling.maxAbs(), Scaling.minMax()),
                        plain.scaled(Scaling.standard()).calibrated()))
                .map(learner -> Named.of(learner.toString(), learner));
    }

    @ParameterizedTest
    @MethodSource("linearLearners")
    void eachRowLiesInTheRegionOfItsPrediction(Learner<?> learner) {
        var random = new Random(1);
        boolean takesThree = learner.toString().matches(".*(multiclass|oneVsRest).*");
        int[] labels =
                IntStream.range(0, 90).map(row -> row % (takesThree ? 3 : 2)).toArray();
        double[][] rows = IntStream.of(labels)
                .mapToObj(label -> IntStream.range(0, 6)
                        .mapToDouble(j -> Math.pow(7, j - 2) * (random.nextGaussian() + 2 + (j % 3 == label ? 1 : 0)))
                        .toArray())
                .toArray(double[][]::new);
        Dataset data = Dataset.of(rows, labels);
        Classifier model = learner.fit(data).model();
        Cloud cloud = new Boundaries(data, model, 100).cloud();
        Regions regions = Regions.of(model, cloud.view, cloud.box, 1);
        assertThat(cloud.view.note).contains("keeps its distance");
        for (int row = 0; row < rows.length; row++) {
            assertThat(regions.areas.get(model.predict(rows[row])).contains(cloud.xs[row], cloud.ys[row]))
                    .as("row %d", row)
                    .isTrue();
        }
    }

    @Test
    void regionsFillAChosenRange() {
        Figure and = Plots.boundary(LogicGate.AND.dataset(), LinearModel.of(-3, 2, 2));
        for (Figure wide : List.of(
                and.withRange(-9, 9, -9, 9),
                and.withChart(chart -> chart.getStyler()
                        .setXAxisMin(-9.0)
                        .setXAxisMax(9.0)
                        .setYAxisMin(-9.0)
                        .setYAxisMax(9.0)))) {
            XYChart chart = wide.chart();
            paint(chart);
            assertThat(colourAt(chart, -8.5, -8.5))
                    .isEqualTo(Style.tint(Style.colour(0), 0.14).getRGB());
            assertThat(colourAt(chart, 8.5, 8.5))
                    .isEqualTo(Style.tint(Style.colour(1), 0.14).getRGB());
        }
        assertThatIllegalArgumentException().isThrownBy(and.withLogX()::image).withMessageContaining("logarithmic");
        assertThatIllegalArgumentException()
                .isThrownBy(and.withRange(1, 0, 0, 1)::image)
                .withMessageContaining("smaller");
    }

    @Test
    void aShortRunNamesEachBoundaryAndShowsItsWeights() {
        var history = new History();
        Perceptron.classic().fit(LogicGate.AND.dataset(), history);
        XYChart trail = Plots.boundaryAfterEachUpdate(history).chart();
        // x1 + x2 + 1 = 0 passes outside the rows' own range.
        XYSeries first = trail.getSeries("1: w = (1, 1), b = 1");
        assertThat(first.getXData()[1] + first.getYData()[1]).isCloseTo(-1, within(1e-9));
        assertThat(first.getLineColor())
                .isNotEqualTo(trail.getSeries("2: w = (1, 1), b = 0").getLineColor());

        XYChart frame = Animation.ofUpdates(history).frames().get(3).chart();
        XYSeries arrow = frame.getSeries("direction of w");
        assertThat(frame.getTitle()).endsWith("w = (2, 1), b = 0");
        assertThat(arrow.getXData()[2] - arrow.getXData()[1])
                .isPositive()
                .isCloseTo(2 * (arrow.getYData()[2] - arrow.getYData()[1]), within(1e-9));
    }

    @Test
    void aNarrowRangeOfALongCurveShowsEveryEpoch() {
        var history = new History();
        Perceptron.classic().withEpochs(20_000).fit(LogicGate.AND.dataset(), history);
        Figure curve = Plots.curves(Curve.UPDATES, Map.of("run", history));
        assertThat(curve.withLogX().chart().getSeries("run").getYData()).startsWith(1, 3, 3, 2, 1, 0);
        assertThat(curve.withRange(9000, 9002, 0, 4).chart().getSeries("run").getXData())
                .containsExactly(8999, 9000, 9001, 9002, 9003);
    }

    @Test
    void aPocketsCurveStandsBesideTheWorkingWeights() {
        var history = new History();
        TEN.pocket().fit(MOONS, history);
        XYChart chart = Plots.mseAfterEachUpdate(history).chart();
        assertThat(chart.getSeries("working weights").getYData()).isEqualTo(history.mseAfterEachUpdate());
        assertThat(chart.getSeries("pocket, by epoch").getYData()).isEqualTo(history.mse());
    }

    @Test
    void weightImagesRunRowByRowFromTheTopLeft() {
        XYChart chart = Plots.weightImages(LinearModel.of(0, 5, 0, 0, -5), 2).chart();
        paint(chart);
        assertThat(colourAt(chart, 0.5, -0.7)).isEqualTo(Style.colour(0).getRGB());
        assertThat(colourAt(chart, 1.5, -1.7)).isEqualTo(Style.colour(5).getRGB());
        assertThatIllegalArgumentException().isThrownBy(() -> Plots.weightImages(LinearModel.of(0, 1, 2, 3), 2));
    }

    @Test
    void theRocCurveHasACornerForEachScore() {
        // The example in scikit-learn's documentation of roc_curve.
        Dataset data = Dataset.of(new double[][] {{0.1}, {0.4}, {0.35}, {0.8}}, new int[] {-1, -1, 1, 1});
        XYChart chart = Plots.roc(data, LinearModel.of(0, 1), "1").chart();
        assertThat(chart.getSeries("1").getXData()).containsExactly(0, 0, 0.5, 0.5, 1);
        assertThat(chart.getSeries("1").getYData()).containsExactly(0, 0.5, 0.5, 1, 1);
        assertThat(chart.getTitle()).endsWith("0.7500");
    }

    @Test
    void reliabilityComparesProbabilitiesWithShares() {
        // Log-odds of ln 3 are a probability of 3/4.
        Classifier model = CalibratedModel.of(LinearModel.of(0, 1), new double[] {Math.log(3)}, new double[1]);
        Dataset data = Dataset.of(new double[][] {{1}, {1}, {-1}}, new int[] {1, -1, -1});
        XYSeries curve = Plots.reliability(data, model).chart().getSeries("model");
        assertThat(curve.getXData()).containsExactly(new double[] {0.25, 0.75}, within(1e-12));
        assertThat(curve.getYData()).containsExactly(0, 0.5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plots.reliability(data, LinearModel.of(0, 1)))
                .withMessageContaining("calibrated");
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
                .containsExactly(100);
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
