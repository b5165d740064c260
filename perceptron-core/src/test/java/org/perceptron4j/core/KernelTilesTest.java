package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Data of several tiles, whose kernel values are summed side by side and taken in late. */
class KernelTilesTest {
    private static Dataset data(long seed, int size) {
        var random = new Random(seed);
        double[][] rows = new double[size][11];
        for (double[] row : rows) {
            Arrays.setAll(row, j -> j == 4 || random.nextInt(3) == 0 ? 0 : random.nextGaussian());
        }
        return Dataset.of(
                rows,
                Stream.of(rows)
                        .mapToInt(row -> row[0] > 0.3 ? 0 : row[1] * row[2] > 0 ? 1 : 2)
                        .toArray());
    }

    @Property(tries = 8, seed = "1")
    void giveTheBitsOfOneRowAtATime(
            @ForAll long seed, @ForAll boolean rbf, @ForAll boolean shuffled, @ForAll boolean sparse) {
        Dataset data = sparse ? data(seed, 2100).toSparse() : data(seed, 2100);
        Dataset test = data(seed + 1, 600);
        Kernel builtIn = rbf ? Kernel.rbf(0.3) : Kernel.polynomial(3, 1);
        // The library cannot see into a lambda, so it calls that for each pair of rows.
        Kernel opaque = builtIn::apply;
        Perceptron p = Perceptron.classic()
                .withEpochs(2)
                .withOrder(shuffled ? VisitOrder.shuffledEachEpoch(seed) : VisitOrder.sequential());
        var tiled = p.kernel(builtIn).multiclass().voted().fit(data).model();
        var plain = p.kernel(opaque).multiclass().voted().fit(data).model();

        assertThat(tiled.corrections()).isEqualTo(plain.corrections());
        assertThat(tiled.predictions(test).allScores())
                .isEqualTo(plain.predictions(test).allScores());
        assertThat(tiled.average().predictions(test).allScores())
                .isEqualTo(plain.average().predictions(test).allScores());
    }

    @Test
    void aLongRunOutlastsTheListOfWaitingUpdates() {
        Dataset noisy = data(1, 600).withLabels(new Random(1).ints(600, 0, 2).toArray());
        Perceptron p = Perceptron.classic().withEpochs(300);
        var tiled = p.kernel(Kernel.linear()).fit(noisy);
        assertThat(tiled.updates()).isGreaterThan(1 << 16);
        assertThat(tiled.model().alphas())
                .isEqualTo(p.kernel(Kernel.linear()::apply).fit(noisy).model().alphas());
    }

    @Test
    void aVoteAlsoGivesTheLastAndTheAveragedWeights() {
        Dataset data = data(1, 80);
        var learner = Perceptron.classic().withEpochs(3).oneVsRest();
        var vote = learner.voted().fit(data).model();
        assertThat(vote.last().hyperplanes())
                .isEqualTo(learner.fit(data).model().hyperplanes());
        assertThat(vote.average().hyperplanes())
                .isEqualTo(learner.averaged().fit(data).model().hyperplanes());
    }
}
