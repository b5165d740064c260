package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.scan.Order;
import org.perceptron4j.core.internal.scan.Scorer;
import org.perceptron4j.core.internal.training.Visits;

/**
 * The order in which training looks at the rows. Rows with a sample weight of 0 are left out first. Immutable: a seed
 * gives the same order in every fit.
 */
public final class VisitOrder {
    private static final String PURPOSE = "order";

    private final Supplier<String> name;
    private final BiFunction<Scorer, Dataset, Visits> start;

    private final boolean seeksMistakes;

    private VisitOrder(Supplier<String> name, BiFunction<Scorer, Dataset, Visits> start) {
        this(name, start, false);
    }

    private VisitOrder(Supplier<String> name, BiFunction<Scorer, Dataset, Visits> start, boolean seeksMistakes) {
        this.seeksMistakes = seeksMistakes;
        this.name = name;
        this.start = start;
    }

    /** Row 0, 1, 2, ... in every epoch. The default. */
    public static VisitOrder sequential() {
        return new VisitOrder(
                () -> "sequential",
                (scorer, data) -> data.hasSampleWeights()
                        ? fixed(scorer, data.countedRows())
                        : new Visits.Passes(scorer, data.size(), () -> Order.NATURAL));
    }

    /** One random order, kept for all epochs. */
    public static VisitOrder shuffledOnce(long seed) {
        return new VisitOrder(() -> "shuffledOnce(" + seed + ")", (scorer, data) -> {
            int[] rows = data.countedRows();
            new SeededRandom(seed, PURPOSE).shuffle(rows);
            return fixed(scorer, rows);
        });
    }

    /** A new random order in each epoch. */
    public static VisitOrder shuffledEachEpoch(long seed) {
        return new VisitOrder(() -> "shuffledEachEpoch(" + seed + ")", (scorer, data) -> {
            var random = new SeededRandom(seed, PURPOSE);
            int[] rows = data.countedRows();
            return new Visits.Passes(scorer, rows.length, () -> {
                random.shuffle(rows);
                return new Order(rows);
            });
        });
    }

    /** These rows in every epoch. Each row of the data must be among them; some may repeat. */
    public static VisitOrder given(int... rows) {
        int[] copy = checked(rows);
        return new VisitOrder(
                () -> "given" + Arrays.toString(copy), (scorer, data) -> fixed(scorer, counted(copy, data)));
    }

    /** An order for each epoch, each as for {@link #given}. After the last, they start again from the first. */
    public static VisitOrder perEpoch(int[]... orders) {
        require(orders.length > 0, "There is no order; give one for each epoch");
        int[][] copies = Stream.of(orders).map(VisitOrder::checked).toArray(int[][]::new);
        return new VisitOrder(() -> "perEpoch" + Arrays.deepToString(copies), (scorer, data) -> {
            List<int[]> all =
                    Stream.of(copies).map(order -> counted(order, data)).toList();
            require(
                    all.stream().allMatch(order -> order.length == all.get(0).length),
                    "The orders differ in length; give each epoch as many visits");
            Iterator<int[]> next =
                    Stream.iterate(0, k -> (k + 1) % all.size()).map(all::get).iterator();
            return new Visits.Passes(scorer, all.get(0).length, () -> new Order(next.next()));
        });
    }

    private static int[] checked(int[] rows) {
        require(rows.length > 0, "The given order is empty; name every row, counting from 0");
        require(IntStream.of(rows).allMatch(row -> row >= 0), "The given order has a negative row; count from 0");
        return rows.clone();
    }

    private static int[] counted(int[] order, Dataset data) {
        var named = new BitSet(data.size());
        IntStream.of(order).forEach(row -> named.set(Checks.index("In the given order, row", row, data.size())));
        require(
                named.cardinality() == data.size(),
                "The given order leaves out row %d of %d; name every row, or drop it with Dataset.select",
                named.nextClearBit(0),
                data.size());
        return IntStream.of(order).filter(row -> data.sampleWeight(row) > 0).toArray();
    }

    /** Back to row 0 after each update. An epoch is up to one update per row of the data. */
    public static VisitOrder firstMistake() {
        return new VisitOrder(
                () -> "firstMistake", (scorer, data) -> new Visits.Restarts(scorer, data.countedRows(), null), true);
    }

    /** Each update on a random one of the rows that are wrong. An epoch is up to one update per row of the data. */
    public static VisitOrder randomMistake(long seed) {
        return new VisitOrder(
                () -> "randomMistake(" + seed + ")",
                (scorer, data) -> new Visits.Restarts(scorer, data.countedRows(), new SeededRandom(seed, PURPOSE)),
                true);
    }

    private static Visits fixed(Scorer scorer, int[] rows) {
        var order = new Order(rows);
        return new Visits.Passes(scorer, rows.length, () -> order);
    }

    boolean seeksMistakes() {
        return seeksMistakes;
    }

    Visits start(Scorer scorer, Dataset data) {
        return start.apply(scorer, data);
    }

    @Override
    public String toString() {
        return name.get();
    }
}
