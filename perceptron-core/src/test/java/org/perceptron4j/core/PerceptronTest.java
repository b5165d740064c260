package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.Cases.XOR;
import static org.perceptron4j.core.Cases.flat;

import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PerceptronTest {
    @ParameterizedTest
    @CsvSource({"NEGATIVE, 10, -2, 2, 1", "POSITIVE, 11, -3, 2, 1", "MISTAKE, 18, -4, 3, 2"})
    void andGate(TieRule tie, int updates, double bias, double w1, double w2) {
        var run = Perceptron.classic().withTieRule(tie).fit(AND);
        assertThat(run.updates()).isEqualTo(updates);
        assertThat(flat(run.model())).containsExactly(bias, w1, w2);
        assertThat(run.stopReason()).isEqualTo(StopReason.CLEAN_EPOCH);
        assertThat(run.model().predict(AND)).isEqualTo(AND.labels());
    }

    @Test
    void xorNeverConvergesThoughItsWeightsStandStill() {
        var run = MISTAKE.fit(
                XOR, TrainingListener.eachEpoch(e -> assertThat(flat(e.model())).containsOnly(0)));
        assertThat(run).hasToString("Not converged after 4,000 updates in 1,000 epochs (the epoch limit was reached)");
    }

    @Test
    void liHang() {
        var history = new History();
        var run = MISTAKE.withOrder(VisitOrder.firstMistake()).fit(Cases.LI_HANG, history);
        assertThat(history.updates()).extracting(Update::row).containsExactly(0, 2, 2, 2, 0, 2, 2);
        assertThat(history.figures()).extracting(History.Figures::updates).containsExactly(3, 3, 1, 0);
        assertThat(flat(run.model())).containsExactly(-3, 1, 1);
    }

    @Test
    void aPlateauIsNotConvergence() {
        var run = MISTAKE.fit(Cases.line(3, 4));
        assertThat(run).hasToString("Converged after 53 updates in 31 epochs (an epoch had no update)");
        assertThat(flat(run.model())).containsExactly(-7, 2);
    }

    @Test
    void onlyAnUnmetEpochLimitWarns() {
        Dataset unscaled = Cases.line(10, 11);
        assertThat(Cases.logOf(() -> assertThat(
                                MISTAKE.withMaxEpochs(100).fit(unscaled).converged())
                        .isFalse()))
                .singleElement()
                .asString()
                .contains("WARN", "100 epochs", "withMaxEpochs", "scale");
        assertThat(Cases.logOf(() -> {
                    assertThat(MISTAKE.fit(unscaled).toString())
                            .startsWith("Converged after 445 updates in 234 epochs");
                    assertThat(MISTAKE.withMaxEpochs(233).fit(unscaled).converged())
                            .isTrue();
                    assertThat(MISTAKE.withEpochs(100).fit(unscaled).stopReason())
                            .isEqualTo(StopReason.PLANNED_EPOCHS);
                }))
                .isEmpty();
    }

    @Test
    void limitsEndTheRun() {
        assertThat(MISTAKE.withEpochs(40).fit(AND))
                .hasToString("Converged after 18 updates in 40 epochs (the planned epochs were run)");
        assertThat(MISTAKE.withMaxUpdates(1).fit(AND))
                .hasToString("Not converged after 1 update in 1 epoch (the update limit was reached)");
        assertThat(MISTAKE.withMaxUpdates(18).fit(AND).converged()).isTrue();
    }

    @Test
    void labelsAreTheUsersOwn() {
        for (int[] labels : new int[][] {
            {0, 0, 0, 1}, {1, 1, 1, 2}, {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE}
        }) {
            Dataset data = AND.withLabels(labels);
            LinearModel model = Perceptron.classic().fit(data).model();
            assertThat(flat(model)).containsExactly(-2, 2, 1);
            assertThat(model.predict(data)).isEqualTo(labels);
            assertThat(model.predict(1, 1)).isEqualTo(labels[3]);
        }
        Dataset named = Dataset.of(Cases.SQUARE, new String[] {"no", "no", "no", "Yes"});
        LinearModel model = MISTAKE.fit(named).model();
        assertThat(model.className(model.predict(1, 1))).isEqualTo("Yes");
        LinearModel flipped = MISTAKE.fit(named.withPositiveClass("no")).model();
        assertThat(flat(flipped)).containsExactly(4, -3, -2);
        assertThat(flipped.predict(named)).containsExactly(0, 0, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1})
    void oneClassTrains(int label) {
        var run = MISTAKE.fit(AND.withLabels(label, label, label, label));
        assertThat(run.converged()).isTrue();
        assertThat(run.model().predict(AND)).containsOnly(label);
        assertThat(run.model().bias()).isEqualTo(label == 1 ? 1 : -1);
    }

    @ParameterizedTest
    @CsvSource({"1, 18", "0.5, 18", "0.1, 8"})
    void roundingMovesTies(double rate, int updates) {
        assertThat(Perceptron.classic(rate)
                        .withTieRule(TieRule.MISTAKE)
                        .fit(AND)
                        .updates())
                .isEqualTo(updates);
    }

    @Test
    void schedules() {
        assertThat(rates(Perceptron.annealed(0.1, 0.001).withEpochs(1))).containsExactly(0.1);
        assertThat(rates(Perceptron.annealed(1, 0.25).withEpochs(4))).containsExactly(1, 0.75, 0.5, 0.25);
        assertThat(rates(Perceptron.classic(LearningRate.inverseTime(6, 0.5)).withEpochs(3)))
                .containsExactly(6, 4, 3);
        assertThat(rates(Perceptron.classic(LearningRate.exponential(8, 0.5)).withEpochs(3)))
                .containsExactly(8, 4, 2);
        assertThat(LearningRate.exponential(1, 0.1).at(1000, 1000)).isPositive();
    }

    private static double[] rates(Perceptron perceptron) {
        var history = new History();
        perceptron.fit(XOR, history);
        return history.figures().stream().mapToDouble(History.Figures::rate).toArray();
    }

    @Test
    void sampleAndClassWeightsScaleTheStep() {
        Dataset data = Cases.noisy(30, 3, 2, 1);
        double[] weights = new Random(1).doubles(30, 0.5, 3).toArray();
        var plain = new PlainLoop(data);
        plain.rowWeight = row -> (data.label(row) == 0 ? 2.5 : 1) * weights[row];
        assertThat(flat(Perceptron.classic()
                        .withEpochs(4)
                        .withClassWeight(0, 2.5)
                        .fit(data.withSampleWeights(weights))
                        .model()))
                .isEqualTo(plain.run(4).w);
        assertThat(MISTAKE.withBalancedClasses().fit(AND).model())
                .isEqualTo(MISTAKE.withClassWeight(-1, 4 / 6.0)
                        .withClassWeight(1, 2)
                        .fit(AND)
                        .model());
    }

    @Test
    void overflowNamesEpochAndRow() {
        assertThatThrownBy(() -> Perceptron.classic(2).fit(Cases.line(-1e308, 1e308)))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("weight overflowed in epoch 1 at row 1");
        Dataset cancelling = Dataset.of(new double[][] {{1e200, 1e200}, {1e200, -1e200}}, new int[] {1, -1});
        assertThatThrownBy(() -> Perceptron.classic().fit(cancelling))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("score overflowed in epoch 1 at row 1");
        assertThatThrownBy(() -> Perceptron.classic().fit(Cases.line(-1, 1e200)))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("epoch 2 at row 1");
        assertThatThrownBy(() -> LinearModel.of(0, 1e200).predict(1e200)).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> LinearModel.of(0, 1e200).predict(Cases.line(1, 1e200)))
                .hasMessageContaining("row 1");
    }

    @Test
    void badSettingsAreRefusedWhereTheyAreGiven() {
        for (double rate : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
            refused(() -> Perceptron.classic(rate), "rate");
            refused(() -> Perceptron.annealed(rate, 1), "first rate");
            refused(() -> Perceptron.annealed(1, rate), "last rate");
            refused(() -> LearningRate.exponential(1, rate), "factor");
            refused(() -> MISTAKE.withClassWeight(1, rate), "class weight");
            refused(
                    () -> Perceptron.classic((epoch, planned) -> epoch == 2 ? rate : 1)
                            .fit(AND),
                    "epoch 2");
        }
        refused(() -> LearningRate.inverseTime(1, -1), "decay");
        refused(() -> MISTAKE.withMaxEpochs(0), "epochs");
        refused(() -> MISTAKE.withMaxUpdates(0), "updates");
        refused(() -> MISTAKE.withMargin(-1), "margin");
        refused(() -> MISTAKE.withInitialWeights(0, 1, Double.NaN), "Weight 1");
        refused(() -> MISTAKE.withInitialWeights(1, 1, 1).withoutBias(), "withoutBias");
        refused(() -> VisitOrder.given(0, -1), "negative");
    }

    @Test
    void dataThatDoesNotSuitIsRefused() {
        refused(() -> MISTAKE.withInitialWeights(0, 1).fit(AND), "1 initial weights after the bias, but 2 features");
        refused(() -> MISTAKE.withOrder(VisitOrder.given(1, 2, 3, 4)).fit(AND), "row 4 does not exist");
        refused(() -> MISTAKE.withOrder(VisitOrder.given(0, 1, 3)).fit(AND), "leaves out row 2");
        refused(() -> MISTAKE.withClassWeight(0, 2).fit(AND), "no label 0");
        refused(() -> MISTAKE.fit(AND.withLabels(0, 1, 2, 2)), "oneVsRest");
        refused(() -> MISTAKE.fit(AND.withLabels(7, 7, 7, 7)), "withClasses");
        refused(() -> MISTAKE.withStepRule((step, agreement, norm) -> -1).fit(AND), "step rule gives -1.0 at row 0");
    }

    @Test
    void modelsRecordHowTheyWereMade() {
        Perceptron perceptron = Perceptron.annealed(1e-3, 1e-5)
                .withEpochs(5)
                .withMaxUpdates(9)
                .withMargin(0.1)
                .withInitialWeights(0, 1e23, 2)
                .withOrder(VisitOrder.shuffledOnce(3))
                .withClassWeight(1, 2)
                .withBalancedClasses();
        assertThat(perceptron.fit(AND).model().info().settings())
                .hasToString(
                        "{learner=annealed, rate=linear(0.001, 0.00001), epochs=5, tieRule=NEGATIVE, order=shuffledOnce(3),"
                                + " bias=true, maxUpdates=9, margin=0.1, initialWeights=0, 1E+23, 2, classWeight 1=2, balancedClasses=true}");
        assertThat(MISTAKE.fit(AND).model()).hasToString("b = -4, w = [3, 2]");
    }

    @Test
    void trainingAllocatesNothingPerVisit() {
        Dataset data = Cases.noisy(2000, 3, 2, 1);
        assertThat(Cases.bytesAllocatedBy(() -> MISTAKE.withEpochs(200).fit(data)))
                .isLessThan(40_000);
    }

    static void refused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }
}
