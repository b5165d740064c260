package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ojalgo.optimisation.ExpressionsBasedModel;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.metrics.Separability.Verdict;

class SeparabilityProperties {
    /** Whether some w has y·(b + w·x) ≥ 1 on every row, by ojAlgo's simplex method. */
    private static boolean oracle(Dataset data, boolean withBias) {
        var model = new ExpressionsBasedModel();
        var weights =
                Stream.generate(model::addVariable).limit(data.dimension() + 1).toList();
        for (int row = 0; row < data.size(); row++) {
            if (!withBias && DoubleStream.of(data.features(row)).allMatch(value -> value == 0)) {
                return false;
            }
            var constraint = model.addExpression().lower(1);
            int y = data.target(row);
            data.forEachNonZero(row, (j, value) -> constraint.set(weights.get(j), y * value));
            constraint.set(weights.get(data.dimension()), withBias ? y : 0);
        }
        return model.minimise().getState().isFeasible();
    }

    /** Checks the hyperplane against every row in exact arithmetic. */
    static void assertSeparable(Separability s) {
        assertThat(s.verdict()).isEqualTo(Verdict.SEPARABLE);
        Dataset data = s.data();
        LinearModel model = s.maximumMarginModel().orElseThrow();
        double[] w = model.weights();
        for (int row = 0; row < data.size(); row++) {
            BigDecimal[] score = {new BigDecimal(model.bias())};
            data.forEachNonZero(
                    row, (j, value) -> score[0] = score[0].add(new BigDecimal(w[j]).multiply(new BigDecimal(value))));
            assertThat(score[0].multiply(BigDecimal.valueOf(data.target(row))))
                    .isGreaterThanOrEqualTo(new BigDecimal(s.margin()));
        }
        assertThat(model.predict(data)).isEqualTo(data.labels());
        assertThat(s.marginAtMost()).isGreaterThanOrEqualTo(s.margin());
        assertThat(s.conflictingRows()).isEmpty();
    }

    @Property(tries = 500, seed = "1")
    void verdictsAgreeWithAnLpOracle(
            @ForAll @IntRange(min = 1, max = 6) int dimension,
            @ForAll boolean grid,
            @ForAll boolean withBias,
            @ForAll boolean sparse,
            @ForAll long seed) {
        var random = new Random(seed);
        Dataset dense = Cases.of(
                1 + random.nextInt(4 * dimension),
                () -> (grid ? random.ints(dimension, -1, 3).asDoubleStream() : random.doubles(dimension, -1, 1))
                        .toArray(),
                x -> random.nextBoolean());
        Dataset data = sparse ? dense.toSparse() : dense;
        Separability s = withBias ? Separability.of(data) : Separability.withoutBias(data);
        if (oracle(data, withBias)) {
            assertSeparable(s);
            assertThat(s.marginAtMost()).isCloseTo(s.margin(), withinPercentage(1e-6));
            Dataset support = data.select(s.supportRows());
            assertThat((withBias ? Separability.of(support) : Separability.withoutBias(support)).margin())
                    .isCloseTo(s.margin(), withinPercentage(1e-6));
        } else {
            assertThat(s.verdict()).isEqualTo(Verdict.NOT_SEPARABLE);
            assertThat(s.conflictingRows().length).isLessThanOrEqualTo(dimension + 2);
            assertThat(oracle(data.select(s.conflictingRows()), withBias)).isFalse();
            assertThat(new double[] {s.margin(), s.marginAtMost(), s.mistakeBound()})
                    .containsExactly(0, 0, Double.POSITIVE_INFINITY);
        }
    }

    /** Mirrored pairs ±γ·u + v with v at right angles to u have margin γ exactly, up to the rounding of the rows. */
    @Property(tries = 150, seed = "2")
    void findsAPlantedMargin(
            @ForAll @IntRange(min = 2, max = 25) int dimension,
            @ForAll @IntRange(min = 0, max = 9) int digits,
            @ForAll long seed) {
        var random = new Random(seed);
        double gamma = Math.pow(10, -digits);
        DMatrixRMaj turn = org.ejml.dense.row.RandomMatrices_DDRM.orthogonal(dimension, dimension, random);
        var upright = new DMatrixRMaj(120, dimension);
        int[] y = new int[120];
        for (int row = 0; row < 120; row++) {
            y[row] = row % 2 == 0 ? 1 : -1;
            upright.set(row, 0, y[row] * (row < 40 ? gamma : gamma + random.nextDouble()));
            for (int j = 1; j < dimension; j++) {
                upright.set(row, j, row % 2 == 1 ? upright.get(row - 1, j) : random.nextGaussian() / 3);
            }
        }
        Separability s = Separability.of(Dataset.of(CommonOps_DDRM.mult(upright, turn, null), y));
        assertSeparable(s);
        assertThat(new double[] {s.margin(), s.marginAtMost()})
                .containsExactly(new double[] {gamma, gamma}, within(1e-9 * gamma + 5e-14));
    }

