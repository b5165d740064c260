package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.Cases.XOR;
import static org.perceptron4j.core.Cases.flat;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixSparseCSC;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each relative against a plain loop of its own. */
class FamilyTest {
    @Property(tries = 200, seed = "7")
    void observersMatchAPlainLoop(
            @ForAll TieRule tie,
            @ForAll Orders order,
            @ForAll @IntRange(min = 2, max = 30) int size,
            @ForAll long seed) {
        Dataset data = PlainLoopProperties.Values.SMALL_INTEGERS.dataset(size, 3, 0.15, new Random(seed));
        Perceptron perceptron =
                Perceptron.classic().withTieRule(tie).withEpochs(5).withOrder(order.of(size, seed));
        var plain = new PlainLoop(data);
        plain.tie = tie;
        var visited = new ArrayList<double[]>();
        plain.afterVisit = w -> visited.add(w.clone());
        order.run(plain, size, seed, 5);
        ToIntFunction<Double> sign = score -> score > 0 || score == 0 && tie == TieRule.POSITIVE ? 1 : -1;

        double[] mean = IntStream.range(0, 4)
                .mapToDouble(j -> visited.stream().mapToDouble(w -> w[j]).sum() / visited.size())
                .toArray();
        assertThat(flat(perceptron.averaged().fit(data).model())).containsExactly(mean, within(0.0));

        double[] pocket = Stream.concat(Stream.of(new double[4]), visited.stream())
                .min(Comparator.comparingLong(w -> IntStream.range(0, size)
                        .filter(i -> sign.applyAsInt(PlainLoop.score(w, data.features(i))) != data.label(i))
                        .count()))
                .orElseThrow();
        assertThat(flat(perceptron.pocket().fit(data).model())).isEqualTo(pocket);

        VotedModel voted = perceptron.voted().fit(data).model();
        assertThat(LongStream.of(voted.votes()).sum()).isEqualTo(visited.size());
        assertThat(flat(voted.vectors().get(voted.votes().length - 1))).isEqualTo(plain.w);
        for (int i = 0; i < size; i++) {
            double[] x = data.features(i);
            assertThat(voted.score(x))
                    .isEqualTo(visited.stream()
                            .mapToInt(w -> sign.applyAsInt(PlainLoop.score(w, x)))
                            .sum());
        }
    }

    @Property(tries = 200, seed = "8")
    void theLinearKernelEqualsThePrimalOnIntegers(
            @ForAll TieRule tie, @ForAll Orders order, @ForAll boolean bias, @ForAll long seed) {
        Dataset data = PlainLoopProperties.Values.SMALL_INTEGERS.dataset(25, 4, 0.05, new Random(seed));
        Perceptron perceptron =
                Perceptron.classic().withTieRule(tie).withEpochs(8).withOrder(order.of(25, seed));
        perceptron = bias ? perceptron : perceptron.withoutBias();
        var primal = perceptron.fit(data);
        var dual = perceptron.kernel(Kernel.linear()).fit(data);
        assertThat(dual.toString()).isEqualTo(primal.toString());
        assertThat(dual.model().scores(data)).containsExactly(primal.model().scores(data), within(0.0));
    }

    @Test
    void liHangsDualForm() {
        KernelModel model = MISTAKE.withOrder(VisitOrder.firstMistake())
                .kernel(Kernel.linear())
                .fit(Cases.LI_HANG)
                .model();
        assertThat(model.alphas()).containsExactly(2, 0, 5);
        assertThat(model.supportRows()).containsExactly(0, 2);
        assertThat(model).hasToString("b = -3, 2 support rows");
    }

