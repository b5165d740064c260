package org.perceptron4j.core.internal.training;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.PlainScorer;
import org.perceptron4j.core.internal.scan.Scorer;

/**
 * Keeps the weights with the fewest training errors so far. Most weights lose, and they lose soonest on the suspects: the
 * rows that the pocket's own weights get wrong or barely right.
 *
 * @param <M> the type of the model
 */
public final class Pocket<M> implements Answer<M> {
    // Choosing the suspects costs about so many counts.
    private static final int COST_OF_CHOOSING = 30;
    private static final int LEAST_ROWS = 256;

    private final Form<M> form;
    private final Task task;
    private final Examples examples;
    private final ErrorCount all;
    private @Nullable ErrorCount suspects;
    private Weights[] best;
    private double fewestErrors;
    private boolean hasImproved = true;

    public Pocket(Form<M> form, Scorer scorer, Task task, Examples examples) {
        this.form = form;
        this.task = task;
        this.examples = examples;
        this.all = new ErrorCount(scorer, task, examples);
        this.best = Weights.copyOf(form.weights());
        this.fewestErrors = all.upTo(Double.POSITIVE_INFINITY);
    }

    @Override
    public void afterUpdate() {
        // The suspects' weights add up in another order, so they must lose by more than rounding.
        double surelyMore = fewestErrors * (1 + 1e-6);
        if (suspects != null && suspects.upTo(surelyMore) >= surelyMore) {
            return;
        }
        double errors = all.upTo(fewestErrors);
        if (errors < fewestErrors) {
            fewestErrors = errors;
            best = Weights.copyOf(form.weights());
            hasImproved = true;
        }
        if (hasImproved && all.rowsScored > (long) COST_OF_CHOOSING * examples.size()) {
            chooseSuspects();
        }
    }

    private void chooseSuspects() {
        hasImproved = false;
        all.rowsScored = 0;
        Rows rows = form.directions();
        if (!form.isPrimal() || rows.size() < LEAST_ROWS || !Checks.hasRoomFor(rows.stored(), Double.BYTES)) {
            return;
        }
        var scorer = new PlainScorer(rows, best);
        double[] agreements = IntStream.range(0, rows.size())
                .mapToDouble(row -> Stream.of(task.decisions(scorer.scores(row), examples.label(row)))
                        .mapToDouble(decision -> decision.y * decision.score)
                        .min()
                        .orElseThrow())
                .toArray();
        int[] worst = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingDouble(row -> agreements[row]))
                .limit(rows.size() / 2)
                .mapToInt(row -> row)
                .toArray();
        suspects = new ErrorCount(form.scorer(rows.select(worst)), task, examples.select(worst));
    }

    @Override
    public M after(long visits) {
        return form.model(best);
    }
}
