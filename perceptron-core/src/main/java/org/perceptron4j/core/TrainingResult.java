package org.perceptron4j.core;

import org.perceptron4j.core.internal.Text;

/**
 * A finished run.
 *
 * @param model the trained model
 * @param converged whether the model gets every training row right, and the rule has nothing left to update. Adaline and penalties never rest, so there the first is enough
 * @param stopReason why training ended
 * @param epochs the epochs begun, a last one without updates included
 * @param updates the updates made in all
 * @param lastEpochWithUpdates the epoch of the last update, or 0 if there was none
 * @param data the training rows
 * @param settings the settings of the run
 * @param <M> the type of the model
 */
public record TrainingResult<M extends Classifier>(
        M model,
        boolean converged,
        StopReason stopReason,
        int epochs,
        long updates,
        int lastEpochWithUpdates,
        Dataset data,
        Settings settings) {
    /** For a learner of your own that needs no {@link TrainingRun}. Its updates went on until its last epoch, or the one before if that was clean. */
    public TrainingResult(
            M model,
            boolean converged,
            StopReason stopReason,
            int epochs,
            long updates,
            Dataset data,
            Settings settings) {
        this(
                model,
                converged,
                stopReason,
                epochs,
                updates,
                stopReason == StopReason.CLEAN_EPOCH ? epochs - 1 : epochs,
                data,
                settings);
    }

    <N extends Classifier> TrainingResult<N> with(N otherModel, Dataset otherData, boolean isConverged) {
        return new TrainingResult<>(
                otherModel, isConverged, stopReason, epochs, updates, lastEpochWithUpdates, otherData, settings);
    }

    @Override
    public String toString() {
        if (settings.rule == Variant.Rule.LEAST_SQUARES) {
            return "Solved in closed form";
        }
        return Text.format(
                "%s after %s in %s (%s)",
                settings.rule == Variant.Rule.LMS ? "Finished" : converged ? "Converged" : "Not converged",
                Text.count(updates, "update"),
                Text.count(epochs, "epoch"),
                stopReason.description());
    }
}
