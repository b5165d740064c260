package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.Objects;
import org.perceptron4j.core.internal.Checks;

/**
 * One column of raw records, and what was learned about it from the training rows.
 *
 * @param name its heading; x1, x2, ... if the columns have none
 * @param kind how its cells become features
 * @param values its categories, words or names, one for each feature. An empty one marks a feature that no training row
 *     had
 * @param fill what stands for a missing number, if the {@linkplain Encoding encoding} allows one
 */
public record Column(String name, Kind kind, List<String> values, double fill) {
    /** How cells become features. */
    public enum Kind {
        /** One feature: the number itself. */
        NUMBER,
        /** A 0/1 feature for each category of the training rows. */
        CATEGORY,
        /** A 0/1 feature for each category that was declared in advance, as ARFF does. */
        DECLARED,
        /** A count for each word of the training rows. */
        TEXT,
        /** The only column: it stands for the whole record, each of whose names is a feature. */
        NAMED
    }

    static final String UNSEEN = "";

    /** Checks the parts, and copies the list. */
    public Column {
        Objects.requireNonNull(name, "name");
        values = List.copyOf(values);
        Checks.finite("The value for missing features", fill);
        require(kind != Kind.NUMBER || values.isEmpty(), "The column '%s' holds numbers; give it no values", name);
    }

    /** A column of which nothing has been learned yet. */
    public Column(String name, Kind kind) {
        this(name, kind, List.of(), 0);
    }

    int width() {
        return kind == Kind.NUMBER ? 1 : values.size();
    }

    /** Whether its values come from the training rows. */
    boolean learnsValues() {
        return kind == Kind.CATEGORY || isOpen();
    }

    /** Whether a value that it does not know is normal, and counts for nothing. */
    boolean isOpen() {
        return kind == Kind.TEXT || kind == Kind.NAMED;
    }

    Column withValues(List<String> others) {
        return new Column(name, kind, others, fill);
    }
}
