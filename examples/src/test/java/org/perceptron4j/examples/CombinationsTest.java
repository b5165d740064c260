package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelPerceptron;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Every form, task and answer with the other modules, and a learner from outside likewise. */
class CombinationsTest {
    private static final Dataset IRIS = Datasets.iris().split(0.5, 1).train();

    @TempDir
    Path folder;

    static Stream<Arguments> learners() {
        Perceptron p = Inputs.MISTAKE.withEpochs(2);
        KernelPerceptron dual = p.kernel(Kernel.rbf(0.5));
        return Stream.<PerceptronLearner<?>>of(
                        p, p.oneVsRest(), p.multiclass(), dual, dual.oneVsRest(), dual.multiclass())
                .flatMap(each -> Stream.<Learner<?>>of(each, each.averaged(), each.voted(), each.pocket())
                        .map(learner -> Arguments.of(
                                learner,
                                each == p || each == dual ? IRIS.selectClasses("versicolor", "virginica") : IRIS)));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void worksWithScalersFoldsFilesAndPictures(Learner<?> plain, Dataset data) throws IOException {
        Learner<?> learner = plain.scaled(Scaling.standard());
        var history = new History();
        Classifier model = learner.fit(data, history).model();

        for (Classifier saved : List.of(model, history.updates().get(3).after())) {
            ModelFiles.save(saved, folder.resolve("model.json"));
            Classifier loaded = ModelFiles.load(folder.resolve("model.json"));
            assertThat(loaded.info().variant()).isEqualTo(model.info().variant());
            for (int row = 0; row < data.size(); row++) {
                assertThat(loaded.scores(data.features(row))).isEqualTo(saved.scores(data.features(row)));
            }
        }
        assertThat(CrossValidation.stratified(3, 1)
                        .evaluate(learner, data)
                        .accuracy()
                        .mean())
                .isGreaterThan(0.6);
        assertThat(Evaluation.of(model, data).mse()).isEqualTo(history.mse()[1]);
        Report.of(history).save(folder.resolve("report.html"));
        assertThat(Files.readString(folder.resolve("report.html"))).contains("Update 2 of");
        assertThat(Plots.boundary(data, model).withSize(400, 300).image().getWidth())
                .isEqualTo(400);
    }

    @Test
    void winnowUsesHistoryCurvesEvaluationAndFolds() throws IOException {
        // Each of three classes has two bits of its own, of which at least one is set. The other 94 are noise.
        var random = new Random(1);
        double[][] bits = new double[300][];
        int[] labels = random.ints(300, 0, 3).toArray();
        Arrays.setAll(bits, row -> random.ints(100, 0, 2).asDoubleStream().toArray());
        for (int row = 0; row < 300; row++) {
            Arrays.fill(bits[row], 0, 6, 0);
            bits[row][2 * labels[row] + random.nextInt(2)] = 1;
        }
        Dataset data = Dataset.of(bits, labels);
        var history = new History();
        var run = new Winnow().fit(data, history);

        assertThat(run.converged()).isTrue();
        // Littlestone: a disjunction of k among n features takes at most 2 + 3k(1 + log2 n) mistakes.
        assertThat((double) run.updates()).isLessThan(3 * (2 + 3 * 2 * (1 + Math.log(100) / Math.log(2))));
        assertThat(history.updates()).hasSize((int) run.updates());
        assertThat(history.mse()).endsWith(0);
        assertThat(Evaluation.of(run.model(), data).rocAuc()).isEqualTo(1);
        assertThat(CrossValidation.stratified(3, 1)
                        .evaluate(new Winnow(), data)
                        .accuracy()
                        .mean())
                .isGreaterThan(0.9);
        assertThat(Separability.explain(run)).startsWith("Converged").doesNotContain("at most");
        assertThat(new Winnow().fit(data, TrainingListener.stopWhen(e -> true)).epochs())
                .isOne();
        Plots.curve(Curve.MSE, history).save(folder.resolve("mse.png"));
        Report.of(history).save(folder.resolve("report.html"));
    }

    @Test
    void aFailedRunCanBePlottedUpToTheFailure() throws IOException {
        Dataset data = Dataset.of(new double[][] {{1, 0}, {0, 1}, {1, 1}}, new int[] {1, -1, -1});
        var history = new History();
        Perceptron exploding =
                Perceptron.classic((epoch, planned) -> epoch < 2 ? 1 : 1e308).withMargin(5);
        assertThatThrownBy(() -> exploding.fit(data, history)).isInstanceOf(ArithmeticException.class);

        for (Figure figure : List.of(
                Plots.curve(Curve.MSE, history),
                Plots.mseAfterEachUpdate(history),
                Plots.boundaryAfterEachEpoch(history))) {
            assertThat(figure.withSize(400, 300).image().getWidth()).isEqualTo(400);
        }
    }

    @Test
    void anInterruptGivesNoResultFromCutRuns() {
        Learner<?> learner = Perceptron.classic().multiclass();
        for (ThrowingCallable work : List.<ThrowingCallable>of(
                () -> CrossValidation.stratified(5, 1).evaluate(learner, IRIS),
                () -> Summary.overSeeds(20, seed -> learner.fit(IRIS).epochs()))) {
            Thread.currentThread().interrupt();
            Throwable thrown = catchThrowable(work);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(thrown).isInstanceOf(CancellationException.class);
        }
        Thread caller = Thread.currentThread();
        Throwable thrown = catchThrowable(() -> Summary.overSeeds(20, seed -> {
            caller.interrupt();
            return learner.fit(IRIS).epochs();
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class);
    }

    @Test
    void anAverageOfIrisGoesOnUntilItIsRight() {
        Dataset two = Datasets.iris().selectClasses("setosa", "versicolor");
        assertThat(Evaluation.of(Perceptron.classic().averaged().fit(two).model(), two)
                        .errors())
                .isZero();
    }

    @Test
    void rowsOfWeightZeroPlayNoPartInAnExplanation() {
        Dataset xor = LogicGate.XOR.dataset();
        assertThat(Separability.explain(Inputs.MISTAKE.fit(xor.withSampleWeights(1, 1, 1, 0))))
                .contains("is separable");
        Dataset twice = Dataset.concat(List.of(xor.withSampleWeights(0, 0, 0, 0), xor));
        assertThat(Separability.of(twice).conflictingRows()).containsExactly(4, 5, 6, 7);
    }
}
