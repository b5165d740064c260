package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Overflow;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.RunningMean;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Learns one row at a time, in constant memory, with the same bits as {@code fit} over the same rows. The caller is
 * the training loop here, so the visit order and the limits on epochs and updates play no part.
 *
 * <p>It is mutable and for one thread. A row that is refused or overflows leaves it unchanged.
 */
public final class OnlinePerceptron {
    private final Settings settings;
    private final ModelInfo info;
    private final Weights weights;
    private final @Nullable RunningMean mean;
    private final double[] classWeights;
    private final Rule rule;
    private final DenseRows denseRow;
    private final SparseRows sparseRow;
    private @Nullable Consumer<Update<? extends LinearModel>> listener;
    private int epoch = 1;
    private double rate;
    private long visits;
    private long visitsBeforeEpoch;
    private long updates;
    // The row being learned, for the rule to look up.
    private Rows rows;
    private double rowWeight;

    private OnlinePerceptron(
            Settings settings, boolean averaged, Weights weights, Classes classes, List<String> names) {
        require(!settings.balanced, "withBalancedClasses() needs all rows in advance; online, use withClassWeight");
        int dimension = weights.values().length;
        String variant = averaged ? "averaged, online" : "online";
        this.settings = settings;
        this.info =
                new ModelInfo(dimension, classes.binary(), names, settings.tieRule, () -> settings.describe(variant));
        this.weights = weights;
        this.mean = averaged ? new RunningMean(weights) : null;
        this.classWeights = settings.classWeights(info.classes(), info.classes());
        this.denseRow = new DenseRows(new DMatrixRMaj(1, dimension));
        this.sparseRow = SparseRows.oneEmptyRow(dimension);
        this.rows = denseRow;
        this.rule = new Rule(settings, row -> rowWeight, row -> rows.squaredNorm(row));
        this.rate = settings.rate(1);
    }

    static OnlinePerceptron fresh(Settings settings, boolean averaged, int dimension, Classes classes) {
        Checks.atLeast("The number of features", dimension, 1);
        return new OnlinePerceptron(settings, averaged, settings.initialWeights(dimension), classes, List.of());
    }

    static OnlinePerceptron resumed(Settings settings, boolean averaged, LinearModel start) {
        require(
                settings.hasBias || start.bias() == 0,
                "withoutBias() keeps the bias at 0, but the model's is %s; leave it out",
                start.bias());
        var weights = new Weights(start.bias(), start.weights(), settings.hasBias);
        return new OnlinePerceptron(
                settings, averaged, weights, start.classes(), start.info().featureNames());
    }

    /** Visits one row, and returns whether it caused an update. */
    public boolean learn(double[] features, int label) {
        denseRow.load(features, position());
        return visit(denseRow, 0, label, 1);
    }

    /** Visits one sparse row, given as its non-zero values and their columns in rising order. */
    public boolean learn(int[] columns, double[] values, int label) {
        sparseRow.load(columns, values, position());
        return visit(sparseRow, 0, label, 1);
    }

    /** Visits each row in turn, with its sample weight, and returns the number of updates. Classes match by name. */
    public int learn(Dataset data) {
        Rows all = info.rowsOf(data);
        Classes theirs = data.classes();
        int[] ownLabels =
                theirs.names().stream().mapToInt(info.classes()::label).toArray();
        long before = updates;
        for (int row = 0; row < data.size(); row++) {
            visit(all, row, ownLabels[theirs.indexOf(data.label(row))], data.sampleWeight(row));
        }
        return (int) (updates - before);
    }

    /** Moves on to the next epoch's learning rate. With a constant rate it changes only the numbers in events. */
    public void nextEpoch() {
        rate = settings.rate(epoch + 1);
        epoch++;
        visitsBeforeEpoch = visits;
    }

    /** Runs an action after each later update. An update's row counts the rows learned in this epoch. */
    public void onEachUpdate(Consumer<Update<? extends LinearModel>> action) {
        listener = listener == null ? action : listener.andThen(action);
    }

    /** A copy of the weights as they are now, or of their mean for an averaged learner. */
    public LinearModel model() {
        return new LinearModel(info, mean == null ? weights : mean.after(visits));
    }

    /** The number of updates so far. */
    public long updates() {
        return updates;
    }

    private long position() {
        return visits - visitsBeforeEpoch;
    }

    private boolean visit(Rows source, int row, int label, double sampleWeight) {
        rowWeight = classWeights[info.classes().indexOf(label)] * sampleWeight;
        int target = label == info.classes().positiveLabel() ? 1 : -1;
        double score = weights.score(source, row);
        try {
            if (!rule.test().fails(score, target, row)) {
                visits++;
                return false;
            }
            rows = source;
            update(row, target, rule.step(settings.step(rate), row, target * score));
            return true;
        } catch (Overflow overflow) {
            throw overflow.at(epoch, position());
        }
    }

    private void update(int row, int target, double step) {
        LinearModel before = listener == null ? null : new LinearModel(info, weights);
        int position = (int) Math.min(position(), Integer.MAX_VALUE);
        // Checked first, so that the mean does not move when the weights cannot.
        weights.checkAdd(rows, row, step * target);
        if (mean != null) {
            mean.updated(rows, row, step * target, visits + 1);
        }
        weights.add(rows, row, step * target);
        visits++;
        updates++;
        if (listener != null && before != null) {
            listener.accept(new Update<>(updates, epoch, position, rate, step, before, new LinearModel(info, weights)));
        }
    }
}
