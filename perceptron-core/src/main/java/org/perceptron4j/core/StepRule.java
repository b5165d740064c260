package org.perceptron4j.core;

/**
 * Chooses the size of each update from the mistake, which is all that many relatives of the perceptron change.
 * Passive-aggressive learning is {@code withMargin(1)} with {@code (step, agreement, norm) -> (1 - agreement) / norm}.
 */
@FunctionalInterface
public interface StepRule {
    /**
     * The step to take: finite, and 0 or more. A step of 0 changes nothing, but still counts as an update, so pair such a rule with {@code withEpochs}.
     *
     * @param step the step that the perceptron would take
     * @param agreement y·score before the update
     * @param squaredNorm how much a step of 1 raises y·score: |x|², plus 1 with a bias
     */
    double step(double step, double agreement, double squaredNorm);
}
