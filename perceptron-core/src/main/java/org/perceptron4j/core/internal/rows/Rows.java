package org.perceptron4j.core.internal.rows;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.internal.Checks;

/** The feature rows of a dataset. Every sum runs left to right, so dense and sparse rows give the same bits. */
public abstract sealed class Rows permits DenseRows, SparseRows {
    /** Receives one value of a row. */
    @FunctionalInterface
    public interface EntryConsumer {
        void accept(int column, double value);
    }

    private double largest;
    private boolean reused;

    /** One after another; sparse if any part is. */
    public static Rows concat(List<Rows> parts) {
        int size = Checks.cells(parts.stream().mapToLong(Rows::size).sum(), 1);
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return parts.stream().anyMatch(part -> part instanceof SparseRows)
                ? SparseRows.concat(parts, size)
                : DenseRows.concat(parts, size);
    }

    public abstract int size();

    public abstract int dimension();

    /** How many values are stored. */
    public abstract int stored();

    /** The most values stored for one row. */
    public abstract int longestRow();

    public abstract double get(int row, int column);

    public abstract double dot(int row, double[] w);

    public double dot(int row, DMatrixRMaj w) {
        return dot(row, w.data);
    }

    /** The same sum in another order, which is faster but may round differently. */
    public abstract double roughDot(int row, double[] w);

    /** One row against several weight vectors. */
    public void dots(int row, double[][] vectors, double[] into) {
        for (int k = 0; k < vectors.length; k++) {
            into[k] = dot(row, vectors[k]);
        }
    }

    /** Four rows against one weight vector. The sums go {@code step} apart. */
    public void dotFour(int a, int b, int c, int d, double[] w, double[] into, int at, int step) {
        into[at] = dot(a, w);
        into[at + step] = dot(b, w);
        into[at + 2 * step] = dot(c, w);
        into[at + 3 * step] = dot(d, w);
    }

    /** w += factor · row. */
    public abstract void addTo(double[] w, int row, double factor);

    public abstract double squaredNorm(int row);

    public abstract void forEachNonZero(int row, EntryConsumer consumer);

    /** The same without a call for each: fills the arrays, and returns how many there are. */
    public abstract int nonZeros(int row, int[] columns, double[] values);

    /** Overwrites the array with the row, and returns it. */
    public abstract double[] copy(int row, double[] into);

    public abstract Rows select(int[] rows);

    public final Rows selectColumns(int[] columns) {
        RowsBuilder picked = RowsBuilder.of(this instanceof SparseRows, size(), columns.length);
        for (int row = 0; row < size(); row++) {
            for (int j = 0; j < columns.length; j++) {
                picked.add(j, get(row, columns[j]));
            }
            picked.endRow();
        }
        return picked.build(columns.length);
    }

    public abstract DenseRows toDense();

    public abstract SparseRows toSparse();

    /** Whether the other rows hold the same values, stored in the same way. */
    public abstract boolean hasSameValues(Rows other);

    /** Whether this is the one row that an online learner refills. All other rows never change. */
    public final boolean isReused() {
        return reused;
    }

    final void markReused() {
        reused = true;
    }

    /** No value has a larger magnitude than this. */
    public final double largest() {
        return largest;
    }

    /** For rows taken from others, which are already checked. */
    final void inherit(List<? extends Rows> sources) {
        largest = sources.stream().mapToDouble(Rows::largest).max().orElseThrow();
    }

    /** Finds the largest magnitude, and returns the index of the first value that is not finite, or -1. */
    final int measure(double[] values, int length) {
        double most = 0;
        for (int i = 0; i < length; i++) {
            double magnitude = Math.abs(values[i]);
            if (!(magnitude <= most)) {
                if (!Double.isFinite(magnitude)) {
                    return i;
                }
                most = magnitude;
            }
        }
        largest = most;
        return -1;
    }

    static IllegalArgumentException notFinite(long row, int column, double value) {
        return Checks.refusal(
                "The value at row %d, column %d is %s; replace it with a finite number or drop the row",
                row, column, value);
    }
}
