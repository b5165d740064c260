package org.perceptron4j.core;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.records.Entries;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.training.Answer;
import org.perceptron4j.core.internal.training.Average;
import org.perceptron4j.core.internal.training.Form;
import org.perceptron4j.core.internal.training.Task;

/**
 * Learns one row at a time, in constant memory, with the same bits as {@code fit} over the same rows. You drive the
 * loop here, so the visit order and the limits on epochs and updates play no part.
 *
 * <p>It is mutable and for one thread. A row that is refused or overflows leaves it unchanged. A sparse row's columns
 * may come in any order, and the values of repeated ones are added.
 *
 * @param <M> the type of the model
 */
public sealed class OnlineLearner<M extends Classifier> permits OnlinePerceptron {
    private final Settings settings;
    private final BiFunction<ModelInfo, Weights[], M> toModel;
    private final OnlineInput input;
    // The classes and ties, which never change. The features are in the input.
    private final ModelInfo info;
    private final Task task;
    private final Progress<M> progress;
    private final double[] classWeights;
    private State state;
    private long visits;
    private long visitsBeforeEpoch;
    // How the epoch's rows were predicted before they were learned; kept only for a listener.
    private Predictions.@Nullable Totals epochTotals;

    /** The weights, and what depends on their width. While names keep coming, there is room for more. */
    private final class State {
        final DenseRows denseRow;
        final SparseRows sparseRow;
        final Form<Weights[]> form;
        final @Nullable Average<Weights[]> average;
        final Answer<Weights[]> answer;
        final TrainingLoop denseLoop;
        final TrainingLoop sparseLoop;

        State(Weights[] weights, Weights @Nullable [] missed) {
            denseRow = new DenseRows(new DMatrixRMaj(1, weights[0].values().length));
            sparseRow = SparseRows.empty(1, denseRow.dimension());
            form = Form.primal(weights, denseRow, same -> same);
            average = settings.answer != Variant.Answer.AVERAGED
                    ? null
                    : missed == null ? new Average<>(form) : new Average<>(form, missed);
            answer = average == null ? Answer.last(form) : average;
            denseLoop = loopOver(denseRow);
            sparseLoop = loopOver(sparseRow);
        }

        TrainingLoop loopOver(Rows rows) {
            Form<?> over = form.withRows(rows);
            return new TrainingLoop(settings, over, over.scorer(over.directions()), task, answer, progress);
        }
    }

    OnlineLearner(OnlineStart start, BiFunction<ModelInfo, Weights[], M> toModel) {
        this.settings = start.settings();
        this.info = start.info();
        this.input = new OnlineInput(info);
        this.toModel = toModel;
        this.task = info.task();
        this.classWeights = settings.classWeights(info.classes(), info.classes());
        this.progress = new Progress<>(Listeners.NONE, weights -> modelOf(input, toModel, weights));
        this.state = new State(start.weights(), start.missed());
        progress.epoch = start.place().epoch();
        progress.rate = settings.rate(progress.epoch);
        progress.updates = start.place().updates();
        progress.updatesBeforeEpoch = progress.updates - start.place().updatesInEpoch();
        visits = start.place().visits();
        visitsBeforeEpoch = visits - start.place().visitsInEpoch();
    }

    private static <M> M modelOf(OnlineInput input, BiFunction<ModelInfo, Weights[], M> toModel, Weights[] fixed) {
        int width = input.width();
        return toModel.apply(input.info(), fixed[0].values().length == width ? fixed : Weights.copyOf(fixed, width));
    }

    /** With exactly a weight for each feature. */
    private State exact() {
        return state.denseRow.dimension() == input.width() ? state : resized(input.width());
    }

    private State resized(int width) {
        Average<Weights[]> average = state.average;
        state = new State(
                Weights.copyOf(state.form.weights(), width),
                average == null ? null : Weights.copyOf(average.missed(), width));
        progress.forgetWeights();
        return state;
    }

    /** Visits one row, and returns whether it caused an update. */
    public boolean learn(double[] features, int label) {
        exact().denseRow.load(features, position());
        return visit(state.denseLoop, state.denseRow, 0, label, 1);
    }

    /** Visits one sparse row, and returns whether it caused an update. */
    public boolean learn(int[] columns, double[] values, int label) {
        exact().sparseRow.load(columns, values, position());
        return visit(state.sparseLoop, state.sparseRow, 0, label, 1);
    }

    /**
     * Visits a raw record, as {@link Classifier#classify} takes it, and returns whether it caused an update. If the
     * features are named, or are the words of one column, new ones are taken up.
     */
    public boolean learn(Map<String, ?> record, String className) {
        int label = info.classes().label(className);
        Rows row = load(input.encode(record, true));
        return visit(state.sparseLoop, row, 0, label, 1);
    }

    private Rows load(Entries record) {
        if (state.denseRow.dimension() < input.width()) {
            resized(Checks.cells(2, input.width()));
        }
        state.sparseRow.load(record.openFeatures(), record.openValues(), position());
        return state.sparseRow;
    }

