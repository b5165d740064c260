package org.perceptron4j.core;

/** The rule as most textbooks state it: on a mistake, w += η·y·x. Made by {@link Perceptron#classic()}. */
public final class ClassicPerceptron implements Perceptron {
    private final Settings settings;

    ClassicPerceptron(Settings settings) {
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
