package org.perceptron4j.core.internal.training;

import java.util.Arrays;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The mean of the weights after every visit, at a cost per update instead of per visit. An update Δ made after c of T
 * visits is missing from c of them, so the sum of all is T·w − Σ c·Δ.
 *
 * @param <M> the type of the model
 */
public final class Average<M> implements Answer<M> {
    private final Form<M> form;
    private final Weights[] missed;

    public Average(Form<M> form) {
        this(form, Stream.of(form.weights()).map(Weights::zeros).toArray(Weights[]::new));
    }

    /** Goes on from an earlier Σ c·Δ. */
    public Average(Form<M> form, Weights[] missed) {
        this.form = form;
        this.missed = missed;
    }

    /** Σ c·Δ for each vector; the live weights, for reading only. */
    public Weights[] missed() {
        return missed;
    }

    @Override
    public boolean canAdd(int vector, double factor, Rows rows, int row, long visit) {
        return missed[vector].canAdd((visit - 1) * factor, rows, row);
    }

    @Override
    public void added(int vector, double factor, Rows rows, int row, long visit) {
        missed[vector].add((visit - 1) * factor, rows, row);
    }

    @Override
    public boolean countsVisits() {
        return true;
    }

    @Override
    public M after(long visits) {
        return form.model(mean(form.weights(), missed, visits));
    }

    public static Weights[] mean(Weights[] last, Weights[] missed, long visits) {
        Weights[] means = new Weights[last.length];
        Arrays.setAll(means, k -> {
            double[] mean = new double[last[k].values().length];
            Arrays.setAll(mean, j -> mean(last[k].values()[j], missed[k].values()[j], visits));
            return new Weights(mean(last[k].bias(), missed[k].bias(), visits), mean, false);
        });
        return means;
    }

    /** The score that a vector of {@link #after} would give, from only the weights that the row touches. */
    public double score(int vector, Rows rows, int row, long visits) {
        double[] last = form.weights()[vector].values();
        double[] sums = missed[vector].values();
        double[] sum = {0};
        rows.forEachNonZero(row, (j, value) -> sum[0] += mean(last[j], sums[j], visits) * value);
        return sum[0] + mean(form.weights()[vector].bias(), missed[vector].bias(), visits);
    }

    private static double mean(double last, double missed, long visits) {
        if (visits == 0) {
            return last;
        }
        double mean = (visits * last - missed) / visits;
        return Double.isFinite(mean) ? mean : last - missed / visits;
    }
}
