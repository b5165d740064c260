package org.perceptron4j.core;

import java.math.RoundingMode;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Weights;

/** Tells whether the LMS rule has run away, which need not end in an overflow, and at what rate it cannot. */
record Divergence(Settings settings, Dataset data) {
    /** Runs the loop. {@code model} gives the weights as they then are. */
    void watch(Runnable loop, Supplier<? extends Classifier> model) {
        double safe = safeRate();
        boolean isSafe = IntStream.of(1, settings.epochs).allMatch(epoch -> settings.rate(epoch) <= safe)
                && settings.rate instanceof Schedule;
        if (isSafe) {
            loop.run();
            return;
        }
        try {
            // Zero weights have an error of 1 for each vector.
            double start = Math.max(
                    errorOf(model.get()),
                    data.classes().size() > 2 ? data.classes().size() : 1);
            loop.run();
            Classifier last = model.get();
            if (errorOf(last) <= 4 * start
                    && !(settings.mode == Variant.Mode.BATCH
                            && last instanceof LinearModel linear
                            && wouldRise(linear))) {
                return;
            }
        } catch (ArithmeticException overflow) {
            throw (ArithmeticException) refusal(safe).initCause(overflow);
        }
        throw refusal(safe);
    }

    /** Gradient descent never raises the error unless its rate is past the limit. */
    private boolean wouldRise(LinearModel last) {
        double[] scores = last.scores(data);
        double[] weights = rowWeights();
        var step = new Weights(0, new double[data.dimension()], settings.hasBias);
        for (int row = 0; row < data.size(); row++) {
            step.add(
                    settings.rate(settings.epochs) * weights[row] * (data.target(row) - scores[row]), data.rows(), row);
        }
        double before = 0;
        double after = 0;
        for (int row = 0; row < data.size(); row++) {
            double miss = data.target(row) - scores[row];
            double next = miss - step.score(data.rows(), row);
            before += weights[row] * miss * miss;
            after += weights[row] * next * next;
        }
        return !(after <= before * (1 + 1e-9) + 1e-20);
    }

    private double errorOf(Classifier model) {
        return model.predictions(data.withoutZeroWeights()).squaredError();
    }

    /** Up to this, no step overshoots its target. */
    private double safeRate() {
        double[] weights = rowWeights();
        DoubleStream sizes = IntStream.range(0, data.size())
                .filter(row -> weights[row] > 0)
                .mapToDouble(row -> weights[row] * (data.rows().squaredNorm(row) + (settings.hasBias ? 1 : 0)));
        return 1
                / (settings.mode == Variant.Mode.BATCH
                        ? sizes.sum()
                        : sizes.max().orElseThrow());
    }

    private double[] rowWeights() {
        double[] weights = settings.rowWeights(data);
        return weights != null
                ? weights
                : DoubleStream.generate(() -> 1).limit(data.size()).toArray();
    }

    private ArithmeticException refusal(double safe) {
        String rate = safe > 0 && Double.isFinite(safe)
                ? "a rate of " + Text.rounded(safe, 1, RoundingMode.DOWN) + ", at which it cannot, or "
                : "";
        return new ArithmeticException(Text.format(
                "Adaline diverges or swings too wide at the rate %s, as its squared error has grown. Use %sscale any raw features with scaled(Scaling.standard())",
                Text.brief(settings.rate(1)), rate));
    }
}
