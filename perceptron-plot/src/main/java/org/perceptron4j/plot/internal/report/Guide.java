package org.perceptron4j.plot.internal.report;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Variant;

/** What a reader must know to follow the steps of this run. */
final class Guide {
    private Guide() {}

    /** Which model the run returns, and how it relates to the steps. */
    static String answer(TrainingResult<?> run) {
        Variant variant = run.settings().variant().orElse(null);
        String answer = variant == null
                ? "The steps show the models that the learner reported, and the last step shows its answer."
                : variant.rule() == Variant.Rule.LEAST_SQUARES
                        ? "Least squares solves for its weights at once, so there are no updates to step through."
                        : switch (variant.answer()) {
                            case LAST -> "The answer is the model after the last update.";
                            case AVERAGED ->
                                "The steps show the working weights. The answer is their average over every visit of a row.";
                            case VOTED ->
                                "The steps show the working weights. The answer is a vote among all of them, each with a vote for every visit that it survived.";
                            case POCKET ->
                                "The steps show the working weights. The answer is the pocket: those among them with the least training error.";
                        };
        return run.model().info().isCalibrated()
                ? answer + " Calibration then turns its scores into probabilities, which moves the boundary."
                : answer;
    }

    static String howToRead(TrainingResult<?> run) {
        return Stream.of(
                        "Rows are counted from 0, in the order of the training data; updates and epochs from 1. An epoch is one pass over the rows.",
                        isLeastMeanSquares(run)
                                ? "This rule learns from every row, right or wrong, by moving its score towards y."
                                : "Only the updates are steps here. A visit to a row that needs no correction is skipped.",
                        isLeastMeanSquares(run) ? "" : tie(run),
                        "MSE is the mean of (y − prediction)², with both +1 or −1: four times the share of rows that are wrong.",
                        "Step with the buttons, the slider or the arrow keys. Numbers are rounded to four digits.")
                .filter(sentence -> !sentence.isEmpty())
                .map(sentence -> Html.text("li", sentence))
                .collect(Collectors.joining());
    }

    static boolean isLeastMeanSquares(TrainingResult<?> run) {
        return run.settings()
                .variant()
                .filter(variant -> variant.rule() != Variant.Rule.PERCEPTRON)
                .isPresent();
    }

    static String tie(TrainingResult<?> run) {
        Variant.Task task = run.settings().variant().map(Variant::task).orElse(Variant.Task.TWO_CLASSES);
        if (task == Variant.Task.ALL_RIVALS) {
            return "Under this rule a tie with the row's class is always corrected, whichever class is predicted.";
        }
        boolean betweenClasses = task == Variant.Task.ARGMAX;
        return (betweenClasses ? "A tie between classes" : "A score of exactly 0") + " puts the row on the boundary. "
                + switch (run.settings().tieRule()) {
                    case NEGATIVE ->
                        betweenClasses
                                ? "Here the first of them wins, which is a mistake for a row of another."
                                : "Here that predicts y = -1, which is a mistake for a row with y = +1.";
                    case POSITIVE ->
                        betweenClasses
                                ? "Here the last of them wins, which is a mistake for a row of another."
                                : "Here that predicts y = +1, which is a mistake for a row with y = -1.";
                    case MISTAKE -> "Here that is always a mistake, as the row is not yet on its own side.";
                    case HALF_STEP -> "Here that is half a mistake, and takes half a step.";
                };
    }
}
