package org.perceptron4j.core.internal.training;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.scan.Scorer;

/** Counts a run's votes on some rows by making its updates again. A later count goes on where the last one ended. */
public final class Tally {
    /** The tallies of one run's latest few datasets, so that scoring them after each epoch costs one count in all. */
    public static final class Recent {
        private static final int MOST = 16;

        // Held softly, as the run's models outlive it and should not keep their callers' data alive.
        private final Deque<SoftReference<Tally>> tallies = new ArrayDeque<>();

        public double[] totals(Rows rows, Corrections updates, long visits, Supplier<Tally> fresh) {
            Tally tally = take(rows, updates).orElseGet(fresh);
            double[] totals = tally.totals(updates, visits);
            keep(tally);
            return totals;
        }

        private synchronized Optional<Tally> take(Rows rows, Corrections updates) {
            for (SoftReference<Tally> held : tallies) {
                Tally tally = held.get();
                // Compared by value, as a scaled model prepares the same rows anew each time.
                if (tally != null && tally.made <= updates.size() && tally.rows.hasSameValues(rows)) {
                    tallies.remove(held);
                    return Optional.of(tally);
                }
            }
            return Optional.empty();
        }

        private synchronized void keep(Tally tally) {
            tallies.addFirst(new SoftReference<>(tally));
            if (tallies.size() > MOST) {
                tallies.removeLast();
            }
        }
    }

    private final Form<?> form;
    private final Task task;
    private final Rows rows;
    private final Scorer scorer;
    // Each has an entry for every row, and within that for every vector.
    private final double[] scores;
    private final double[] totals;
    private int made;
    private long firstUncounted = 1;

    /** From the form at the start of the run, and the scores that it gives to the rows. Takes both over. */
    public Tally(Form<?> form, Task task, Rows rows, double[] scores) {
        this.form = form;
        this.task = task;
        this.rows = rows;
        this.scorer = form.scorer(rows);
        this.scores = scores;
        this.totals = new double[scores.length];
    }

    /** The sum of the votes, for each row and vector. Weights have a vote for each visit that they made or survived. */
    public double[] totals(Corrections updates, long visits) {
        for (; made < updates.size(); made++) {
            if (updates.visit(made) > firstUncounted) {
                task.vote(scores, updates.visit(made) - firstUncounted, totals);
                firstUncounted = updates.visit(made);
            }
            updates.replay(made, form.weights(), form.directions());
            scorer.moved(updates.vector(made), updates.row(made), updates.factor(made));
            rescore(updates.vector(made));
        }
        double[] all = totals.clone();
        task.vote(scores, visits + 1 - firstUncounted, all);
        return all;
    }

    private void rescore(int vector) {
        Parallel.ranges(rows.size(), rows.stored(), (from, to) -> {
            double[] block = new double[Math.min(Scoring.BLOCK, to - from)];
            for (int first = from; first < to; first += block.length) {
                int count = Math.min(block.length, to - first);
                scorer.block(vector, first, count, block);
                for (int i = 0; i < count; i++) {
                    scores[(first + i) * task.vectors + vector] = Scoring.checked(block[i], first + i);
                }
            }
        });
    }
}
