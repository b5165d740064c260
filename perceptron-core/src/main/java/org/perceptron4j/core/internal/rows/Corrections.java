package org.perceptron4j.core.internal.rows;

import java.util.Arrays;
import org.perceptron4j.core.internal.Checks;

/** A growing list in which each entry says: in this visit, add factor·row to this weight vector. */
public final class Corrections {
    // An entry is its row and vector, the bits of its factor, and its visit. One array is quick to make for each event.
    private static final int WORDS = 3;

    private long[] entries;
    private int size;

    public Corrections() {
        this(new long[WORDS], 0);
    }

    private Corrections(long[] entries, int size) {
        this.entries = entries;
        this.size = size;
    }

    public void add(int row, int vector, double factor, long visit) {
        int at = WORDS * size++;
        if (at == entries.length) {
            entries = Arrays.copyOf(entries, Checks.cells(size + size / 2L, WORDS));
        }
        entries[at] = (long) row << 32 | vector;
        entries[at + 1] = Double.doubleToRawLongBits(factor);
        entries[at + 2] = visit;
    }

    /** Only for a list that has not been shared. */
    public void clear() {
        size = 0;
    }

    /** The entries so far, sharing their memory. */
    public Corrections soFar() {
        return new Corrections(entries, size);
    }

    /** Makes one of the corrections again. */
    public void replay(int i, Weights[] weights, Rows directions) {
        weights[vector(i)].add(factor(i), directions, row(i));
    }

    public int size() {
        return size;
    }

    public int row(int i) {
        return (int) (entries[WORDS * i] >> 32);
    }

    public int vector(int i) {
        return (int) entries[WORDS * i];
    }

    public double factor(int i) {
        return Double.longBitsToDouble(entries[WORDS * i + 1]);
    }

    public long visit(int i) {
        return entries[WORDS * i + 2];
    }
}
