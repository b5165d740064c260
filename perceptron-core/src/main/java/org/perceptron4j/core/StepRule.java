package org.perceptron4j.core;

/** Chooses the size of each update from the mistake, which is all that many relatives of the perceptron change. */
@FunctionalInterface
public interface StepRule {
    /**
     * The step to take: finite, and 0 or more. A step of 0 is no update.
     *
     * @param step the step that the perceptron would take
     * @param agreement y·score before the update. Under the argmax rule, the true class's score less its best rival's
     * @param squaredNorm how much a step of 1 raises the agreement: |x|², or K(x, x) with a kernel, plus 1 with a bias.
     *     Under the argmax rule two vectors move, so it is <b>already twice that</b>
     */
    double step(double step, double agreement, double squaredNorm);
}
