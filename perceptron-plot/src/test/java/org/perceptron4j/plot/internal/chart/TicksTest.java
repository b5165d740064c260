package org.perceptron4j.plot.internal.chart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TicksTest {
    @Test
    void aLogarithmicAxisHasSeveralTicksOverAnyRange() {
        assertThat(Ticks.logarithmic(0.9, 9.5, 8, true)).containsExactly(1, 2, 5);
        assertThat(Ticks.logarithmic(0.5, 2e4, 8, false)).containsExactly(1, 10, 100, 1000, 10_000);
        assertThat(Ticks.logarithmic(690, 860, 4, false)).containsExactly(700, 750, 800, 850);
        assertThat(Ticks.logarithmic(1e-100, 1e100, 8, false)).hasSize(9);
    }

    @Test
    void countsHaveWholeTicks() {
        assertThat(Ticks.even(-0.1, 2.1, 10, true)).containsExactly(0, 1, 2);
    }
}
