package org.perceptron4j.core;

import java.util.List;
import java.util.Map;

/**
 * A trained model. Every built-in one is immutable. To make your own, implement {@link #info()} and
 * {@link #scores(double...)}.
 */
public interface Classifier {
    /** The model's input, classes and training settings. */
    ModelInfo info();

    /**
     * The score of each class for one row, in the order of the labels. Where one score s serves two classes, the
     * positive class has s and the other −s.
     */
    double[] scores(double... features);

    /** The same for a sparse row. Its columns may come in any order, and the values of repeated ones are added. */
    default double[] scores(int[] columns, double[] values) {
        return predictions(info().rowOf(columns, values)).scores(0);
    }

    /** The label for one row of features. */
    default int predict(double... features) {
        return info().bestLabel(scores(features), 0);
    }

    /** The label for a sparse row, given as in {@link #scores(int[], double[])}. */
    default int predict(int[] columns, double[] values) {
        return predictions(info().rowOf(columns, values)).label(0);
    }

    /** The label for each row. */
    default int[] predict(Dataset data) {
        return predictions(data).labels();
    }

    /** The labels and scores for each row, set against the true classes. */
    default Predictions predictions(Dataset data) {
        return new Predictions(info(), data, info().scoreEach(data, classes().size(), this::scores));
    }

    /**
     * The class of a raw record, with its values by column name: numbers, text, or null for a missing one. Names that are
     * not columns of the {@linkplain ModelInfo#schema() schema} are ignored. Columns that had no header are named x1, x2, ...; a lone one takes any name.
     *
     * @throws IllegalArgumentException if a column is missing, or a value is not one that its column takes
     */
    default Prediction classify(Map<String, ?> record) {
        return RecordValues.encoded(info().schema(), record).classify(this).get(0);
    }

    /**
     * The weights that give one class its score. They belong to the features that {@link #transform} makes.
     *
     * @throws UnsupportedOperationException if the model has no weight for each feature, as under a kernel or a vote
     */
    default LinearModel hyperplane(int label) {
        throw new UnsupportedOperationException(
                "This model has no single weight for each feature; train one without kernel or voted()");
    }

    /** Up to so many features that speak for a class, with their weights in its {@link #hyperplane}, largest first. */
    default List<FeatureValue> topFeatures(String className, int count) {
        return FeatureValue.top(hyperplane(classes().label(className)), count);
    }

    /** The share w·x of each feature, and of the bias, in the score of the class that a record gets, largest in size first. */
    default List<FeatureValue> shares(Map<String, ?> record) {
        Dataset row = RecordValues.encoded(info().schema(), record).unlabelled(info().schema());
        return FeatureValue.shares(hyperplane(predictions(row).label(0)), transform(row));
    }

    /** The number of features that the model takes. */
    default int dimension() {
        return info().dimension();
    }

    /** The classes that the model predicts. */
    default Classes classes() {
        return info().classes();
    }

    /** The name of the class with this label. */
    default String className(int label) {
        return classes().name(label);
    }

    /** The model behind all scalers, or this one if it has none. */
    default Classifier unscaled() {
        return this;
    }

    /** Rows as {@link #unscaled()} takes them. */
    default Dataset transform(Dataset data) {
        return data.withSchema(info().schema());
    }

    /** Whether each score is w·x + b for some weights, so that the boundaries are straight. */
    default boolean isLinear() {
        return false;
    }

    /** About how many numbers the model holds of its own. {@link History} budgets its memory by this. */
    default long parameterCount() {
        return dimension() + 1L;
    }

    /** About how many multiplications one dense row costs. Figures choose their detail by this. */
    default long operationsPerRow() {
        return parameterCount();
    }
}
