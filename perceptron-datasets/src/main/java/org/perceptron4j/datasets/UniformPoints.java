package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.internal.SeededRandom;

/** Points spread evenly over a cube and labelled by a hyperplane. They are separable, but may lie very near it. */
public final class UniformPoints implements Generator {
    private static final int MOST_DIMENSIONS = 5000;

    private final LinearModel separator;
    private final double low;
    private final double high;

    private UniformPoints(LinearModel separator, double low, double high) {
        require(
                low < high && Double.isFinite(high - low),
                "The range needs a finite low end below its high end, but is %s to %s",
                low,
                high);
        this.separator = separator;
        this.low = low;
        this.high = high;
    }

    /** Points with each feature from {@code low} to {@code high}, labelled as this model predicts. */
    public static UniformPoints of(LinearModel separator, double low, double high) {
        return new UniformPoints(separator, low, high);
    }

    /** Points in [-1, 1], labelled ±1 by a hyperplane through random points there: in the plane, through two. */
    public static UniformPoints withRandomSeparator(int dimension, long separatorSeed) {
        require(
                dimension >= 1 && dimension <= MOST_DIMENSIONS,
                "The dimension must be from 1 to %d, but is %d; SeparablePoints takes any",
                MOST_DIMENSIONS,
                dimension);
        var random = new SeededRandom(separatorSeed, "separator");
        var points = new DMatrixRMaj(dimension, dimension);
        Sampling.fillUniform(points.data, -1, 1, random);
        double bias = random.nextBoolean() ? 1 : -1;
        var minusBias = new DMatrixRMaj(dimension, 1);
        CommonOps_DDRM.fill(minusBias, -bias);
        var weights = new DMatrixRMaj(dimension, 1);
        CommonOps_DDRM.solve(points, minusBias, weights);
        return of(LinearModel.of(bias, weights.data), -1, 1);
    }

    /** The hyperplane that labels the points. */
    public LinearModel separator() {
        return separator;
    }

    @Override
    public Dataset generate(int rows, long seed) {
        return Sampling.generate(rows, separator.dimension(), separator.classes(), seed, (index, random, x) -> {
            Sampling.fillUniform(x, low, high, random);
            return separator.predict(x);
        });
    }
}
