package org.perceptron4j.examples;

import java.io.IOException;

/** Runs every experiment, and writes an illustrated tour of them. */
public final class Demo {
    private Demo() {}

    /** Writes to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        var tour = new Tour(args);
        Convergence.run(tour);
        MistakeBound.run(tour);
        Moons.run(tour);
        Family.run(tour);
        LinearRules.run(tour);
        Capacity.run(tour);
        Iris.run(tour);
        CustomListener.main();
        Winnow.main();
        System.out.println("Open " + tour.write());
    }
}
