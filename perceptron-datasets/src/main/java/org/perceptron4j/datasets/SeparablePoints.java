package org.perceptron4j.datasets;

import java.util.stream.DoubleStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.NormOps_DDRM;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;

/**
 * Points labelled ±1 with at least a chosen distance from a random hyperplane through the origin. Each is drawn evenly
 * from [-1, 1] and then pushed away from the hyperplane by the margin, so a large margin costs no extra time.
 */
public final class SeparablePoints implements Generator {
    private final LinearModel separator;
    private final double margin;

    private SeparablePoints(LinearModel separator, double margin) {
        this.separator = separator;
        this.margin = margin;
    }

    /** The seed here fixes the hyperplane, so datasets from different seeds of {@link #generate} share it. */
    public static SeparablePoints of(int dimension, double margin, long separatorSeed) {
        Checks.atLeast("The dimension", dimension, 1);
        var random = new SeededRandom(separatorSeed, "separator");
        var normal = new DMatrixRMaj(
                DoubleStream.generate(random::nextGaussian).limit(dimension).toArray());
        NormOps_DDRM.normalizeF(normal);
        return new SeparablePoints(LinearModel.of(0, normal.data), Checks.positive("The margin", margin));
    }

    /** The true hyperplane. Its weights have length 1, and y·score is at least the margin on every row. */
    public LinearModel separator() {
        return separator;
    }

    @Override
    public Dataset generate(int rows, long seed) {
        double[] normal = separator.weights();
        // A little more than the margin, to outweigh the rounding in a score.
        double push = margin + (1 + margin) * normal.length * 1e-15;
        return Sampling.generate(rows, normal.length, Sampling.SIGNS, seed, (index, random, x) -> {
            Sampling.fillUniform(x, -1, 1, random);
            int label = separator.predict(x);
            for (int j = 0; j < x.length; j++) {
                x[j] += label * push * normal[j];
            }
            return label;
        });
    }
}
