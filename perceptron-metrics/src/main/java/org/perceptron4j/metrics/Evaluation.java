package org.perceptron4j.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.internal.Text;

/**
 * How well a model does on some rows. Classes are matched by name, so a test set that lacks a class, or codes it
 * differently, still scores correctly. Each row counts once, whatever its sample weight. A precision or recall of 0/0 counts as 0. Immutable.
 */
public final class Evaluation {
    private final Predictions predictions;
    private final Classes modelClasses;
    private final List<String> names;
    // For each row, the index of its class in names.
    private final int[] truth;
    private final int[][] counts;
    private final double perceptronLoss;
    private final boolean calibrated;

    // In a fold, a figure that its rows say nothing about must not pull the mean down.
    private final boolean isFold;

    private Evaluation(Classifier model, Dataset data, boolean isFold) {
        this.isFold = isFold;
        predictions = model.predictions(data);
        perceptronLoss = predictions.perceptronLoss();
        modelClasses = model.classes();
        calibrated = model.info().isCalibrated();
        Classes dataClasses = data.classes();
        int[] indexes = modelClasses.match(data);
        var all = new ArrayList<>(modelClasses.names());
        for (int k = 0; k < indexes.length; k++) {
            if (indexes[k] < 0) {
                indexes[k] = all.size();
                all.add(dataClasses.names().get(k));
            }
        }
        names = List.copyOf(all);
        truth = new int[data.size()];
        counts = new int[names.size()][names.size()];
        for (int row = 0; row < truth.length; row++) {
            truth[row] = indexes[dataClasses.indexOf(data.label(row))];
            counts[truth[row]][modelClasses.indexOf(predictions.label(row))]++;
        }
    }

    /** Evaluates a model on rows with known labels. */
    public static Evaluation of(Classifier model, Dataset data) {
        return new Evaluation(model, data, false);
    }

    static Evaluation ofFold(Classifier model, Dataset data) {
        return new Evaluation(model, data, true);
    }

    /** The number of rows. */
    public int size() {
        return truth.length;
    }

    /** The number of wrong rows. */
    public int errors() {
        return size() - classIndexes().map(k -> counts[k][k]).sum();
    }

    /** The share of rows that are right. */
    public double accuracy() {
        return ratio(size() - errors(), size());
    }

    /** The share of rows that are wrong. */
    public double errorRate() {
        return ratio(errors(), size());
    }

    /** The mean of (y − ŷ)² with y and ŷ as ±1: four times the error rate. */
    public double mse() {
        return predictions.mse();
    }

    /** The square root of the MSE. */
    public double rmse() {
        return Math.sqrt(mse());
    }

    /** The sum of max(0, −y·score). */
    public double perceptronLoss() {
        return perceptronLoss;
    }

    /**
     * The mean of −ln(the probability given to the true class). A probability counts as at least 2⁻⁵², as in scikit-learn.
     *
     * @throws IllegalStateException unless the model was {@linkplain Learner#calibrated calibrated}
     */
    public double logLoss() {
        return meanOverRows((p, own) -> -StrictMath.log(Math.max(own < p.length ? p[own] : 0, Math.ulp(1.0))));
    }

    /**
     * The mean squared error of the probabilities: of the positive class's, or with over two classes, summed over all.
     *
     * @throws IllegalStateException unless the model was {@linkplain Learner#calibrated calibrated}
     */
    public double brierScore() {
        double sum = meanOverRows((p, own) -> {
            double squares = own < p.length ? 0 : 1;
            for (int k = 0; k < p.length; k++) {
                double error = p[k] - (k == own ? 1 : 0);
                squares += error * error;
            }
            return squares;
        });
        return modelClasses.size() == 2 ? sum / 2 : sum;
    }

    private double meanOverRows(ToDoubleBiFunction<double[], Integer> ofProbabilitiesAndTruth) {
        double sum = 0;
        for (int row = 0; row < size(); row++) {
            sum += ofProbabilitiesAndTruth.applyAsDouble(predictions.get(row).probabilities(), truth[row]);
        }
        return sum / size();
    }

    /** The model's classes in the order of their labels, then any that only the data has. */
    public List<String> classNames() {
        return names;
    }

    /** Counts of rows as [true class][predicted class], in the order of {@link #classNames()}. */
    public int[][] confusionMatrix() {
        return Stream.of(counts).map(int[]::clone).toArray(int[][]::new);
    }

    /** The precision of the positive class; with more than two classes, {@link #macroPrecision()}. */
    public double precision() {
        return headline(this::precisionAt);
    }

    /** The recall of the positive class; with more than two classes, {@link #macroRecall()}. */
    public double recall() {
        return headline(this::recallAt);
    }

    /** The F1 of the positive class; with more than two classes, {@link #macroF1()}. */
    public double f1() {
        return headline(this::f1At);
    }

