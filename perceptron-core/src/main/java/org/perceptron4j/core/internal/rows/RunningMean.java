package org.perceptron4j.core.internal.rows;

import java.util.Arrays;

/**
 * The mean of some weights after every visit, at a cost per update instead of per visit. An update Δ made after c of
 * T visits is missing from c of them, so the sum of all is T·w − Σ c·Δ.
 */
public final class RunningMean {
    private final Weights weights;
    private final Weights missed;

    public RunningMean(Weights weights) {
        this.weights = weights;
        this.missed = weights.zeros();
    }

    /** Notes an update that was made in the given visit, counting from 1. */
    public void updated(Rows rows, int row, double factor, long visit) {
        missed.add(rows, row, (visit - 1) * factor);
    }

    public Weights after(long visits) {
        if (visits == 0) {
            return weights;
        }
        double[] mean = new double[weights.values().length];
        Arrays.setAll(mean, j -> mean(weights.values()[j], missed.values()[j], visits));
        return new Weights(mean(weights.bias(), missed.bias(), visits), mean, false);
    }

    private static double mean(double last, double missed, long visits) {
        double mean = (visits * last - missed) / visits;
        return Double.isFinite(mean) ? mean : last - missed / visits;
    }
}
