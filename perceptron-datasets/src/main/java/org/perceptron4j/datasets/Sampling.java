package org.perceptron4j.datasets;

import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.SeededRandom;

/** The part that all generators share: draw the rows, and store them in random order. */
final class Sampling {
    static final Classes SIGNS = Classes.of(-1, 1);

    private static final int BLOCK = 256;
    private static final int COST_OF_A_VALUE = 20;

    /** Draws one row. It is called from several threads. */
    @FunctionalInterface
    interface Draw {
        /** Fills x, and returns its label. The index counts the rows drawn, for dealing classes out evenly. */
        int row(int index, SeededRandom random, double[] x);
    }

    private Sampling() {}

    static Dataset generate(int rows, int dimension, Classes classes, long seed, Draw draw) {
        Checks.atLeast("The number of rows", rows, 1);
        double[] values = new double[Checks.cells(rows, dimension)];
        int[] labels = new int[rows];
        int[] indexes = new SeededRandom(seed, "row order").permutation(rows);
        // Each block has a stream of its own, so the number of threads changes nothing.
        Parallel.ranges((rows - 1) / BLOCK + 1, (long) COST_OF_A_VALUE * values.length, (from, to) -> {
            double[] x = new double[dimension];
            for (int block = from; block < to; block++) {
                var random = new SeededRandom(seed, "rows " + block);
                for (int row = block * BLOCK; row < Math.min(rows, (block + 1L) * BLOCK); row++) {
                    labels[row] = draw.row(indexes[row], random, x);
                    System.arraycopy(x, 0, values, row * dimension, dimension);
                }
            }
        });
        return Dataset.of(DMatrixRMaj.wrap(rows, dimension, values), labels).withClasses(classes);
    }

    static void fillUniform(double[] x, double low, double high, SeededRandom random) {
        for (int j = 0; j < x.length; j++) {
            x[j] = random.between(low, high);
        }
    }
}
