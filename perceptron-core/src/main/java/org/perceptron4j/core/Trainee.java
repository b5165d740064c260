package org.perceptron4j.core;

import org.perceptron4j.core.internal.scan.Order;

/** What the training loop trains: the changing state of one fit. */
interface Trainee<M extends Classifier> {
    /** The first position in [from, to) whose row calls for an update, or {@code to}. */
    int findMistake(Order order, int from, int to);

    /** Updates on the mistake found last, in the given visit, and returns the step taken. */
    double correct(int row, double epochStep, long visit);

    /** The model that updates change. */
    M current(long visits);

    /** The model that a fit returns if it ends now. */
    default M result(long visits) {
        return current(visits);
    }

    /** Whether the result scores rows exactly as {@link #findMistake} does. */
    boolean returnsCurrent();

    default Visits visits(VisitOrder order, int size) {
        return order.start(size);
    }
}
