package org.perceptron4j.io;

/**
 * Bounds what a model file may stand for without spelling it out, so that a short file never takes much memory. The writer
 * keeps to it too, and writes in full what would exceed it.
 */
final class Budget {
    private static final long FOR_ANY_FILE = 16_000_000;
    private static final long FOR_EACH_STORED = 200;

    private long left = FOR_ANY_FILE;

    /** Whether so many numbers may come from so few in the file. */
    boolean spend(long numbers, long stored) {
        long after = left + FOR_EACH_STORED * stored - numbers;
        left = after >= 0 ? after : left;
        return after >= 0;
    }
}
