package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OnlineTest {
    @Property(tries = 100, seed = "11")
    void givesTheBitsOfFit(@ForAll TieRule tie, @ForAll boolean averaged, @ForAll long seed) {
        Dataset data = Cases.noisy(30, 5, 2, seed);
        Perceptron perceptron =
                Perceptron.annealed(0.3, 0.1).withTieRule(tie).withEpochs(3).withClassWeight(0, 1.5);
        IncrementalLearner learner = averaged ? perceptron.averaged() : perceptron;
        OnlinePerceptron online = learner.online(5, data.classes());
        var heard = new ArrayList<Update<?>>();
        online.onEachUpdate(heard::add);

        long updates = IntStream.range(0, 30)
                .filter(i -> online.learn(data.features(i), data.label(i)))
                .count();
        online.nextEpoch();
        for (int i = 0; i < 30; i++) {
            double[] x = data.features(i);
            int[] columns = IntStream.range(0, 5).filter(j -> x[j] != 0).toArray();
            updates += online.learn(
                            columns,
                            DoubleStream.of(x).filter(value -> value != 0).toArray(),
                            data.label(i))
                    ? 1
                    : 0;
        }
        online.nextEpoch();
        updates += online.learn(data.toSparse());

        var history = new History();
        assertThat(online.model()).isEqualTo(learner.fit(data, history).model());
        assertThat(heard).isEqualTo(history.updates());
        assertThat(online.updates()).isEqualTo(updates).isEqualTo(heard.size());
    }

    @Test
    void resumesFromAModel() {
        Dataset named = Dataset.of(Cases.SQUARE, new String[] {"no", "no", "no", "yes"});
        OnlinePerceptron online =
                MISTAKE.online(MISTAKE.withEpochs(2).fit(named).model());
        online.learn(named);
        assertThat(online.model()).isEqualTo(MISTAKE.withEpochs(3).fit(named).model());
    }

    @Test
    void aBadRowChangesNothing() {
        OnlinePerceptron online = Perceptron.classic(2).averaged().online(2);
        online.learn(AND);
        LinearModel before = online.model();
        refused(() -> online.learn(new double[3], 1), "takes 2 features, but was given 3");
        refused(() -> online.learn(new double[] {0, Double.NaN}, 1), "row 4, column 1");
        refused(() -> online.learn(new double[2], 0), "no label 0");
        refused(() -> online.learn(new int[] {1, 1}, new double[] {1e308, 1e308}, 1), "column 1 is Infinity");
        refused(() -> online.learn(new int[] {2}, new double[] {1}, 1), "Column 2");
        refused(() -> online.learn(new int[] {1}, new double[0], 1), "1 columns but 0 values");
        for (double huge : new double[] {1e308, 5e307}) {
            assertThatThrownBy(() -> online.learn(new double[] {0, huge}, -1))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessageContaining("epoch 1 at row 4");
        }
        assertThat(online.model()).isEqualTo(before);
        assertThat(online.model().info().checkpoint()).isEqualTo(before.info().checkpoint());
    }

    @Test
    void aRowThatFailsAtOneClassMovesNoOther() {
        var online = MISTAKE.withStepRule((step, agreement, norm) -> agreement < 0 ? -1 : 1)
                .oneVsRest()
                .online(MulticlassModel.of(
                        ModelInfo.of(1, Classes.of(0, 1, 2), List.of(), TieRule.NEGATIVE, Map.of()),
                        List.of(LinearModel.of(0, 0), LinearModel.of(0, 0), LinearModel.of(1, 0))));
        MulticlassModel before = online.model();

        refused(() -> online.learn(new double[] {1}, 0), "step rule");
        assertThat(online.model()).isEqualTo(before);
    }

    @Property(tries = 100, seed = "22")
    void manyClassesGiveTheBitsOfFitAndPredictAsTheirModel(
            @ForAll TieRule tie, @ForAll boolean averaged, @ForAll boolean argmax, @ForAll long seed) {
        Dataset data = Cases.noisy(30, 5, 4, seed);
        Perceptron p =
                Perceptron.annealed(0.3, 0.1).withTieRule(tie).withEpochs(2).withClassWeight(2, 1.5);
        MulticlassPerceptron task = argmax ? p.multiclass() : p.oneVsRest();
        IncrementalMulticlassLearner learner = averaged ? task.averaged() : task;
        var online = learner.online(5, data.classes());
        var heard = new History();
        online.addListener(heard);

        int wrong = 0;
        for (int i = 0; i < 30; i++) {
            double[] x = data.features(i);
            int[] columns = {3, 0, 4, 1, 2};
            double[] values = {x[3], x[0], x[4], x[1], x[2]};
            assertThat(online.scores(x)).isEqualTo(online.model().scores(x)).isEqualTo(online.scores(columns, values));
            assertThat(online.predict(x))
                    .isEqualTo(online.model().predict(x))
                    .isEqualTo(online.predict(columns, values));
            wrong += online.predict(x) == data.label(i) ? 0 : 1;
            online.learn(columns, values, data.label(i));
        }
        online.nextEpoch();
        online.learn(data);

        var history = new History();
        assertThat(online.model()).isEqualTo(learner.fit(data, history).model());
        assertThat(heard.updates()).isEqualTo(history.updates());
        assertThat(heard.figures())
                .singleElement()
                .extracting(History.Figures::errorRate)
                .isEqualTo(wrong / 30.0);
    }

    @Test
    void keptEventsOutliveTheReusedRow() {
        OnlinePerceptron online = MISTAKE.withEpochs(1).online(2);
        var kept = new ArrayList<Update<?>>();
        online.onEachUpdate(kept::add);
        IntStream.range(0, 4).forEach(row -> online.learn(Cases.SQUARE[row], Cases.XOR.label(row)));

        assertThat(kept.stream().map(update -> update.after().toString()))
                .containsExactly("b = -1, w = [0, 0]", "b = 0, w = [0, 1]", "b = 1, w = [1, 1]", "b = 0, w = [0, 0]");
    }

    @Test
    void aModelOfAnotherTieRuleIsRefused() {
        LinearModel model =
                Perceptron.classic().withTieRule(TieRule.POSITIVE).fit(AND).model();
        refused(() -> Perceptron.classic().online(model), "withTieRule(TieRule.POSITIVE)");
    }

    @Test
    void anAverageGoesOnOnlyFromItsOwnCheckpoint() {
        OnlinePerceptron online = MISTAKE.averaged().online(2);
        online.learn(AND);
        LinearModel mean = online.model();

        assertThat(MISTAKE.online(mean).updates()).isZero();
        assertThat(MISTAKE.online(mean).model()).isEqualTo(mean);
        refused(() -> MISTAKE.averaged().online(LinearModel.of(mean.info(), 1, 2, 3)), "checkpoint");
    }

    @Test
    void aListenerCanAskToStop() {
        OnlinePerceptron online = MISTAKE.online(2);
        online.addListener(new EarlyStopping<>(AND, 2));
        int epochs = 0;
        for (; !online.isAskedToStop() && epochs < 100; epochs++) {
            online.learn(Cases.XOR);
            online.nextEpoch();
        }
        assertThat(epochs).isEqualTo(3);
    }

    @Test
    void predictingAndListeningCostTheNonZeros() {
        var online = MISTAKE.multiclass().averaged().online(1_000_000, Classes.of(0, 1, 2));
        online.onEachUpdate(update -> {});
        double[] ones = {1, 1};

        assertThat(Cases.bytesAllocatedBy(() -> IntStream.range(0, 1000).forEach(i -> {
                    online.predict(new int[] {i, 999_999}, ones);
                    online.learn(new int[] {i, 999_999}, ones, i % 3);
                })))
                .isLessThan(8_000_000);
    }

    @Test
    void allocatesNothingPerRow() {
        OnlinePerceptron online = MISTAKE.averaged().online(2);
        int[] columns = {0, 1};
        assertThat(Cases.bytesAllocatedBy(() -> {
                    for (int i = 0; i < 10_000; i++) {
                        online.learn(Cases.SQUARE[i % 4], i % 3 == 0 ? 1 : -1);
                        online.learn(columns, Cases.SQUARE[i % 4], 1);
                    }
                }))
                .isLessThan(5000);
    }
}
