package org.perceptron4j.core.internal.rows;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;

/** Rows in a row-major EJML matrix. */
public final class DenseRows extends Rows {
    /** For rows this short, as in most courses, entering a loop costs more than the sum. */
    public static final int SHORT = 4;

    private static final int LEAST_TO_COPY = 48;

    private final DMatrixRMaj matrix;
    private final double[] x;
    private final int width;

    /** Takes the matrix over; the caller must not keep it. */
    public DenseRows(DMatrixRMaj matrix) {
        this(matrix.numRows, matrix.numCols, matrix.data);
        check(0);
    }

    private DenseRows(int size, int width, double[] values) {
        this.matrix = DMatrixRMaj.wrap(size, width, values);
        this.x = values;
        this.width = width;
    }

    public static DenseRows copyOf(double[][] rows) {
        int width = rows[0].length;
        double[] values = new double[Checks.cells(rows.length, width)];
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] == null || rows[i].length != width) {
                throw Checks.refusal(
                        "Row %d has %d values, but row 0 has %d; give every row the same length",
                        i, rows[i] == null ? 0 : rows[i].length, width);
            }
            System.arraycopy(rows[i], 0, values, i * width, width);
        }
        return new DenseRows(DMatrixRMaj.wrap(rows.length, width, values));
    }

    static DenseRows concat(List<Rows> parts, int size) {
        int width = parts.get(0).dimension();
        double[] values = new double[Checks.cells(size, width)];
        int at = 0;
        for (Rows part : parts) {
            System.arraycopy(part.toDense().x, 0, values, at, part.size() * width);
            at += part.size() * width;
        }
        var joined = new DenseRows(size, width, values);
        joined.inherit(parts);
        return joined;
    }

    /** Refills a one-row matrix, so that online learning allocates nothing. */
    public void load(double[] row, long number) {
        Checks.sameWidth(width, row.length);
        System.arraycopy(row, 0, x, 0, width);
        markReused();
        check(number);
    }

    private void check(long firstRow) {
        int bad = measure(x, stored());
        if (bad >= 0) {
            throw notFinite(firstRow + bad / width, bad % width, x[bad]);
        }
    }

    /** The matrix itself, for reading only. */
    public DMatrixRMaj matrix() {
        return matrix;
    }

    @Override
    public int size() {
        return matrix.numRows;
    }

    @Override
    public int dimension() {
        return width;
    }

    @Override
    public int stored() {
        return matrix.getNumElements();
    }

    @Override
    public int longestRow() {
        return width;
    }

    @Override
    public double get(int row, int column) {
        return matrix.get(row, column);
    }

    @Override
    public double dot(int row, double[] w) {
        return dot(x, row * width, w);
    }

    @Override
    public double dot(int row, DMatrixRMaj w) {
        return size() == 1 ? VectorVectorMult_DDRM.innerProd(matrix, w) : dot(row, w.data);
    }

    /** EJML's vector operations take whole matrices, so they need a copy of the row. That pays only for a long one. */
    boolean suitsEjml() {
        return width >= LEAST_TO_COPY && !Loops.FASTEST.usesVectors();
    }

    /** A row as EJML's column vector. */
    DMatrixRMaj vector(int row, DMatrixRMaj into) {
        copy(row, into.data);
        return into;
    }

    /** The sum that defines a score: left to right, with no fused multiply-add. */
    public static double dot(double[] x, int start, double[] w) {
        double sum = 0;
        if (w.length >= 2 && w.length <= SHORT) {
            sum = sum + w[0] * x[start] + w[1] * x[start + 1];
            sum = w.length > 2 ? sum + w[2] * x[start + 2] : sum;
            return w.length > 3 ? sum + w[3] * x[start + 3] : sum;
        }
        for (int j = 0; j < w.length; j++) {
            sum += w[j] * x[start + j];
        }
        return sum;
    }

    @Override
    public double roughDot(int row, double[] w) {
        return Loops.FASTEST.roughDot(x, row * width, w);
    }

    // One sum waits for each addition in turn. Four sums side by side keep the processor busy, each still in order.
    @Override
    public void dotFour(int a, int b, int c, int d, double[] w, double[] into, int at, int step) {
        if (w.length <= SHORT) {
            super.dotFour(a, b, c, d, w, into, at, step);
            return;
        }
        fourSums(w, 0, w.length, x, a * width, x, b * width, x, c * width, x, d * width, into, at, step);
    }

    @Override
    public void dots(int row, double[][] vectors, double[] into) {
        int count = vectors.length;
        if (count < 4) {
            super.dots(row, vectors, into);
            return;
        }
        for (int next = 0; next < count; next += 4) {
            int k = Math.min(next, count - 4);
            fourSums(
                    x,
                    row * width,
                    width,
                    vectors[k],
                    0,
                    vectors[k + 1],
                    0,
                    vectors[k + 2],
                    0,
                    vectors[k + 3],
                    0,
                    into,
                    k,
                    1);
        }
    }

    private static void fourSums(
            double[] shared,
            int start,
            int length,
            double[] a,
            int atA,
            double[] b,
            int atB,
            double[] c,
            int atC,
            double[] d,
            int atD,
            double[] into,
            int at,
            int step) {
        double sumA = 0;
        double sumB = 0;
        double sumC = 0;
        double sumD = 0;
        for (int j = 0; j < length; j++) {
            double value = shared[start + j];
            sumA += value * a[atA + j];
            sumB += value * b[atB + j];
            sumC += value * c[atC + j];
            sumD += value * d[atD + j];
        }
        into[at] = sumA;
        into[at + step] = sumB;
        into[at + 2 * step] = sumC;
        into[at + 3 * step] = sumD;
    }

    @Override
    public void addTo(double[] w, int row, double factor) {
        int start = row * width;
        if (w.length == 2) {
            w[0] += factor * x[start];
            w[1] += factor * x[start + 1];
            return;
        }
        Loops.FASTEST.addScaled(w, factor, x, start);
    }

    /** w += factor · x. With one index for both arrays the JIT vectorises it, which it does not for {@link Loops#addScaled}. */
    public static void addScaled(double[] w, double factor, double[] x) {
        for (int j = 0; j < w.length; j++) {
            w[j] += factor * x[j];
        }
    }

    @Override
    public double squaredNorm(int row) {
        double sum = 0;
        for (int i = row * width; i < (row + 1) * width; i++) {
            sum += x[i] * x[i];
        }
        return sum;
    }

    @Override
    public void forEachNonZero(int row, EntryConsumer consumer) {
        for (int j = 0; j < width; j++) {
            if (x[row * width + j] != 0) {
                consumer.accept(j, x[row * width + j]);
            }
        }
    }

    @Override
    public int nonZeros(int row, int[] columns, double[] values) {
        int start = row * width;
        int count = 0;
        for (int j = 0; j < width; j++) {
            columns[count] = j;
            count += NonZeros.bit(x[start + j]);
        }
        for (int i = 0; i < count; i++) {
            values[i] = x[start + columns[i]];
        }
        return count;
    }

    @Override
    public double[] copy(int row, double[] into) {
        System.arraycopy(x, row * width, into, 0, width);
        return into;
    }

    @Override
    public Rows select(int[] rows) {
        double[] values = new double[Checks.cells(rows.length, width)];
        Parallel.ranges(rows.length, values.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                System.arraycopy(x, rows[i] * width, values, i * width, width);
            }
        });
        var selected = new DenseRows(rows.length, width, values);
        selected.inherit(List.of(this));
        return selected;
    }

    @Override
    public boolean hasSameValues(Rows other) {
        return other instanceof DenseRows that && width == that.width && Arrays.equals(x, that.x);
    }

    @Override
    public DenseRows toDense() {
        return this;
    }

    @Override
    public SparseRows toSparse() {
        return NonZeros.of(this);
    }
}
