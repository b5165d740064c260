package org.perceptron4j.metrics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.rows.DenseRows;

/**
 * A QR decomposition whose columns come and go, each for the cost of one pass over Q. EJML updates by rows only, and
 * decomposing afresh at each step would cost a pass per column.
 */
final class GrowingQr {
    /** A vector as Q · coordinates + rest, with the rest at right angles to Q. */
    record Split(double[] coordinates, double[] rest, double restLength) {}

    private final List<double[]> q = new ArrayList<>();
    // Column k of R holds its k + 1 entries down to the diagonal.
    private final List<double[]> r = new ArrayList<>();

    int size() {
        return q.size();
    }

    Split split(double[] vector) {
        double[] coordinates = new double[size()];
        double[] rest = vector.clone();
        // Gram-Schmidt twice, as once leaves too much of Q in a short rest.
        for (int pass = 0; pass < 2; pass++) {
            for (int k = 0; k < size(); k++) {
                double along = dot(q.get(k), rest);
                coordinates[k] += along;
                DenseRows.addScaled(rest, -along, q.get(k));
            }
        }
        return new Split(coordinates, rest, Points.norm(rest));
    }

    void append(Split split) {
        double[] column = Arrays.copyOf(split.coordinates(), size() + 1);
        column[size()] = split.restLength();
        r.add(column);
        q.add(DoubleStream.of(split.rest())
                .map(value -> value / split.restLength())
                .toArray());
    }

    /** Removes a column, and turns R back into a triangle by Givens rotations. */
    void remove(int column) {
        r.remove(column);
        for (int k = column; k < r.size(); k++) {
            double length = StrictMath.hypot(r.get(k)[k], r.get(k)[k + 1]);
            double cos = r.get(k)[k] / length;
            double sin = r.get(k)[k + 1] / length;
            for (double[] later : r.subList(k, r.size())) {
                rotate(later, k, later, k + 1, cos, sin);
            }
            double[] first = q.get(k);
            double[] second = q.get(k + 1);
            for (int j = 0; j < first.length; j++) {
                rotate(first, j, second, j, cos, sin);
            }
        }
        q.remove(q.size() - 1);
    }

    private static void rotate(double[] a, int i, double[] b, int k, double cos, double sin) {
        double first = a[i];
        a[i] = cos * first + sin * b[k];
        b[k] = cos * b[k] - sin * first;
    }

    /** Solves Rx = b. */
    double[] solve(double[] b) {
        double[] x = b.clone();
        for (int k = size() - 1; k >= 0; k--) {
            double[] column = r.get(k);
            x[k] /= column[k];
            for (int i = 0; i < k; i++) {
                x[i] -= column[i] * x[k];
            }
        }
        return x;
    }

    /** Adds to w the shortest vector whose dot product with each column is b. */
    void addShortestSolution(double[] w, double[] b) {
        double[] x = b.clone();
        for (int k = 0; k < size(); k++) {
            double[] column = r.get(k);
            for (int i = 0; i < k; i++) {
                x[k] -= column[i] * x[i];
            }
            x[k] /= column[k];
            DenseRows.addScaled(w, x[k], q.get(k));
        }
    }

    static double dot(double[] a, double[] b) {
        return DenseRows.dot(a, 0, b);
    }
}