    /** Of the rows predicted as this class, the share that belong to it. */
    public double precision(String className) {
        return precisionAt(indexOf(className));
    }

    /** Of the rows of this class, the share predicted as it. */
    public double recall(String className) {
        return recallAt(indexOf(className));
    }

    /** The harmonic mean of this class's precision and recall. */
    public double f1(String className) {
        return f1At(indexOf(className));
    }

    /** The mean precision of the classes that occur or are predicted. */
    public double macroPrecision() {
        return macro(this::precisionAt);
    }

    /** The mean recall of the classes that occur or are predicted. */
    public double macroRecall() {
        return macro(this::recallAt);
    }

    /** The mean F1 of the classes that occur or are predicted. */
    public double macroF1() {
        return macro(this::f1At);
    }

    /**
     * The area under the ROC curve of the positive class; with more than two classes, the mean over those that occur.
     * NaN if all rows have one class.
     */
    public double rocAuc() {
        if (modelClasses.size() == 2) {
            return rocAuc(modelClasses.name(modelClasses.positiveLabel()));
        }
        return modelClasses.names().stream()
                .mapToDouble(this::rocAuc)
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
    }

    /** The chance that a row of this class outscores a row of another, with ties as halves. NaN if either is missing. */
    public double rocAuc(String className) {
        int label = modelClasses.label(className);
        int index = modelClasses.indexOf(label);
        double[] own = sortedScores(label, row -> truth[row] == index);
        double[] others = sortedScores(label, row -> truth[row] != index);
        long halves = 0;
        int below = 0;
        int notAbove = 0;
        for (double score : own) {
            while (below < others.length && others[below] < score) {
                below++;
            }
            while (notAbove < others.length && others[notAbove] <= score) {
                notAbove++;
            }
            halves += (long) below + notAbove;
        }
        return halves / (2.0 * own.length * others.length);
    }

    private double[] sortedScores(int label, IntPredicate rows) {
        double[] scores = IntStream.range(0, size())
                .filter(rows)
                .mapToDouble(row -> predictions.score(row, label))
                .toArray();
        Arrays.parallelSort(scores);
        return scores;
    }

    private double precisionAt(int k) {
        return isAbsentFromFold(k) ? Double.NaN : ratio(counts[k][k], predicted(k));
    }

    private double recallAt(int k) {
        return isFold && actual(k) == 0 ? Double.NaN : ratio(counts[k][k], actual(k));
    }

    private double f1At(int k) {
        return isAbsentFromFold(k) ? Double.NaN : ratio(2.0 * counts[k][k], (double) actual(k) + predicted(k));
    }

    private boolean isAbsentFromFold(int k) {
        return isFold && actual(k) == 0 && predicted(k) == 0;
    }

    private int actual(int k) {
        return IntStream.of(counts[k]).sum();
    }

    private int predicted(int k) {
        return classIndexes().map(actual -> counts[actual][k]).sum();
    }

    private double headline(IntToDoubleFunction figure) {
        return modelClasses.size() == 2
                ? figure.applyAsDouble(modelClasses.indexOf(modelClasses.positiveLabel()))
                : macro(figure);
    }

    private double macro(IntToDoubleFunction figure) {
        return classIndexes()
                .filter(k -> actual(k) > 0 || predicted(k) > 0)
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .average()
                .orElseThrow();
    }

    private IntStream classIndexes() {
        return IntStream.range(0, names.size());
    }

    private int indexOf(String name) {
        int index = names.indexOf(name);
        return index >= 0 ? index : modelClasses.indexOf(modelClasses.label(name));
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }

    /** The headline figures, then a table with the confusion matrix and each class's precision, recall and F1. */
    @Override
    public String toString() {
        var text = new StringBuilder(Text.format(
                "Accuracy %.4f (%,d of %s wrong), MSE %.4f, RMSE %.4f, perceptron loss %s\n",
                accuracy(), errors(), Text.count(size(), "row"), mse(), rmse(), Text.brief(perceptronLoss)));
        if (calibrated) {
            text.append(Text.format("Log loss %.4f, Brier score %.4f\n", logLoss(), brierScore()));
        }
        String corner = "true \\ predicted";
        int longest = names.stream().mapToInt(String::length).max().orElseThrow();
        String first = "%-" + Math.max(longest, corner.length()) + "s";
        String cell = "  %" + Math.max(longest, Integer.toString(size()).length()) + "s";
        text.append(Text.format(first, corner));
        names.forEach(name -> text.append(Text.format(cell, name)));
        text.append("  precision  recall      F1");
        for (int k = 0; k < names.size(); k++) {
            text.append('\n').append(Text.format(first, names.get(k)));
            IntStream.of(counts[k]).forEach(count -> text.append(Text.format(cell, count)));
            text.append(Text.format("  %9.4f  %.4f  %.4f", precisionAt(k), recallAt(k), f1At(k)));
        }
        return text.toString();
    }
}
