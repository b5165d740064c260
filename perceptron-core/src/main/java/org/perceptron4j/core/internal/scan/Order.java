package org.perceptron4j.core.internal.scan;

import org.jspecify.annotations.Nullable;

/** The row at each position of a pass. */
public final class Order {
    /** Row i at position i, with no array to hold. */
    public static final Order NATURAL = new Order(null);

    private final int @Nullable [] rows;

    /** Whoever changes the array afterwards makes a new order of it. */
    public Order(int @Nullable [] rows) {
        this.rows = rows;
    }

    public int row(int position) {
        return rows == null ? position : rows[position];
    }
}
