package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

/**
 * Widrow and Hoff's Adaline. Where the perceptron learns from the sign of the score, this learns from the score itself,
 * at every visit:
 *
 * <pre>
 * w += η(y − score)·x
 * b += η(y − score)
 * </pre>
 *
 * <p>This is the LMS rule, which descends the squared error. It runs in the perceptron's loop, and is immutable settings
 * in the same way. A rate at which it diverges ends in an {@code ArithmeticException} that names one at which it does not.
 */
public final class Adaline extends PerceptronLearner<LinearModel> {
    private static final int DEFAULT_EPOCHS = 50;

    // Holds the settings, and checks them.
    private final Perceptron base;

    private Adaline(Perceptron base) {
        super(base.settings(), Perceptron::form);
        this.base = base;
    }

    /** The η(y − score) that multiplies x. */
    private static double factor(double eta, int y, double score) {
        return eta * (y - score);
    }

    /** The LMS rule with this rate, for 50 epochs. */
    public static Adaline of(double rate) {
        return of(LearningRate.constant(rate));
    }

    /** The LMS rule with a rate for each epoch. */
    public static Adaline of(LearningRate schedule) {
        Settings settings = new Settings("adaline", schedule, (eta, y, yHat, score) -> factor(eta, y, score))
                .changed(s -> s.rule = Variant.Rule.LMS);
        return new Adaline(new ClassicPerceptron(settings)).withEpochs(DEFAULT_EPOCHS);
    }

    /** The LMS rule with η going linearly from one rate in the first epoch to another in the last. */
    public static Adaline annealed(double from, double to) {
        return of(LearningRate.linear(from, to));
    }

    /** The weights with the least squared error, which the LMS rule approaches, found in closed form. */
    public static LeastSquares leastSquares() {
        return new LeastSquares(true);
    }

    /** Runs this many epochs. */
    public Adaline withEpochs(int epochs) {
        return new Adaline(base.withEpochs(epochs));
    }

    /** As {@link Perceptron#withOrder}. An order that looks for mistakes is refused, as this rule learns from every row. */
    public Adaline withOrder(VisitOrder order) {
        require(
                !order.seeksMistakes(),
                "Adaline learns from every row, so it cannot use %s; choose an order of passes",
                order);
        return new Adaline(base.withOrder(order));
    }

    /** As {@link Perceptron#withInitialWeights(double, double...)}. */
    public Adaline withInitialWeights(double bias, double... weights) {
        return new Adaline(base.withInitialWeights(bias, weights));
    }

    /** As {@link Perceptron#withoutBias()}. */
    public Adaline withoutBias() {
        return new Adaline(base.withoutBias());
    }

    /** As {@link Perceptron#withBalancedClasses()}. */
    public Adaline withBalancedClasses() {
        return new Adaline(base.withBalancedClasses());
    }

    /** Gradient descent: one update an epoch, by the sum over all rows. */
    public Learner<LinearModel> batch() {
        return base.batch();
    }

    /** An Adaline for each class, with y = +1 for its rows and −1 for all others. */
    public PerceptronLearner<MulticlassModel> oneVsRest() {
        return base.oneVsRest();
    }
}