    /** Columns as real tables have them. None changes whether the classes can be separated by the first two. */
    enum Extra {
        NONE((x, random) -> random.nextDouble()),
        CONSTANT((x, random) -> 3.7),
        ZERO((x, random) -> 0),
        DUPLICATE((x, random) -> x[0]),
        ROUNDED_SUM((x, random) -> x[0] + x[1]),
        FAHRENHEIT((x, random) -> x[1] * 1.8 + 32),
        TIMESTAMP((x, random) -> 1.7e9 + random.nextInt(1000)),
        TINY((x, random) -> 1e-20 * random.nextDouble()),
        HUGE((x, random) -> 1e200 * random.nextDouble());

        final java.util.function.ToDoubleBiFunction<double[], Random> value;

        Extra(java.util.function.ToDoubleBiFunction<double[], Random> value) {
            this.value = value;
        }
    }

    @Property(tries = 300, seed = "3")
    void ordinaryDataIsDecided(
            @ForAll Extra first,
            @ForAll Extra second,
            @ForAll boolean noisy,
            @ForAll boolean tenths,
            @ForAll long seed) {
        var random = new Random(seed);
        Dataset data = Cases.of(
                200,
                () -> {
                    double[] x = random.doubles(5, 0, 10)
                            .map(value -> tenths ? Math.round(value * 10) / 10.0 : value)
                            .toArray();
                    x[3] = first.value.applyAsDouble(x, random);
                    x[4] = second.value.applyAsDouble(x, random);
                    return x;
                },
                x -> noisy ? random.nextBoolean() : x[0] - 2 * x[1] + 4.05 > 0);
        Separability s = Separability.of(data);
        if (noisy) {
            assertThat(s.verdict()).isEqualTo(Verdict.NOT_SEPARABLE);
            assertThat(s.conflictingRows().length).isBetween(2, 7);
        } else {
            assertSeparable(s);
        }
    }

    @Property(tries = 400, seed = "4")
    void updatesStayWithinTheBoundAndTheProofHolds(
            @ForAll TieRule tie, @ForAll @IntRange(max = 5) int order, @ForAll long seed) {
        var random = new Random(seed);
        Dataset data = Cases.of(
                        12,
                        () -> random.ints(3, -3, 4).asDoubleStream().toArray(),
                        x -> x[0] + 0.4 * x[1] + 0.1 * x[2] > 0)
                .withClasses(Classes.of(-1, 1));
        Perceptron p = (random.nextBoolean() ? Perceptron.classic(0.25) : Perceptron.annealed(1, 0.2))
                .withTieRule(tie)
                .withMaxEpochs(100_000)
                .withOrder(List.of(
                                VisitOrder.sequential(),
                                VisitOrder.shuffledOnce(seed),
                                VisitOrder.shuffledEachEpoch(seed),
                                VisitOrder.given(
                                        IntStream.range(0, 12).map(i -> 11 - i).toArray()),
                                VisitOrder.firstMistake(),
                                VisitOrder.randomMistake(seed))
                        .get(order));
        p = random.nextBoolean() ? p : p.withMargin(10 * random.nextDouble());
        p = random.nextBoolean()
                ? p
                : p.withInitialWeights(0, random.doubles(3, -50, 50).toArray());
        p = random.nextBoolean() ? p : p.withClassWeight(1, 0.5);
        p = random.nextBoolean() || !oracle(data, false) ? p : p.withoutBias();
        var trace = new ProofTrace();
        var run = p.fit(data, trace);
        assertThat(run.converged()).isTrue();
        assertThat((double) run.updates())
                .isLessThanOrEqualTo(Separability.of(data).mistakeBound(p));
        assertThat(trace.steps())
                .hasSize((int) run.updates())
                .allMatch(step -> step.alignment() >= step.alignmentAtLeast() - 1e-9
                        && step.squaredLength() <= step.squaredLengthAtMost() + 1e-9);
    }

    @Property(tries = 200, seed = "5")
    void onePassStaysWithinFreundAndSchapiresBound(
            @ForAll @DoubleRange(min = 0.01, max = 2) double gamma, @ForAll long seed) {
        var random = new Random(seed);
        Dataset data =
                Cases.of(300, () -> random.doubles(2, -1, 1).toArray(), x -> x[0] > 0 != random.nextDouble() < 0.05);
        Separability s = Separability.of(data);
        LinearModel truth = LinearModel.of(0, 5, 0);
        assertThat(s.onePassBound(truth))
                .isBetween(
                        (double) Cases.MISTAKE.withEpochs(1).fit(data).updates(), s.onePassBound(truth, gamma) + 1e-6);
    }
}
