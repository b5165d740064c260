package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.ejml.dense.row.CommonOps_DDRM;

/** Novikoff's theorem, with R and γ taken on the rows with a constant 1 added. */
class ConvergenceProperties {
    /** Rows on either side of the unit vector u = [bias, u1, ...], which has margin γ on them. */
    record Planted(Dataset data, double[] u, double radius, double margin) {
        static Planted of(int size, int dimension, double gap, long seed) {
            var random = new Random(seed);
            double[] raw = DoubleStream.generate(random::nextGaussian)
                    .limit(dimension + 1)
                    .toArray();
            double[] u =
                    DoubleStream.of(raw).map(v -> v / Math.sqrt(dot(raw, raw))).toArray();
            double[][] x = Stream.generate(
                            () -> random.doubles(dimension, -2, 2).toArray())
                    .filter(row -> Math.abs(PlainLoop.score(u, row)) >= gap)
                    .limit(size)
                    .toArray(double[][]::new);
            int[] y = Stream.of(x)
                    .mapToInt(row -> PlainLoop.score(u, row) > 0 ? 1 : -1)
                    .toArray();
            double radius = Stream.of(x)
                    .mapToDouble(row -> Math.sqrt(1 + dot(row, row)))
                    .max()
                    .orElseThrow();
            double margin = Stream.of(x)
                    .mapToDouble(row -> Math.abs(PlainLoop.score(u, row)))
                    .min()
                    .orElseThrow();
            return new Planted(Dataset.of(x, y), u, radius, margin);
        }

        double bound() {
            return radius * radius / (margin * margin);
        }
    }

    static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(j -> a[j] * b[j]).sum();
    }

    @Provide
    Arbitrary<Planted> planted() {
        return Combinators.combine(
                        Arbitraries.integers().between(2, 150),
                        Arbitraries.integers().between(1, 15),
                        Arbitraries.of(0.02, 0.1, 0.5),
                        Arbitraries.longs())
                .as(Planted::of);
    }

    @Property(tries = 300, seed = "2")
    void classicRuleConvergesWithinTheBound(@ForAll("planted") Planted planted, @ForAll Orders order) {
        var run = Perceptron.classic()
                .withOrder(order.of(planted.data.size(), 5))
                .withMaxEpochs((int) planted.bound() + 1)
                .fit(planted.data);
        assertThat(run.converged()).isTrue();
        assertThat(run.model().predict(planted.data)).isEqualTo(planted.data.labels());
        assertThat((double) run.updates()).isLessThanOrEqualTo(planted.bound());
    }

    @Property(tries = 200, seed = "3")
    void annealedRuleStaysWithinTheBoundTimesItsRateRatio(@ForAll("planted") Planted planted, @ForAll Orders order) {
        double bound = 0.4 / 0.1 * planted.bound();
        var run = Perceptron.annealed(0.4, 0.1)
                .withOrder(order.of(planted.data.size(), 5))
                .withMaxEpochs(40)
                .fit(planted.data);
        assertThat((double) run.updates()).isLessThanOrEqualTo(bound);
        assertThat(Perceptron.annealed(0.4, 0.1)
                        .withMaxEpochs((int) bound + 1)
                        .fit(planted.data)
                        .converged())
                .isTrue();
    }

    @Property(tries = 200, seed = "4")
    void bothInequalitiesOfTheProofHoldAfterEveryUpdate(@ForAll("planted") Planted planted, @ForAll Orders order) {
        Cases.MISTAKE
                .withOrder(order.of(planted.data.size(), 5))
                .fit(planted.data, TrainingListener.eachUpdate(update -> {
                    double[] w = Cases.flat(update.after());
                    assertThat(dot(w, planted.u))
                            .isGreaterThanOrEqualTo(update.number() * planted.margin * (1 - 1e-12));
                    assertThat(dot(w, w))
                            .isLessThanOrEqualTo(update.number() * planted.radius * planted.radius * (1 + 1e-12));
                }));
    }

    /** For n orthonormal rows R = 1 and γ = 1/√n, so the bound is n. */
    @Property(tries = 60, seed = "5")
    void orthonormalRowsReachTheBound(
            @ForAll @IntRange(min = 1, max = 40) int size, @ForAll Orders order, @ForAll long seed) {
        int[] y = new Random(seed).ints(size, 0, 2).map(bit -> 2 * bit - 1).toArray();
        var run = Cases.MISTAKE
                .withoutBias()
                .withOrder(order.of(size, seed))
                .fit(Dataset.of(CommonOps_DDRM.identity(size), y));
        assertThat(run.updates()).isEqualTo(size);
        assertThat(run.model().weights())
                .isEqualTo(IntStream.of(y).asDoubleStream().toArray());
    }
}
