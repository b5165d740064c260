package org.perceptron4j.core;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.Scorer;
import org.perceptron4j.core.internal.training.Answer;
import org.perceptron4j.core.internal.training.Decision;
import org.perceptron4j.core.internal.training.Examples;
import org.perceptron4j.core.internal.training.Form;
import org.perceptron4j.core.internal.training.Task;
import org.perceptron4j.core.internal.training.Visits;

/**
 * The perceptron's loop. Every built-in learner runs it: {@code fit} through {@link #train}, and an online learner one
 * {@link #visit} at a time. The first five methods are the whole rule.
 *
 * <p>The {@link Scorer} is there for speed. It works out w·x + b, and lets the visits pass over rows that are surely
 * right. {@link Progress} tells the listeners, and the {@link Answer} keeps an average, votes or a pocket.
 */
final class TrainingLoop {
    private final Settings settings;
    private final Form<?> form;
    private final Weights[] weights;
    private final Rows x;
    private final Scorer scorer;
    private final Task task;
    private final Answer<?> answer;
    private final Progress<?> progress;

    TrainingLoop(Settings settings, Form<?> form, Scorer scorer, Task task, Answer<?> answer, Progress<?> progress) {
        this.settings = settings;
        this.form = form;
        this.weights = form.weights();
        this.x = form.directions();
        this.scorer = scorer;
        this.task = task;
        this.answer = answer;
        this.progress = progress;
    }

    /** Each epoch, each row. The run ends after an epoch with no update, or at a limit. */
    void train(TrainingRun<?> run, Visits visits, Examples examples) {
        while (run.nextEpoch()) {
            int row = run.isAtRest() ? visits.skipEpoch() : visits.first();
            while (row != Visits.END) {
                boolean updated = visit(row, examples.label(row), examples.weight(row), visits.count());
                row = updated && run.stopsAfterUpdate() ? Visits.END : visits.next(updated);
            }
        }
    }

    /** Learns from one row, whose label y is +1 or -1, and returns whether that made an update. */
    boolean visit(int row, int y, double rowWeight, long visit) {
        if (weights.length > 1) {
            return visitWithManyClasses(row, y, rowWeight, visit);
        }
        double score = scorer.scores(row)[0]; // w·x + b
        double factor = isMistake(y, score, row) ? factor(y, score, row, rowWeight, 1) : 0;
        if (factor == 0) {
            return false;
        }
        refuseOverflow(0, factor, row, visit);
        progress.beforeUpdate(weights);
        update(0, factor, row, visit);
        return finishUpdate();
    }

    /** A row is a mistake if its score has the wrong sign. Textbooks differ on a score of exactly 0. */
    private boolean isMistake(int y, double score, int row) {
        if (!Double.isFinite(score)) {
            throw progress.overflow("The score", row);
        }
        if (settings.rule == Variant.Rule.LMS) {
            return true; // Adaline learns from every score that is not y itself.
        }
        if (settings.margin.isPresent()) {
            return y * score <= settings.margin.getAsDouble();
        }
        if (score != 0) {
            return y * score < 0;
        }
        return switch (settings.tieRule) {
            case NEGATIVE -> y > 0;
            case POSITIVE -> y < 0;
            case MISTAKE, HALF_STEP -> true;
        };
    }

    /** What multiplies x in the update: η·y for {@link ClassicPerceptron}, η(y − ŷ) for {@link AnnealedPerceptron}. */
    private double factor(int y, double score, int row, double rowWeight, int vectorsMoved) {
        int yHat = score == 0 && settings.tieRule == TieRule.HALF_STEP ? 0 : -y;
        double factor = settings.factor.of(progress.rate, y, yHat, score) * rowWeight;
        return settings.stepRule == null
                ? factor
                : y * chosenStep(settings.stepRule, y * factor, y * score, row, vectorsMoved);
    }

    private void update(int vector, double factor, int row, long visit) {
        scorer.willMove();
        weights[vector].add(factor, x, row); // w += factor·x, b += factor
        scorer.moved(vector, row, factor);
        answer.added(vector, factor, x, row, visit);
        progress.added(vector, factor, row, visit);
    }

