package org.perceptron4j.core;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.ColumnStatistics;

/**
 * A way to prepare features, to be fitted on training rows. Pass it to {@link Learner#scaled}, and the model takes
 * raw values. A constant column is shifted but never divided by 0.
 */
@FunctionalInterface
public interface Scaling {
    /** Measures these rows, and returns what to apply to them and to all later ones. */
    Scaler fit(Dataset train);

    /** To mean 0 and standard deviation 1, with the deviation taken over n, as scikit-learn does. */
    static Scaling standard() {
        return train -> Scaler.Affine.measured(train, ColumnStatistics::standard);
    }

    /** To the range from 0 to 1. */
    static Scaling minMax() {
        return train -> Scaler.Affine.measured(train, ColumnStatistics::minMax);
    }

    /** Divides by the largest magnitude. Zeros stay zeros, so this is the one for wide sparse data. */
    static Scaling maxAbs() {
        return train -> Scaler.Affine.measured(train, ColumnStatistics::maxAbs);
    }

    /** All products of up to this many features: x1, x2, x1², x1·x2, x2² for two features and degree 2. */
    static Scaling polynomial(int degree) {
        Checks.atLeast("The degree", degree, 1);
        return train -> new Scaler.Polynomial(train.dimension(), degree);
    }
}
