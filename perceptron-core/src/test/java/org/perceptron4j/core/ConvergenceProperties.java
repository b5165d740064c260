package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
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

    /**
     * With steps s that add up to S, the proof gives γS ≤ w·u and |w|² ≤ R²·Σs². Both are checked after every update
     * against the steps of the schedule itself, and the run is planned so short that the rate really falls.
     */
    @Property(tries = 200, seed = "3")
    void annealedRuleObeysTheProofWithItsFallingSteps(@ForAll("planted") Planted planted, @ForAll Orders order) {
        Perceptron annealed = Perceptron.annealed(0.4, 0.1).withTieRule(TieRule.MISTAKE);
        double[] sums = new double[2];
        var run = annealed.withOrder(order.of(planted.data.size(), 5))
                .withEpochs(4)
                .fit(planted.data, TrainingListener.eachUpdate(update -> {
                    double step = 2 * (0.5 - 0.1 * update.epoch());
                    sums[0] += step;
                    sums[1] += step * step;
                    double[] w = Cases.flat(update.after());
                    double[] before = Cases.flat(update.before());
                    assertThat(Math.abs(w[0] - before[0])).isCloseTo(step, within(1e-12));
                    assertThat(dot(w, planted.u)).isGreaterThanOrEqualTo(sums[0] * planted.margin * (1 - 1e-12));
                    assertThat(dot(w, w)).isLessThanOrEqualTo(sums[1] * planted.radius * planted.radius * (1 + 1e-12));
                }));

        assertThat(run.updates()).isPositive();
        assertThat(sums[0] * sums[0] / sums[1]).isLessThanOrEqualTo(planted.bound());
    }

    /** The rate falls within three epochs, and there are then enough epochs left to break the bound. */
    @Property(tries = 200, seed = "6")
    void annealedRuleConvergesWithinTheBoundTimesItsRateRatio(
            @ForAll("planted") Planted planted, @ForAll Orders order) {
        double bound = 0.4 / 0.1 * planted.bound();
        var run = Perceptron.annealed(
                        (epoch, planned) -> LearningRate.linear(0.4, 0.1).at(epoch, 3))
                .withOrder(order.of(planted.data.size(), 5))
                .withMaxEpochs((int) bound + 2)
                .fit(planted.data);

        assertThat(run.converged()).isTrue();
        assertThat((double) run.updates()).isLessThanOrEqualTo(bound);
    }

    /** If vectors U of length 1 in all put each row's class ahead by γ, the argmax rule makes at most 2(R/γ)² updates. */
    @Property(tries = 150, seed = "7")
    void argmaxRuleConvergesWithinItsBound(
            @ForAll @IntRange(min = 3, max = 6) int classes, @ForAll Orders order, @ForAll long seed) {
        var random = new Random(seed);
        // The classes point in evenly spread directions, so that each has rows with a clear lead.
        double[][] u = new double[classes][];
        double turn = random.nextDouble();
        Arrays.setAll(u, k -> {
            double angle = 2 * Math.PI * (k + turn) / classes;
            return new double[] {0, Math.cos(angle) / Math.sqrt(classes), Math.sin(angle) / Math.sqrt(classes)};
        });
        Function<double[], double[]> scores =
                x -> Stream.of(u).mapToDouble(v -> PlainLoop.score(v, x)).toArray();
        ToDoubleFunction<double[]> lead = x -> {
            double[] sorted = DoubleStream.of(scores.apply(x)).sorted().toArray();
            return sorted[classes - 1] - sorted[classes - 2];
        };
        double[][] x = Stream.generate(() -> random.doubles(2, -2, 2).toArray())
                .filter(row -> lead.applyAsDouble(row) > 0.1)
                .limit(80)
                .toArray(double[][]::new);
        int[] labels = Stream.of(x)
                .map(scores)
                .mapToInt(s -> IntStream.range(0, classes)
                        .reduce((a, b) -> s[b] > s[a] ? b : a)
                        .orElseThrow())
                .toArray();
        double gamma = Stream.of(x).mapToDouble(lead).min().orElseThrow();
        double squaredRadius =
                Stream.of(x).mapToDouble(row -> 1 + dot(row, row)).max().orElseThrow();
        double bound = 2 * squaredRadius / (gamma * gamma);

        var run = Cases.MISTAKE
                .withOrder(order.of(80, seed))
                .withMaxEpochs((int) bound + 2)
                .multiclass()
                .fit(Dataset.of(x, labels), TrainingListener.eachUpdate(update -> {
                    double along = 0;
                    double squared = 0;
                    for (int label : update.after().classes().labels()) {
                        double[] w = Cases.flat(update.after().model(label));
                        along += dot(w, u[label]);
                        squared += dot(w, w);
                    }
                    assertThat(along).isGreaterThanOrEqualTo(update.number() * gamma * (1 - 1e-9));
                    assertThat(squared).isLessThanOrEqualTo(2 * update.number() * squaredRadius * (1 + 1e-9));
                }));

        assertThat(run.converged()).isTrue();
        assertThat((double) run.updates()).isLessThanOrEqualTo(bound);
    }

    /** The theorem holds in the kernel's space: for u = Σ β·φ(c), |u|² = Σ Σ β·β·K(c, c), and R² is the most K(x, x). */
    @Property(tries = 150, seed = "8")
    void kernelRuleConvergesWithinTheBoundOfItsSpace(@ForAll boolean rbf, @ForAll Orders order, @ForAll long seed) {
        var random = new Random(seed);
        ToDoubleBiFunction<double[], double[]> k = rbf
                ? (a, b) -> Math.exp(-(dot(a, a) - 2 * dot(a, b) + dot(b, b)))
                : (a, b) -> Math.pow(dot(a, b) + 1, 2);
        // Two centres for each class, in opposite corners as in XOR.
        double[][] centres = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
        double[] beta = {1, 0.5 + random.nextDouble(), -1, -0.5 - random.nextDouble()};
        ToDoubleFunction<double[]> score = x -> IntStream.range(0, 4)
                .mapToDouble(c -> beta[c] * k.applyAsDouble(centres[c], x))
                .sum();
        double length = Math.sqrt(IntStream.range(0, 4)
                .mapToDouble(c -> beta[c] * score.applyAsDouble(centres[c]))
                .sum());
        double[][] x = Stream.generate(() -> random.doubles(2, -1.2, 1.2).toArray())
                .filter(row -> Math.abs(score.applyAsDouble(row)) / length > 0.1)
                .limit(60)
                .toArray(double[][]::new);
        int[] y = Stream.of(x)
                .mapToInt(row -> score.applyAsDouble(row) > 0 ? 1 : -1)
                .toArray();
        double gamma = Stream.of(x)
                        .mapToDouble(row -> Math.abs(score.applyAsDouble(row)))
                        .min()
                        .orElseThrow()
                / length;
        double bound =
                Stream.of(x).mapToDouble(row -> k.applyAsDouble(row, row)).max().orElseThrow() / (gamma * gamma);

        var run = Cases.MISTAKE
                .withoutBias()
                .withOrder(order.of(60, seed))
                .withMaxEpochs((int) bound + 2)
                .kernel(rbf ? Kernel.rbf(1) : Kernel.polynomial(2, 1))
                .fit(Dataset.of(x, y));

        assertThat(run.converged()).isTrue();
        assertThat(DoubleStream.of(run.model().alphas()).sum())
                .isEqualTo(run.updates())
                .isLessThanOrEqualTo(bound);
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
