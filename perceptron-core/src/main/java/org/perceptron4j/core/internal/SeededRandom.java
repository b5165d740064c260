package org.perceptron4j.core.internal;

import java.util.Random;
import java.util.stream.IntStream;

/**
 * The stream of {@link Random}, which is specified and so the same on every JDK, from a mixed seed. For one thread:
 * leaving out the atomic update makes shuffling several times faster.
 */
public final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    /** The purpose keeps streams apart when a user gives one seed to a generator, a split and a shuffle. */
    public SeededRandom(long seed, String purpose) {
        super(0);
        state = (mix(seed, purpose) ^ MULTIPLIER) & MASK;
    }

    /** SplitMix64's finaliser. Unmixed, the seeds 1 to 5 all start near 0.731. */
    static long mix(long seed, String purpose) {
        long z = seed * 0x9E3779B97F4A7C15L + purpose.hashCode();
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + 0xB) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public double between(double low, double high) {
        return low + (high - low) * nextDouble();
    }

    /** The numbers below {@code size} in random order. */
    public int[] permutation(int size) {
        int[] items = IntStream.range(0, size).toArray();
        shuffle(items);
        return items;
    }

    public void shuffle(int[] items) {
        for (int i = 0; i < items.length - 1; i++) {
            draw(items, i);
        }
    }

    /** One step of Fisher and Yates's shuffle: moves a random one of the remaining items to this position. */
    public void draw(int[] items, int position) {
        int chosen = position + nextInt(items.length - position);
        int item = items[chosen];
        items[chosen] = items[position];
        items[position] = item;
    }
}
