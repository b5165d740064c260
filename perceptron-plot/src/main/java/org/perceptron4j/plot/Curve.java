package org.perceptron4j.plot;

import java.util.function.ToDoubleFunction;
import org.perceptron4j.core.History;

/** A figure that a {@link History} records for each epoch. */
public enum Curve {
    /** The mean squared error. */
    MSE("MSE", History.Figures::mse),
    /** Its square root. */
    RMSE("RMSE", History.Figures::rmse),
    /** The share of training rows that are wrong. */
    ERROR_RATE("Error rate", History.Figures::errorRate),
    /** The share of training rows that are right. */
    ACCURACY("Accuracy", figures -> 1 - figures.errorRate()),
    /** The mean of (y − score)², which Adaline lowers. */
    SQUARED_ERROR("Squared error", History.Figures::squaredError),
    /** The sum of max(0, −y·score). */
    PERCEPTRON_LOSS("Perceptron loss", History.Figures::perceptronLoss),
    /** The updates made in the epoch. */
    UPDATES("Updates", History.Figures::updates);

    final String title;
    final ToDoubleFunction<History.Figures> value;

    Curve(String title, ToDoubleFunction<History.Figures> value) {
        this.title = title;
        this.value = value;
    }
}
