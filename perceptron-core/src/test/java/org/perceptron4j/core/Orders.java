package org.perceptron4j.core;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;

/** The six visit orders, each with the same order for the plain loop. */
enum Orders {
    SEQUENTIAL,
    SHUFFLED_ONCE,
    SHUFFLED_EACH_EPOCH,
    GIVEN,
    FIRST_MISTAKE,
    RANDOM_MISTAKE;

    VisitOrder of(int size, long seed) {
        return switch (this) {
            case SEQUENTIAL -> VisitOrder.sequential();
            case SHUFFLED_ONCE -> VisitOrder.shuffledOnce(seed);
            case SHUFFLED_EACH_EPOCH -> VisitOrder.shuffledEachEpoch(seed);
            case GIVEN -> VisitOrder.given(backwardsWithRepeat(size));
            case FIRST_MISTAKE -> VisitOrder.firstMistake();
            case RANDOM_MISTAKE -> VisitOrder.randomMistake(seed);
        };
    }

    Walk run(Walk plain, int size, long seed, int epochs) {
        var random = new SeededRandom(seed, "order");
        int[] rows = IntStream.range(0, size).toArray();
        IntUnaryOperator draw = position -> {
            int chosen = position + random.nextInt(size - position);
            int row = rows[chosen];
            rows[chosen] = rows[position];
            rows[position] = row;
            return row;
        };
        Supplier<int[]> shuffled = () -> {
            IntStream.range(0, size - 1).forEach(draw::applyAsInt);
            return rows;
        };
        return switch (this) {
            case SEQUENTIAL -> plain.run(epochs, () -> rows);
            case SHUFFLED_ONCE -> plain.run(epochs, shuffled.get()::clone);
            case SHUFFLED_EACH_EPOCH -> plain.run(epochs, shuffled);
            case GIVEN -> plain.run(epochs, () -> backwardsWithRepeat(size));
            case FIRST_MISTAKE -> plain.runRestarting(epochs, size, IntUnaryOperator::identity);
            case RANDOM_MISTAKE -> plain.runRestarting(epochs, size, () -> draw);
        };
    }

    private static int[] backwardsWithRepeat(int size) {
        return IntStream.rangeClosed(0, size).map(i -> (size - i) % size).toArray();
    }
}
