package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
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
    /** All that a learner starts from. It has sums only if it carries on with an average. */
    @SuppressWarnings("ArrayRecordComponent")
    record Start(Settings settings, ModelInfo info, Weights[] weights, Weights @Nullable [] missed, Checkpoint place) {
        private static final Checkpoint BEGINNING = new Checkpoint(1, 0, 0, 0, 0, List.of(), List.of());

        static Start fresh(Settings given, int dimension, Classes classes) {
            Settings settings = given.online();
            ModelInfo info = ModelInfo.of(dimension, classes, List.of(), settings);
            return new Start(settings, info, settings.initialWeights(info), null, BEGINNING);
        }

        static Start from(Settings given, ModelInfo theirs, List<LinearModel> vectors) {
            Settings settings = given.online();
            ModelInfo info = ModelInfo.of(theirs.dimension(), theirs.classes(), theirs.featureNames(), settings);
            // A model that was built by hand has the default tie rule only for want of another.
            require(
                    theirs.ties.equals(info.ties)
                            || (theirs.tieRule() == TieRule.NEGATIVE
                                    && theirs.settings().isEmpty()),
                    "The model was trained under the tie rule %s, but this learner has %s, which predicts another class"
                            + " at a tie; use withTieRule(TieRule.%1$s)",
                    theirs.tieRule(),
                    settings.tieRule);
            require(
                    settings.hasBias || vectors.stream().allMatch(vector -> vector.bias() == 0),
                    "withoutBias() keeps the bias at 0, but the model has one; leave it out");
            Weights[] weights = LinearModel.weightsOf(vectors, settings.hasBias);
            Checkpoint place = theirs.checkpoint().orElse(null);
            if (place == null || !theirs.variant().equals(info.variant())) {
                return new Start(settings, info, weights, null, BEGINNING);
            }
            if (settings.answer != Variant.Answer.AVERAGED) {
                return new Start(settings, info, weights, null, place);
            }
            Weights[] working = LinearModel.weightsOf(place.working(), settings.hasBias);
            Weights[] missed = LinearModel.weightsOf(place.missed(), settings.hasBias);
            require(
                    Arrays.equals(Average.mean(working, missed, place.visits()), weights, Weights::compare),
                    "The model's weights are not the average that its checkpoint holds; use the model as it was taken"
                            + " from the learner, or build one without the checkpoint");
            return new Start(settings, info, working, missed, place);
        }
    }

    private final Settings settings;
    private final BiFunction<ModelInfo, Weights[], M> toModel;
    private final Form<Weights[]> form;
    private final @Nullable Average<Weights[]> average;
    private final Answer<Weights[]> answer;
    private final Task task;
    private final Progress<M> progress;
    private final double[] classWeights;
    private final DenseRows denseRow;
    private final SparseRows sparseRow;
    private final TrainingLoop denseLoop;
    private final TrainingLoop sparseLoop;
    private ModelInfo info;
    private long visits;
    private long visitsBeforeEpoch;
    // How the epoch's rows were predicted before they were learned; kept only for a listener.
    private Predictions.@Nullable Totals epochTotals;

    OnlineLearner(Start start, BiFunction<ModelInfo, Weights[], M> toModel) {
        this.settings = start.settings;
        this.info = start.info;
        this.toModel = toModel;
        this.denseRow = new DenseRows(new DMatrixRMaj(1, info.dimension()));
        this.sparseRow = SparseRows.oneEmptyRow(info.dimension());
        this.form = Form.primal(start.weights, denseRow, weights -> weights);
        this.average = settings.answer != Variant.Answer.AVERAGED
                ? null
                : start.missed == null ? new Average<>(form) : new Average<>(form, start.missed);
        this.answer = average == null ? Answer.last(form) : average;
        this.task = info.task();
        this.classWeights = settings.classWeights(info.classes(), info.classes());
        this.progress = new Progress<>(Listeners.NONE, weights -> toModel.apply(info, weights));
        this.denseLoop = loopOver(denseRow);
        this.sparseLoop = loopOver(sparseRow);
        progress.epoch = start.place.epoch();
        progress.rate = settings.rate(progress.epoch);
        progress.updates = start.place.updates();
        progress.updatesBeforeEpoch = progress.updates - start.place.updatesInEpoch();
        visits = start.place.visits();
        visitsBeforeEpoch = visits - start.place.visitsInEpoch();
    }

    private TrainingLoop loopOver(Rows rows) {
        Form<?> over = form.withRows(rows);
        return new TrainingLoop(settings, over, over.scorer(null), task, answer, progress);
    }

    /** Visits one row, and returns whether it caused an update. */
    public boolean learn(double[] features, int label) {
        denseRow.load(features, position());
        return visit(denseLoop, denseRow, 0, label, 1);
    }

    /** Visits one sparse row, and returns whether it caused an update. */
    public boolean learn(int[] columns, double[] values, int label) {
        sparseRow.load(columns, values, position());
        return visit(sparseLoop, sparseRow, 0, label, 1);
    }

    /**
     * Visits each row in turn, with its sample weight, and returns the number of updates. Classes match by name. If the
     * learner's features have no names yet, they take the data's, and later data must have the same.
     */
    public int learn(Dataset data) {
        Rows rows = info.rowsOf(data);
        Classes theirs = data.classes();
        int[] ownLabels =
                theirs.names().stream().mapToInt(info.classes()::label).toArray();
        if (info.featureNames().isEmpty()) {
            info = info.withInput(info.dimension(), data.featureNames());
        }
        TrainingLoop loop = loopOver(rows);
        long before = updates();
        for (int row = 0; row < data.size(); row++) {
            if (data.sampleWeight(row) > 0) {
                visit(loop, rows, row, ownLabels[theirs.indexOf(data.label(row))], data.sampleWeight(row));
            }
        }
        return (int) (updates() - before);
    }

    private boolean visit(TrainingLoop loop, Rows rows, int row, int label, double sampleWeight) {
        int index = info.classes().indexOf(label);
        int target = form.weights().length > 1 ? index : label == info.classes().positiveLabel() ? 1 : -1;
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
        return predictions(info.rowOf(features)).label(0);
    }

    /** The same for a sparse row, at the cost of its non-zeros. */
    public int predict(int[] columns, double[] values) {
        return predictions(info.rowOf(columns, values)).label(0);
    }

    /** The scores that {@link #model()} would give to a row, without building it. */
    public double[] scores(double... features) {
        return predictions(info.rowOf(features)).scores(0);
    }

    /** The same for a sparse row, at the cost of its non-zeros. */
    public double[] scores(int[] columns, double[] values) {
        return predictions(info.rowOf(columns, values)).scores(0);
    }

    private Predictions predictions(Dataset row) {
        double[] scores = vectorScores(row.rows(), 0);
        for (double score : scores) {
            Scoring.checked(score, 0);
        }
        return new Predictions(info, row, scores);
    }

    private double[] vectorScores(Rows rows, int row) {
        double[] scores = new double[form.weights().length];
        for (int k = 0; k < scores.length; k++) {
            scores[k] = average == null ? form.weights()[k].score(rows, row) : average.score(k, rows, row, visits);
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
                progress.endEpoch(toModel.apply(info, answer.after(visits)), () -> totals);
            }
        } finally {
            progress.startEpoch(settings);
            visitsBeforeEpoch = visits;
        }
    }

    /**
     * Tells a listener of each later update, and of each {@link #nextEpoch()}. An update's row counts the rows learned
     * in its epoch. As no rows are kept, an epoch's figures are those of predicting each row just before learning it.
     * There is no start, finish or failure to report.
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
        var place = new Checkpoint(
                progress.epoch,
                visits,
                position(),
                updates(),
                updates() - progress.updatesBeforeEpoch,
                average == null ? List.of() : LinearModel.listOf(info, Weights.copyOf(form.weights())),
                average == null ? List.of() : LinearModel.listOf(info, Weights.copyOf(average.missed())));
        return toModel.apply(info.withCheckpoint(place), answer.after(visits));
    }

    /** The number of updates so far. */
    public long updates() {
        return progress.updates;
    }

    private long position() {
        return visits - visitsBeforeEpoch;
    }
}
