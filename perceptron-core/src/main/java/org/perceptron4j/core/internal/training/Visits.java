package org.perceptron4j.core.internal.training;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.scan.Order;
import org.perceptron4j.core.internal.scan.Scorer;

/** One run's walk through the rows. It counts every row, but yields only those that the scorer cannot prove right. */
public abstract sealed class Visits {
    public static final int END = -1;

    final int length;
    private final Scorer scorer;
    private long count;
    private @Nullable IntConsumer tracer;

    private Visits(Scorer scorer, int length) {
        this.scorer = scorer;
        this.length = length;
    }

    /** Starts an epoch, and returns its first row or {@link #END}. */
    public abstract int first();

    /** The epoch's next row or {@link #END}, given whether the last one caused an update. */
    public abstract int next(boolean updated);

    /** The rows visited so far, the latest included. */
    public final long count() {
        return count;
    }

    /** Passes on the row of every later visit. */
    public final void trace(IntConsumer eachVisit) {
        tracer = eachVisit;
    }

    /** Starts an epoch that is known to hold no mistake. It is only counted, unless its visits are traced. */
    public final int skipEpoch() {
        if (tracer != null) {
            return first();
        }
        count += length;
        return END;
    }

    final int advance(Order order, int from, int to) {
        int position = from < to ? scorer.skipRightRows(order, from, to) : to;
        int past = position < to ? position + 1 : to;
        count += past - from;
        if (tracer != null) {
            IntStream.range(from, past).map(order::row).forEach(tracer);
        }
        return position;
    }

    /** One pass over the rows in each epoch. */
    public static final class Passes extends Visits {
        private final Supplier<Order> nextOrder;
        private Order order = Order.NATURAL;
        private int position;

        public Passes(Scorer scorer, int length, Supplier<Order> nextOrder) {
            super(scorer, length);
            this.nextOrder = nextOrder;
        }

        @Override
        public int first() {
            order = nextOrder.get();
            position = -1;
            return next(false);
        }

        @Override
        public int next(boolean updated) {
            position = advance(order, position + 1, length);
            return position < length ? order.row(position) : END;
        }
    }

    /**
     * Starts again after each update, up to once for each row. With a generator it draws rows without replacement until
     * one is wrong, which picks evenly among the wrong ones.
     */
    public static final class Restarts extends Visits {
        private final int[] rows;
        private final Order order;
        private final @Nullable SeededRandom random;
        private int updatesLeft;
        private int position;

        public Restarts(Scorer scorer, int[] rows, @Nullable SeededRandom random) {
            super(scorer, rows.length);
            this.rows = rows;
            // Rows rise, so if the last has its own place then all have.
            this.order = random == null && rows[length - 1] == length - 1 ? Order.NATURAL : new Order(rows);
            this.random = random;
        }

        @Override
        public int first() {
            updatesLeft = length + 1;
            return next(true);
        }

        @Override
        public int next(boolean updated) {
            if (updated && --updatesLeft == 0) {
                return END;
            }
            for (int from = updated ? 0 : position + 1; from < length; from = position) {
                int to = length;
                if (random != null) {
                    random.draw(rows, from);
                    to = from + 1;
                }
                position = advance(order, from, to);
                if (position < to) {
                    return rows[position];
                }
            }
            return END;
        }
    }
}
