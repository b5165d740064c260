package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a model says of each row of a dataset, set against the row's true class. Classes are matched by name, so the
 * dataset may code them differently. Immutable.
 */
public final class Predictions {
    private final ModelInfo info;
    private final Dataset data;
    // One score per row, or one per row and class.
    private final double[] scores;
    private final int scoresPerRow;

    /** Wrong rows and loss, found in one pass. */
    record Totals(long errors, long size, double loss, double squares) {
        static final Totals NONE = new Totals(0, 0, 0, 0);

        /** With one more row, from its score under each vector and the index of its class. */
        Totals plus(ModelInfo info, double[] scores, int own) {
            int label = scores.length == 1 ? info.labelOf(scores[0]) : info.bestLabel(scores, 0);
            int predicted = info.classes().indexOf(label);
            double more = squares + squaresOf(info, scores, 0, scores.length, own);
            if (predicted == own) {
                return new Totals(errors, size + 1, loss, more);
            }
            double behind = scores.length == 1 ? Math.abs(scores[0]) : scores[predicted] - scores[own];
            return new Totals(errors + 1, size + 1, loss + behind, more);
        }

        /** Σ (y − score)² over one row's scores. */
        static double squaresOf(ModelInfo info, double[] scores, int start, int count, int own) {
            int first = count == 1 ? info.classes().indexOf(info.classes().positiveLabel()) : 0;
            double sum = 0;
            for (int k = 0; k < count; k++) {
                double miss = (first + k == own ? 1 : -1) - scores[start + k];
                sum += miss * miss;
            }
            return sum;
        }

        double squaredError() {
            return squares / (double) Math.max(1, size);
        }

        double errorRate() {
            return (double) errors / Math.max(1, size);
        }

        double mse() {
            return 4 * errorRate();
        }
    }

    Predictions(ModelInfo info, Dataset data, double[] scores) {
        this.info = info;
        this.data = data;
        this.scores = scores;
        this.scoresPerRow = scores.length / data.size();
    }

    /** The label predicted for a row, as the model codes it. */
    public int label(int row) {
        return scoresPerRow == 1 ? info.labelOf(scores[row]) : info.bestLabel(scores, row * scoresPerRow);
    }

    /** The score of each class for a row, as {@link Classifier#scores(double...)} gives them. */
    public double[] scores(int row) {
        return scoresPerRow == 1
                ? info.bothScores(scores[row])
                : Arrays.copyOfRange(scores, row * scoresPerRow, (row + 1) * scoresPerRow);
    }

    /** All that the model says of a row. */
    public Prediction get(int row) {
        return get(row, data.line(row), List.of());
    }

    Prediction get(int row, long line, List<String> notes) {
        return new Prediction(info, label(row), scores(row), line, notes);
    }

    /** The live array. */
    double[] allScores() {
        return scores;
    }

    /** The label predicted for each row. */
    public int[] labels() {
        return IntStream.range(0, data.size()).map(this::label).toArray();
    }

    /**
     * How strongly the model speaks for one of its classes at a row. With two classes this is the score, negated for
     * the negative class; with a score per class, that class's.
     */
    public double score(int row, int label) {
        int index = info.classes().indexOf(label);
        if (scoresPerRow > 1) {
            return scores[row * scoresPerRow + index];
        }
        return label == info.classes().positiveLabel() ? scores[row] : -scores[row];
    }

    /** The rows whose predicted class is not their own. */
    public int[] wrongRows() {
        int[] truth = trueIndexes();
        return IntStream.range(0, data.size())
                .filter(row -> isWrong(row, truth))
                .toArray();
    }

    /** The share of wrong rows. */
    public double errorRate() {
        return totals().errorRate();
    }

    /** The mean of (y − ŷ)² with y and ŷ as ±1: four times the error rate, for any number of classes. */
    public double mse() {
        return totals().mse();
    }

    /** The sum of max(0, −y·score). With a score per class, of how far the true class falls behind the best. */
    public double perceptronLoss() {
        return totals().loss();
    }

    /** The mean of (y − score)² with y as ±1, which Adaline lowers. With a score per class, summed over those. */
    public double squaredError() {
        return totals().squaredError();
    }

    Totals totals() {
        if (scoresPerRow == 1 && data.classes().equals(info.classes())) {
            return binaryTotals(data.targets());
        }
        int[] truth = trueIndexes();
        int errors = 0;
        double loss = 0;
        double squares = 0;
        for (int row = 0; row < data.size(); row++) {
            int own = truth[data.classes().indexOf(data.label(row))];
            squares += Totals.squaresOf(info, scores, row * scoresPerRow, scoresPerRow, own);
            if (isWrong(row, truth)) {
                errors++;
                double ownScore = own < 0 || scoresPerRow == 1
                        ? 0
                        : score(row, info.classes().labelAt(own));
                loss += Math.max(0, score(row, label(row)) - ownScore);
            }
        }
        return new Totals(errors, data.size(), loss, squares);
    }

    /** The usual case, which listeners run after each epoch. */
    private Totals binaryTotals(byte[] targets) {
        int errors = 0;
        double loss = 0;
        double squares = 0;
        for (int row = 0; row < targets.length; row++) {
            squares += (targets[row] - scores[row]) * (targets[row] - scores[row]);
            int wrong = info.ties.wrongBit(scores[row], targets[row]);
            errors += wrong;
            loss += wrong * Math.abs(scores[row]);
        }
        return new Totals(errors, targets.length, loss, squares);
    }

    private boolean isWrong(int row, int[] truth) {
        return truth[data.classes().indexOf(data.label(row))] != info.classes().indexOf(label(row));
    }

    /** For each class of the data, its index among the model's classes, or -1 for one that the model never saw. */
    private int[] trueIndexes() {
        Classes own = info.classes();
        int[] indexes = own.match(data);
        // A rare class may miss the training rows, and its rows are then wrong. Any other difference is a slip.
        require(
                IntStream.of(indexes).allMatch(index -> index >= 0)
                        || IntStream.of(own.match(data.knownClasses()))
                                        .filter(index -> index >= 0)
                                        .count()
                                >= 2,
                "The data has the classes %s, but the model predicts %s; name them alike with withClasses",
                data.classes(),
                own);
        return indexes;
    }
}
