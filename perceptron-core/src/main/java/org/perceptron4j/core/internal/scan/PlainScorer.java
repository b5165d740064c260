package org.perceptron4j.core.internal.scan;

import java.util.Arrays;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;

/** Scores each row as it is asked for, by the plain sum. */
public class PlainScorer implements Scorer {
    final Rows rows;
    final Weights[] weights;
    final double[][] vectors;
    final double[] scores;

    public PlainScorer(Rows rows, Weights... weights) {
        this.rows = rows;
        this.weights = weights;
        this.vectors = new double[weights.length][];
        Arrays.setAll(vectors, k -> weights[k].values());
        this.scores = new double[weights.length];
    }

    @Override
    public double[] scores(int row) {
        if (weights.length == 1) {
            scores[0] = weights[0].score(rows, row);
            return scores;
        }
        rows.dots(row, vectors, scores);
        for (int k = 0; k < scores.length; k++) {
            scores[k] += weights[k].bias();
        }
        return scores;
    }

    @Override
    public final void block(int vector, int first, int count, double[] into) {
        Scoring.block(rows, vectors[vector], weights[vector].bias(), first, count, into);
    }
}
