package org.perceptron4j.core.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;

/**
 * Platt scaling: the line z = slope·score + intercept whose sigmoid best predicts who belongs to a class.
 *
 * @param slope the factor on the score
 * @param intercept the log-odds at a score of 0
 */
public record Platt(double slope, double intercept) {
    private static final int MOST_STEPS = 100;
    private static final double RIDGE = 1e-12;

    /** A line for each class, or a single one for the second of two, from the scores that each line takes. */
    public static List<Platt> fitAll(double[][] scores, int[] classOfRow, double[] weights) {
        List<Platt> lines = Parallel.map(
                scores.length, k -> fit(scores[k], row -> classOfRow[row] == (scores.length == 1 ? 1 : k), weights));
        if (lines.size() == 1) {
            return lines;
        }
        double[][] linesOfRow = new double[weights.length][lines.size()];
        for (int row = 0; row < weights.length; row++) {
            for (int k = 0; k < lines.size(); k++) {
                linesOfRow[row][k] = lines.get(k).slope * scores[k][row] + lines.get(k).intercept;
            }
        }
        double factor = sharpness(linesOfRow, classOfRow, weights);
        return lines.stream()
                .map(line -> new Platt(factor * line.slope, factor * line.intercept))
                .toList();
    }

    /** Newton's method on the log loss. The targets stop short of 0 and 1, so that separable scores give a finite line. */
    private static Platt fit(double[] scores, IntPredicate belongs, double[] weights) {
        double[] total = new double[2];
        for (int i = 0; i < scores.length; i++) {
            total[belongs.test(i) ? 1 : 0] += weights[i];
        }
        double[] targets = new double[scores.length];
        Arrays.setAll(targets, i -> belongs.test(i) ? (total[1] + 1) / (total[1] + 2) : 1 / (total[0] + 2));
        var line = new Platt(0, StrictMath.log((total[1] + 1) / (total[0] + 1)));
        double loss = line.loss(scores, targets, weights);
        for (int step = 0; step < MOST_STEPS; step++) {
            Platt change = line.newtonStep(scores, targets, weights);
            Platt next = line;
            double nextLoss = Double.POSITIVE_INFINITY;
            for (double share = 1; !(nextLoss <= loss) && share > 1e-10; share /= 2) {
                next = new Platt(line.slope - share * change.slope, line.intercept - share * change.intercept);
                nextLoss = next.loss(scores, targets, weights);
            }
            if (!(nextLoss < loss * (1 - 1e-12))) {
                return nextLoss <= loss ? next : line;
            }
            line = next;
            loss = nextLoss;
        }
        return line;
    }

    private Platt newtonStep(double[] scores, double[] targets, double[] weights) {
        double bySlope = 0;
        double byIntercept = 0;
        double slopeSlope = RIDGE;
        double mixed = 0;
        double interceptIntercept = RIDGE;
        for (int i = 0; i < scores.length; i++) {
            double p = StrictMath.exp(logSigmoid(slope * scores[i] + intercept));
            double error = weights[i] * (p - targets[i]);
            double curvature = weights[i] * p * (1 - p);
            bySlope += error * scores[i];
            byIntercept += error;
            slopeSlope += curvature * scores[i] * scores[i];
            mixed += curvature * scores[i];
            interceptIntercept += curvature;
        }
        double determinant = slopeSlope * interceptIntercept - mixed * mixed;
        return new Platt(
                (interceptIntercept * bySlope - mixed * byIntercept) / determinant,
                (slopeSlope * byIntercept - mixed * bySlope) / determinant);
    }

    private double loss(double[] scores, double[] targets, double[] weights) {
        double loss = 0;
        for (int i = 0; i < scores.length; i++) {
            double z = slope * scores[i] + intercept;
            loss += weights[i] * ((1 - targets[i]) * z - logSigmoid(z));
        }
        return loss;
    }

    /**
     * With many classes, the factor on all their lines under which the softmax best predicts the class. Each class's line
     * alone knows nothing of the others, so without it the probabilities are too timid.
     */
    private static double sharpness(double[][] linesOfRow, int[] classOfRow, double[] weights) {
        double smoothing = 1 / (DoubleStream.of(weights).reduce(0, Double::sum) + 2);
        double low = 1.0 / 16;
        double high = 16;
        // The loss is convex in the factor, so the sign of its slope says in which half the least lies.
        for (int halving = 0; halving < 20; halving++) {
            double middle = Math.sqrt(low * high);
            double slope = 0;
            for (int i = 0; i < weights.length; i++) {
                double[] p = softmax(linesOfRow[i], middle);
                for (int k = 0; k < p.length; k++) {
                    double target = smoothing / p.length + (k == classOfRow[i] ? 1 - smoothing : 0);
                    slope += weights[i] * (p[k] - target) * linesOfRow[i][k];
                }
            }
            low = slope < 0 ? middle : low;
            high = slope < 0 ? high : middle;
        }
        return Math.sqrt(low * high);
    }

    /** The softmax; for the scores −z and z of two classes, the sigmoid of each. */
    public static double[] probabilities(double[] scores) {
        return softmax(scores, scores.length == 2 ? 0.5 : 1);
    }

    private static double[] softmax(double[] scores, double factor) {
        double largest = Double.NEGATIVE_INFINITY;
        for (double score : scores) {
            largest = Math.max(largest, score);
        }
        double[] shares = new double[scores.length];
        double sum = 0;
        for (int k = 0; k < shares.length; k++) {
            shares[k] = StrictMath.exp(factor * (scores[k] - largest));
            sum += shares[k];
        }
        for (int k = 0; k < shares.length; k++) {
            shares[k] /= sum;
        }
        return shares;
    }

    private static double logSigmoid(double z) {
        return Math.min(z, 0) - StrictMath.log1p(StrictMath.exp(-Math.abs(z)));
    }
}
