package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Checks;

/** Two rings around the origin, which no line separates: +1 inside and -1 outside, with half of the rows each. */
public final class Circles implements Generator {
    private final double innerRadius;
    private final double outerRadius;
    private final double deviation;

    private Circles(double innerRadius, double outerRadius, double deviation) {
        this.innerRadius = Checks.notNegative("The inner radius", innerRadius);
        this.outerRadius = Checks.positive("The outer radius", outerRadius);
        this.deviation = Checks.notNegative("The deviation", deviation);
        require(
                innerRadius < outerRadius,
                "The inner radius %s must be less than the outer radius %s",
                innerRadius,
                outerRadius);
    }

    /** Each point's distance from the origin is its ring's radius, plus Gaussian noise with this deviation. */
    public static Circles of(double innerRadius, double outerRadius, double deviation) {
        return new Circles(innerRadius, outerRadius, deviation);
    }

    @Override
    public Dataset generate(int rows, long seed) {
        return Sampling.generate(rows, 2, Sampling.SIGNS, seed, (index, random, x) -> {
            boolean inner = index % 2 == 0;
            double rho = (inner ? innerRadius : outerRadius) + deviation * random.nextGaussian();
            double theta = random.between(0, 2 * Math.PI);
            x[0] = rho * StrictMath.cos(theta);
            x[1] = rho * StrictMath.sin(theta);
            return inner ? 1 : -1;
        });
    }
}
