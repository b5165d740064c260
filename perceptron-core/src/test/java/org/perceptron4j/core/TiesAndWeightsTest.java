package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Where rounding, weights of 0 and online listeners meet the other features. */
class TiesAndWeightsTest {
    private static final Perceptron P = Perceptron.classic().withEpochs(5);

    @Property(tries = 600, seed = "5")
    void aKernelRunWithoutMistakesHasAModelWithout(@ForAll long seed, @ForAll boolean argmax) {
        var random = new Random(seed);
        double[][] x = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, random.nextInt(3)}};
        Dataset data = Dataset.of(x, new int[] {0, random.nextInt(2), random.nextInt(2), 1, random.nextInt(2)});
        KernelPerceptron dual =
                Perceptron.classic(random.nextBoolean() ? 0.1 : 0.01).kernel(Kernel.polynomial(2, 1));
        TrainingResult<?> run = (argmax ? dual.multiclass() : dual).fit(data);
        assertThat(run.converged()).isTrue();
    }

    @Test
    void aClassWithOnlyWeightsOfZeroIsNotThere() {
        Dataset data = Dataset.of(new double[][] {{1, 0}, {0, 1}, {5, 5}}, new int[] {1, 2, 0})
                .withSampleWeights(1, 1, 0);
        for (Learner<?> learner :
                List.<Learner<?>>of(P, P.oneVsRest(), P.multiclass().pocket())) {
            assertThat(learner.fit(data).model())
                    .isEqualTo(learner.fit(data.select(0, 1)).model());
        }
    }

    @Test
    void validationRowsWithAWeightOfZeroDoNotCount() {
        Dataset data = Cases.noisy(60, 3, 2, 1);
        Dataset flipped = data.withLabels(
                IntStream.of(data.labels()).map(label -> 1 - label).toArray());
        Dataset both = Dataset.concat(List.of(data, flipped, flipped))
                .withSampleWeights(IntStream.range(0, 180)
                        .mapToDouble(row -> row < 60 ? 1 : 0)
                        .toArray());
        var plain = new EarlyStopping<LinearModel>(data, 9);
        var weighted = new EarlyStopping<LinearModel>(both, 9);
        P.fit(data, plain, weighted);
        assertThat(weighted.bestModel()).isEqualTo(plain.bestModel());
    }

    @Test
    void stepsThatShrinkForEverComeToRest() {
        Dataset or = Dataset.of(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, new int[] {-1, 1, 1, 1});
        assertThat(Perceptron.classic()
                        .withMargin(1)
                        .withStepRule((step, a, q) -> 0.5 * (1 - a) / q)
                        .fit(or)
                        .converged())
                .isTrue();
    }

    @Test
    void anOnlineListenerHearsOnlyWholeEpochsWhoseModelsResume() {
        Dataset data = Cases.noisy(40, 3, 2, 2);
        IncrementalLearner learner = Perceptron.annealed(1, 0.1).withEpochs(4).averaged();
        OnlinePerceptron online = learner.online(3, data.classes());
        var epochs = new ArrayList<Epoch<? extends LinearModel>>();
        online.learn(data);
        online.addListener(TrainingListener.<LinearModel>eachEpoch(epochs::add));
        for (int epoch = 1; epoch <= 3; epoch++) {
            online.nextEpoch();
            online.learn(data);
        }
        assertThat(epochs).extracting(Epoch::epoch).containsExactly(2, 3);
        OnlinePerceptron resumed = learner.online(epochs.get(1).model());
        resumed.learn(data);
        assertThat(resumed.model()).isEqualTo(online.model());
    }
}
