package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Thinned;

/**
 * Records a run for tables and pictures. It serves one run at a time, and starts afresh with each.
 *
 * <p>Memory stays under about 100 MB however long the run. It holds the figures of up to 100,000 epochs, and 32 MB
 * each of updates and of epochs with their models: some 40,000 updates with two features. Past a limit it keeps every
 * second, then every fourth, and so on, always with the first and the last epoch, the last update, and up to 100 first
 * updates.
 */
public final class History implements TrainingListener<Classifier> {
    private static final long MOST_FIGURES = 100_000;
    private static final long MODEL_BYTES = 32_000_000;
    private static final long EVENT_OVERHEAD_BYTES = 350;
    private static final long CORRECTION_BYTES = 24;
    private static final int UPDATES_NEAR_A_FAILURE = 100;
    private static final int OPENING_UPDATES = 100;
    private static final long SMALL_MODEL_BYTES = 4000;

    /**
     * The figures of one epoch, as in {@link Epoch}.
     *
     * @param epoch the epoch's number, from 1
     * @param updates the updates made in it
     * @param rate its learning rate
     * @param errorRate the share of training rows wrong at its end
     * @param mse four times that
     * @param rmse the square root of the MSE
     * @param perceptronLoss the sum of max(0, −y·score)
     * @param squaredError the mean of (y − score)²
     */
    public record Figures(
            int epoch,
            int updates,
            double rate,
            double errorRate,
            double mse,
            double rmse,
            double perceptronLoss,
            double squaredError) {
        static Figures of(Epoch<?> e) {
            return new Figures(
                    e.epoch(),
                    e.updates(),
                    e.rate(),
                    e.errorRate(),
                    e.mse(),
                    e.rmse(),
                    e.perceptronLoss(),
                    e.squaredError());
        }
    }

    private Thinned<Figures> figures = new Thinned<>(MOST_FIGURES);
    private Thinned<Epoch<?>> epochs = new Thinned<>(MODEL_BYTES);
    private Thinned<Update<?>> updates = new Thinned<>(MODEL_BYTES);
    private final List<Update<?>> opening = new ArrayList<>();
    private @Nullable Update<?> lastUpdate;
    private long modelBytes;
    private @Nullable TrainingStart<?> start;
    private @Nullable Epoch<?> last;
    private @Nullable TrainingResult<?> result;

    /** An empty history, to pass to {@code fit}. */
    public History() {}

    /** The figures of each epoch. */
    public List<Figures> figures() {
        return last == null || figures.wants(last.epoch()) ? figures.items() : append(figures, Figures.of(last));
    }

    /** The MSE of each epoch in {@link #figures()}. */
    public double[] mse() {
        return figures().stream().mapToDouble(Figures::mse).toArray();
    }

    /** The RMSE of each epoch in {@link #figures()}. */
    public double[] rmse() {
        return figures().stream().mapToDouble(Figures::rmse).toArray();
    }

    /** The perceptron loss of each epoch in {@link #figures()}. */
    public double[] perceptronLoss() {
        return figures().stream().mapToDouble(Figures::perceptronLoss).toArray();
    }

    /** The squared error of each epoch in {@link #figures()}. */
    public double[] squaredError() {
        return figures().stream().mapToDouble(Figures::squaredError).toArray();
    }

    /** Each epoch with its model. */
    public List<Epoch<?>> epochs() {
        return last == null || epochs.wants(last.epoch()) ? epochs.items() : append(epochs, last);
    }

    /** Each update with its models. */
    public List<Update<?>> updates() {
        var byNumber = new TreeMap<Long, Update<?>>();
        Stream.of(opening.stream(), updates.items().stream(), Stream.<Update<?>>ofNullable(lastUpdate))
                .flatMap(part -> part)
                .forEach(update -> byNumber.put(update.number(), update));
        return List.copyOf(byNumber.values());
    }

    /** The training MSE after each of {@link #updates()}. It is worked out now, with a scoring pass for each. */
    public double[] mseAfterEachUpdate() {
        Dataset rows = start().data().withoutZeroWeights();
        return updates().stream()
                .mapToDouble(update -> update.after().predictions(rows).mse())
                .toArray();
    }

