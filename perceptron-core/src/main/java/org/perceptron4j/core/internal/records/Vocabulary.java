package org.perceptron4j.core.internal.records;

import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;

/**
 * Numbers texts in the order in which they first come, and keeps a count or another number with each. It holds them in a
 * few arrays, as a map's objects for millions of words took most of the time of reading them. It is for one thread.
 */
public final class Vocabulary {
    // Chosen anew in each JVM, so that no input can be made to collide. No result depends on it.
    private static final long MULTIPLIER = new Random().nextLong() | 1;

    // The texts, one after another. A text that is looked for is written behind the last.
    private char[] characters = new char[64];
    private int[] starts = new int[9];
    private long[] numbers = new long[8];
    // Each slot is 0, or half of a hash and then an index + 1.
    private long[] slots = new long[16];
    private int size;

    public int size() {
        return size;
    }

    public String text(int index) {
        return new String(characters, starts[index], starts[index + 1] - starts[index]);
    }

    public long number(int index) {
        return numbers[index];
    }

    public void setNumber(int index, long number) {
        numbers[index] = number;
    }

    /** The index of a text, or if there is a value, of "text=value". A new one is added if that is asked for, or is -1. */
    public int indexOf(String text, @Nullable String value, boolean adds) {
        int end = write(text, starts[size]);
        if (value != null) {
            characters[end] = '=';
            end = write(value, end + 1);
        }
        return find(end, adds);
    }

    /** The index of another vocabulary's text, which is added if it is new. */
    public int add(Vocabulary other, int index) {
        int length = other.starts[index + 1] - other.starts[index];
        makeRoom(starts[size] + length);
        System.arraycopy(other.characters, other.starts[index], characters, starts[size], length);
        return find(starts[size] + length, true);
    }

    private int write(String text, int at) {
        makeRoom(Checks.cells(at + 1L + text.length(), 1));
        text.getChars(0, text.length(), characters, at);
        return at + text.length();
    }

    private void makeRoom(int length) {
        if (length > characters.length) {
            characters = Arrays.copyOf(characters, (int) Math.min(Checks.MAX_ARRAY, 2L * length));
        }
    }

    private int find(int end, boolean adds) {
        int start = starts[size];
        long hash = 1;
        for (int at = start; at < end; at++) {
            hash = (hash + characters[at]) * MULTIPLIER;
        }
        int half = (int) (hash >>> 32);
        int slot = half & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int index = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> 32) == half
                    && Arrays.equals(characters, starts[index], starts[index + 1], characters, start, end)) {
                return index;
            }
        }
        if (!adds) {
            return -1;
        }
        slots[slot] = (long) half << 32 | ++size;
        starts[size] = end;
        if (size == numbers.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        numbers = Arrays.copyOf(numbers, 2 * size);
        starts = Arrays.copyOf(starts, 2 * size + 1);
        long[] old = slots;
        slots = new long[4 * size];
        for (long entry : old) {
            int slot = (int) (entry >>> 32) & (slots.length - 1);
            while (entry != 0 && slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] |= entry;
        }
    }
}
