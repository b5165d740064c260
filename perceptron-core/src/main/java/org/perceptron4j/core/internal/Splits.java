package org.perceptron4j.core.internal;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Chooses the rows to hold out. */
public final class Splits {
    private Splits() {}

    /** The training rows, then the test rows. Each of the groups, numbered from 0, is split in the same proportion. */
    public static int[][] of(int size, int groups, IntUnaryOperator groupOfRow, double testFraction, long seed) {
        require(
                testFraction > 0 && testFraction < 1,
                "The test fraction must lie between 0 and 1, as in 0.25, but is %s",
                testFraction);
        int testSize = (int) Math.round(size * testFraction);
        require(
                testSize > 0 && testSize < size,
                "Holding out %s of %d rows leaves a part empty; change the fraction or add rows",
                testFraction,
                size);
        int[] order = new SeededRandom(seed, "split").permutation(size);
        int[] sizes = new int[groups];
        IntStream.of(order).forEach(row -> sizes[groupOfRow.applyAsInt(row)]++);
        int[] quotas = quotas(sizes, size, testSize);
        IntStream.Builder train = IntStream.builder();
        IntStream.Builder test = IntStream.builder();
        for (int row : order) {
            (quotas[groupOfRow.applyAsInt(row)]-- > 0 ? test : train).add(row);
        }
        int[][] parts = {train.build().toArray(), test.build().toArray()};
        require(parts[1].length > 0, "Each class has one row, which it needs for training; add rows, or use split");
        return parts;
    }

    /** The shuffled rows that folds are dealt from. */
    public static int[] order(int size, long seed) {
        return new SeededRandom(seed, "folds").permutation(size);
    }

    /** The fold of each row, when these are dealt out like cards, one group after another. */
    public static int[] dealt(int[] order, IntUnaryOperator groupOfRow, int folds) {
        long[] deck = new long[order.length];
        Arrays.setAll(deck, i -> (long) groupOfRow.applyAsInt(order[i]) << 32 | i);
        Arrays.sort(deck);
        int[] foldOfRow = new int[order.length];
        for (int i = 0; i < deck.length; i++) {
            foldOfRow[order[(int) deck[i]]] = i % folds;
        }
        return foldOfRow;
    }

    /** Shares the test rows among the groups by largest remainder. Each group keeps a row for training. */
    private static int[] quotas(int[] sizes, int size, int testSize) {
        int[] quotas = IntStream.of(sizes)
                .map(count -> (int) ((long) count * testSize / size))
                .toArray();
        List<Integer> byRemainder = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingLong(group -> -((long) sizes[group] * testSize % size)))
                .toList();
        int left = testSize - IntStream.of(quotas).sum();
        for (int before = -1; left != before; ) {
            before = left;
            for (int group : byRemainder) {
                if (left > 0 && quotas[group] + 1 < sizes[group]) {
                    quotas[group]++;
                    left--;
                }
            }
        }
        return quotas;
    }
}
