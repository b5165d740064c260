package org.perceptron4j.core;

/**
 * The rule as most textbooks state it: on a mistake, w += η·y·x and b += η·y. Made by {@link Perceptron#classic()}.
 *
 * <p>This class holds the size of the update. The loop around it, with the score and the test for a mistake, is at the
 * top of {@code TrainingLoop}.
 */
public final class ClassicPerceptron extends Perceptron {
    ClassicPerceptron(LearningRate schedule) {
        this(new Settings("classic", schedule, (eta, y, yHat, score) -> factor(eta, y, yHat)));
    }

    ClassicPerceptron(Settings settings) {
        super(settings, ClassicPerceptron::new);
    }

    /** The η·y that multiplies x. Only under {@link TieRule#HALF_STEP} can ŷ be 0, and that is half a mistake. */
    private static double factor(double eta, int y, int yHat) {
        return yHat == 0 ? eta * y / 2 : eta * y;
    }
}