    // The textbook's rule ends here. What follows applies it to many classes and to batches, and checks it.

    /** The task turns the row's class into decisions between two sides, and the rule learns each of them. */
    private boolean visitWithManyClasses(int row, int label, double rowWeight, long visit) {
        Decision[] decisions = task.decisions(scorer.scores(row), label);
        if (!findFactors(decisions, row, rowWeight)) {
            return false;
        }
        for (Decision decision : decisions) {
            refuseOverflow(decision.vector, decision.factor, row, visit);
            if (decision.hasRival()) {
                refuseOverflow(decision.rival, -decision.factor, row, visit);
            }
        }
        progress.beforeUpdate(weights);
        for (Decision decision : decisions) {
            if (decision.factor != 0) {
                update(decision.vector, decision.factor, row, visit);
                if (decision.hasRival()) {
                    update(decision.rival, -decision.factor, row, visit);
                }
            }
        }
        return finishUpdate();
    }

    /** Returns whether any decision calls for an update. */
    private boolean findFactors(Decision[] decisions, int row, double rowWeight) {
        boolean any = false;
        for (Decision each : decisions) {
            each.factor = isMistake(each.y, each.score, row)
                    ? factor(each.y, each.score, row, rowWeight, each.hasRival() ? 2 : 1)
                    : 0;
            any |= each.factor != 0;
        }
        return any;
    }

    /** The batch rule for two classes: the same corrections, but summed over the epoch and added in one update. */
    void trainInBatches(TrainingRun<?> run, Visits visits, Examples examples) {
        while (run.nextEpoch()) {
            Weights sum = weights[0].zeros();
            int firstMistake = Visits.END;
            for (int row = run.isAtRest() ? Visits.END : visits.first(); row != Visits.END; row = visits.next(false)) {
                Decision[] only = task.decisions(scorer.scores(row), examples.label(row));
                if (findFactors(only, row, examples.weight(row))) {
                    if (firstMistake == Visits.END) {
                        firstMistake = row;
                        progress.beforeUpdate(weights);
                    }
                    sum.add(only[0].factor, x, row);
                    progress.added(0, only[0].factor, row, visits.count());
                }
            }
            if (firstMistake != Visits.END) {
                if (!weights[0].tryAdd(sum)) {
                    throw progress.overflow("A weight", firstMistake);
                }
                progress.afterUpdate(weights, null);
                run.stopsAfterUpdate();
            }
        }
    }

    /** Whether a pass would make no update. */
    boolean findsNoMistake(Visits visits, Examples examples) {
        for (int row = visits.first(); row != Visits.END; row = visits.next(false)) {
            if (findFactors(task.decisions(scorer.scores(row), examples.label(row)), row, examples.weight(row))) {
                return false;
            }
        }
        return true;
    }

    private boolean finishUpdate() {
        answer.afterUpdate();
        progress.afterUpdate(weights, x);
        return true;
    }

    private double chosenStep(StepRule stepRule, double usualStep, double agreement, int row, int vectorsMoved) {
        double squaredNorm = vectorsMoved * form.squaredNorm(row);
        double step = stepRule.step(usualStep, agreement, squaredNorm);
        if (!(step >= 0 && Double.isFinite(step))) {
            throw Checks.refusal(
                    "The step rule gives %s at row %d; return a finite number, 0 or more",
                    step, progress.firstRow + row);
        }
        // A step that moves a right score by no more than its own rounding is none, or such steps would never end.
        return step * squaredNorm < 1e-12 * agreement ? 0 : step;
    }

    /** Called before any vector moves, so that an update is made whole or not at all. */
    private void refuseOverflow(int vector, double factor, int row, long visit) {
        if (factor != 0
                && !Weights.isSafeToAdd(Math.abs(factor) * visit, x)
                && !(weights[vector].canAdd(factor, x, row) && answer.canAdd(vector, factor, x, row, visit))) {
            throw progress.overflow("A weight", row);
        }
    }
}
