package org.perceptron4j.core.internal.training;

import org.perceptron4j.core.internal.scan.Scorer;

/** Counts the errors of the live weights on some rows, each with the weight of its row. A score that overflows is one. */
final class ErrorCount {
    private static final int BLOCK = 64;

    /** How many rows it has scored in all. */
    long rowsScored;

    private final Scorer scorer;
    private final Task task;
    private final Examples examples;
    private final double[] block = new double[BLOCK];
    private final double[] scores;

    ErrorCount(Scorer scorer, Task task, Examples examples) {
        this.scorer = scorer;
        this.task = task;
        this.examples = examples;
        this.scores = task.vectors == 1 ? block : new double[BLOCK * task.vectors];
    }

    /** Gives up once there are enough. */
    double upTo(double enough) {
        double errors = 0;
        for (int first = 0; first < examples.size() && errors < enough; first += BLOCK) {
            int count = Math.min(BLOCK, examples.size() - first);
            for (int k = 0; k < task.vectors; k++) {
                scorer.block(k, first, count, block);
                for (int i = 0; scores != block && i < count; i++) {
                    scores[i * task.vectors + k] = block[i];
                }
            }
            errors = task.addErrors(errors, scores, first, count, examples);
            rowsScored += count;
        }
        return errors;
    }
}