    @Test
    void kernelsFollowTheirFormulasAndSeparateXor() {
        double[] a = {1, 2};
        double[] b = {3, -1};
        assertThat(Kernel.polynomial(3, 2).apply(a, b)).isEqualTo(27);
        assertThat(Kernel.rbf(0.5).apply(a, b)).isCloseTo(Math.exp(-6.5), within(1e-15));
        Kernel own = (u, v) -> Math.pow(u[0] * v[0] + u[1] * v[1] + 1, 2);
        for (Kernel kernel : List.of(Kernel.rbf(1), Kernel.polynomial(2, 1), own)) {
            assertThat(MISTAKE.kernel(kernel).fit(XOR).converged()).isTrue();
        }
        assertThat(MISTAKE.kernel(own).fit(XOR).model().alphas())
                .isEqualTo(
                        MISTAKE.kernel(Kernel.polynomial(2, 1)).fit(XOR).model().alphas());
    }

    @Test
    void batchRule() throws IOException {
        var run = MISTAKE.batch().fit(Cases.read("batch-twenty-points.csv"));
        assertThat(run.updates()).isEqualTo(23);
        assertThat(flat(run.model())).containsExactly(new double[] {34, -30.4, 34.1}, within(1e-9));
    }

    @Test
    void princetonsOneVsRest() {
        Dataset data =
                Dataset.of(new double[][] {{3, 4, 5}, {2, 0, -2}, {-2, 0, 2}, {5, 4, 3}}, new int[] {1, 0, 1, 0});
        MulticlassModel model = Perceptron.classic()
                .withoutBias()
                .withEpochs(1)
                .oneVsRest()
                .fit(data)
                .model();
        assertThat(model).hasToString("[0: b = 0, w = [2, 0, -2], 1: b = 0, w = [-2, 0, 2]]");
    }

    @Property(tries = 60, seed = "9")
    void oneVsRestIsAPerceptronPerClass(
            @ForAll TieRule tie, @ForAll @IntRange(min = 2, max = 10) int classes, @ForAll long seed) {
        Dataset data = Cases.noisy(50, 6, classes, seed);
        Perceptron perceptron = Perceptron.annealed(0.3, 0.1)
                .withTieRule(tie)
                .withEpochs(4)
                .withOrder(VisitOrder.shuffledEachEpoch(seed));
        for (int label : data.classes().labels()) {
            Dataset one = data.withLabels(IntStream.of(data.labels())
                    .map(other -> other == label ? 1 : -1)
                    .toArray());
            assertThat(perceptron.oneVsRest().fit(data).model().model(label))
                    .isEqualTo(perceptron.fit(one).model());
            assertThat(perceptron.oneVsRest().averaged().fit(data).model().model(label))
                    .isEqualTo(perceptron.averaged().fit(one).model());
        }
    }

    @Property(tries = 60, seed = "10")
    void argmaxMovesTheTrueAndThePredictedClass(@ForAll @IntRange(min = 2, max = 10) int classes, @ForAll long seed) {
        Dataset data = Cases.noisy(40, 5, classes, seed);
        double[][] w = new double[classes][6];
        double[][] sums = new double[classes][6];
        for (int visit = 0; visit < 3 * 40; visit++) {
            double[] x = data.features(visit % 40);
            int own = data.label(visit % 40);
            int predicted = IntStream.range(0, classes)
                    .boxed()
                    .max(Comparator.comparingDouble(k -> PlainLoop.score(w[k], x)))
                    .orElseThrow();
            for (int j = 0; j < 6; j++) {
                double move = predicted == own ? 0 : j == 0 ? 1 : x[j - 1];
                w[own][j] += move;
                w[predicted][j] -= move;
                for (int k = 0; k < classes; k++) {
                    sums[k][j] += w[k][j] / 120;
                }
            }
        }
        MulticlassPerceptron learner = Perceptron.classic().withEpochs(3).multiclass();
        for (int k = 0; k < classes; k++) {
            assertThat(flat(learner.fit(data).model().model(k))).isEqualTo(w[k]);
            assertThat(flat(learner.averaged().fit(data).model().model(k))).containsExactly(sums[k], within(1e-11));
        }
    }

