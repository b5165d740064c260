package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.VisitOrder;

class CrossValidationTest {
    private static final Perceptron SAME = Cases.MISTAKE.withEpochs(7);

    @Test
    void givenFoldsAgreeWithScikitLearn() throws IOException {
        var result = CrossValidation.given(
                        IntStream.range(0, 2000).map(row -> row % 4).toArray())
                .evaluate(SAME, Cases.moons());
        assertThat(result.accuracy().values()).containsExactly(0.86, 0.806, 0.876, 0.806);
    }

    @Test
    void stratifiedFoldsShareEachClassEvenly() throws IOException {
        Dataset data = Cases.moons()
                .withLabels(
                        IntStream.range(0, 2000).map(row -> row < 35 ? 1 : 0).toArray());
        var result = CrossValidation.stratified(5, 1).evaluate(SAME, data);
        assertThat(result.folds())
                .hasSize(5)
                .allMatch(fold -> fold.size() == 400
                        && IntStream.of(fold.confusionMatrix()[1]).sum() == 7);
        assertThat(CrossValidation.shuffled(5, 1).foldOfEachRow(data))
                .isNotEqualTo(CrossValidation.shuffled(5, 2).foldOfEachRow(data));
    }

    @Test
    void scalersNeverSeeHeldOutRows() throws IOException {
        var sizes = new java.util.concurrent.ConcurrentLinkedQueue<Integer>();
        CrossValidation.shuffled(4, 1)
                .evaluate(
                        SAME.scaled(train -> {
                            sizes.add(train.size());
                            return Scaling.standard().fit(train);
                        }),
                        Cases.moons());
        assertThat(sizes).containsExactly(1500, 1500, 1500, 1500);
    }

    @Test
    void aClassWithOneRowCountsAsAnError() {
        Dataset data = Dataset.of(new double[][] {{-2}, {-3}, {2}, {3}, {9}}, new String[] {"a", "a", "b", "b", "c"});
        assertThat(CrossValidation.given(0, 1, 0, 1, 2)
                        .evaluate(SAME.withClassWeight(2, 10).multiclass(), data)
                        .folds()
                        .get(2)
                        .accuracy())
                .isZero();
    }

    @Test
    void theThreadCountChangesNothing() throws IOException {
        Dataset moons = Cases.moons();
        Callable<String> work =
                () -> CrossValidation.stratified(6, 3).evaluate(SAME, moons).toString()
                        + Arrays.toString(Summary.overSeeds(
                                        20,
                                        seed -> SAME.withOrder(VisitOrder.shuffledOnce(seed))
                                                .fit(moons)
                                                .updates())
                                .values());
        assertThat(new ForkJoinPool(1).submit(work).join())
                .isEqualTo(new ForkJoinPool(7).submit(work).join());
    }

    @Test
    void summaries() {
        Summary summary = Summary.overSeeds(4, seed -> (3 - seed) * (3 - seed));
        assertThat(summary.values()).containsExactly(9, 4, 1, 0);
        assertThat(summary.quantile(0.75)).isEqualTo(5.25);
        assertThat(summary).hasToString("mean 3.5, deviation 4.041, median 2.5, from 0 to 9 (4 values)");
    }

