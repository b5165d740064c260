package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.Exercises;
import org.perceptron4j.metrics.Slip;
import org.perceptron4j.metrics.Worksheet;

/** An exercise set, solved and graded, as docs/teaching.md shows it. */
class GradingTest {
    private static final Perceptron COURSE = Perceptron.classic().withTieRule(TieRule.MISTAKE);

    static List<Dataset> exercises() {
        return Exercises.of(COURSE, 3, 6).generate(25, 2027);
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void theStudentsWeightsAreTheWorksheets(Dataset exercise) {
        Optional<Slip> slip = Worksheet.of(COURSE, exercise).check(studentsSolution(exercise));
        assertThat(slip).isEmpty();
    }

    /** Stands for the student's code: the weights after each update. */
    private static double[][] studentsSolution(Dataset exercise) {
        var steps = new ArrayList<double[]>();
        double[] w = {0, 0, 0};
        for (int visit = 0; visit < 100; visit++) {
            double[] x = exercise.features(visit % exercise.size());
            int y = exercise.label(visit % exercise.size());
            if (y * (w[0] + w[1] * x[0] + w[2] * x[1]) <= 0) {
                w = new double[] {w[0] + y, w[1] + y * x[0], w[2] + y * x[1]};
                steps.add(w);
            }
        }
        return steps.toArray(double[][]::new);
    }
}
