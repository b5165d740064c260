package org.perceptron4j.core.internal.training;

import java.util.Arrays;
import org.perceptron4j.core.internal.rows.Ties;

/**
 * How a row's class turns into decisions between two sides, each of which the two-class rule can learn. A label here is
 * y = ±1 for two classes, and otherwise the index of the class. It serves one thread.
 */
public abstract sealed class Task {
    final Ties ties;
    final int vectors;
    final Decision[] decisions;

    private Task(Ties ties, int vectors, int decisionsPerRow) {
        this.ties = ties;
        this.vectors = vectors;
        this.decisions = new Decision[decisionsPerRow];
        Arrays.setAll(decisions, k -> new Decision());
    }

    /** A row's decisions, from its score under each vector. */
    public abstract Decision[] decisions(double[] scores, int label);

    /** Adds the weight of each wrong row, in row order. The scores are those of so many rows from this one on. */
    double addErrors(double errors, double[] scores, int firstRow, int count, Examples examples) {
        double sum = errors;
        for (int i = 0; i < count; i++) {
            int best = ties.best(scores, i * vectors, vectors, -1);
            boolean right = best == examples.label(firstRow + i) && Double.isFinite(scores[i * vectors + best]);
            sum += right ? 0 : examples.weight(firstRow + i);
        }
        return sum;
    }

    /** Adds so many votes to the total of each vector that says yes, and takes them from the others. */
    void vote(double[] scores, long votes, double[] totals) {
        for (int i = 0; i < scores.length; i++) {
            totals[i] += (2 * ties.positiveBit(scores[i]) - 1) * votes;
        }
    }

    /** Where only the difference of two scores has a meaning, a class says yes when it leads. */
    final void voteForLeaders(double[] scores, long votes, double[] totals) {
        for (int start = 0; start < scores.length; start += vectors) {
            int best = ties.best(scores, start, vectors, -1);
            for (int k = 0; k < vectors; k++) {
                totals[start + k] += k == best ? votes : -votes;
            }
        }
    }

    /** One weight vector, whose score is positive for one class and negative for the other. */
    public static final class TwoClasses extends Task {
        public TwoClasses(Ties ties) {
            super(ties, 1, 1);
        }

        @Override
        public Decision[] decisions(double[] scores, int label) {
            decisions[0].y = label;
            decisions[0].score = scores[0];
            return decisions;
        }

        @Override
        double addErrors(double errors, double[] scores, int firstRow, int count, Examples examples) {
            int wrongRows = 0;
            double sum = errors;
            for (int i = 0; i < count; i++) {
                int wrong = Double.isFinite(scores[i]) ? ties.wrongBit(scores[i], examples.targets[firstRow + i]) : 1;
                // Whole numbers add up several times as fast.
                if (examples.weights == null) {
                    wrongRows += wrong;
                } else {
                    sum += wrong * examples.weights[firstRow + i];
                }
            }
            return sum + wrongRows;
        }
    }

    /** Each class is a perceptron of its own, with its rows positive and all others negative. */
    public static final class OneVsRest extends Task {
        public OneVsRest(Ties ties, int classes) {
            super(ties, classes, classes);
        }

        @Override
        public Decision[] decisions(double[] scores, int label) {
            for (int k = 0; k < decisions.length; k++) {
                decisions[k].vector = k;
                decisions[k].y = k == label ? 1 : -1;
                decisions[k].score = scores[k];
            }
            return decisions;
        }
    }

    /** The row's class against its best rival, as two classes of which the larger label is the positive one. */
    public static final class Argmax extends Task {
        public Argmax(Ties ties, int classes) {
            super(ties, classes, 1);
        }

        @Override
        public Decision[] decisions(double[] scores, int label) {
            int best = ties.best(scores, 0, vectors, label);
            Decision only = decisions[0];
            only.vector = Math.max(label, best);
            only.rival = Math.min(label, best);
            only.y = label > best ? 1 : -1;
            only.score = scores[only.vector] - scores[only.rival];
            for (double score : scores) {
                if (!Double.isFinite(score)) {
                    // The loop must hear of an overflow in any class.
                    only.score = score;
                }
            }
            return decisions;
        }

        @Override
        void vote(double[] scores, long votes, double[] totals) {
            voteForLeaders(scores, votes, totals);
        }
    }

    /** The row's class against its best rival, and each other class against the row's. Only the one judged moves. */
    public static final class AllRivals extends Task {
        public AllRivals(Ties ties, int classes) {
            super(ties, classes, classes);
        }

        @Override
        public Decision[] decisions(double[] scores, int label) {
            int best = ties.best(scores, 0, vectors, label);
            for (int k = 0; k < decisions.length; k++) {
                int y = k == label ? 1 : -1;
                double margin = scores[k] - scores[k == label ? best : label];
                decisions[k].vector = k;
                decisions[k].y = y;
                // A tie is a mistake under every tie rule, so it is put just on the wrong side.
                decisions[k].score = margin == 0 ? -y * Double.MIN_VALUE : margin;
            }
            return decisions;
        }

        @Override
        void vote(double[] scores, long votes, double[] totals) {
            voteForLeaders(scores, votes, totals);
        }
    }
}
