package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.concurrent.CancellationException;
import java.util.function.LongToDoubleFunction;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Text;

/** The mean, spread and quantiles of some measurements. Immutable. */
public final class Summary {
    private final double[] values;
    private final double[] sorted;

    private Summary(double[] values) {
        this.values = values;
        this.sorted = DoubleStream.of(values).sorted().toArray();
    }

    /** Summarises finite values, at least one. */
    public static Summary of(double... values) {
        Checks.atLeast("The number of values", values.length, 1);
        return new Summary(Checks.finiteCopy("Value", values));
    }

    /**
     * Repeats an experiment with the seeds 0, 1, ... up to {@code count}, in parallel, and summarises what it returns.
     * The result does not depend on the number of threads if the experiment depends on its seed alone.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public static Summary overSeeds(int count, LongToDoubleFunction experiment) {
        Checks.atLeast("The number of seeds", count, 1);
        return of(Parallel.mapUnlessInterrupted(count, experiment::applyAsDouble).stream()
                .mapToDouble(value -> value)
                .toArray());
    }

    /** The values in their original order. */
    public double[] values() {
        return values.clone();
    }

    /** The mean. */
    public double mean() {
        double mean = DoubleStream.of(values).reduce(0, Double::sum) / values.length;
        // Rounding must not move the mean of equal values off them.
        return Math.max(sorted[0], Math.min(mean, sorted[sorted.length - 1]));
    }

    /** The sample standard deviation, taken over n − 1; 0 for a single value. */
    public double deviation() {
        double mean = mean();
        double squares = DoubleStream.of(values)
                .map(value -> (value - mean) * (value - mean))
                .reduce(0, Double::sum);
        return Math.sqrt(squares / Math.max(1, values.length - 1));
    }

    /** The value below which this share of the values lies, interpolated as NumPy and R do by default. */
    public double quantile(double share) {
        require(share >= 0 && share <= 1, "A quantile lies from 0 to 1, as in 0.95, but is %s", share);
        double position = share * (sorted.length - 1);
        double below = sorted[(int) position];
        return below + (position - (int) position) * (sorted[(int) Math.ceil(position)] - below);
    }

    /** The middle value. */
    public double median() {
        return quantile(0.5);
    }

    /** The smallest value. */
    public double min() {
        return quantile(0);
    }

    /** The largest value. */
    public double max() {
        return quantile(1);
    }

    @Override
    public String toString() {
        return Text.format(
                "mean %s, deviation %s, median %s, from %s to %s (%s)",
                Text.rounded(mean(), 4),
                Text.rounded(deviation(), 4),
                Text.rounded(median(), 4),
                Text.rounded(min(), 4),
                Text.rounded(max(), 4),
                Text.count(values.length, "value"));
    }
}
