package org.perceptron4j.core;

/** A trained model. Every built-in one is immutable. */
public interface Classifier {
    /** The model's input, classes and training settings. */
    ModelInfo info();

    /** The label for one row of features. */
    int predict(double... features);

    /** The label for each row. */
    default int[] predict(Dataset data) {
        return predictions(data).labels();
    }

    /** The labels and scores for each row, set against the true classes. */
    Predictions predictions(Dataset data);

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

    /** About how many numbers the model holds of its own. {@link History} budgets its memory by this. */
    default long parameterCount() {
        return dimension() + 1L;
    }
}
