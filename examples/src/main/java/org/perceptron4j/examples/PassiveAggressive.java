package org.perceptron4j.examples;

import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.SeparablePoints;
import org.perceptron4j.metrics.CrossValidation;

/**
 * A variant from outside the library: Crammer and others' PA-I. Each row inside the margin takes just the step that
 * puts it on the margin, up to a cap. It runs on the same loop, so listeners, averaging and scalers all work with it.
 */
public final class PassiveAggressive {
    private PassiveAggressive() {}

    /** The learner, with steps of at most {@code cap}. */
    public static Perceptron of(double cap) {
        return Perceptron.classic(cap)
                .withMargin(1)
                .withStepRule((step, agreement, squaredNorm) -> Math.min(step, (1 - agreement) / squaredNorm));
    }

    /** Cross-validates it on points with 5% wrong labels. */
    public static void main(String... args) {
        Dataset data = SeparablePoints.of(10, 0.1, 1).withLabelNoise(0.05).generate(1000, 1);
        System.out.println(
                "Passive-aggressive: " + CrossValidation.stratified(5, 1).evaluate(of(0.02).withEpochs(10), data));
    }
}
