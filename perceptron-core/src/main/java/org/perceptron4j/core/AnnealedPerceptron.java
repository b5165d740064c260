package org.perceptron4j.core;

/**
 * The error-correction form, w += η(y − ŷ)x, with a rate that changes by epoch. As y − ŷ is ±2 on a mistake, the
 * step is 2η. Made by {@link Perceptron#annealed(double, double)}.
 */
public final class AnnealedPerceptron implements Perceptron {
    private final Settings settings;

    AnnealedPerceptron(Settings settings) {
        this.settings = settings;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public String toString() {
        return settings.toString();
    }
}
