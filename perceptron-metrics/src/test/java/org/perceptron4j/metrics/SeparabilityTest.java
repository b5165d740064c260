package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.perceptron4j.metrics.Cases.AND;
import static org.perceptron4j.metrics.Cases.MISTAKE;
import static org.perceptron4j.metrics.Cases.XOR;
import static org.perceptron4j.metrics.SeparabilityProperties.assertSeparable;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.ops.DConvertMatrixStruct;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.StopReason;
import org.perceptron4j.core.TieRule;

class SeparabilityTest {
    private final Random random = new Random(1);

    @Test
    void gates() {
        assertThat(Separability.of(AND)).hasToString("Separable: radius 1.73205, margin 0.242536, mistake bound 51");
        assertThat(Separability.of(AND).mistakeBound()).isBetween(51.0, 51 + 1e-9);
        assertThat(Separability.of(AND).supportRows()).containsExactly(1, 2, 3);
        assertThat(Separability.of(XOR)).hasToString("Not separable: rows [0, 1, 2, 3] conflict");
        assertThat(Separability.of(XOR).maximumMarginModel()).isEmpty();
        assertSeparable(Separability.of(AND.withLabels(7, 7, 7, 7)));
        assertThat(Separability.withoutBias(AND).conflictingRows()).containsExactly(0);
    }

    @Test
    void boundsFollowTheSettings() {
        Separability s = Separability.of(AND);
        assertThat(s.mistakeBound(Perceptron.classic(0.1))).isCloseTo(51, within(1e-9));
        assertThat(s.mistakeBound(Perceptron.annealed(1e-3, 1e-5))).isCloseTo(5100, within(1e-7));
        assertThat(s.mistakeBound(Perceptron.classic((epoch, planned) -> epoch == 7 ? 3 : 1)))
                .isCloseTo(153, within(1e-9));
        assertThat(s.mistakeBound(MISTAKE.withTieRule(TieRule.HALF_STEP))).isCloseTo(102, within(1e-9));
        // (R² + 2m)/γ², with R² = 3 and γ² = 1/17.
        assertThat(s.mistakeBound(MISTAKE.withMargin(2))).isCloseTo(119, within(1e-9));
        // From w0 = (1, 1, 1), which has w0·u = 1/√17: (1 + S)²/17 ≤ 3 + 3S, or S² − 49S − 50 ≤ 0.
        assertThat(s.mistakeBound(MISTAKE.withInitialWeights(1, 1, 1))).isCloseTo(50, within(1e-6));
        // From w0 = (-30, 20, 21), which has w0·u = 172/√17: S² + 293S − 13 ≤ 0.
        assertThat(s.mistakeBound(MISTAKE.withInitialWeights(-30, 20, 21)))
                .isCloseTo((Math.sqrt(293 * 293 + 52) - 293) / 2, within(1e-6));
        assertThat(s.mistakeBound(MISTAKE.withoutBias())).isInfinite();
        assertThat(s.mistakeBound(MISTAKE.withStepRule((step, agreement, norm) -> 1)))
                .isInfinite();
        // One row x = 1 from w = -10 takes 11 updates; the proof allows S² − 20S + 100 ≤ 100 + S.
        assertThat(Separability.withoutBias(Dataset.of(new double[][] {{1}}, new int[] {1}))
                        .mistakeBound(MISTAKE.withoutBias().withInitialWeights(0, -10)))
                .isCloseTo(21, within(1e-6));
    }

    @Test
    void theBoundIsTightOnOrthonormalRows() {
        assertThat(Separability.withoutBias(Dataset.of(CommonOps_DDRM.identity(30), new int[30]))
                        .mistakeBound())
                .isBetween(30.0, 30 + 1e-9);
    }

