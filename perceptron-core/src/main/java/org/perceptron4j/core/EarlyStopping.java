package org.perceptron4j.core;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Overflow;

/**
 * Ends a run when the error on held-out rows has stopped falling, and keeps the best model seen. It serves one run at
 * a time, and starts afresh with each.
 *
 * @param <M> the type of the model
 */
public final class EarlyStopping<M extends Classifier> implements TrainingListener<M> {
    private final Dataset validation;
    private final int @Nullable [] counted;
    private final int patience;
    private @Nullable Epoch<? extends M> best;
    private double bestErrorRate;

    /**
     * A listener to pass to {@code fit}.
     *
     * @param validation rows that are not trained on. Those with a sample weight of 0 do not count
     * @param patience how many epochs in a row may fail to lower the validation error
     */
    public EarlyStopping(Dataset validation, int patience) {
        Checks.atLeast("The patience", patience, 1);
        this.validation = validation;
        this.counted = validation.hasSampleWeights() ? validation.countedRows() : null;
        this.patience = patience;
    }

    /** The model with the lowest validation error. The run itself returns its last one. */
    public M bestModel() {
        return best().model();
    }

    /** The first epoch that reached that error. */
    public int bestEpoch() {
        return best().epoch();
    }

    @Override
    public void onStart(TrainingStart<? extends M> start) {
        best = null;
    }

    @Override
    public boolean wantsUpdate(long number) {
        return false;
    }

    @Override
    public void onEpoch(Epoch<? extends M> epoch) {
        double errorRate;
        try {
            Predictions predictions = epoch.model().predictions(validation);
            errorRate = counted == null
                    ? predictions.errorRate()
                    : (double) IntStream.of(predictions.wrongRows())
                                    .filter(row -> validation.sampleWeight(row) > 0)
                                    .count()
                            / counted.length;
        } catch (Overflow overflow) {
            throw overflow.inEpoch(epoch.epoch(), "validation row");
        } catch (IllegalArgumentException unsuitable) {
            throw new IllegalArgumentException(
                    "The validation rows do not suit the model or its scalers. " + unsuitable.getMessage(), unsuitable);
        }
        if (best == null || errorRate < bestErrorRate) {
            best = epoch;
            bestErrorRate = errorRate;
        }
    }

    @Override
    public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
        return epoch.epoch() - bestEpoch() >= patience;
    }

    private Epoch<? extends M> best() {
        if (best == null) {
            throw new IllegalStateException("No epoch has ended yet; pass this listener to fit first");
        }
        return best;
    }
}
