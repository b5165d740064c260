package org.perceptron4j.core;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;

/**
 * The end of an epoch. Immutable. The error figures are those of {@link #model()} on the training rows; asking for
 * any of them costs one scoring pass in all.
 *
 * @param <M> the type of the model
 */
public final class Epoch<M extends Classifier> {
    private final int epoch;
    private final int updates;
    private final long totalUpdates;
    private final double rate;
    private final M model;
    private final Supplier<Predictions.Totals> scoring;
    private volatile Predictions.@Nullable Totals totals;

    Epoch(int epoch, int updates, long totalUpdates, double rate, M model, Supplier<Predictions.Totals> scoring) {
        this.epoch = epoch;
        this.updates = updates;
        this.totalUpdates = totalUpdates;
        this.rate = rate;
        this.model = model;
        this.scoring = scoring;
    }

    /** The epoch's number, from 1. */
    public int epoch() {
        return epoch;
    }

    /** The updates made in this epoch. */
    public int updates() {
        return updates;
    }

    /** The updates made in the run so far. */
    public long totalUpdates() {
        return totalUpdates;
    }

    /** The epoch's learning rate η. */
    public double rate() {
        return rate;
    }

    /** The model that the run would return if it ended here. */
    public M model() {
        return model;
    }

    /** The share of training rows that are wrong. */
    public double errorRate() {
        return totals().errorRate();
    }

    /** The mean of (y − ŷ)² with y and ŷ as ±1: four times the error rate. */
    public double mse() {
        return totals().mse();
    }

    /** The square root of the MSE. */
    public double rmse() {
        return Math.sqrt(mse());
    }

    /** The sum of max(0, −y·score). */
    public double perceptronLoss() {
        return totals().loss();
    }

    /** The same epoch, for a model that wraps this one and predicts alike. */
    <N extends Classifier> Epoch<N> withModel(N wrapper) {
        return new Epoch<>(epoch, updates, totalUpdates, rate, wrapper, this::totals);
    }

    /** The mean of (y − score)², which Adaline lowers. */
    public double squaredError() {
        return totals().squaredError();
    }

    private Predictions.Totals totals() {
        Predictions.Totals known = totals;
        if (known == null) {
            known = scoring.get();
            totals = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return Text.format(
                "epoch %d: %s, rate %s, MSE %s, loss %s",
                epoch,
                Text.count(updates, "update"),
                Text.brief(rate),
                Text.brief(mse()),
                Text.brief(perceptronLoss()));
    }
}
