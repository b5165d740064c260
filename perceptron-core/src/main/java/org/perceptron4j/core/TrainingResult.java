package org.perceptron4j.core;

import org.perceptron4j.core.internal.Text;

/**
 * A finished run.
 *
 * @param model the trained model
 * @param converged whether the model gets every training row right, and the rule has nothing left to update
 * @param stopReason why training ended
 * @param epochs the epochs begun, a last one without updates included
 * @param updates the updates made in all
 * @param data the training rows
 * @param settings the settings of the run
 * @param <M> the type of the model
 */
public record TrainingResult<M extends Classifier>(
        M model, boolean converged, StopReason stopReason, int epochs, long updates, Dataset data, Settings settings) {
    @Override
    public String toString() {
        return Text.format(
                "%s after %s in %s (%s)",
                converged ? "Converged" : "Not converged",
                Text.count(updates, "update"),
                Text.count(epochs, "epoch"),
                stopReason.description());
    }
}
