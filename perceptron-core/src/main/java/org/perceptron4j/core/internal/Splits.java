package org.perceptron4j.core.internal;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Comparator;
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
        return new int[][] {train.build().toArray(), test.build().toArray()};
    }

    /** Shares the test rows among the groups by largest remainder. */
    private static int[] quotas(int[] sizes, int size, int testSize) {
        int[] quotas = IntStream.of(sizes)
                .map(count -> (int) ((long) count * testSize / size))
                .toArray();
        IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingLong(group -> -((long) sizes[group] * testSize % size)))
                .limit(testSize - IntStream.of(quotas).sum())
                .forEach(group -> quotas[group]++);
        return quotas;
    }
}
