package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.examples.Inputs.MISTAKE;
import static org.perceptron4j.examples.Inputs.assertWeights;
import static org.perceptron4j.examples.Inputs.flat;
import static org.perceptron4j.examples.Inputs.known;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptron4j.core.Adaline;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Penalty;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.StopReason;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Adaline, least squares, all rivals and penalties, against scikit-learn 1.9, NumPy and published answers. */
class LinearChapterTest {
    private static final Dataset IRIS = Datasets.iris();
    private static final Dataset TWO = IRIS.selectClasses("versicolor", "virginica");

    private static int[][] lists(String name) throws IOException {
        return Files.readAllLines(Inputs.ROOT.resolve("cases").resolve(name)).stream()
                .map(line -> Stream.of(line.strip().split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    @Test
    void adalineAndLeastSquares() throws IOException {
        assertWeights(
                Adaline.of(0.1).withEpochs(50).fit(known("ten-points.csv")).model(),
                1e-9,
                -2.2982059014,
                2.1565151573,
                2.1068390884);
        assertWeights(
                Adaline.leastSquares().fit(known("ten-points.csv")).model(),
                1e-9,
                -2.4515339695,
                2.3547934824,
                2.3064833856);
        Dataset moons = known("moons-d-4.csv");
        var history = new History();
        LinearModel lms = Adaline.of(0.001).withEpochs(50).fit(moons, history).model();
        LinearModel closed = Adaline.leastSquares().fit(moons).model();
        assertWeights(lms, 1e-9, -0.1288863945, -0.0484549764, 0.1579436749);
        assertWeights(closed, 1e-9, -0.1346116678, -0.044346412, 0.1577915481);
        assertThat(Stream.of(lms, closed)
                        .map(model -> Evaluation.of(model, moons).errors()))
                .containsExactly(259, 256);
        double byHand = IntStream.range(0, 2000)
                .mapToDouble(row -> Math.pow(moons.target(row) - lms.score(moons.features(row)), 2))
                .average()
                .orElseThrow();
        assertThat(history.squaredError()[49])
                .isCloseTo(byHand, within(1e-12))
                .isGreaterThan(closed.predictions(moons).squaredError());
        assertThat(Adaline.of(0.001).fit(moons.toSparse()).model()).isEqualTo(lms);
        assertWeights(Adaline.of(5e-6).withEpochs(20_000).batch().fit(moons).model(), 1e-9, flat(closed));
        assertThat(MISTAKE.withInitialWeights(closed).settings().initialModel(2).weights())
                .isEqualTo(closed.weights());
    }

    @Test
    void leastSquaresSharesTheWeightAmongDependentColumns() throws IOException {
        Dataset ten = known("ten-points.csv");
        assertWeights(
                Adaline.leastSquares().fit(ten.selectColumns(0, 1, 1)).model(),
                1e-9,
                -2.4515339695,
                2.3547934824,
                2.3064833856 / 2,
                2.3064833856 / 2);
        assertWeights(
                Adaline.leastSquares()
                        .withoutBias()
                        .fit(Dataset.of(new double[][] {{0, 3, 4}}, new int[] {1}))
                        .model(),
                1e-15,
                0,
                0,
                0.12,
                0.16);
        assertWeights(
                Adaline.leastSquares()
                        .fit(ten.withSampleWeights(2, 1, 1, 0, 1, 1, 1, 1, 1, 1))
                        .model(),
                1e-12,
                flat(Adaline.leastSquares()
                        .fit(ten.select(0, 0, 1, 2, 4, 5, 6, 7, 8, 9))
                        .model()));
        Dataset setosa = IRIS.withLabels(
                IntStream.of(IRIS.labels()).map(label -> label == 0 ? 1 : -1).toArray());
        assertWeights(
                Adaline.leastSquares().oneVsRest().fit(IRIS).model().model(0),
                1e-12,
                flat(Adaline.leastSquares().fit(setosa).model()));
        assertThat(Adaline.of(0.001).oneVsRest().fit(IRIS).model().model(0).weights())
                .isEqualTo(Adaline.of(0.001).fit(setosa).model().weights());
    }

    @ParameterizedTest
    @CsvSource({"0.1, 50, false", "0.035, 3, false", "0.01, 10, true", "0.000305, 30, true"})
    void aRateThatDivergesNamesOneThatDoesNot(double rate, int epochs, boolean batch) {
        DoubleFunction<Learner<LinearModel>> learner = eta -> batch
                ? Adaline.of(eta).withEpochs(epochs).batch()
                : Adaline.of(eta).withEpochs(epochs);
        var history = new History();
        Throwable failure = catchThrowable(() -> learner.apply(rate).fit(TWO, history));
        assertThat(failure).isInstanceOf(ArithmeticException.class).hasMessageContaining("diverges");
        assertThat(history.result().stopReason()).isEqualTo(StopReason.FAILED);
        double named = Double.parseDouble(failure.getMessage().replaceAll(".*a rate of ([^,]+),.*", "$1"));
        assertThat(learner.apply(named).fit(TWO).model().predictions(TWO).squaredError())
                .isLessThan(2.1);
    }

    @Test
    void allRivalsAsUcasTeachesIt() {
        var run = Perceptron.classic().allRivals().fit(Dataset.of(new double[][] {{0, 0}, {1, 1}, {-1, 1}}, new int[] {
            0, 1, 2
        }));
        assertThat(run.toString()).startsWith("Converged after 4 updates in 3 epochs");
        assertThat(run.model().hyperplanes())
                .map(Inputs::flat)
                .containsExactly(new double[] {0, 0, -2}, new double[] {-2, 2, 0}, new double[] {-2, -2, 0});
        Dataset whole = Dataset.of(
                IntStream.range(0, 30)
                        .mapToObj(i -> new double[] {i * i % 7, i % 5})
                        .toArray(double[][]::new),
                IntStream.range(0, 30).map(i -> i % 4).toArray());
        Perceptron p = Perceptron.classic().withEpochs(3);
        assertThat(p.kernel(Kernel.linear())
                        .allRivals()
                        .voted()
                        .fit(whole)
                        .model()
                        .scores(1, 2))
                .isEqualTo(p.allRivals().voted().fit(whole).model().scores(1, 2));
    }

    @Test
    void charlesUniversityWithAnOrderForEachEpoch() throws IOException {
        var run = MISTAKE.withOrder(VisitOrder.perEpoch(lists("per-epoch-orders.txt")))
                .fit(known("per-epoch.csv"));
        assertThat(run.toString()).startsWith("Converged after 3 updates in 2 epochs");
        assertWeights(run.model(), 1e-8, -1, 4.09677987, 2.94439382);
        var rows = new ArrayList<Integer>();
        MISTAKE.withEpochs(3)
                .withOrder(VisitOrder.perEpoch(new int[] {3, 1, 0, 2}, new int[] {0, 2, 1, 3}))
                .trace(LogicGate.AND.dataset(), rows::add, new History());
        assertThat(rows).containsExactly(3, 1, 0, 2, 0, 2, 1, 3, 3, 1, 0, 2);
    }

    @Test
    void brownleesFolds() throws IOException {
        Perceptron p = Perceptron.classic(0.01).withTieRule(TieRule.POSITIVE).withEpochs(500);
        assertThat(CrossValidation.ofRows(lists("sonar-folds.txt"))
                        .evaluate(p, Inputs.read("sonar.csv").withPositiveClass("R"))
                        .folds())
                .map(fold -> fold.size() - fold.errors())
                .containsExactly(53, 48, 50);
    }

    @Test
    void penaltiesAgreeWithScikitLearn() throws IOException {
        Dataset moons = known("moons-d-4.csv");
        Perceptron p = Perceptron.classic(0.5).withTieRule(TieRule.MISTAKE).withEpochs(5);
        assertWeights(
                p.penalised(Penalty.l2(0.001)).fit(moons).model(), 1e-9, -8.5000000000, -9.5338626964, 8.6190436190);
        assertWeights(
                p.penalised(Penalty.l1(0.01)).fit(moons).model(), 1e-9, -3.5000000000, -4.5759630000, 5.7920235000);
    }

    /** scikit-learn's loop, which shrinks every weight at every visit, on data with many zeros. */
    @Property(tries = 60, seed = "1")
    void lazyShrinkingIsEagerShrinking(@ForAll long seed, @ForAll boolean l1) {
        var random = new Random(seed);
        double[][] x = Stream.generate(() -> random.doubles(8)
                        .map(value -> value < 0.6 ? 0 : random.nextGaussian())
                        .toArray())
                .limit(40)
                .toArray(double[][]::new);
        Dataset data = Dataset.of(x, random.ints(40, 0, 2).toArray());
        double alpha = List.of(0.001, 0.05, 0.9, 1.5).get(random.nextInt(4));
        double[] w = new double[9];
        double[] moved = new double[9];
        w[0] = 0.5;
        for (int visit = 0; visit < 400; visit++) {
            double[] row = x[visit % 40];
            int y = data.target(visit % 40);
            double step = y
                                    * (IntStream.range(0, 8)
                                                    .mapToDouble(j -> w[j + 1] * row[j])
                                                    .sum()
                                            + w[0])
                            <= 0
                    ? y
                    : 0;
            w[0] += step;
            for (int j = 1; j < 9; j++) {
                double updated = (l1 ? w[j] : w[j] * Math.max(0, 1 - alpha)) + step * row[j - 1];
                double owed = (visit + 1) * alpha + Math.signum(updated) * moved[j];
                w[j] = l1 ? Math.signum(updated) * Math.max(0, Math.abs(updated) - owed) : updated;
                moved[j] += w[j] - updated;
            }
        }
        Learner<LinearModel> learner = MISTAKE.withEpochs(10)
                .withInitialWeights(0.5, new double[8])
                .penalised(l1 ? Penalty.l1(alpha) : Penalty.l2(alpha));
        assertWeights(learner.fit(data).model(), 1e-9, w);
        assertThat(learner.fit(data.toSparse(), new History()).model())
                .isEqualTo(learner.fit(data).model());
    }

    static List<Learner<?>> learners() {
        return List.of(
                Adaline.of(0.01).averaged(),
                Adaline.annealed(0.002, 0.001).batch(),
                Adaline.of(0.01).withEpochs(5).oneVsRest().pocket(),
                Adaline.leastSquares(),
                MISTAKE.withEpochs(9).allRivals().averaged(),
                MISTAKE.withEpochs(9).oneVsRest().penalised(Penalty.l2(0.001)),
                MISTAKE.withEpochs(9).penalised(Penalty.l1(0.001)));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void eachWorksWithScalersListenersFiguresAndFiles(Learner<?> learner) throws IOException {
        Dataset rows = TWO.split(0.1, 1).train();
        var history = new History();
        Classifier model = learner.scaled(Scaling.standard()).fit(rows, history).model();
        assertThat(Evaluation.of(model, rows).accuracy()).isGreaterThan(0.85);
        assertThat(Report.of(history).html()).contains("Result");
        assertThat(Plots.curve(Curve.SQUARED_ERROR, history).chart().getTitle()).isEqualTo("Squared error by epoch");
        var bytes = new ByteArrayOutputStream();
        ModelFiles.save(model, bytes);
        Classifier loaded = ModelFiles.load(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(loaded.scores(rows.features(0))).isEqualTo(model.scores(rows.features(0)));
        assertThat(loaded.info().variant()).isEqualTo(model.info().variant());
    }

    @Test
    void ofAllBooleanFunctionsOfFourInputs1882AreSeparable() {
        double[][] corners = IntStream.range(0, 16)
                .mapToObj(corner -> IntStream.range(0, 4)
                        .mapToDouble(j -> (corner >> j) & 1)
                        .toArray())
                .toArray(double[][]::new);
        Dataset cube = Dataset.of(corners, new int[16]);
        assertThat(IntStream.range(0, 1 << 16)
                        .mapToObj(function -> IntStream.range(0, 16)
                                .map(corner -> 2 * ((function >> corner) & 1) - 1)
                                .toArray())
                        .filter(labels ->
                                Separability.of(cube.withLabels(labels)).verdict() == Separability.Verdict.SEPARABLE)
                        .count())
                .isEqualTo(1882);
    }

    @Test
    void separabilityFollowsCoversTheorem() {
        assertThat(Capacity.cover(10)).isEqualTo(1);
        assertThat(Capacity.cover(20)).isEqualTo(0.5);
        // Three standard errors of 100 trials.
        IntStream.of(10, 16, 20, 24, 40)
                .forEach(size ->
                        assertThat(Capacity.shareSeparable(size)).isCloseTo(Capacity.cover(size), within(0.15)));
    }

    @Test
    void underAPenaltyTheModelBeforeAnUpdateIsTheOneThatErred() {
        Dataset moons = DoubleMoon.of(8, 3, -4).generate(40, 1);
        for (Penalty penalty : List.of(Penalty.l2(0.1), Penalty.l1(0.5))) {
            var history = new History();
            Perceptron.classic().withEpochs(20).penalised(penalty).fit(moons, history);
            assertThat(history.updates())
                    .hasSizeGreaterThan(100)
                    .allMatch(update ->
                            update.before().predict(moons.features(update.row())) != moons.label(update.row()));
        }
    }

    @Test
    void adalineAtTheEdgeOfStabilityIsRefused() {
        assertThatThrownBy(() -> Adaline.of(1).fit(Dataset.of(new double[][] {{1}, {1}}, new int[] {1, -1})))
                .hasMessageContaining("diverges");
    }

    @Test
    void leastSquaresKeepsTheBiasBesideTimestamps() {
        Dataset data = Dataset.of(
                IntStream.range(0, 1000)
                        .mapToObj(i -> new double[] {1.7e9 + 1000 * i})
                        .toArray(double[][]::new),
                IntStream.range(0, 1000).map(i -> i < 500 ? -1 : 1).toArray());
        // The covariance over the variance, by hand.
        double slope = 250.0 / ((1000 * 1000 - 1) / 12.0) / 1000;
        LinearModel model = Adaline.leastSquares().fit(data).model();
        assertThat(model.weights()[0]).isCloseTo(slope, within(1e-14));
        assertThat(model.bias()).isCloseTo(-slope * (1.7e9 + 499_500), within(1e-4));
    }
}
