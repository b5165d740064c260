package org.perceptron4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlattTest {
    @Test
    void findsTheLineOfScikitLearnsSigmoidCalibration() {
        double[][] scores = {{-3, -1.5, -0.5, 0.2, 0.4, 1, 2.5, 4}};
        Platt line = Platt.fitAll(scores, new int[] {0, 0, 1, 0, 1, 0, 1, 1}, new double[] {1, 2, 1, 3, 1, 1, 0.5, 1})
                .get(0);
        // From version 1.9.1, whose signs are the opposite.
        assertThat(line.slope()).isCloseTo(0.503581, within(1e-5));
        assertThat(line.intercept()).isCloseTo(-0.755570, within(1e-5));
    }
}
