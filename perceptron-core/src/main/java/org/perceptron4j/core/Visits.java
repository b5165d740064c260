package org.perceptron4j.core;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.scan.Order;

/** One run's walk through the rows: it yields each epoch's mistakes, and counts the rows visited. */
abstract class Visits {
    static final int NONE = -1;

    final int length;
    private long count;

    private Visits(int length) {
        this.length = length;
    }

    abstract void startEpoch();

    /** The row of this epoch's next mistake, or {@link #NONE}. */
    abstract int nextMistake(Trainee<?> trainee);

    /** The rows visited so far, the latest mistake included. */
    final long count() {
        return count;
    }

    /** Counts an epoch that is known to hold no mistake. */
    final void skipEpoch() {
        count += length;
    }

    final int find(Trainee<?> trainee, Order order, int from, int to) {
        int found = trainee.findMistake(order, from, to);
        count += (found < to ? found + 1 : to) - from;
        return found;
    }

    /** One pass over the rows in each epoch. */
    static final class Cycle extends Visits {
        private final Supplier<Order> nextOrder;
        private Order order = Order.NATURAL;
        private int position;

        Cycle(int length, Supplier<Order> nextOrder) {
            super(length);
            this.nextOrder = nextOrder;
        }

        @Override
        void startEpoch() {
            order = nextOrder.get();
            position = 0;
        }

        @Override
        int nextMistake(Trainee<?> trainee) {
            int found = find(trainee, order, position, length);
            position = found + 1;
            return found < length ? order.row(found) : NONE;
        }
    }

    /** Searches from row 0 for each update. */
    static final class FirstMistake extends Visits {
        private final int updatesPerEpoch;
        private int left;

        FirstMistake(int length, int updatesPerEpoch) {
            super(length);
            this.updatesPerEpoch = updatesPerEpoch;
        }

        @Override
        void startEpoch() {
            left = updatesPerEpoch;
        }

        @Override
        int nextMistake(Trainee<?> trainee) {
            int found = left-- > 0 ? find(trainee, Order.NATURAL, 0, length) : length;
            return found < length ? found : NONE;
        }
    }

    /** Draws rows without replacement until one is wrong, which picks evenly among the wrong ones. */
    static final class RandomMistake extends Visits {
        private final SeededRandom random;
        private final int[] rows;
        private final Order order;
        private int left;

        RandomMistake(int length, SeededRandom random) {
            super(length);
            this.random = random;
            this.rows = IntStream.range(0, length).toArray();
            this.order = new Order(rows);
        }

        @Override
        void startEpoch() {
            left = length;
        }

        @Override
        int nextMistake(Trainee<?> trainee) {
            if (left-- > 0) {
                for (int position = 0; position < length; position++) {
                    random.draw(rows, position);
                    if (find(trainee, order, position, position + 1) == position) {
                        return rows[position];
                    }
                }
            }
            return NONE;
        }
    }
}
