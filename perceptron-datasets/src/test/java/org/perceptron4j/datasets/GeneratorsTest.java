package org.perceptron4j.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.dense.row.NormOps_DDRM;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.Scaling;

class GeneratorsTest {
    /** Recorded once, so that a change of JDK or of the code cannot move users' datasets unnoticed. */
    @Test
    void bitsArePinned() {
        Stream<Generator> all = Stream.of(
                DoubleMoon.of(8, 3, 1),
                UniformPoints.of(LinearModel.of(-1.5, 2, 1), 0, 1),
                UniformPoints.withRandomSeparator(7, 1),
                SeparablePoints.of(5, 0.1, 1),
                Blobs.withRandomCentres(3, 4, 1, 1).withLabelNoise(0.1),
                Circles.of(1, 2, 0.1));
        assertThat(all.map(generator ->
                                generator.generate(2000, 42).split(0.4, 7).train())
                        .map(data -> 31 * Arrays.hashCode(data.matrix().data) + Arrays.hashCode(data.labels())))
                .containsExactly(1673882752, 1155951212, -318823275, -1056448466, 1568312000, 1499650808);
    }

    @Test
    void moonsFollowTheirFormula() {
        Dataset moons = DoubleMoon.of(8, 3, -4).generate(2000, 1);
        assertThat(IntStream.of(moons.labels()).sum()).isZero();
        var radii = new DoubleSummaryStatistics();
        var angles = new DoubleSummaryStatistics();
        for (int row = 0; row < 2000; row++) {
            double x = moons.feature(row, 0) - (moons.label(row) == 1 ? 0 : 8);
            double y = moons.label(row) == 1 ? moons.feature(row, 1) : 4 - moons.feature(row, 1);
            radii.accept(Math.hypot(x, y));
            angles.accept(Math.atan2(y, x));
        }
        assertThat(new double[] {
                    radii.getMin(),
                    radii.getAverage(),
                    radii.getMax(),
                    angles.getMin(),
                    angles.getAverage(),
                    angles.getMax()
                })
                .containsExactly(new double[] {6.5, 8, 9.5, 0, Math.PI / 2, Math.PI}, within(0.06));
    }

    @Property(tries = 100, seed = "1")
    void separablePointsKeepTheirMargin(
            @ForAll @IntRange(min = 1, max = 300) int dimension,
            @ForAll @IntRange(min = -9, max = 9) int digits,
            @ForAll long seed) {
        double margin = Math.pow(10, digits);
        SeparablePoints points = SeparablePoints.of(dimension, margin, seed);
        Dataset data = points.generate(50, seed);
        double[] scores = points.separator().scores(data);
        assertThat(IntStream.range(0, 50)
                        .mapToDouble(row -> data.label(row) * scores[row])
                        .min()
                        .orElseThrow())
                .isBetween(margin, margin * 1.001 + 0.5);
        assertThat(NormOps_DDRM.normF(points.separator().weightVector())).isCloseTo(1, within(1e-12));
    }

    @Test
    void uniformPointsFillTheirRange() {
        Dataset data = UniformPoints.of(LinearModel.of(-7, 1, 1), 3, 4).generate(1000, 1);
        var values = DoubleStream.of(data.matrix().data).summaryStatistics();
        assertThat(new double[] {values.getMin(), values.getAverage(), values.getMax()})
                .containsExactly(new double[] {3, 3.5, 4}, within(0.02));
        assertThat(IntStream.range(0, 1000))
                .allMatch(row -> data.label(row) > 0 == data.feature(row, 0) + data.feature(row, 1) > 7);
    }

    @Test
    void blobsAndCirclesLieWhereTheyShould() {
        Dataset blob = Blobs.of(2, new double[] {0}, new double[] {50}, new double[] {9})
                .generate(9000, 1)
                .selectClasses("1");
        assertThat(blob.size()).isEqualTo(3000);
        var fitted = (Scaler.Affine) Scaling.standard().fit(blob);
        assertThat(new double[] {fitted.offsets()[0], fitted.scales()[0]})
                .containsExactly(new double[] {50, 2}, within(0.1));

        Dataset rings = Circles.of(1, 3, 0).generate(100, 1);
        assertThat(IntStream.range(0, 100))
                .allMatch(row ->
                        Math.abs(Math.hypot(rings.feature(row, 0), rings.feature(row, 1)) - 2 + rings.label(row))
                                < 1e-12);
    }

    @Test
    void labelNoiseChangesExactlyItsShare() {
        Generator blobs = Blobs.withRandomCentres(4, 2, 1, 1);
        Dataset clean = blobs.generate(200, 3);
        Dataset noisy = blobs.withLabelNoise(0.1).generate(200, 3);
        assertThat(noisy.matrix().data).isEqualTo(clean.matrix().data);
        assertThat(IntStream.range(0, 200).filter(row -> clean.label(row) != noisy.label(row)))
                .hasSize(20);
    }

    @Test
    void gates() {
        for (int row = 0; row < 4; row++) {
            boolean a = row >= 2;
            boolean b = row % 2 == 1;
            boolean[] truths = {a && b, a || b, !(a && b), !(a || b), a != b, a == b};
            for (LogicGate gate : LogicGate.values()) {
                assertThat(gate.dataset().features(row)).containsExactly(a ? 1 : 0, b ? 1 : 0);
                assertThat(gate.dataset().label(row)).isEqualTo(truths[gate.ordinal()] ? 1 : -1);
            }
        }
    }

    @Test
    void badArgumentsAreRefused() {
        List<Runnable> calls = List.of(
                () -> DoubleMoon.of(0, 3, 1),
                () -> DoubleMoon.of(1, 3, 1),
                () -> DoubleMoon.of(8, 3, Double.NaN),
                () -> DoubleMoon.of(8, 3, 1).generate(0, 1),
                () -> DoubleMoon.of(8, 3, 1).generate(Integer.MAX_VALUE, 1),
                () -> Circles.of(2, 1, 0),
                () -> Circles.of(1, 2, 0).withLabelNoise(5),
                () -> SeparablePoints.of(2, 0, 1),
                () -> Blobs.of(1, new double[1], new double[2]),
                () -> UniformPoints.of(LinearModel.of(0, 1), 1, 1));
        calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));
    }
}
