package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.ArrayList;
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
        refused(() -> online.learn(new int[] {1, 0}, new double[] {1, 1}, 1), "rising order");
        refused(() -> online.learn(new int[] {2}, new double[] {1}, 1), "Column 2");
        refused(() -> online.learn(new int[] {1}, new double[0], 1), "1 columns but 0 values");
        for (double huge : new double[] {1e308, 5e307}) {
            assertThatThrownBy(() -> online.learn(new double[] {0, huge}, -1))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessageContaining("epoch 1 at row 4");
        }
        assertThat(online.model()).isEqualTo(before);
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
