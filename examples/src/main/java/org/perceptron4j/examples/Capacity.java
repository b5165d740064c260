package org.perceptron4j.examples;

import java.io.IOException;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Series;

/** Cover's theorem against measurement: a perceptron can store about two random labels for each weight. */
public final class Capacity {
    private static final int WEIGHTS = 10;
    private static final int TRIALS = 100;

    private Capacity() {}

    /** Writes its picture to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tour.ask(
                "How many random labels can a perceptron learn?",
                "Random points with nine features and random labels, 100 sets of each size. With the bias there are ten weights.",
                Capacity.class);
        // shown
        int[] sizes = IntStream.rangeClosed(2, 20).map(k -> 2 * k).toArray();
        double[] xs = IntStream.of(sizes).asDoubleStream().toArray();
        double[] measured =
                IntStream.of(sizes).mapToDouble(Capacity::shareSeparable).toArray();
        double[] theory = IntStream.of(sizes).mapToDouble(Capacity::cover).toArray();
        double[] errors = DoubleStream.of(measured)
                .map(p -> Math.sqrt(p * (1 - p) / TRIALS))
                .toArray();
        Figure figure = Plots.of(
                Series.line("Cover's theorem", xs, theory),
                Series.points("measured", xs, measured).withErrors(errors));
        // end
        tour.answer(
                "At two points for each weight, %.0f%% of the sets are separable; the theorem says %.0f%%.",
                100 * shareSeparable(2 * WEIGHTS), 100 * cover(2 * WEIGHTS));
        tour.show(
                figure.withTitle("The capacity of ten weights")
                        .withAxisNames("points", "share of sets that are separable"),
                "capacity.png",
                "Measured points along a curve that falls from 1 to 0 around twenty points",
                "Each verdict is a proof by Separability. The bars are one standard error.");
    }

    static double shareSeparable(int size) {
        var random = new Random(size);
        int separable = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double[][] points = Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                            .limit(WEIGHTS - 1)
                            .toArray())
                    .limit(size)
                    .toArray(double[][]::new);
            int[] labels = IntStream.generate(() -> random.nextBoolean() ? 1 : -1)
                    .limit(size)
                    .toArray();
            separable +=
                    Separability.of(Dataset.of(points, labels)).verdict() == Separability.Verdict.SEPARABLE ? 1 : 0;
        }
        return (double) separable / TRIALS;
    }

    /** The chance of fewer heads than weights in size − 1 tosses of a coin. */
    static double cover(int size) {
        double sum = 0;
        double ways = 1;
        for (int heads = 0; heads < WEIGHTS; heads++) {
            sum += ways;
            ways *= (size - 1.0 - heads) / (heads + 1);
        }
        return sum / Math.pow(2, size - 1.0);
    }
}
