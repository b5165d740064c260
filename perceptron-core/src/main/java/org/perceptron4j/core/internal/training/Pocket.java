package org.perceptron4j.core.internal.training;

import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.scan.Scorer;

/**
 * Keeps the weights with the fewest training errors so far. Each error counts with the weight of its row.
 *
 * @param <M> the type of the model
 */
public final class Pocket<M> implements Answer<M> {
    private final Form<M> form;
    private final Scorer scorer;
    private final Task task;
    private final Examples examples;
    private final double[] block = new double[Scoring.BLOCK];
    private final double[] scores;
    private M best;
    private double fewestErrors;

    public Pocket(Form<M> form, Scorer scorer, Task task, Examples examples) {
        this.form = form;
        this.scorer = scorer;
        this.task = task;
        this.examples = examples;
        this.scores = task.vectors == 1 ? block : new double[Scoring.BLOCK * task.vectors];
        this.best = form.current();
        this.fewestErrors = countErrors(Double.POSITIVE_INFINITY);
    }

    @Override
    public void afterUpdate() {
        double errors = countErrors(fewestErrors);
        if (errors < fewestErrors) {
            fewestErrors = errors;
            best = form.current();
        }
    }

    /** Gives up once there are enough to lose. A score that overflows is an error. */
    private double countErrors(double enough) {
        double errors = 0;
        for (int first = 0; first < examples.size() && errors < enough; first += block.length) {
            int count = Math.min(block.length, examples.size() - first);
            for (int k = 0; k < task.vectors; k++) {
                scorer.block(k, first, count, block);
                for (int i = 0; scores != block && i < count; i++) {
                    scores[i * task.vectors + k] = block[i];
                }
            }
            errors = task.addErrors(errors, scores, first, count, examples);
        }
        return errors;
    }

    @Override
    public M after(long visits) {
        return best;
    }
}
