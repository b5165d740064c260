package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.scan.Order;

/** The order in which training looks at the rows. Immutable: a seed gives the same order in every fit. */
public final class VisitOrder {
    private static final String PURPOSE = "order";

    private final Supplier<String> name;
    private final IntFunction<Visits> start;

    private VisitOrder(Supplier<String> name, IntFunction<Visits> start) {
        this.name = name;
        this.start = start;
    }

    /** Row 0, 1, 2, ... in every epoch. The default. */
    public static VisitOrder sequential() {
        return new VisitOrder(() -> "sequential", size -> new Visits.Cycle(size, () -> Order.NATURAL));
    }

    /** One random order, kept for all epochs. */
    public static VisitOrder shuffledOnce(long seed) {
        return new VisitOrder(
                () -> "shuffledOnce(" + seed + ")", size -> fixed(new SeededRandom(seed, PURPOSE).permutation(size)));
    }

    /** A new random order in each epoch. */
    public static VisitOrder shuffledEachEpoch(long seed) {
        return new VisitOrder(() -> "shuffledEachEpoch(" + seed + ")", size -> {
            var random = new SeededRandom(seed, PURPOSE);
            int[] rows = IntStream.range(0, size).toArray();
            return new Visits.Cycle(size, () -> {
                random.shuffle(rows);
                return new Order(rows);
            });
        });
    }

    /** These rows in every epoch. Each row of the data must be among them; some may repeat. */
    public static VisitOrder given(int... rows) {
        int[] copy = rows.clone();
        require(copy.length > 0, "The given order is empty; name every row, counting from 0");
        require(IntStream.of(copy).allMatch(row -> row >= 0), "The given order has a negative row; count from 0");
        return new VisitOrder(() -> "given" + Arrays.toString(copy), size -> {
            var named = new BitSet(size);
            IntStream.of(copy).forEach(row -> named.set(Checks.index("In the given order, row", row, size)));
            require(
                    named.cardinality() == size,
                    "The given order leaves out row %d of %d; name every row, or drop it with Dataset.select",
                    named.nextClearBit(0),
                    size);
            return fixed(copy);
        });
    }

    /** Back to row 0 after each update. An epoch is up to one update per row of the data. */
    public static VisitOrder firstMistake() {
        return new VisitOrder(() -> "firstMistake", size -> new Visits.FirstMistake(size, size));
    }

    /** Each update on a random one of the rows that are wrong. An epoch is up to one update per row of the data. */
    public static VisitOrder randomMistake(long seed) {
        return new VisitOrder(
                () -> "randomMistake(" + seed + ")",
                size -> new Visits.RandomMistake(size, new SeededRandom(seed, PURPOSE)));
    }

    private static Visits fixed(int[] rows) {
        var order = new Order(rows);
        return new Visits.Cycle(rows.length, () -> order);
    }

    Visits start(int size) {
        return start.apply(size);
    }

    @Override
    public String toString() {
        return name.get();
    }
}
