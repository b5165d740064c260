package org.perceptron4j.core.internal.training;

/** One question about a row that has two answers, +1 and -1. A task refills the same objects for each row. */
public final class Decision {
    /** The right answer. */
    public int y;
    /** The score that the weights give, whose sign is their answer. */
    public double score;
    /** The weight vector that counts toward the score. */
    public int vector;
    /** The vector that counts against it, if {@link #hasRival}. */
    public int rival = -1;
    /** What the rule makes of it: the update adds factor·x. */
    public double factor;

    public boolean hasRival() {
        return rival >= 0;
    }
}
