package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.Perceptron;

/** Expected figures on the moons are from scikit-learn 1.9.1, with the same learner. */
class EvaluationTest {
    private static final Perceptron SAME = Cases.MISTAKE.withEpochs(7);

    @Test
    void twoClasses() throws IOException {
        Dataset moons = Cases.moons();
        Evaluation e = Evaluation.of(SAME.averaged().fit(moons).model(), moons);
        assertThat(e.confusionMatrix()).isEqualTo(new int[][] {{885, 115}, {146, 854}});
        assertThat(new double[] {
                    e.precision(), e.recall(), e.f1(), e.precision("-1"), e.recall("-1"), e.f1("-1"), e.rocAuc()
                })
                .containsExactly(
                        new double[] {0.88132095, 0.854, 0.8674454, 0.85838991, 0.885, 0.87149188, 0.963165},
                        within(1e-7));
        assertThat(new double[] {e.accuracy(), e.errorRate(), e.mse(), e.rmse()})
                .containsExactly(0.8695, 0.1305, 0.522, Math.sqrt(0.522));
    }

    @Test
    void threeClasses() throws IOException {
        Dataset moons = Cases.moons();
        Dataset three = moons.withLabels(IntStream.range(0, 2000)
                .map(i -> moons.label(i) > 0 ? 0 : moons.feature(i, 0) > 8 ? 1 : 2)
                .toArray());
        MulticlassModel model = SAME.oneVsRest().averaged().fit(three).model();
        Evaluation e = Evaluation.of(model, three);
        assertThat(e.confusionMatrix()).isEqualTo(new int[][] {{900, 68, 32}, {0, 502, 0}, {143, 5, 350}});
        assertThat(new double[] {e.macroPrecision(), e.macroRecall(), e.macroF1(), e.f1(), e.rocAuc()})
                .containsExactly(
                        new double[] {
                            0.8840564461736644,
                            0.8676037483266398,
                            0.8695769804607373,
                            0.8695769804607373,
                            0.937000228820918
                        },
                        within(1e-12));
        double loss = IntStream.range(0, 2000)
                .mapToDouble(i -> {
                    double[] scores = model.scores(three.features(i));
                    return DoubleStream.of(scores).max().orElseThrow() - scores[three.label(i)];
                })
                .sum();
        assertThat(e.perceptronLoss()).isCloseTo(loss, within(1e-7));
    }

    @Test
    void readsWell() {
        // The scores are -1, 0, 0 and 1.
        Evaluation e = Evaluation.of(LinearModel.of(-1, 1, 1), Cases.AND.withLabels(-1, -1, 1, -1));
        assertThat(e).hasToString("""
                Accuracy 0.5000 (2 of 4 rows wrong), MSE 2.0000, RMSE 1.4142, perceptron loss 1
                true \\ predicted  -1   1  precision  recall      F1
                -1                 2   1     0.6667  0.6667  0.6667
                1                  1   0     0.0000  0.0000  0.0000""");
        assertThat(e.rocAuc()).isEqualTo(0.5);
    }

    @Test
    void classesMatchByName() {
        double[][] x = {{-1}, {1}};
        LinearModel model =
                Cases.MISTAKE.fit(Dataset.of(x, new String[] {"cat", "dog"})).model();
        Evaluation onlyDogs =
                Evaluation.of(model, Dataset.of(new double[][] {{2}, {3}, {-1}}, new String[] {"Dog", "Dog", "Dog"}));
        assertThat(onlyDogs.confusionMatrix()).isEqualTo(new int[][] {{0, 0}, {1, 2}});
        assertThat(onlyDogs.perceptronLoss()).isEqualTo(2);
        assertThat(onlyDogs.rocAuc()).isNaN();
        assertThat(Evaluation.of(model, Dataset.of(new double[][] {{2}}, new String[] {"dog"}))
                        .macroF1())
                .isOne();

        Evaluation withAnts =
                Evaluation.of(model, Dataset.of(new double[][] {{-1}, {1}, {1}}, new String[] {"cat", "dog", "ant"}));
        assertThat(withAnts.classNames()).containsExactly("cat", "dog", "ant");
        assertThat(withAnts.confusionMatrix()[2]).containsExactly(0, 1, 0);
        assertThat(withAnts.mse()).isEqualTo(4 / 3.0);
        assertThat(withAnts.recall("ant")).isZero();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Evaluation.of(LinearModel.of(0, 1), Dataset.of(x, new int[] {1, 2})))
                .withMessageContaining("classes [1, 2], but the model predicts [-1, 1]");
        LinearModel fromOnesOnly = Cases.MISTAKE
                .withoutBias()
                .fit(Dataset.of(new double[][] {{2}}, new int[] {1}))
                .model();
        assertThat(Evaluation.of(fromOnesOnly, Dataset.of(x, new int[] {0, 1})).accuracy())
                .isOne();
    }
}
