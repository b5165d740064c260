package org.perceptron4j.metrics;

import java.util.List;
import java.util.stream.Collectors;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.internal.Text;

/**
 * The outcome of {@link CrossValidation#choose}. It prints as a table.
 *
 * @param candidates the learners, in the order given
 * @param best the one with the best mean score; of equal ones, the first
 * @param run its fit on the rows of all folds
 */
public record Choice(List<Candidate> candidates, Candidate best, TrainingResult<?> run) {
    /**
     * One learner on the folds.
     *
     * @param learner the learner
     * @param result its evaluation on each fold
     * @param score the figure by which it was judged
     */
    public record Candidate(Learner<?> learner, CrossValidation.Result result, Summary score) {}

    /** Copies the list. */
    public Choice {
        candidates = List.copyOf(candidates);
    }

    /** The model of the best learner. */
    public Classifier model() {
        return run.model();
    }

    @Override
    public String toString() {
        return candidates.stream()
                .map(each -> Text.format(
                        "%s %7.4f  %9.4f  %s",
                        each.equals(best) ? "*" : " ", each.score.mean(), each.score.deviation(), each.learner))
                .collect(Collectors.joining("\n", "     mean  deviation  learner\n", ""));
    }
}
