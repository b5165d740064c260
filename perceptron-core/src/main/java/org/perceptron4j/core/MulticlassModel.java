package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;

/**
 * A hyperplane for each class; the highest score wins. Of equal scores the smallest label wins, or under
 * {@link TieRule#POSITIVE} the largest. Immutable.
 */
public final class MulticlassModel implements Classifier {
    private final ModelInfo info;
    private final List<LinearModel> models;
    private final double[][] vectors;

    private MulticlassModel(ModelInfo info, List<LinearModel> models) {
        this.info = info;
        this.models = models;
        this.vectors = models.stream().map(LinearModel::liveWeights).toArray(double[][]::new);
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

    /** The score of each class for one row, in the order of the labels. */
    public double[] scores(double... features) {
        return models.stream().mapToDouble(model -> model.score(features)).toArray();
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public int predict(double... features) {
        return classes().labelAt(info.best(scores(features), 0, -1));
    }

    @Override
    public Predictions predictions(Dataset data) {
        Rows rows = info.rowsOf(data);
        int count = models.size();
        double[] scores = new double[Checks.cells(rows.size(), count)];
        Parallel.ranges(rows.size(), (long) rows.stored() * count, (from, to) -> {
            double[] dots = new double[count];
            for (int row = from; row < to; row++) {
                rows.dots(row, vectors, dots);
                for (int k = 0; k < count; k++) {
                    scores[row * count + k] =
                            Scoring.checked(dots[k] + models.get(k).bias(), row);
                }
            }
        });
        return new Predictions(info, data, scores);
    }

    @Override
    public long parameterCount() {
        return models.size() * (dimension() + 16L);
    }

    @Override
    public String toString() {
        return Text.list(models.size(), k -> classes().names().get(k) + ": " + models.get(k));
    }
}
