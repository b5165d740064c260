package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * A model with the scaler that it was trained behind, so that it takes raw values. Immutable.
 *
 * @param <M> the type of the inner model
 */
public final class ScaledModel<M extends Classifier> implements Classifier {
    private final ModelInfo info;
    private final List<Scaler> scalers;
    private final M model;

    private ScaledModel(ModelInfo info, List<Scaler> scalers, M model) {
        this.info = info;
        this.scalers = scalers;
        this.model = model;
    }

    /** A model behind scalers that apply in this order. The names of the raw features may be empty. */
    public static <M extends Classifier> ScaledModel<M> of(List<String> featureNames, List<Scaler> scalers, M model) {
        return of(
                Schema.of(
                        scalers.isEmpty() ? featureNames.size() : scalers.get(0).dimension(), featureNames),
                scalers,
                model);
    }

    /** A model behind scalers that take the features of this schema. */
    public static <M extends Classifier> ScaledModel<M> of(Schema schema, List<Scaler> scalers, M model) {
        require(!scalers.isEmpty(), "There is no scaling; give at least one, such as Scaling.standard()");
        for (int i = 0; i < scalers.size(); i++) {
            int next = i + 1 < scalers.size() ? scalers.get(i + 1).dimension() : model.dimension();
            Checks.sameWidth(next, scalers.get(i).outputDimension());
        }
        Checks.sameWidth(scalers.get(0).dimension(), schema.dimension());
        ModelInfo info = model.info().withInput(schema);
        return new ScaledModel<>(info, List.copyOf(scalers), model);
    }

    /** The inner model, whose weights are in the units of the prepared features. */
    public M model() {
        return model;
    }

    /** The scalers, in the order in which they apply. */
    public List<Scaler> scalers() {
        return scalers;
    }

    /** Raw rows as the inner model takes them. */
    public Dataset prepare(Dataset data) {
        Rows prepared = info.rowsOf(data);
        for (Scaler scaler : scalers) {
            prepared = scaler.prepare(prepared);
        }
        return data.withRows(prepared, model.info().schema());
    }

    @Override
    public LinearModel hyperplane(int label) {
        return model.hyperplane(label);
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public double[] scores(double... features) {
        return model.scores(prepare(features));
    }

    @Override
    public int predict(double... features) {
        return model.predict(prepare(features));
    }

    private double[] prepare(double[] features) {
        double[] prepared = features;
        for (Scaler scaler : scalers) {
            prepared = scaler.apply(prepared);
        }
        return prepared;
    }

    @Override
    public Classifier unscaled() {
        return model.unscaled();
    }

    @Override
    public Dataset transform(Dataset data) {
        return model.transform(prepare(data));
    }

    @Override
    public boolean isLinear() {
        return model.isLinear() && scalers.stream().allMatch(Scaler::isLinear);
    }

    @Override
    public long operationsPerRow() {
        return model.operationsPerRow();
    }

    @Override
    public Predictions predictions(Dataset data) {
        return model.predictions(prepare(data));
    }

    @Override
    public long parameterCount() {
        return model.parameterCount();
    }

    @Override
    public String toString() {
        return model + " (on scaled features)";
    }
}