    @Test
    void theFirstFailureReachesTheCallerAsItIs() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Summary.overSeeds(50, seed -> Cases.AND.label((int) seed)))
                .withMessageStartingWith("Row 4 ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CrossValidation.shuffled(5, 1).evaluate(SAME, Cases.AND))
                .withMessageContaining("4 rows cannot fill 5 folds");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CrossValidation.given(0, 1).evaluate(SAME, Cases.AND))
                .withMessageContaining("one per row");
        assertThatIllegalArgumentException().isThrownBy(() -> CrossValidation.given(1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Summary.of(1).quantile(95));
    }

    @Test
    void theFoldsAddUpToOneConfusionMatrixThoughTheirModelsKnowOtherClasses() {
        double[][] x = {{-1, 0}, {1, 0}, {0, 1}, {-1, 0}, {1, 0}, {1, 0}};
        Dataset data = Dataset.of(x, new String[] {"b", "c", "a", "b", "c", "b"});
        var result = CrossValidation.given(0, 0, 0, 1, 1, 1)
                .evaluate(Perceptron.classic().withEpochs(1).multiclass(), data);

        int[][] expected = new int[3][3];
        for (int[] rows : new int[][] {{0, 1, 2}, {3, 4, 5}}) {
            Dataset others =
                    data.select(IntStream.of(rows).map(row -> (row + 3) % 6).toArray());
            var model =
                    Perceptron.classic().withEpochs(1).multiclass().fit(others).model();
            for (int row : rows) {
                expected["bca".indexOf(data.className(data.label(row)))][
                        "bca".indexOf(model.className(model.predict(x[row])))]++;
            }
        }
        assertThat(result.classNames()).containsExactly("b", "c", "a");
        assertThat(result.confusionMatrix()).isDeepEqualTo(expected);
    }

    @Test
    void equalValuesHaveNoDeviation() {
        assertThat(Summary.overSeeds(200, seed -> 0.118).deviation()).isZero();
    }

    @Test
    void aLossIsBestWhenLowestAndAScoreWhenHighest() {
        double[][] x = IntStream.range(0, 60)
                .mapToObj(i -> new double[] {i % 3 * 5 + i / 60.0, i % 3 == 1 ? 4 : 0})
                .toArray(double[][]::new);
        Dataset three = Dataset.of(x, IntStream.range(0, 60).map(i -> i % 3).toArray());
        Learner<?> good = Perceptron.recommended().calibrated();
        Learner<?> bad = Perceptron.classic().withMaxUpdates(1).multiclass().calibrated();
        List<ToDoubleFunction<Evaluation>> figures = List.of(
                Evaluation::logLoss,
                Evaluation::errorRate,
                Evaluation::macroF1,
                e -> -e.brierScore(),
                e -> e.recall("2") + e.recall("0"));
        for (var figure : figures) {
            assertThat(CrossValidation.stratified(3, 1)
                            .choose(List.of(bad, good), three, figure)
                            .best()
                            .learner())
                    .isSameAs(good);
        }
    }

    @Test
    void foldsThatCannotWorkAreRefused() {
        Dataset data = Dataset.of(new double[][] {{0}, {1}, {2}, {3}}, new int[] {0, 1, 0, 1});
        Map<String, ThrowingCallable> calls = Map.of(
                "at least 2, but is 1", () -> CrossValidation.ofRows(new int[] {0, 1}),
                "at least 2, but is 0", () -> CrossValidation.shuffled(0, 1),
                "number of folds", () -> CrossValidation.given(0, 0, -1, -1),
                "Fold 1 is empty",
                        () -> CrossValidation.ofRows(new int[] {0}, new int[0]).trainingRows(data),
                "Row 1 is listed twice",
                        () -> CrossValidation.ofRows(new int[] {0, 1}, new int[] {1})
                                .trainingRows(data),
                "number of learners", () -> CrossValidation.shuffled(2, 1).choose(List.of(), data));
        calls.forEach((message, call) ->
                assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message));
    }

    @Test
    void aRowOfWeightZeroIsInNoFoldAndAFoldWithoutAClassHasNoRecall() {
        Dataset data = Dataset.of(new double[][] {{0}, {1}, {2}, {3}, {4}}, new int[] {0, 0, 1, 0, 1});
        Dataset weighted = data.withSampleWeights(1, 0, 1, 1, 1);
        assertThat(CrossValidation.shuffled(4, 1).foldOfEachRow(weighted)).containsExactlyInAnyOrder(-1, 0, 1, 2, 3);
        assertThat(CrossValidation.given(0, 0, 1, 1, -1).trainingRows(weighted).matrix().data)
                .containsExactly(0, 2, 3);
        var folds = CrossValidation.given(0, 0, 1, 1, 1)
                .evaluate(Perceptron.classic().withEpochs(1), data)
                .folds();
        assertThat(folds.get(0).recall("1")).isNaN();
        assertThat(folds.get(1).recall("1")).isZero();
    }
}
