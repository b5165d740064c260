package org.perceptron4j.core;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;

/** A kernel between one row and many. */
final class KernelValues {
    // About what one exponential costs, in multiplications.
    private static final int COST_OF_A_VALUE = 20;

    private KernelValues() {}

    static boolean isBuiltIn(Kernel kernel) {
        return kernel instanceof Kernel.Polynomial || kernel instanceof Kernel.Rbf;
    }

    /** The work of comparing so many rows with these. A user's kernel counts as none, to stay on the user's thread. */
    static long work(Kernel kernel, Rows rows, long others) {
        return isBuiltIn(kernel) ? others * (rows.stored() + (long) COST_OF_A_VALUE * rows.size()) : 0;
    }

    /** Fills into[i] with K(row i, x) for i in [from, to). */
    static void fill(Kernel kernel, Rows rows, int from, int to, double[] x, double[] into) {
        if (kernel instanceof Kernel.Polynomial polynomial) {
            for (int i = from; i < to; i++) {
                into[i] = polynomial.ofDot(rows.dot(i, x));
            }
            return;
        }
        double[] row = new double[x.length];
        for (int i = from; i < to; i++) {
            into[i] = kernel.apply(rows.copy(i, row), x);
            if (Double.isNaN(into[i])) {
                throw Checks.refusal("The kernel gives NaN for row %d; return a finite number for any two rows", i);
            }
        }
    }
}
