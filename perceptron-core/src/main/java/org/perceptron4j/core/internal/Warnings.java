package org.perceptron4j.core.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a sweep of many fits to one warning. */
public final class Warnings {
    private static final long QUIET_NANOS = 10_000_000_000L;
    private static final int MOST_PLACES = 100;
    private static final ThreadLocal<@Nullable AtomicBoolean> SWEEP = new ThreadLocal<>();
    private static final Map<List<String>, Long> LAST_BY_PLACE = new HashMap<>();

    private Warnings() {}

    /** The same tasks, as one sweep on whatever threads they run. Within another sweep they are part of that. */
    public static <T> IntFunction<T> sweep(IntFunction<T> task) {
        AtomicBoolean hasWarned = Objects.requireNonNullElseGet(SWEEP.get(), AtomicBoolean::new);
        return i -> inSweep(hasWarned, () -> task.apply(i));
    }

    /** For fits that the library makes on its own account. */
    public static <T> T silently(Supplier<T> work) {
        return inSweep(new AtomicBoolean(true), work);
    }

    private static <T> T inSweep(AtomicBoolean hasWarned, Supplier<T> work) {
        AtomicBoolean outer = SWEEP.get();
        SWEEP.set(hasWarned);
        try {
            return work.get();
        } finally {
            SWEEP.set(outer);
        }
    }

    /** Whether no warning has come yet from this sweep, or in a caller's own loop, lately from the same lines of code. */
    public static boolean isFirst() {
        AtomicBoolean hasWarned = SWEEP.get();
        if (hasWarned != null) {
            return !hasWarned.getAndSet(true);
        }
        List<String> place = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.dropWhile(Warnings::isOursOrJavas)
                        .takeWhile(frame -> !isOursOrJavas(frame))
                        .limit(20)
                        .map(Object::toString)
                        .toList());
        synchronized (LAST_BY_PLACE) {
            if (LAST_BY_PLACE.size() > MOST_PLACES) {
                LAST_BY_PLACE.clear();
            }
            long now = System.nanoTime();
            Long last = LAST_BY_PLACE.put(place, now);
            return last == null || now - last > QUIET_NANOS;
        }
    }

    private static boolean isOursOrJavas(StackWalker.StackFrame frame) {
        Class<?> type = frame.getDeclaringClass();
        return type.getName().startsWith("java.")
                || (type.getName().startsWith("org.perceptron4j.core.")
                        && type.getProtectionDomain().equals(Warnings.class.getProtectionDomain()));
    }
}
