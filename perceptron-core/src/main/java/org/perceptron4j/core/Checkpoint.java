package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.perceptron4j.core.internal.Checks;

/**
 * Where an online learner stood when a model was taken from it, so that {@code online(model)} can carry on with the
 * same bits.
 *
 * @param epoch the current epoch, from 1
 * @param visits the rows visited in all
 * @param visitsInEpoch those in the current epoch
 * @param updates the updates made in all
 * @param updatesInEpoch those in the current epoch
 * @param working for an average, the last weights of each vector; otherwise empty
 * @param missed for an average, the sum of each vector's updates, each times the number of visits before it
 */
public record Checkpoint(
        int epoch,
        long visits,
        long visitsInEpoch,
        long updates,
        long updatesInEpoch,
        List<LinearModel> working,
        List<LinearModel> missed) {
    /** Checks that the parts fit together, and copies the lists. */
    public Checkpoint {
        Checks.atLeast("The epoch", epoch, 1);
        Checks.atLeast("The updates in the epoch", updatesInEpoch, 0);
        Checks.atLeast("The visits in the epoch", visitsInEpoch, updatesInEpoch);
        Checks.atLeast("The updates", updates, updatesInEpoch);
        Checks.atLeast("The visits", visits, Math.max(visitsInEpoch, updates));
        require(working.size() == missed.size(), "Give the working weights and the sums for the same vectors");
        working = List.copyOf(working);
        missed = List.copyOf(missed);
    }
}
