package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Collects rows whose features have names, and makes a sparse dataset with a feature for each name that occurs. Made by
 * {@link Dataset#builder()}. It is mutable and for one thread.
 */
public final class DatasetBuilder {
    private final Encoder encoder = Encoder.learning(Schema.ofNamedFeatures(List.of()), true);
    private final List<String> labels = new ArrayList<>();

    DatasetBuilder() {}

    /**
     * Adds a row. A number is the value of the feature with its name, and true and false are 1 and 0. Text is a 1 for the
     * feature "name=text", and so is each item of a collection. A row that is refused leaves no trace.
     */
    public DatasetBuilder add(Map<String, ?> features, String className) {
        Objects.requireNonNull(className, "className");
        encoder.discardRow();
        RecordValues.addTo(encoder, features);
        encoder.endRow(0);
        labels.add(className);
        return this;
    }

    /** Adds a row whose label is a number. */
    public DatasetBuilder add(Map<String, ?> features, int label) {
        return add(features, Integer.toString(label));
    }

    /** The rows so far, with their features in the order of the names. */
    public Dataset build() {
        encoder.discardRow();
        Labels named = Labels.parse(labels);
        return new Dataset(Joining.features(List.of(encoder)), named);
    }
}
