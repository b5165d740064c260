package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.perceptron4j.core.internal.scan.Scorer;
import org.perceptron4j.core.internal.scan.SkippingScorer;

/** Whatever path the library takes, it makes the plain loop's updates and ends on its bits. */
class PlainLoopProperties {
    /** Kinds of values that make ties and rounding matter. */
    enum Values {
        GAUSSIAN(Random::nextGaussian),
        SMALL_INTEGERS(random -> random.nextInt(5) - 2),
        TENTHS(random -> (random.nextInt(21) - 10) / 10.0),
        MOSTLY_ZERO(random -> random.nextInt(5) == 0 ? random.nextGaussian() : 0),
        HUGE_OFFSET(random -> 1e9 + random.nextInt(100) / 10.0),
        TINY(random -> 1e-150 * random.nextGaussian()),
        UNDERFLOWING(random -> 1e-162 * random.nextGaussian()),
        HUGE(random -> 1e150 * random.nextDouble() - 5e149),
        MIXED_SCALES(random -> random.nextGaussian() * Math.pow(10, random.nextInt(25) - 12));

        final ToDoubleFunction<Random> draw;

        Values(ToDoubleFunction<Random> draw) {
            this.draw = draw;
        }

        Dataset dataset(int size, int dimension, double noise, Random random) {
            double[] truth = DoubleStream.generate(random::nextGaussian)
                    .limit(dimension + 1)
                    .toArray();
            truth[0] = 0;
            double[][] x = new double[size][dimension];
            int[] y = new int[size];
            for (int i = 0; i < size; i++) {
                Arrays.setAll(x[i], j -> draw.applyAsDouble(random));
                y[i] = PlainLoop.score(truth, x[i]) > 0 != random.nextDouble() < noise ? 1 : -1;
            }
            return Dataset.of(x, y);
        }
    }

    @Property(tries = 1500, seed = "1")
    void smallRunsMatch(
            @ForAll Values values,
            @ForAll TieRule tie,
            @ForAll Orders order,
            @ForAll @IntRange(min = 1, max = 60) int size,
            @ForAll @IntRange(min = 1, max = 12) int dimension,
            @ForAll long seed) {
        var random = new Random(seed);
        Dataset data = values.dataset(size, dimension, random.nextBoolean() ? 0 : 0.1, random);
        assertSameRun(data, tie, order, 1 + random.nextInt(12), random);
    }

    /** Few updates over many epochs, which turns the shortlist on. */
    @Property(tries = 250, seed = "12")
    void longRunsMatch(
            @ForAll Values values,
            @ForAll TieRule tie,
            @ForAll Orders order,
            @ForAll @IntRange(min = 2, max = 9) int dimension,
            @ForAll long seed) {
        var random = new Random(seed);
        boolean restarts = order == Orders.FIRST_MISTAKE || order == Orders.RANDOM_MISTAKE;
        SkippingScorer used = assertSameRun(
                values.dataset(restarts ? 300 : 1500, dimension, 0, random), tie, order, restarts ? 6 : 80, random);

        Statistics.label("shortlist")
                .collect(used.hasUsed(SkippingScorer.Technique.SHORTLIST))
                .coverage(runs -> runs.check(true).percentage(share -> share > 30));
    }

    /** Too large for the cache, which turns the rough sums on, and then the coarse copy. */
    @Property(generation = GenerationMode.EXHAUSTIVE)
    void largeRunsMatch(@ForAll Values values) {
        var random = new Random(values.ordinal());
        Dataset data = values.dataset(6800, 301, 0.002, random);
        SkippingScorer used = assertSameRun(
                data, TieRule.values()[values.ordinal() % 4], Orders.values()[values.ordinal() / 2 % 4], 9, random);

        assertThat(used.hasUsed(SkippingScorer.Technique.ROUGH_SUMS)).isTrue();
        Statistics.label("coarse copy")
                .collect(used.hasUsed(SkippingScorer.Technique.COARSE_COPY))
                .coverage(runs -> runs.check(true).count(count -> count >= 6));
    }

    /** Returns the scorer of the run on dense rows. */
    static SkippingScorer assertSameRun(Dataset data, TieRule tie, Orders order, int epochs, Random random) {
        var plain = new PlainLoop(data);
        Perceptron perceptron = Perceptron.classic();
        int rateKind = random.nextInt(3);
        if (rateKind == 1) {
            perceptron = Perceptron.classic(0.1);
            plain.step = epoch -> 0.1;
        } else if (rateKind == 2) {
            perceptron = Perceptron.annealed((epoch, planned) -> 0.3 / epoch);
            plain.step = epoch -> 2 * (0.3 / epoch);
        }
        if (random.nextInt(4) == 0) {
            Arrays.setAll(plain.w, j -> j == 0 ? 0 : random.nextInt(7) / 10.0);
            perceptron = perceptron.withInitialWeights(0, Arrays.copyOfRange(plain.w, 1, plain.w.length));
        }
        if (random.nextInt(3) == 0) {
            plain.bias = false;
            perceptron = perceptron.withoutBias();
        }
        if (random.nextInt(4) == 0) {
            plain.margin = random.nextInt(3);
            perceptron = perceptron.withMargin(plain.margin);
        }
        long seed = random.nextLong();
        plain.tie = tie;
        perceptron = perceptron.withTieRule(tie).withEpochs(epochs).withOrder(order.of(data.size(), seed));
        order.run(plain, data.size(), seed, epochs);

        var scorers = new ArrayList<Scorer>();
        for (Dataset stored : List.of(data, data.toSparse())) {
            var rows = new ArrayList<Integer>();
            var fit = new Fit<>(perceptron.settings(), Perceptron::form, stored);
            scorers.add(fit.scorer);
            var run = fit.run(TrainingListener.eachUpdate(update -> rows.add(update.row())));
            assertThat(rows).isEqualTo(plain.updatedRows);
            assertThat(Cases.flat(run.model())).isEqualTo(plain.w);
            assertThat(run.updates()).isEqualTo(rows.size());
            assertThat(run.converged())
                    .isEqualTo(IntStream.range(0, data.size()).noneMatch(plain::isMistake));
            assertThat(perceptron.fit(stored).model()).isEqualTo(run.model());
            double[] scores = IntStream.range(0, data.size())
                    .mapToDouble(i -> PlainLoop.score(plain.w, data.features(i)))
                    .toArray();
            assertThat(run.model().scores(stored)).isEqualTo(scores);
            assertThat(run.model().predict(stored))
                    .isEqualTo(DoubleStream.of(scores)
                            .mapToInt(s -> s > 0 || s == 0 && tie == TieRule.POSITIVE ? 1 : -1)
                            .toArray());
        }
        return (SkippingScorer) scorers.get(0);
    }
}
