package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;

/** Runs with one known cause each. */
class AdviceTest {
    private static final double[][] SQUARE = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    private static final Dataset AND = Dataset.of(SQUARE, new int[] {-1, -1, -1, 1});
    private static final Perceptron P = Perceptron.classic().withMaxEpochs(50);

    private static Advice converges(Advice.Remedy remedy, double amount) {
        return new Advice(remedy, amount, Advice.Outcome.CONVERGES);
    }

    /** Forty points on a line, of which the upper half is positive but for the one at 30. */
    private static Dataset lineWithOneWrongLabel() {
        return Dataset.of(
                IntStream.range(0, 40).mapToObj(i -> new double[] {i}).toArray(double[][]::new),
                IntStream.range(0, 40).map(i -> i >= 20 && i != 30 ? 1 : -1).toArray());
    }

    @Test
    void xorNeedsAKernelWhoseGammaFitsItsSpread() {
        Explanation why = Explanation.of(P.fit(Dataset.of(SQUARE, new int[] {-1, 1, 1, -1})));
        // The mean squared distance from the centre is 1/2.
        assertThat(why.advice()).contains(converges(Advice.Remedy.RBF_KERNEL, 4));
        assertThat(why.conflictingRows()).containsExactly(0, 1, 2, 3);
        assertThat(why.suspectRows()).isEmpty();
    }

    @Test
    void aMissingBias() {
        Explanation why = Explanation.of(P.withoutBias().fit(AND));
        assertThat(why.advice()).containsExactly(converges(Advice.Remedy.BIAS, 0));
        assertThat(why.toString())
                .contains("With a bias it is separable. It converges if you leave out withoutBias().");
    }

    @Test
    void oneWrongLabel() {
        Explanation why = Explanation.of(P.withMaxEpochs(200).fit(lineWithOneWrongLabel()));
        assertThat(why.suspectRows()).containsExactly(30);
        assertThat(why.advice()).contains(new Advice(Advice.Remedy.POCKET, 0, Advice.Outcome.FEWER_ERRORS));
        assertThat(why.toString()).contains("Fewer training rows are wrong if you use pocket()");
    }

    @Test
    void anAverageThatLagsBehindItsWeights() {
        Dataset close = Dataset.of(new double[][] {{3}, {4}}, new int[] {-1, 1});
        Perceptron enough = P.withTieRule(TieRule.MISTAKE).withMaxEpochs(1000);
        Explanation why = Explanation.of(
                enough.withEpochs(enough.fit(close).epochs()).averaged().fit(close));
        assertThat(why.advice()).contains(converges(Advice.Remedy.LAST_WEIGHTS, 0));
        assertThat(why.toString()).contains("still remembers earlier ones");
    }

    @Test
    void whereNoTrialIsLongEnoughTheTheoremNamesTheEpochs() {
        Dataset tight = Dataset.of(new double[][] {{-1}, {0.3}, {0.3001}, {1}}, new int[] {-1, -1, 1, 1})
                .select(IntStream.range(0, 3000).map(row -> Math.min(row, 3)).toArray());
        Advice first = Explanation.of(P.fit(tight)).advice().get(0);
        assertThat(first)
                .isEqualTo(converges(
                        Advice.Remedy.MAX_EPOCHS,
                        Math.floor(Separability.of(tight).mistakeBound(P)) + 1));
        assertThat(P.withMaxEpochs((int) first.amount()).fit(tight).converged()).isTrue();
    }

    @Test
    void runsThatEndForOtherReasons() {
        assertThat(Separability.explain(P.fit(AND, TrainingListener.stopWhen(epoch -> true))))
                .contains("stopped before its end");
        assertThat(Separability.explain(
                        P.withStepRule((step, agreement, norm) -> 0).fit(AND)))
                .contains("step rule gives 0");
        assertThat(Separability.explain(P.calibrated().fit(lineWithOneWrongLabel())))
                .contains("Calibration moves the boundary");
        assertThat(Explanation.of(P.withMaxUpdates(3).fit(AND)).advice())
                .contains(converges(Advice.Remedy.MAX_UPDATES, 30));
    }

    @Test
    void rowsOfWeightZeroAreLeftOutButStillCounted() {
        Dataset data = Dataset.of(new double[][] {{5}, {0}, {1}, {2}}, new int[] {1, -1, 1, -1});
        assertThat(Separability.of(data.withSampleWeights(0, 1, 1, 1)).conflictingRows())
                .containsExactly(1, 2, 3);
        assertThat(Separability.of(data.withSampleWeights(1, 1, 0, 1)).supportRows())
                .containsExactly(0, 3);
    }

    @Test
    void theOnePassBoundFindsAModelsPositiveClassByName() {
        Dataset data = AND.withClasses(Classes.named(Map.of(-1, "off", 1, "on")));
        Separability and = Separability.of(data);
        // u = (-3, 2, 2) / √17 has the margin 1 / √17 on every row, and R = √3.
        double gamma = 1 / Math.sqrt(17);
        LinearModel turned =
                LinearModel.of(3, -2, -2).withClasses(data.classes().withPositive(-1));
        assertThat(and.onePassBound(LinearModel.of(-3, 2, 2), gamma)).isCloseTo(51, within(1e-6));
        assertThat(and.onePassBound(turned, gamma)).isCloseTo(51, within(1e-6));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Separability.withoutBias(data).onePassBound(turned));
    }
}
