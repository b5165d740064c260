package org.perceptron4j.core;

/**
 * The error-correction form, w += η(y − ŷ)x, with a rate that falls from epoch to epoch. Made by
 * {@link Perceptron#annealed(double, double)}.
 *
 * <p>This class holds the schedule and the size of the update. The loop around them is at the top of
 * {@code TrainingLoop}.
 */
public final class AnnealedPerceptron extends Perceptron {
    AnnealedPerceptron(LearningRate schedule) {
        this(new Settings("annealed", schedule, (eta, y, yHat, score) -> factor(eta, y, yHat)));
    }

    private AnnealedPerceptron(Settings settings) {
        super(settings, AnnealedPerceptron::new);
    }

    /** η goes in equal steps from one rate in epoch 1 to another in the last planned epoch. */
    static double eta(double from, double to, int epoch, int plannedEpochs) {
        if (epoch == 1) {
            return from;
        }
        return epoch >= plannedEpochs ? to : from + (to - from) * (epoch - 1) / (plannedEpochs - 1);
    }

    /** The η(y − ŷ) that multiplies x. On a mistake y − ŷ is ±2, so the step is 2η. */
    private static double factor(double eta, int y, int yHat) {
        return eta * (y - yHat);
    }
}
