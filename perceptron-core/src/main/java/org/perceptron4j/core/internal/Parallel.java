package org.perceptron4j.core.internal;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Shares independent work among the cores, when there is enough of it to pay for waking them. */
public final class Parallel {
    private static final long WORK_PER_PART = 200_000;
    private static final int MOST_PARTS = 64;

    /** Work on the items in [from, to). */
    @FunctionalInterface
    public interface RangeTask {
        void run(int from, int to);
    }

    private Parallel() {}

    /** The most tasks that run at once. */
    public static int threads() {
        return ForkJoinPool.getCommonPoolParallelism() + 1;
    }

    /** Covers [0, size) with ranges. {@code work} is about the number of multiplications in all. */
    public static void ranges(int size, long work, RangeTask task) {
        int parts = (int) Math.min(Math.min(size, MOST_PARTS), work / WORK_PER_PART);
        if (parts <= 1) {
            task.run(0, size);
            return;
        }
        map(parts, part -> {
            task.run((int) ((long) size * part / parts), (int) (size * (part + 1L) / parts));
            return part;
        });
    }

    /**
     * Like {@link #map}, for tasks that train. An interrupt cuts a run short without an error, and its result must not
     * pass for a whole one. The thread's flag stays set.
     */
    public static <T> List<T> mapUnlessInterrupted(int count, IntFunction<T> task) {
        Thread caller = Thread.currentThread();
        IntFunction<T> ofOneSweep = Warnings.sweep(task);
        List<T> results = map(count, i -> {
            refuseIfInterrupted(caller);
            T result = ofOneSweep.apply(i);
            refuseIfInterrupted(Thread.currentThread());
            return result;
        });
        refuseIfInterrupted(caller);
        return results;
    }

    private static void refuseIfInterrupted(Thread thread) {
        if (thread.isInterrupted()) {
            throw new CancellationException(
                    "The thread was interrupted before all runs had ended, so there is no result");
        }
    }

    /** The results in order. Of several failures, the one that a sequential run would meet is thrown. */
    public static <T> List<T> map(int count, IntFunction<T> task) {
        var firstFailed = new AtomicInteger(count);
        List<Supplier<T>> outcomes = IntStream.range(0, count)
                .parallel()
                .<Supplier<T>>mapToObj(i -> {
                    if (i > firstFailed.get()) {
                        return () -> task.apply(i);
                    }
                    try {
                        T result = task.apply(i);
                        return () -> result;
                    } catch (RuntimeException failure) {
                        firstFailed.accumulateAndGet(i, Math::min);
                        return () -> {
                            throw failure;
                        };
                    }
                })
                .toList();
        return outcomes.stream().map(Supplier::get).toList();
    }
}
