package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;

/** Gaussian clouds of equal size, labelled 0, 1, ... in the order of their centres. */
public final class Blobs implements Generator {
    private final double deviation;
    private final double[][] centres;

    private Blobs(double deviation, double[][] centres) {
        this.deviation = deviation;
        this.centres = centres;
    }

    /** A cloud around each centre, with this standard deviation in every feature. */
    public static Blobs of(double deviation, double[]... centres) {
        Checks.atLeast("The number of centres", centres.length, 1);
        require(
                centres[0].length > 0 && Stream.of(centres).allMatch(centre -> centre.length == centres[0].length),
                "Give every centre the same number of features, at least one");
        double[][] copy = Stream.of(centres)
                .map(centre -> Checks.finiteCopy("A centre's feature", centre))
                .toArray(double[][]::new);
        return new Blobs(Checks.notNegative("The deviation", deviation), copy);
    }

    /** Clouds around centres drawn evenly from [-10, 10]. */
    public static Blobs withRandomCentres(int classes, int dimension, double deviation, long centreSeed) {
        Checks.atLeast("The number of classes", classes, 1);
        Checks.atLeast("The dimension", dimension, 1);
        var random = new SeededRandom(centreSeed, "centres");
        double[][] centres = new double[classes][dimension];
        Stream.of(centres).forEach(centre -> Sampling.fillUniform(centre, -10, 10, random));
        return of(deviation, centres);
    }

    @Override
    public Dataset generate(int rows, long seed) {
        Classes classes = Classes.of(IntStream.range(0, centres.length).toArray());
        return Sampling.generate(rows, centres[0].length, classes, seed, (index, random, x) -> {
            int label = index % centres.length;
            for (int j = 0; j < x.length; j++) {
                x[j] = centres[label][j] + deviation * random.nextGaussian();
            }
            return label;
        });
    }
}
