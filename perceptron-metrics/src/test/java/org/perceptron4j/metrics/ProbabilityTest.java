package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.CalibratedModel;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Predictions;

class ProbabilityTest {
    private static final Perceptron P = Perceptron.classic().withEpochs(10);

    /** Unit Gaussians around (k, 0) for class k, for which the true probabilities are known. */
    private static Dataset gaussians(int classes, int rows, double apart, long seed) {
        var random = new Random(seed);
        int[] labels = random.ints(rows, 0, classes).toArray();
        return Dataset.of(
                IntStream.of(labels)
                        .mapToObj(k -> new double[] {
                            apart * Math.cos(2 * Math.PI * k / classes) + random.nextGaussian(),
                            apart * Math.sin(2 * Math.PI * k / classes) + random.nextGaussian()
                        })
                        .toArray(double[][]::new),
                labels);
    }

    @Test
    void twoGaussiansGetTheirTrueProbabilities() {
        CalibratedModel<LinearModel> model =
                P.averaged().calibrated().fit(gaussians(2, 6000, 1, 1)).model();
        for (double x = -2; x <= 2; x += 0.5) {
            assertThat(model.probabilities(x, 0)[0]).isCloseTo(1 / (1 + Math.exp(-2 * x)), within(0.03));
            assertThat(model.hyperplane(0).score(x, 1)).isCloseTo(model.scores(x, 1)[0], within(1e-12));
        }
    }

    @Test
    void manyClassesGetProbabilitiesThatHoldOnNewRows() {
        CalibratedModel<?> model = P.multiclass()
                .averaged()
                .calibrated()
                .fit(gaussians(3, 3000, 1.5, 1))
                .model();
        Dataset test = gaussians(3, 4000, 1.5, 2);
        Predictions predictions = model.predictions(test);
        double confidence = IntStream.range(0, test.size())
                .mapToDouble(row -> predictions.get(row).probability())
                .average()
                .orElseThrow();
        assertThat(confidence).isCloseTo(Evaluation.of(model, test).accuracy(), within(0.04));
        assertThat(DoubleStream.of(model.probabilities(1e6, -1e6)).sum()).isCloseTo(1, within(1e-12));
        assertThat(model.hyperplane(2).score(1, 2)).isCloseTo(model.scores(1, 2)[2], within(1e-12));
    }

    @Test
    void logLossAndBrierScoreByHand() {
        Classifier model = CalibratedModel.of(LinearModel.of(0, 1), new double[] {Math.log(3)}, new double[] {0});
        // The positive class gets 3/4, 1/2 and 9/10.
        Evaluation evaluation = Evaluation.of(model, Dataset.of(new double[][] {{1}, {0}, {2}}, new int[] {1, 1, -1}));
        assertThat(evaluation.logLoss()).isCloseTo(-Math.log(0.75 * 0.5 * 0.1) / 3, within(1e-12));
        assertThat(evaluation.brierScore()).isCloseTo((0.0625 + 0.25 + 0.81) / 3, within(1e-12));
        assertThatThrownBy(() -> Evaluation.of(LinearModel.of(0, 1, 1), gaussians(2, 9, 1, 1))
                        .logLoss())
                .hasMessageContaining("calibrated()");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> P.calibrated().fit(Dataset.of(new double[][] {{1}, {0}, {2}}, new int[] {1, 1, -1})))
                .withMessageContaining("'-1' has 1 row");
    }

    @Test
    void aFoldThatLacksAClassSaysNothingOfIt() {
        double[][] x = IntStream.range(0, 10)
                .mapToObj(i -> new double[] {i < 8 ? -5 : 5})
                .toArray(double[][]::new);
        Dataset data = Dataset.of(x, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 1});
        var result = CrossValidation.stratified(5, 1).evaluate(P, data);
        assertThat(result.summary(Evaluation::f1).values()).containsExactly(1, 1);
        assertThat(result.summary(Evaluation::rocAuc).mean()).isOne();
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        CrossValidation.stratified(10, 1).evaluate(P, data).summary(Evaluation::rocAuc))
                .withMessageContaining("fewer folds");
        assertThat(data.select(0, 1, 2, 3, 9).stratifiedSplit(0.5, 1).train().labels())
                .contains(1);
    }

    @Test
    void foldsInOrderAndRowsLeftOut() {
        Dataset data = gaussians(2, 7, 1, 3);
        CrossValidation ordered = CrossValidation.ofRows(new int[] {4, 0}, new int[] {5, 2}, new int[] {3, 1});
        assertThat(ordered.foldOfEachRow(data)).containsExactly(0, 2, 1, 2, 0, 1, -1);
        assertThat(ordered.evaluate(P, data).folds().get(1).perceptronLoss())
                .isEqualTo(Evaluation.of(P.fit(data.select(4, 0, 3, 1)).model(), data.select(5, 2))
                        .perceptronLoss());
        assertThat(CrossValidation.given(0, 1, 0, 1, -1, -2, 0)
                        .evaluate(P, data)
                        .folds())
                .extracting(Evaluation::size)
                .containsExactly(3, 2);
        assertThat(CrossValidation.shuffled(2, 1).foldOfEachRow(data.withSampleWeights(1, 1, 1, 1, 0, 1, 1))[4])
                .isEqualTo(-1);
    }

    @Test
    void theBestLearnerIsRefittedAsItsFoldsWere() {
        Dataset data = gaussians(2, 400, 1, 4);
        CrossValidation folds = CrossValidation.stratified(5, 1);
        Learner<?> hopeless = P.withInitialWeights(1e9, 0, 0);
        Choice choice = folds.choose(List.of(hopeless, P.averaged()), data);
        assertThat(choice.best().score().mean())
                .isEqualTo(folds.evaluate(P.averaged(), data).accuracy().mean());
        assertThat(choice.model())
                .isEqualTo(P.averaged().fit(folds.trainingRows(data)).model())
                .isNotEqualTo(P.averaged().fit(data).model());
        assertThat(choice.toString().lines().toList().get(2)).startsWith("*").contains("averaged");
        assertThat(folds.choose(List.of(hopeless, P.averaged()), data, Evaluation::recall)
                        .best()
                        .learner())
                .isSameAs(hopeless);
    }
}
