package org.perceptron4j.core.internal.scan;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * A few hundred rows, stored column by column. Their sums against another row then grow side by side, in loops that the
 * JIT vectorises, and each still runs left to right.
 */
final class Tile {
    static final int SHIFT = 9;
    /** So many other rows share each stretch of columns while it is in the cache. */
    static final int BATCH = 32;

    private static final int STRETCH = 32;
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

    /** For each of some other rows x, each row's |row − x|² or row·x. The latter costs the non-zeros of x. */
    double[][] sums(Rows others, int[] chosen, boolean ofSquares) {
        double[][] columns = columns();
        Sums[] all = new Sums[chosen.length];
        Arrays.setAll(all, i -> new Sums(columns, others, chosen[i], ofSquares));
        for (int end = STRETCH; end < columns.length + STRETCH; end += STRETCH) {
            for (Sums each : all) {
                each.growUpTo(end);
            }
        }
        return Stream.of(all).map(each -> each.sums).toArray(double[][]::new);
    }

    /** The sums against one x. They grow by four columns at a time, so each is read and written a quarter as often. */
    private final class Sums {
        final double[] sums = new double[count];
        private final double[][] columns;
        private final boolean ofSquares;
        private final int[] used;
        private final double[] x;
        private int terms;
        private int done;

        Sums(double[][] columns, Rows others, int row, boolean ofSquares) {
            this.columns = columns;
            this.ofSquares = ofSquares;
            used = new int[columns.length];
            x = new double[columns.length];
            if (!ofSquares) {
                terms = others.nonZeros(row, used, x);
                return;
            }
            others.copy(row, x);
            for (int j = 0; j < x.length; j++) {
                if (x[j] != 0 || columns[j] != zeros) {
                    x[terms] = x[j];
                    used[terms++] = j;
                }
            }
        }

        void growUpTo(int endColumn) {
            for (; done < terms && used[done] < endColumn; done += 4) {
                if (ofSquares) {
                    addSquares(column(0), column(1), column(2), column(3));
                } else {
                    addProducts(column(0), column(1), column(2), column(3));
                }
            }
        }

        // Zeros fill up the last four.
        private double[] column(int i) {
            return done + i < terms ? columns[used[done + i]] : zeros;
        }

        private double x(int i) {
            return done + i < terms ? x[done + i] : 0;
        }

        private void addProducts(double[] a, double[] b, double[] c, double[] d) {
            double xa = x(0);
            double xb = x(1);
            double xc = x(2);
            double xd = x(3);
            for (int i = 0; i < sums.length; i++) {
                sums[i] = sums[i] + xa * a[i] + xb * b[i] + xc * c[i] + xd * d[i];
            }
        }

        private void addSquares(double[] a, double[] b, double[] c, double[] d) {
            double xa = x(0);
            double xb = x(1);
            double xc = x(2);
            double xd = x(3);
            for (int i = 0; i < sums.length; i++) {
                sums[i] = sums[i] + square(a[i] - xa) + square(b[i] - xb) + square(c[i] - xc) + square(d[i] - xd);
            }
        }
    }

    private static double square(double value) {
        return value * value;
    }
}