    @ParameterizedTest
    @EnumSource(TieRule.class)
    void argmaxOfTwoClassesIsTheBinaryRule(TieRule tie) {
        Perceptron perceptron = Perceptron.classic().withTieRule(tie);
        MulticlassModel model = perceptron.multiclass().fit(AND).model();
        assertThat(flat(model.model(1))).isEqualTo(flat(perceptron.fit(AND).model()));
        assertThat(model.predict(AND)).isEqualTo(AND.labels());
    }

    @Test
    void earlyStoppingKeepsTheBestModel() {
        var split = Cases.noisy(300, 8, 2, 3).split(0.5, 1);
        var stopping = new EarlyStopping<LinearModel>(split.test(), 3);
        var errors = new ArrayList<Double>();
        var run = MISTAKE.fit(
                split.train(),
                stopping,
                TrainingListener.eachEpoch(
                        e -> errors.add(e.model().predictions(split.test()).errorRate())));
        assertThat(run.stopReason()).isEqualTo(StopReason.LISTENER);
        assertThat(stopping.bestEpoch())
                .isEqualTo(errors.indexOf(Collections.min(errors)) + 1)
                .isEqualTo(run.epochs() - 3);
        assertThat(stopping.bestModel())
                .isEqualTo(MISTAKE.withEpochs(stopping.bestEpoch())
                        .fit(split.train())
                        .model());
    }

    @Test
    void aStepRuleSeesTheMistake() {
        // Passive-aggressive: each update leaves its row exactly on the margin.
        Perceptron aggressive = Perceptron.classic()
                .withMargin(1)
                .withEpochs(2)
                .withStepRule((step, agreement, norm) -> (1 - agreement) / norm);
        Dataset data = Cases.noisy(20, 3, 2, 1);
        for (Learner<? extends BinaryClassifier> learner :
                List.of(aggressive, aggressive.withoutBias(), aggressive.kernel(Kernel.rbf(1)))) {
            var agreements = new ArrayList<Double>();
            learner.fit(
                    data,
                    TrainingListener.<BinaryClassifier>eachUpdate(
                            u -> agreements.add(data.target(u.row()) * u.after().score(data.features(u.row())))));
            assertThat(agreements).isNotEmpty();
            assertThat(agreements)
                    .filteredOn(agreement -> Math.abs(agreement - 1) > 1e-12)
                    .isEmpty();
        }
    }

    @Test
    void anAverageOrVoteGoesOnUntilItIsRightOrWarns() {
        Dataset data = Dataset.of(new double[][] {{3}, {2}, {1}, {4}}, new int[] {-1, -1, -1, 1});
        for (Learner<?> learner : List.of(
                MISTAKE.averaged(), MISTAKE.voted(), MISTAKE.multiclass().averaged())) {
            TrainingResult<?> run = learner.fit(data);
            assertThat(run.converged()).isTrue();
            assertThat(run.model().predict(data)).isEqualTo(data.labels());
            assertThat(run.epochs()).isGreaterThan(MISTAKE.fit(data).epochs());
            assertThat(learner.fit(data, TrainingListener.stopWhen(e -> e.epoch() == run.epochs() - 1))
                            .converged())
                    .isFalse();
        }
        assertThat(Cases.logOf(() -> assertThat(MISTAKE.withMaxEpochs(32)
                                .averaged()
                                .fit(Cases.line(3, 4))
                                .converged())
                        .isFalse()))
                .singleElement()
                .asString()
                .contains("WARN", "average or vote is still wrong");
    }

    @Test
    void thePocketCountsErrorsWithTheirWeights() {
        // No line gets the positive row right without a negative one, so unweighted it is best to give it up.
        Dataset data = Dataset.of(new double[][] {{0}, {1}, {2}, {3}, {4}}, new int[] {-1, -1, 1, -1, -1});
        assertThat(MISTAKE.withEpochs(99).pocket().fit(data).model().predict(2)).isEqualTo(-1);
        assertThat(MISTAKE.withEpochs(99)
                        .withBalancedClasses()
                        .withClassWeight(1, 2)
                        .pocket()
                        .fit(data)
                        .model()
                        .predict(2))
                .isEqualTo(1);
    }

