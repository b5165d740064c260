package org.perceptron4j.core.internal;

/** Argument checks. Each rejects NaN. */
public final class Checks {
    /** The longest array that every JVM allocates. */
    public static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    private Checks() {}

    /** Throws with the formatted message unless the condition holds. It boxes, so keep it out of hot loops. */
    public static void require(boolean condition, String format, Object... arguments) {
        if (!condition) {
            throw refusal(format, arguments);
        }
    }

    public static IllegalArgumentException refusal(String format, Object... arguments) {
        return new IllegalArgumentException(Text.format(format, arguments));
    }

    public static double finite(String name, double value) {
        require(Double.isFinite(value), "%s must be a finite number, but is %s", name, value);
        return value;
    }

    public static double[] finiteCopy(String name, double[] values) {
        double[] copy = values.clone();
        for (int i = 0; i < copy.length; i++) {
            if (!Double.isFinite(copy[i])) {
                throw refusal("%s %d is %s; give finite numbers only", name, i, copy[i]);
            }
        }
        return copy;
    }

    public static double positive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw refusal("%s must be a finite number above 0, but is %s", name, value);
        }
        return value;
    }

    public static double notNegative(String name, double value) {
        require(value >= 0 && Double.isFinite(value), "%s must be a finite number, 0 or more, but is %s", name, value);
        return value;
    }

    public static void atLeast(String name, long value, long least) {
        require(value >= least, "%s must be at least %d, but is %d", name, least, value);
    }

    public static int index(String name, int index, int size) {
        if (index < 0 || index >= size) {
            throw refusal("%s %d does not exist; use 0 to %d", name, index, size - 1);
        }
        return index;
    }

    public static void sameWidth(int expected, int given) {
        if (expected != given) {
            throw refusal(
                    "The model takes %d features, but was given %d; pass the same columns as in training",
                    expected, given);
        }
    }

    /** Returns the number of cells of a dense matrix, if one array can hold them. */
    public static int cells(long rows, long columns) {
        if (rows * columns > MAX_ARRAY) {
            throw refusal(
                    "%d rows of %d values exceed the limit of %d in all; use sparse data or fewer rows",
                    rows, columns, MAX_ARRAY);
        }
        return (int) (rows * columns);
    }

    /** Whether an array that only saves time would leave as much memory free as it takes. */
    public static boolean hasRoomFor(long values, int bytesEach) {
        Runtime jvm = Runtime.getRuntime();
        return values * bytesEach < 1 << 20
                || (values < 1 << 30
                        && 2 * values * bytesEach < jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory());
    }
}