    @Test
    void freundAndSchapiresFormula() {
        // u = (0, 1, 0) agrees with the rows by 0, 0, -1 and 1, so at γ = 1, D² = 1 + 1 + 4.
        assertThat(Separability.of(AND).onePassBound(LinearModel.of(0, 2, 0), 1))
                .isCloseTo(Math.pow(Math.sqrt(3) + Math.sqrt(6), 2), within(1e-9));
        // At γ = 2, D² = 4 + 4 + 9 + 1. With the other class positive, the same hyperplane has the opposite weights.
        LinearModel mirrored =
                LinearModel.of(0, -2, 0).withClasses(Classes.of(-1, 1).withPositive(-1));
        assertThat(Separability.of(AND).onePassBound(mirrored, 2))
                .isCloseTo(Math.pow((Math.sqrt(3) + Math.sqrt(18)) / 2, 2), within(1e-9));
        // Many copies of separable rows: the best γ is their margin, where D = 0.
        Separability copies = Separability.of(
                AND.select(IntStream.range(0, 4000).map(row -> row % 4).toArray()));
        assertThat(copies.onePassBound(LinearModel.of(-3, 2, 2))).isCloseTo(51, within(1e-6));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Separability.of(AND).onePassBound(LinearModel.of(0, 0, 0)));
    }

    @Test
    void oneUnitInTheLastPlaceChangesTheVerdict() {
        DoubleFunction<Separability> withHeight = height -> Separability.of(Dataset.of(
                new double[][] {{0, 1}, {2, 1}, {1, 5}, {1, height}}, new int[] {1, 1, 1, -1}));
        assertThat(withHeight.apply(1).conflictingRows()).containsExactly(0, 1, 3);
        assertThat(withHeight.apply(Math.nextUp(1.0)).conflictingRows()).containsExactly(0, 1, 2, 3);
        Separability hairline = withHeight.apply(Math.nextDown(1.0));
        assertThat(hairline.verdict()).isEqualTo(Separability.Verdict.UNDECIDED);
        assertThat(hairline.marginAtMost()).isPositive();
        assertThat(hairline.mistakeBound()).isInfinite();
        assertSeparable(withHeight.apply(1 - 1e-12));
    }

    @Test
    void aRowUnderBothLabelsIsTheConflict() {
        Dataset wide = Cases.of(30, () -> random.doubles(200).toArray(), x -> random.nextBoolean());
        assertSeparable(Separability.of(wide));
        Dataset twice = Dataset.concat(List.of(wide, wide.select(7).withLabels(-wide.label(7))));
        assertThat(Separability.of(twice).conflictingRows()).containsExactly(7, 30);
    }

    @Test
    void wideNoiseIsProvedInseparable() {
        Dataset noise =
                Cases.of(2000, () -> random.doubles(300, -1, 1).toArray(), x -> x[0] > 0 != random.nextInt(10) < 1);
        assertThat(Separability.of(noise).conflictingRows()).hasSize(302);
    }

    /** Each takes well under a second; in exact arithmetic alone they run out of work. */
    @ParameterizedTest
    @ValueSource(strings = {"one-hot", "standardised one-hot", "derived", "shares"})
    void wideTablesWithDependentColumnsAreDecided(String kind) {
        Dataset data = Cases.of(
                700,
                () -> {
                    double[] x = random.doubles(130).toArray();
                    if (kind.contains("one-hot")) {
                        Arrays.fill(x, 0, 10, 0);
                        x[random.nextInt(5)] = 1;
                        x[5 + random.nextInt(5)] = 1;
                    } else if (kind.equals("derived")) {
                        x[0] = x[5] + x[6];
                        x[1] = 1.8 * x[7] + 32;
                    }
                    double total = kind.equals("shares") ? DoubleStream.of(x).sum() : 1;
                    return DoubleStream.of(x).map(value -> value / total).toArray();
                },
                x -> random.nextBoolean());
        Dataset prepared =
                kind.startsWith("standardised") ? Scaling.standard().fit(data).apply(data) : data;
        assertThat(Separability.of(prepared).conflictingRows().length).isBetween(120, 132);
    }

    @Test
    void theBoundSurvivesInitialWeightsAlongTheSeparator() {
        Dataset data = Dataset.of(new double[][] {{1, 1e-9}, {1, -1e-9}}, new int[] {1, -1});
        Perceptron perceptron = Perceptron.classic().withoutBias().withInitialWeights(0, 5, 1e9);
        assertThat(Separability.of(data).mistakeBound(perceptron))
                .isGreaterThanOrEqualTo(perceptron.fit(data).updates());
    }

    @Test
    void anInterruptEndsTheSearch() {
        Thread.currentThread().interrupt();
        Separability.Verdict verdict = Separability.of(AND).verdict();
        StopReason stop = MISTAKE.fit(AND, new ProofTrace()).stopReason();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(List.of(verdict, stop)).containsExactly(Separability.Verdict.UNDECIDED, StopReason.INTERRUPTED);
    }

    @Test
    void longAndWideSparseData() {
        var triplets = new org.ejml.data.DMatrixSparseTriplet(3000, 1_000_000, 0);
        for (int row = 0; row < 3000; row++) {
            for (int column : random.ints(0, 20_000).distinct().limit(10).toArray()) {
                triplets.addItem(row, 50 * column, 1);
            }
        }
        Separability s = Separability.of(Dataset.of(
                DConvertMatrixStruct.convert(triplets, (DMatrixSparseCSC) null),
                random.ints(3000, 0, 2).toArray()));
        assertSeparable(s);
        assertThat(s.marginAtMost()).isCloseTo(s.margin(), withinPercentage(1e-4));
    }

    @Test
    void theTraceShowsBothInequalities() {
        var trace = new ProofTrace();
        MISTAKE.fit(AND, trace);
        // The last weights are (-4, 3, 2), and u is (-3, 2, 2)/√17.
        ProofTrace.Step last = trace.steps().get(17);
        assertThat(new double[] {
                    last.alignment(), last.alignmentAtLeast(), last.squaredLength(), last.squaredLengthAtMost()
                })
                .containsExactly(new double[] {22 / Math.sqrt(17), 18 / Math.sqrt(17), 29, 54}, within(1e-9));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MISTAKE.batch().fit(AND, trace))
                .withMessageContaining("batch");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MISTAKE.fit(XOR, trace))
                .withMessageContaining("separable");
    }

    @Test
    void explanations() {
        Dataset unscaled = Dataset.of(new double[][] {{10}, {11}}, new int[] {-1, 1});
        assertThat(Separability.explain(MISTAKE.fit(AND))).startsWith("Converged in 18 of at most 51 updates");
        assertThat(Separability.explain(MISTAKE.withMaxEpochs(100).fit(unscaled)))
                .contains("1 of 2 training rows wrong", "is separable", "raise withMaxEpochs", "the bound falls to 2.");
        assertThat(Separability.explain(MISTAKE.scaled(Scaling.standard()).fit(unscaled)))
                .startsWith("Converged in 2 of at most 2 updates");
        assertThat(Separability.explain(MISTAKE.withEpochs(5).fit(XOR)))
                .contains("not separable", "rows [0, 1, 2, 3]", "kernel(Kernel.rbf(");
        assertThat(Separability.explain(MISTAKE.withEpochs(5).withoutBias().fit(AND)))
                .contains("through the origin", "leave out withoutBias");
        assertThat(Separability.explain(MISTAKE.withEpochs(5).pocket().fit(XOR)))
                .contains("It converges if you draw a curved boundary")
                .doesNotContain("pocket()");
        assertThat(Separability.explain(Perceptron.classic().withoutBias().fit(AND.withLabels(-1, 1, 1, 1))))
                .contains("the tie rule decides");
        assertThat(Separability.explain(MISTAKE.withMargin(50)
                        .withEpochs(40)
                        .withInitialWeights(-30, 20, 20)
                        .withMaxUpdates(1)
                        .fit(AND)))
                .contains("within its margin");
        assertThat(Separability.explain(MISTAKE.averaged().fit(unscaled))).contains("last weights are right");
        assertThat(Separability.explain(MISTAKE.withMaxUpdates(1)
                        .withInitialWeights(9, 0, 0)
                        .fit(Scaling.standard().fit(AND).apply(AND))))
                .contains("raise withMaxUpdates")
                .doesNotContain("Scaling");
        assertThat(Separability.explain(MISTAKE.batch().fit(AND)))
                .contains("Converged")
                .doesNotContain("at most");
        assertThat(Separability.explain(MISTAKE.kernel(Kernel.rbf(1)).fit(XOR)))
                .contains("Every training row is right");
        assertThat(Separability.explain(MISTAKE.withEpochs(1).multiclass().fit(XOR.withLabels(0, 1, 2, 0))))
                .contains("selectClasses");
    }
}
