package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;

/** Chooses the rows to hold out. */
final class Splits {
    private Splits() {}

    static Dataset.Split of(Dataset data, double testFraction, long seed, boolean stratified) {
        require(
                testFraction > 0 && testFraction < 1,
                "The test fraction must lie between 0 and 1, as in 0.25, but is %s",
                testFraction);
        int size = data.size();
        int testSize = (int) Math.round(size * testFraction);
        require(
                testSize > 0 && testSize < size,
                "Holding out %s of %d rows leaves a part empty; change the fraction or add rows",
                testFraction,
                size);
        int[] order = new SeededRandom(seed, "split").permutation(size);
        Classes classes = data.classes();
        IntUnaryOperator group = stratified ? row -> classes.indexOf(data.label(row)) : row -> 0;
        int[] sizes = new int[classes.size()];
        IntStream.of(order).forEach(row -> sizes[group.applyAsInt(row)]++);
        int[] quotas = quotas(sizes, size, testSize);

        IntStream.Builder train = IntStream.builder();
        IntStream.Builder test = IntStream.builder();
        for (int row : order) {
            (quotas[group.applyAsInt(row)]-- > 0 ? test : train).add(row);
        }
        // Rows left over from the quotas gather at the end, sorted by class, unless shuffled again.
        int[] trainRows = train.build().toArray();
        if (stratified) {
            new SeededRandom(seed, "stratified").shuffle(trainRows);
        }
        return new Dataset.Split(
                data.select(trainRows), data.select(test.build().toArray()));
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
