package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.Order;
import org.perceptron4j.core.internal.scan.Scorer;
import org.perceptron4j.core.internal.training.Form;

/**
 * A hyperplane for each class; the highest score wins. Of equal scores the smallest label wins, or under
 * {@link TieRule#POSITIVE} the largest. Immutable.
 */
public final class MulticlassModel implements Classifier {
    private final ModelInfo info;
    private final List<LinearModel> models;

    private MulticlassModel(ModelInfo info, List<LinearModel> models) {
        this.info = info;
        this.models = models;
    }

    /** Takes over the vectors, which nobody may change afterwards. */
    MulticlassModel(ModelInfo info, Weights[] fixed) {
        this(info, LinearModel.listOf(info, fixed));
    }

    static Form<MulticlassModel> form(ModelInfo info, Weights[] start, Dataset data) {
        return Form.primal(start, data.rows(), weights -> new MulticlassModel(info, weights));
    }

    /** A model from a hyperplane for each class of {@code info}, in the order of the labels. */
    public static MulticlassModel of(ModelInfo info, List<LinearModel> models) {
        Checks.atLeast("The number of classes", info.classes().size(), 2);
        require(
                models.size() == info.classes().size(),
                "There are %d classes but %d hyperplanes; give one per class",
                info.classes().size(),
                models.size());
        models.forEach(model -> Checks.sameWidth(info.dimension(), model.dimension()));
        return new MulticlassModel(info, List.copyOf(models));
    }

    /** The hyperplane of the class with this label. By itself it predicts +1 for that class and -1 for the rest. */
    public LinearModel model(int label) {
        return models.get(classes().indexOf(label));
    }

    @Override
    public LinearModel hyperplane(int label) {
        return model(label);
    }

    /** The hyperplane of each class, in the order of the labels. */
    public List<LinearModel> hyperplanes() {
        return models;
    }

    @Override
    public double[] scores(double... features) {
        return models.stream().mapToDouble(model -> model.score(features)).toArray();
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public boolean isLinear() {
        return true;
    }

    @Override
    public Predictions predictions(Dataset data) {
        Rows rows = info.rowsOf(data);
        int count = models.size();
        double[] scores = new double[Checks.cells(rows.size(), count)];
        Weights[] weights = models.stream().map(LinearModel::fixedWeights).toArray(Weights[]::new);
        Parallel.ranges(rows.size(), (long) rows.stored() * count, (from, to) -> {
            Scorer scorer = Scorer.fastest(rows, to - from, weights, null);
            for (int row = from; row < to; row++) {
                // With no goal it skips none, but learns which rows come next.
                double[] own = scorer.scores(scorer.skipRightRows(Order.NATURAL, row, to));
                for (int k = 0; k < count; k++) {
                    scores[row * count + k] = Scoring.checked(own[k], row);
                }
            }
        });
        return new Predictions(info, data, scores);
    }

    @Override
    public long parameterCount() {
        return models.size() * (dimension() + 16L);
    }

    /** Models are equal when they have the same classes and equal hyperplanes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MulticlassModel that
                && models.equals(that.models)
                && classes().equals(that.classes())
                && info.ties.equals(that.info.ties);
    }

    @Override
    public int hashCode() {
        return models.hashCode();
    }

    @Override
    public String toString() {
        return Text.list(models.size(), k -> classes().names().get(k) + ": " + models.get(k));
    }
}
