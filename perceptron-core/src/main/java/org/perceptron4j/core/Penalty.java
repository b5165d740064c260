package org.perceptron4j.core;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;

/**
 * Shrinks the weights, but not the bias, at every visit, as scikit-learn's {@code Perceptron(penalty=...)} does. Pass it to
 * {@link Perceptron#penalised}. Immutable.
 */
public final class Penalty {
    final boolean isL1;
    final double alpha;

    private Penalty(boolean isL1, double alpha) {
        this.isL1 = isL1;
        this.alpha = Checks.positive("The penalty's alpha", alpha);
    }

    /** Moves each weight toward 0 by η·alpha, so that many end at 0. What a weight at 0 escapes, it owes later. */
    public static Penalty l1(double alpha) {
        return new Penalty(true, alpha);
    }

    /** Multiplies the weights by 1 − η·alpha, between the score and the update. */
    public static Penalty l2(double alpha) {
        return new Penalty(false, alpha);
    }

    @Override
    public String toString() {
        return (isL1 ? "l1(" : "l2(") + Text.exact(alpha) + ")";
    }
}