    /**
     * Visits each row in turn, with its sample weight, and returns the number of updates. Classes and columns match by
     * name. If the learner's features have no names yet, it takes the data's schema.
     */
    public int learn(Dataset data) {
        Classes theirs = data.classes();
        int[] indexes = info.classes().match(data);
        for (int row = 0; row < data.size(); row++) {
            if (data.sampleWeight(row) > 0 && indexes[theirs.indexOf(data.label(row))] < 0) {
                throw Checks.refusal(
                        "There is no class '%s'; use one of %s", theirs.name(data.label(row)), info.classes());
            }
        }
        Rows rows = input.rowsOf(data);
        TrainingLoop loop = exact().loopOver(rows);
        long before = updates();
        for (int row = 0; row < data.size(); row++) {
            if (data.sampleWeight(row) > 0) {
                int label = info.classes().labelAt(indexes[theirs.indexOf(data.label(row))]);
                visit(loop, rows, row, label, data.sampleWeight(row));
            }
        }
        return (int) (updates() - before);
    }

    private boolean visit(TrainingLoop loop, Rows rows, int row, int label, double sampleWeight) {
        int index = info.classes().indexOf(label);
        int target = state.form.weights().length > 1
                ? index
                : label == info.classes().positiveLabel() ? 1 : -1;
        Predictions.Totals totals = epochTotals == null ? null : epochTotals.plus(info, vectorScores(rows, row), index);
        long updatesBefore = updates();
        progress.firstRow = position() - row;
        visits++;
        try {
            boolean updated = loop.visit(row, target, classWeights[index] * sampleWeight, visits);
            epochTotals = totals;
            return updated;
        } catch (RuntimeException failure) {
            // If a listener failed after the update, the row is learned all the same.
            visits -= updates() == updatesBefore ? 1 : 0;
            throw failure;
        }
    }

    /** The label that {@link #model()} would give to a row, without building it. */
    public int predict(double... features) {
        return predictions(input.info().rowOf(features).rows()).label(0);
    }

    /** The same for a sparse row, at the cost of its non-zeros. */
    public int predict(int[] columns, double[] values) {
        return predictions(input.info().rowOf(columns, values).rows()).label(0);
    }

    /** The scores that {@link #model()} would give to a row, without building it. */
    public double[] scores(double... features) {
        return predictions(input.info().rowOf(features).rows()).scores(0);
    }

    /** The same for a sparse row, at the cost of its non-zeros. */
    public double[] scores(int[] columns, double[] values) {
        return predictions(input.info().rowOf(columns, values).rows()).scores(0);
    }

    /** What {@link #model()} would say of a raw record, at the cost of its values. */
    public Prediction classify(Map<String, ?> record) {
        return scored(load(input.encode(record, false))).get(0, 0, input.notes());
    }

    private Predictions predictions(Rows row) {
        exact();
        return scored(row);
    }

    private Predictions scored(Rows row) {
        double[] scores = vectorScores(row, 0);
        for (double score : scores) {
            Scoring.checked(score, 0);
        }
        return new Predictions(info, Dataset.unlabelled(row, info.schema()), scores);
    }

    private double[] vectorScores(Rows rows, int row) {
        Weights[] weights = state.form.weights();
        Average<Weights[]> average = state.average;
        double[] scores = new double[weights.length];
        for (int k = 0; k < scores.length; k++) {
            scores[k] = average == null ? weights[k].score(rows, row) : average.score(k, rows, row, visits);
        }
        return scores;
    }

    /** Ends the epoch, and moves on to the next one's learning rate. */
    public void nextEpoch() {
        // Asked first, so that a schedule which fails leaves the learner as it was.
        settings.rate(progress.epoch + 1);
        Predictions.Totals totals = epochTotals;
        try {
            if (totals != null) {
                epochTotals = Predictions.Totals.NONE;
            }
            if (totals != null && totals.size() == position() && position() > 0) {
                progress.endEpoch(modelAt(progress.epoch + 1, 0, 0), () -> totals);
            }
        } finally {
            progress.startEpoch(settings);
            visitsBeforeEpoch = visits;
        }
    }

    /**
     * Tells a listener of each later update, and of each {@link #nextEpoch()}. An update's row counts the rows learned
     * in its epoch. As no rows are kept, an epoch's figures are those of predicting each row just before learning it, so
     * a listener hears of an epoch only if it has rows and none came before the listener. There is no start, finish or failure to report.
     */
    public void addListener(TrainingListener<? super M> listener) {
        add(listener);
        epochTotals = epochTotals == null ? Predictions.Totals.NONE : epochTotals;
    }

    /** Runs an action after each later update. */
    public void onEachUpdate(Consumer<Update<? extends M>> action) {
        add(TrainingListener.<M>eachUpdate(action));
    }

    private void add(TrainingListener<? super M> listener) {
        progress.listener = TrainingListener.<M>all(progress.listener, listener);
    }

    /** Whether a listener has asked to stop. It is for your loop to do so. */
    public boolean isAskedToStop() {
        return progress.listenerStops;
    }

    /** A copy of the weights as they are now, or of their mean. It remembers where this learner stands. */
    public M model() {
        return modelAt(progress.epoch, position(), updates() - progress.updatesBeforeEpoch);
    }

    private M modelAt(int epoch, long visitsInEpoch, long updatesInEpoch) {
        ModelInfo now = input.info();
        Average<Weights[]> average = exact().average;
        var place = new Checkpoint(
                epoch,
                visits,
                visitsInEpoch,
                updates(),
                updatesInEpoch,
                average == null ? List.of() : LinearModel.listOf(now, Weights.copyOf(state.form.weights())),
                average == null ? List.of() : LinearModel.listOf(now, Weights.copyOf(average.missed())));
        return toModel.apply(now.withCheckpoint(place), state.answer.after(visits));
    }

    /** The number of updates so far. */
    public long updates() {
        return progress.updates;
    }

    private long position() {
        return visits - visitsBeforeEpoch;
    }
}
