package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Small behaviours on which other results rest. */
class EdgesTest {
    @Test
    void modelsDifferInWeightsBiasOrClasses() {
        LinearModel model = LinearModel.of(1, 2, 3);
        assertThat(model)
                .isEqualTo(LinearModel.of(1, 2, 3))
                .hasSameHashCodeAs(LinearModel.of(1, 2, 3))
                .isNotIn(LinearModel.of(0, 2, 3), LinearModel.of(1, 2, 4), model.withClasses(Classes.of(0, 1)));
        model.weightVector().set(0, 9);
        assertThat(model.weightVector().data).containsExactly(2, 3);
        refused(() -> LinearModel.of(Double.NaN, 1), "bias");
    }

    @Test
    void settingsKeepTheKindOfPerceptron() {
        assertThat(Perceptron.annealed(1, 0.1).withEpochs(2)).isInstanceOf(AnnealedPerceptron.class);
        assertThat(MISTAKE).isInstanceOf(ClassicPerceptron.class);
    }

    @Test
    void everyLearnerReportsItsStepAndCanBeStoppedAtAnUpdate() {
        Perceptron p = Perceptron.classic(0.25).withEpochs(5);
        for (Learner<?> learner : List.of(
                p.batch(), p.kernel(Kernel.rbf(1)), p.oneVsRest(), p.multiclass(), p.scaled(Scaling.standard()))) {
            assertThat(learner.fit(Cases.XOR, new TrainingListener<Classifier>() {
                                @Override
                                public boolean stopsAfterUpdate(Update<?> update) {
                                    return update.step() == 0.25;
                                }
                            })
                            .updates())
                    .isOne();
        }
    }

    @Test
    void overflowIsCaughtInTheBiasTheBatchAndSelectedRows() {
        Dataset huge = Dataset.of(new double[][] {{1e308}, {1e308}}, new int[] {1, 1});
        for (Runnable fit : List.<Runnable>of(
                () -> MISTAKE.withInitialWeights(1e308, 0)
                        .withMargin(1.5e308)
                        .withClassWeight(1, 1e308)
                        .withMaxUpdates(1)
                        .fit(Cases.line(0, 0).select(1)),
                () -> Perceptron.classic(2).fit(huge.select(0)),
                () -> Perceptron.classic(2).fit(Dataset.concat(List.of(huge, huge))),
                () -> MISTAKE.batch().fit(huge))) {
            assertThatThrownBy(fit::run)
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessageContaining("weight overflowed in epoch 1");
        }
    }

    @Test
    void negativeZeroGivesTheSameBitsDenseAndSparse() {
        Dataset data = Dataset.of(new double[][] {{1, 0}}, new int[] {1});
        Perceptron p = MISTAKE.withInitialWeights(-0.0, -0.0, -0.0);
        assertThat(p.fit(data.toSparse()).model()).isEqualTo(p.fit(data).model());
    }

    @Test
    void onlineLearningTakesSampleWeightsStepRulesAndAStartingModel() {
        Dataset data = Cases.noisy(20, 3, 2, 1)
                .withSampleWeights(new Random(1).doubles(20, 1, 3).toArray());
        Perceptron p = MISTAKE.withEpochs(1).withStepRule((step, agreement, norm) -> step / norm);
        OnlinePerceptron online = p.averaged().online(LinearModel.of(1, 2, 3, 4).withClasses(data.classes()));
        online.learn(data.toSparse());
        assertThat(online.model())
                .isEqualTo(p.withInitialWeights(1, 2, 3, 4).averaged().fit(data).model());
    }

    @Test
    void aStratifiedSplitLeavesTheTrainingRowsMixed() {
        Dataset data = Cases.noisy(400, 2, 2, 1);
        int[] labels = data.stratifiedSplit(0.9, 1).train().labels();
        assertThat(IntStream.range(1, labels.length)
                        .filter(row -> labels[row] != labels[row - 1])
                        .count())
                .isGreaterThan(10);
        // The one test row goes to the class with the larger share.
        assertThat(AND.stratifiedSplit(0.25, 1).test().labels()).containsExactly(-1);
    }

    @Test
    void partsThatDoNotFitAreRefused() {
        refused(() -> Dataset.concat(List.of(AND, AND.selectColumns(0))), "2 features");
        refused(
                () -> Dataset.ofSparseRows(2, new int[] {0, 2, 1}, new int[] {0, 1}, new double[2], new int[2]),
                "row starts");
        Dataset named = AND.withFeatureNames(List.of("a", "b"));
        refused(
                () -> MISTAKE.scaled(Scaling.standard()).fit(named).model().predict(named.selectColumns(1, 1)),
                "Column 0 is 'b'");
        refused(() -> MISTAKE.kernel((a, b) -> Double.NaN).fit(AND), "kernel gives NaN");
        assertThat(Dataset.concat(List.of(AND, AND.toSparse())).isSparse()).isTrue();
    }

    @Test
    void anOverflowInTheRivalLeavesTheOwnClassUnchangedToo() {
        var info = ModelInfo.of(2, Classes.of(0, 1, 2), List.of(), TieRule.NEGATIVE, Map.of());
        var start = MulticlassModel.of(
                info,
                List.of(
                        LinearModel.of(1, -1.7e308, 0),
                        LinearModel.of(0, -1.7e308, 0),
                        LinearModel.of(-1e300, -1.7e308, 0)));
        var online = Perceptron.classic(1e308).multiclass().online(start);
        assertThatThrownBy(() -> online.learn(new double[] {0.5, 0}, 1)).isInstanceOf(ArithmeticException.class);
        assertThat(online.model().hyperplanes()).isEqualTo(start.hyperplanes());
    }

    @Test
    void aStepRuleIsAskedAgainAfterAnEpochWithNoUpdate() {
        Dataset one = Dataset.of(new double[][] {{1}}, new int[] {1});
        int[] calls = {0};
        var late =
                Perceptron.classic().withEpochs(3).withStepRule((step, agreement, norm) -> calls[0]++ == 0 ? 0 : step);
        assertThat(late.fit(one).updates()).isEqualTo(1);
    }

    @Test
    void joinedDataKeepsTheWeightsAndClassesOfEachPart() {
        Dataset first = Dataset.of(new double[][] {{1}, {2}}, new int[] {0, 1});
        Dataset both = Dataset.concat(List.of(first, first.withLabels(2, 1).withSampleWeights(3, 4)));
        assertThat(IntStream.range(0, 4).mapToDouble(both::sampleWeight)).containsExactly(1.0, 1.0, 3.0, 4.0);
        assertThat(both.classes().labels()).containsExactly(0, 1, 2);
        Dataset turned = first.withPositiveClass(0);
        assertThat(Dataset.concat(List.of(turned, turned)).target(0)).isEqualTo(1);
    }
}
