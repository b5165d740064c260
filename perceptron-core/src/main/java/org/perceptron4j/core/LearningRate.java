package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.perceptron4j.core.internal.Checks;

/** The learning rate of each epoch. A lambda serves: {@code (epoch, planned) -> 1.0 / epoch}. */
@FunctionalInterface
public interface LearningRate {
    /**
     * The rate, a finite number above 0.
     *
     * @param epoch the epoch, counting from 1
     * @param plannedEpochs the number of epochs that the run is limited to
     */
    double at(int epoch, int plannedEpochs);

    /** The same rate in every epoch. */
    static LearningRate constant(double rate) {
        Checks.positive("The rate", rate);
        return new Schedule("constant", List.of(rate), (epoch, planned) -> rate);
    }

    /** From one rate in epoch 1 to another in the last planned epoch, in equal steps. With one epoch, {@code from}. */
    static LearningRate linear(double from, double to) {
        Checks.positive("The first rate", from);
        Checks.positive("The last rate", to);
        return new Schedule(
                "linear", List.of(from, to), (epoch, planned) -> AnnealedPerceptron.eta(from, to, epoch, planned));
    }

    /** initial / (1 + decay·(epoch − 1)). */
    static LearningRate inverseTime(double initial, double decay) {
        Checks.positive("The first rate", initial);
        Checks.notNegative("The decay", decay);
        return new Schedule(
                "inverseTime", List.of(initial, decay), (epoch, planned) -> initial / (1 + decay * (epoch - 1)));
    }

    /** initial · factor^(epoch − 1), for a factor up to 1. It stays above 0 where doubles would underflow. */
    static LearningRate exponential(double initial, double factor) {
        Checks.positive("The first rate", initial);
        require(factor > 0 && factor <= 1, "The factor must be above 0 and at most 1, but is %s", factor);
        return new Schedule(
                "exponential",
                List.of(initial, factor),
                (epoch, planned) -> Math.max(Double.MIN_NORMAL, initial * StrictMath.pow(factor, epoch - 1)));
    }
}