    @Test
    void aStepOfZeroIsNoUpdate() {
        Dataset or = Dataset.of(Cases.SQUARE, new int[] {-1, 1, 1, 1});
        Perceptron byHand = Perceptron.classic(0.1)
                .withMargin(1)
                .withStepRule((step, agreement, squaredNorm) -> Math.min(step, (1 - agreement) / squaredNorm));
        for (Perceptron aggressive : List.of(byHand, Perceptron.passiveAggressive(0.1))) {
            var run = aggressive.fit(or);
            assertThat(run.converged()).isTrue();
            assertThat(run.stopReason()).isEqualTo(StopReason.CLEAN_EPOCH);
            assertThat(flat(run.model())).containsExactly(new double[] {-1, 2, 2}, within(1e-9));
        }
        assertThat(MISTAKE.withStepRule((step, agreement, norm) -> 0).fit(or))
                .hasToString("Not converged after 0 updates in 1 epoch (an epoch had no update)");
    }

    @Test
    void miraTakesBerkeleysStep() {
        Dataset data = Cases.noisy(30, 3, 3, 1);
        var steps = new ArrayList<Double>();
        Perceptron.mira(0.4).withoutBias().withEpochs(3).multiclass().fit(data, TrainingListener.eachUpdate(update -> {
            double[] f = data.features(update.row());
            double[] scores = update.before().scores(f);
            double behind = scores[update.before().predict(f)] - scores[data.label(update.row())];
            assertThat(update.step())
                    .isCloseTo(Math.min(0.4, (behind + 1) / (2 * ConvergenceProperties.dot(f, f))), within(1e-15));
            steps.add(update.step());
        }));
        assertThat(steps).contains(0.4).anyMatch(step -> step < 0.4);
    }

    @Test
    void aMillionSparseFeaturesCostNothingPerRow() {
        var matrix = new DMatrixSparseCSC(2000, 1_000_000, 2000);
        IntStream.range(0, 2000).forEach(row -> matrix.nz_rows[row] = row);
        Arrays.fill(matrix.nz_values, 1);
        Arrays.setAll(matrix.col_idx, column -> column / 500);
        matrix.nz_length = 2000;
        Dataset data =
                Dataset.of(matrix, IntStream.range(0, 2000).map(row -> row % 2).toArray());
        for (Learner<?> learner : List.of(
                MISTAKE,
                MISTAKE.averaged(),
                MISTAKE.voted(),
                MISTAKE.multiclass().averaged())) {
            assertThat(Cases.bytesAllocatedBy(() -> learner.fit(data))).isLessThan(200_000_000);
        }
    }

    @Test
    void whatMakesNoSenseIsRefusedWhereItIsBuilt() {
        refused(() -> MISTAKE.withInitialWeights(0, 1, 1).kernel(Kernel.linear()), "withInitialWeights");
        refused(() -> MISTAKE.withBalancedClasses().online(2), "withClassWeight");
        refused(() -> MISTAKE.withoutBias().online(LinearModel.of(1, 1)), "withoutBias");
        refused(() -> Kernel.rbf(0), "Gamma");
        refused(() -> Kernel.polynomial(0, 1), "degree");
        refused(() -> new EarlyStopping<>(AND, 0), "patience");
        refused(() -> MISTAKE.scaled(), "at least one");
    }

    @ParameterizedTest
    @MethodSource("org.perceptron4j.core.Combination#all")
    void theSettingsOfARunMakeTheSameLearnerAgain(Combination combination) {
        Dataset data = Cases.noisy(20, 3, combination.classes(), 1);
        var run = combination.of(Perceptron.classic(0.5).withEpochs(2)).fit(data);
        var again = run.settings()
                .learner(run.settings().variant().orElseThrow(), same -> same)
                .fit(data);
        assertThat(again.model().info().variant()).isEqualTo(run.model().info().variant());
        assertThat(again.model().predictions(data).allScores())
                .isEqualTo(run.model().predictions(data).allScores());
    }
}