    /** Whether every epoch and update was kept. */
    public boolean isComplete() {
        return figures.isComplete() && epochs.isComplete() && updates.isComplete();
    }

    /** The run's data, settings and first model. */
    public TrainingStart<?> start() {
        return recorded(start);
    }

    /** The run's result. If an exception ended it, the result up to there, with {@link StopReason#FAILED}. */
    public TrainingResult<?> result() {
        return recorded(result);
    }

    @Override
    public void onStart(TrainingStart<?> newStart) {
        figures = new Thinned<>(MOST_FIGURES);
        epochs = new Thinned<>(MODEL_BYTES);
        updates = new Thinned<>(MODEL_BYTES);
        opening.clear();
        lastUpdate = null;
        modelBytes = 0;
        start = newStart;
        last = null;
        result = null;
    }

    /** Any update may be the last. Only a penalty makes an event cost a copy of the weights, so there it must be small. */
    @Override
    public boolean wantsUpdate(long number) {
        return updates.wants(number)
                || modelBytes < SMALL_MODEL_BYTES
                || start().settings().penalty().isEmpty();
    }

    @Override
    public void onUpdate(Update<?> update) {
        if (updates.wants(update.number())) {
            keep(update);
        }
        // While every update is kept, so is the last.
        if (!updates.isComplete()) {
            lastUpdate = update;
        }
    }

    private void keep(Update<?> update) {
        boolean wasComplete = updates.isComplete();
        // Neighbouring updates share what their models are built from, so most can wait until they are read.
        if (!wasComplete || modelBytes == 0 || Long.bitCount(update.number()) == 1) {
            modelBytes = buildModels(update);
        }
        long cost = modelBytes + CORRECTION_BYTES * update.corrections().size();
        updates.add(update.number(), update, cost);
        if (update.number() <= OPENING_UPDATES && wasComplete && update.number() * cost <= MODEL_BYTES / 4) {
            opening.add(update);
        }
        if (wasComplete && !updates.isComplete()) {
            updates().forEach(History::buildModels);
        }
    }

    /** Returns their size. Once built, they no longer hold on to earlier updates. */
    private static long buildModels(Update<?> update) {
        return bytes(update.before()) + bytes(update.after());
    }

    @Override
    public void onEpoch(Epoch<?> epoch) {
        if (figures.wants(epoch.epoch())) {
            figures.add(epoch.epoch(), Figures.of(epoch), 1);
        }
        if (epochs.wants(epoch.epoch())) {
            epochs.add(epoch.epoch(), epoch, bytes(epoch.model()));
        }
        last = epoch;
    }

    @Override
    public void onFinish(TrainingResult<?> finished) {
        result = finished;
    }

    /** Keeps the run up to its last model that can be scored, as one that overflows cannot be plotted. */
    @Override
    public void onFailure(TrainingResult<?> soFar, Throwable cause) {
        Classifier model = soFar.model();
        if (cause instanceof ArithmeticException) {
            updates.dropFrom(update -> !canScore(update.after(), soFar.data()), UPDATES_NEAR_A_FAILURE);
            List<Update<?>> kept = updates.items();
            lastUpdate = null;
            opening.removeIf(update -> kept.isEmpty()
                    || update.number() > kept.get(kept.size() - 1).number());
            model = kept.isEmpty() ? start().model() : kept.get(kept.size() - 1).after();
        }
        result = soFar.with(model, soFar.data(), soFar.converged());
    }

    private static boolean canScore(Classifier model, Dataset data) {
        try {
            model.predictions(data);
            return true;
        } catch (ArithmeticException overflow) {
            return false;
        }
    }

    private static long bytes(Classifier model) {
        return Double.BYTES * model.parameterCount() + EVENT_OVERHEAD_BYTES;
    }

    private static <T> List<T> append(Thinned<T> kept, T lastItem) {
        return Stream.concat(kept.items().stream(), Stream.of(lastItem)).toList();
    }

    private static <T> T recorded(@Nullable T value) {
        if (value == null) {
            throw new IllegalStateException("This history holds no finished run; pass it to fit(data, history) first");
        }
        return value;
    }
}
