package org.perceptron4j.datasets;

import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;

/** The part that all generators share: draw the rows, and store them in random order. */
final class Sampling {
    static final Classes SIGNS = Classes.of(-1, 1);

    /** Draws one row. */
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
        double[] x = new double[dimension];
        var random = new SeededRandom(seed, "rows");
        int[] indexes = random.permutation(rows);
        for (int row = 0; row < rows; row++) {
            labels[row] = draw.row(indexes[row], random, x);
            System.arraycopy(x, 0, values, row * dimension, dimension);
        }
        return Dataset.of(DMatrixRMaj.wrap(rows, dimension, values), labels).withClasses(classes);
    }

    static void fillUniform(double[] x, double low, double high, SeededRandom random) {
        for (int j = 0; j < x.length; j++) {
            x[j] = random.between(low, high);
        }
    }
}
