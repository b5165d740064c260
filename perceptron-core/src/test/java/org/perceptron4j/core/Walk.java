package org.perceptron4j.core;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The epochs of a plain loop, around its own way to visit one row. */
interface Walk {
    /** Returns whether the row made an update. */
    boolean visit(int row, int epoch);

    default Walk run(int epochs, Supplier<int[]> order) {
        for (int epoch = 1; epoch <= epochs; epoch++) {
            for (int row : order.get()) {
                visit(row, epoch);
            }
        }
        return this;
    }

    /** Each update is on the first mistake in a new order. */
    default Walk runRestarting(int epochs, int size, Supplier<IntUnaryOperator> order) {
        for (int epoch = 1; epoch <= epochs; epoch++) {
            boolean found = true;
            for (int update = 0; update < size && found; update++) {
                IntUnaryOperator rowAt = order.get();
                found = false;
                for (int position = 0; position < size && !found; position++) {
                    found = visit(rowAt.applyAsInt(position), epoch);
                }
            }
        }
        return this;
    }
}
