package org.perceptron4j.core.internal.training;

import org.perceptron4j.core.internal.rows.Rows;

/**
 * What a run returns: its last weights, or something that it derives from the updates on the way.
 *
 * @param <R> the type of the model
 */
@FunctionalInterface
public interface Answer<R> {
    /** The model to return if the run ends after so many visits. */
    R after(long visits);

    /** Whether {@link #added} would not overflow. */
    default boolean canAdd(int vector, double factor, Rows rows, int row, long visit) {
        return true;
    }

    /** Called after factor·row was added to a weight vector. */
    default void added(int vector, double factor, Rows rows, int row, long visit) {}

    /** Called after all vectors have taken their part of an update. */
    default void afterUpdate() {}

    /** Whether visits without an update still change the model. */
    default boolean countsVisits() {
        return false;
    }

    static <M> Answer<M> last(Form<M> form) {
        return visits -> form.current();
    }
}
