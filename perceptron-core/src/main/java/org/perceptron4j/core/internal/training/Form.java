package org.perceptron4j.core.internal.training;

import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.NonZeros;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.KernelScorer;
import org.perceptron4j.core.internal.scan.KernelValues;
import org.perceptron4j.core.internal.scan.PlainScorer;
import org.perceptron4j.core.internal.scan.Scorer;

/**
 * What the weights stand for. In the primal form there is one for each feature, and an update adds a row. In the dual
 * form w = Σ α·y·x is never built: there is a weight α·y for each row, and an update raises that one.
 *
 * @param <M> the model that such weights make
 */
public final class Form<M> {
    private final Weights[] weights;
    private final Rows rows;
    private final Rows directions;
    private final @Nullable KernelValues kernel;
    private final Function<Weights[], M> model;

    private Form(
            Weights[] weights,
            Rows rows,
            Rows directions,
            @Nullable KernelValues kernel,
            Function<Weights[], M> model) {
        this.weights = weights;
        this.rows = rows;
        this.directions = directions;
        this.kernel = kernel;
        this.model = model;
    }

    public static <M> Form<M> primal(Weights[] weights, Rows rows, Function<Weights[], M> model) {
        return new Form<>(weights, rows, rows, null, model);
    }

    public static <M> Form<M> dual(
            KernelValues kernel, double[] biases, boolean learnsBias, Rows rows, Function<Weights[], M> model) {
        Weights[] weights = DoubleStream.of(biases)
                .mapToObj(bias -> new Weights(bias, new double[rows.size()], learnsBias))
                .toArray(Weights[]::new);
        return new Form<>(weights, rows, SparseRows.identity(rows.size()), kernel, model);
    }

    /** The same live weights, learning from other rows. Only for the primal form. */
    public Form<M> withRows(Rows others) {
        return primal(weights, others, model);
    }

    boolean isPrimal() {
        return kernel == null;
    }

    /** The live weight vectors: one for two classes, else one for each class. */
    public Weights[] weights() {
        return weights;
    }

    /** For each row, what an update with a factor of 1 adds to a weight vector. */
    public Rows directions() {
        return directions;
    }

    /** |x|² or K(x, x), plus 1 with a bias: how much such an update raises the row's own score. */
    public double squaredNorm(int row) {
        return (kernel == null ? rows.squaredNorm(row) : kernel.withItself(rows, row))
                + (weights[0].learnsBias() ? 1 : 0);
    }

    /** The scorer of a fit. With a goal it can skip rows. */
    public Scorer runScorer(double margin, Scorer.@Nullable Goal goal) {
        return kernel == null
                ? Scorer.fastest(rows, rows.size(), weights, goal)
                : new KernelScorer(kernel, rows, rows, weights, margin, goal);
    }

    /** A scorer of any rows. */
    public Scorer scorer(Rows scored) {
        return kernel == null
                ? new PlainScorer(scored, weights)
                : new KernelScorer(kernel, rows, scored, weights, 0, null);
    }

    /** The same live weights, over a copy of the rows without their zeros if so many passes repay making it. */
    public Form<M> withoutZeros(long passes) {
        return isPrimal() && passes >= 4 && rows instanceof DenseRows dense ? withRows(NonZeros.ifFew(dense)) : this;
    }

    /** The model of weights that nobody changes afterwards. */
    public M model(Weights[] fixed) {
        return model.apply(fixed);
    }

    /** The model of the weights as they are now. */
    public M current() {
        return model(Weights.copyOf(weights));
    }
}
