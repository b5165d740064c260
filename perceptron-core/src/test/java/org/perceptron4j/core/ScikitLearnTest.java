package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.Cases.flat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Values recorded from scikit-learn 1.9.1 on moons-d-4.csv with {@code shuffle=False, tol=None, max_iter=7}: from
 * {@code Perceptron}, and for averages from {@code SGDClassifier(loss="perceptron", penalty=None,
 * learning_rate="constant", eta0=1, average=True)}.
 */
class ScikitLearnTest {
    private static final Perceptron SAME = Cases.MISTAKE.withEpochs(7);
    private static final double[][] PLAIN = {
        {-20.0, -7.373659999999968, 23.461897000000082},
        {-195.0, 20.931308999999953, -8.148072999999998},
        {-5.0, -3.51484499999997, -20.01100100000008}
    };
    private static final double[][] AVERAGED = {
        {-21.081214285714257, -5.2571165974285075, 16.577896979000062},
        {-138.7211428571432, 15.395811608714231, -5.98057669564285},
        {-2.2682857142857213, -4.841082882857108, -11.42168870300007}
    };

    private final Dataset moons = Cases.read("moons-d-4.csv");

    ScikitLearnTest() throws IOException {}

    @Test
    void twoClasses() {
        assertThat(flat(SAME.fit(moons).model())).isEqualTo(PLAIN[0]);
        assertThat(flat(SAME.averaged().fit(moons).model())).containsExactly(AVERAGED[0], within(1e-9));
    }

    @Test
    void threeClasses() {
        Dataset three = moons.withLabels(IntStream.range(0, 2000)
                .map(i -> moons.label(i) > 0 ? 0 : moons.feature(i, 0) > 8 ? 1 : 2)
                .toArray());
        for (int k = 0; k < 3; k++) {
            assertThat(flat(SAME.oneVsRest().fit(three).model().model(k))).isEqualTo(PLAIN[k]);
            assertThat(flat(SAME.oneVsRest().averaged().fit(three).model().model(k)))
                    .containsExactly(AVERAGED[k], within(1e-9));
        }
    }

    @Test
    void scalers() {
        assertScaled(Scaling.standard(), 0.0, -2.8898235967991663, 2.193809268555692);
        assertScaled(Scaling.minMax(), -2.0, -3.5486958745976906, 5.509311883382102);
        assertScaled(
                Scaling.polynomial(3),
                -840.0,
                1918.3266670000075,
                -607.9862509999989,
                14340.615931909095,
                3322.715397672034,
                -2696.447594350918,
                -5092.60262579657,
                2016.7336142040244,
                796.6505830490937,
                541.2970071037639);
    }

    private void assertScaled(Scaling scaling, double... expected) {
        assertThat(flat(SAME.scaled(scaling).fit(moons).model().model())).containsExactly(expected, within(1e-9));
    }
}
