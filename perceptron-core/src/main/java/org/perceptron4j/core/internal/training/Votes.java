package org.perceptron4j.core.internal.training;

import java.util.function.BiFunction;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * Keeps every update, from which each weight vector of the run and its votes follow.
 *
 * @param <R> the type of the model
 */
public final class Votes<R> implements Answer<R> {
    private final Corrections all = new Corrections();
    private final BiFunction<Corrections, Long, R> model;

    /** The model is made from the updates and the number of visits. */
    public Votes(BiFunction<Corrections, Long, R> model) {
        this.model = model;
    }

    @Override
    public void added(int vector, double factor, Rows rows, int row, long visit) {
        all.add(row, vector, factor, visit);
    }

    @Override
    public boolean countsVisits() {
        return true;
    }

    @Override
    public R after(long visits) {
        return model.apply(all.soFar(), visits);
    }
}
