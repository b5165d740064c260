package org.perceptron4j.core.internal.scan;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * A few hundred rows, stored column by column. Their sums against another row then grow side by side, in loops that the
 * JIT vectorises, and each still runs left to right.
 */
final class Tile {
    static final int SHIFT = 9;
    static final int ROWS = 1 << SHIFT;

    final int first;
    final int count;
    private final Rows rows;
    private final double[] zeros;
    // A second copy of the data, so it gives way when memory is short.
    private SoftReference<double[][]> copy = new SoftReference<>(null);

    Tile(Rows rows, int index) {
        this.rows = rows;
        first = index * ROWS;
        count = Math.min(ROWS, rows.size() - first);
        zeros = new double[count];
    }

    static int countFor(Rows rows) {
        return (rows.size() - 1) / ROWS + 1;
    }

    private double[][] columns() {
        double[][] held = copy.get();
        if (held != null) {
            return held;
        }
        double[][] columns = new double[rows.dimension()][];
        Arrays.fill(columns, zeros);
        for (int i = 0; i < count; i++) {
            int row = i;
            rows.forEachNonZero(first + row, (j, value) -> {
                if (columns[j] == zeros) {
                    columns[j] = new double[count];
                }
                columns[j][row] = value;
            });
        }
        copy = new SoftReference<>(columns);
        return columns;
    }

    /** Each row's dot product with x, at the cost of the non-zeros of x. */
    void dots(double[] x, double[] into) {
        double[][] columns = columns();
        Arrays.fill(into, 0);
        int[] waiting = new int[4];
        int found = 0;
        for (int j = 0; j < x.length; j++) {
            if (x[j] != 0 && columns[j] != zeros) {
                waiting[found++] = j;
                if (found == waiting.length) {
                    addFour(columns, x, waiting, into);
                    found = 0;
                }
            }
        }
        for (int k = 0; k < found; k++) {
            DenseRows.addScaled(into, x[waiting[k]], columns[waiting[k]]);
        }
    }

    private static void addFour(double[][] columns, double[] x, int[] at, double[] sums) {
        double[] a = columns[at[0]];
        double[] b = columns[at[1]];
        double[] c = columns[at[2]];
        double[] d = columns[at[3]];
        double xa = x[at[0]];
        double xb = x[at[1]];
        double xc = x[at[2]];
        double xd = x[at[3]];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = sums[i] + xa * a[i] + xb * b[i] + xc * c[i] + xd * d[i];
        }
    }

    /** Each row's |row − x|². */
    void squaredDistances(double[] x, double[] into) {
        double[][] columns = columns();
        Arrays.fill(into, 0);
        for (int j = 0; j < x.length; j++) {
            if (x[j] != 0 || columns[j] != zeros) {
                addSquares(columns[j], x[j], into);
            }
        }
    }

    private static void addSquares(double[] column, double x, double[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (column[i] - x) * (column[i] - x);
        }
    }
}
