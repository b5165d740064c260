package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Checks;

/**
 * Haykin's two half rings, with half of the rows each. With ρ uniform within the width around the radius r and θ
 * uniform in [0, π], class +1 is (ρ cos θ, ρ sin θ) and class -1 is (r + ρ cos θ, −distance − ρ sin θ).
 */
public final class DoubleMoon implements Generator {
    private final double radius;
    private final double width;
    private final double distance;

    private DoubleMoon(double radius, double width, double distance) {
        this.radius = Checks.positive("The radius", radius);
        this.width = Checks.notNegative("The width", width);
        this.distance = Checks.finite("The distance", distance);
        require(width <= 2 * radius, "The width %s must be at most twice the radius %s", width, radius);
    }

    /** A line separates the moons when the distance is above 0. Below 0 they hook into each other. */
    public static DoubleMoon of(double radius, double width, double distance) {
        return new DoubleMoon(radius, width, distance);
    }

    @Override
    public Dataset generate(int rows, long seed) {
        return Sampling.generate(rows, 2, Sampling.SIGNS, seed, (index, random, x) -> {
            double rho = random.between(radius - width / 2, radius + width / 2);
            double theta = random.between(0, Math.PI);
            boolean upper = index % 2 == 0;
            x[0] = (upper ? 0 : radius) + rho * StrictMath.cos(theta);
            x[1] = upper ? rho * StrictMath.sin(theta) : -distance - rho * StrictMath.sin(theta);
            return upper ? 1 : -1;
        });
    }
}
