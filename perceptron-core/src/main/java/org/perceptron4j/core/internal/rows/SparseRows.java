package org.perceptron4j.core.internal.rows;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.ops.DConvertMatrixStruct;
import org.perceptron4j.core.internal.Checks;

/** Rows in a sparse EJML matrix. EJML compresses by column only, so each sample is one of its columns. */
public final class SparseRows extends Rows {
    private final DMatrixSparseCSC transposed;

    /** Takes the matrix over; the caller must not keep it. */
    private SparseRows(DMatrixSparseCSC transposed) {
        this.transposed = transposed;
        check(0);
    }

    /** Takes over the non-zeros of other rows, which are in order and checked. */
    SparseRows(Rows source, int[] starts, int[] columns, double[] values) {
        transposed = wrap(source.dimension(), starts, columns, values);
        transposed.indicesSorted = true;
        inherit(List.of(source));
    }

    private static DMatrixSparseCSC wrap(int width, int[] starts, int[] columns, double[] values) {
        var transposed = new DMatrixSparseCSC(width, 0, 0);
        transposed.numCols = starts.length - 1;
        transposed.col_idx = starts;
        transposed.nz_rows = columns;
        transposed.nz_values = values;
        transposed.nz_length = values.length;
        return transposed;
    }

    /** From a matrix with a row per sample. Transposing also sorts each sample's columns. */
    public static SparseRows copyOf(DMatrixSparseCSC matrix) {
        return new SparseRows(transpose(matrix));
    }

    /** Through EJML's triplets, as its module of sparse operations would add 96 KB for this alone. */
    private static DMatrixSparseCSC transpose(DMatrixSparseCSC matrix) {
        var triplets = new DMatrixSparseTriplet(matrix.numCols, matrix.numRows, matrix.nz_length);
        matrix.createCoordinateIterator()
                .forEachRemaining(entry -> triplets.addItem(entry.col, entry.row, entry.value));
        return DConvertMatrixStruct.convert(triplets, (DMatrixSparseCSC) null);
    }

    public static SparseRows copyOf(int width, int[] starts, int size, int[] columns, double[] values) {
        int stored = starts[size];
        require(
                starts[0] == 0
                        && stored <= Math.min(columns.length, values.length)
                        && IntStream.range(0, size).allMatch(row -> starts[row] <= starts[row + 1]),
                "The row starts must rise from 0 to the number of values; give one per row, and that number last");
        return new SparseRows(wrap(
                width, Arrays.copyOf(starts, size + 1), Arrays.copyOf(columns, stored), Arrays.copyOf(values, stored)));
    }

    public static SparseRows identity(int size) {
        int[] counting = IntStream.rangeClosed(0, size).toArray();
        double[] ones = new double[size];
        Arrays.fill(ones, 1);
        return copyOf(size, counting, size, counting, ones);
    }

    public static SparseRows empty(int size, int width) {
        return new SparseRows(new DMatrixSparseCSC(width, size, 0));
    }

    static SparseRows concat(List<Rows> parts, int size) {
        int stored = 0;
        var transposed = new DMatrixSparseCSC(
                parts.get(0).dimension(),
                size,
                Checks.cells(parts.stream().mapToLong(Rows::stored).sum(), 1));
        int row = 0;
        for (Rows part : parts) {
            DMatrixSparseCSC source = part.toSparse().transposed;
            System.arraycopy(source.nz_rows, 0, transposed.nz_rows, stored, source.nz_length);
            System.arraycopy(source.nz_values, 0, transposed.nz_values, stored, source.nz_length);
            for (int i = 1; i <= part.size(); i++) {
                transposed.col_idx[++row] = stored + source.col_idx[i];
            }
            stored += source.nz_length;
        }
        transposed.nz_length = stored;
        return new SparseRows(transposed);
    }

    /** Refills a one-row matrix, so that online learning allocates nothing. */
    public void load(int[] columns, double[] values, long number) {
        if (columns.length != values.length) {
            throw Checks.refusal("There are %d columns but %d values; give one each", columns.length, values.length);
        }
        if (columns.length > transposed.nz_rows.length) {
            transposed.nz_rows = new int[2 * columns.length];
            transposed.nz_values = new double[2 * columns.length];
        }
        System.arraycopy(columns, 0, transposed.nz_rows, 0, columns.length);
        System.arraycopy(values, 0, transposed.nz_values, 0, values.length);
        transposed.nz_length = columns.length;
        transposed.col_idx[1] = columns.length;
        markReused();
        check(number);
    }

    private void check(long firstRow) {
        boolean rising = true;
        for (int row = 0; row < size(); row++) {
            for (int i = start(row), previous = -1; i < start(row + 1); i++) {
                int column = Checks.index("Column", transposed.nz_rows[i], dimension());
                rising &= column > previous;
                previous = column;
            }
        }
        if (!rising) {
            sortAndAddRepeats();
        }
        transposed.indicesSorted = true;
        int bad = measure(transposed.nz_values, stored());
        if (bad >= 0) {
            long row = IntStream.rangeClosed(1, size())
                    .filter(next -> start(next) <= bad)
                    .count();
            throw notFinite(firstRow + row, transposed.nz_rows[bad], transposed.nz_values[bad]);
        }
    }

    /** Repeats are added in the order given. EJML's own sort does not keep that, and costs a pass over the width. */
    private void sortAndAddRepeats() {
        double[] values = Arrays.copyOf(transposed.nz_values, stored());
        long[] keys = new long[stored()];
        Arrays.setAll(keys, i -> (long) transposed.nz_rows[i] << 32 | i);
        int kept = 0;
        for (int row = 0, from = 0; row < size(); row++) {
            int to = start(row + 1);
            Arrays.sort(keys, from, to);
            for (int i = from; i < to; i++) {
                if (i > from && keys[i] >> 32 == keys[i - 1] >> 32) {
                    transposed.nz_values[kept - 1] += values[(int) keys[i]];
                } else {
                    transposed.nz_rows[kept] = (int) (keys[i] >> 32);
                    transposed.nz_values[kept++] = values[(int) keys[i]];
                }
            }
            transposed.col_idx[row + 1] = kept;
            from = to;
        }
        transposed.nz_length = kept;
    }

    private int start(int row) {
        return transposed.col_idx[row];
    }

    /** A copy with a row per sample. */
    public DMatrixSparseCSC matrix() {
        DMatrixSparseCSC matrix = transpose(transposed);
        matrix.indicesSorted = true;
        return matrix;
    }

    @Override
    public int size() {
        return transposed.numCols;
    }

    @Override
    public int dimension() {
        return transposed.numRows;
    }

    @Override
    public int stored() {
        return transposed.nz_length;
    }

    @Override
    public int longestRow() {
        return IntStream.range(0, size())
                .map(row -> start(row + 1) - start(row))
                .max()
                .orElse(0);
    }

    @Override
    public double get(int row, int column) {
        return transposed.get(column, row);
    }

    @Override
    public double dot(int row, double[] w) {
        int[] columns = transposed.nz_rows;
        double[] values = transposed.nz_values;
        int end = start(row + 1);
        double sum = 0;
        for (int i = start(row); i < end; i++) {
            sum += w[columns[i]] * values[i];
        }
        return sum;
    }

    @Override
    public double roughDot(int row, double[] w) {
        int[] columns = transposed.nz_rows;
        double[] values = transposed.nz_values;
        int end = start(row + 1);
        double a = 0;
        double b = 0;
        int i = start(row);
        for (; i < end - 1; i += 2) {
            a += w[columns[i]] * values[i];
            b += w[columns[i + 1]] * values[i + 1];
        }
        return i < end ? a + b + w[columns[i]] * values[i] : a + b;
    }

    @Override
    public void addTo(double[] w, int row, double factor) {
        int[] columns = transposed.nz_rows;
        double[] values = transposed.nz_values;
        int end = start(row + 1);
        for (int i = start(row); i < end; i++) {
            w[columns[i]] += factor * values[i];
        }
    }

    /** As {@link Loops#tableSums}. */
    public void tableSums(int row, double[] table, int vectors, double[] into) {
        Loops.FASTEST.tableSums(
                transposed.nz_rows, transposed.nz_values, start(row), start(row + 1), table, vectors, into);
    }

    @Override
    public int nonZeros(int row, int[] columns, double[] values) {
        int[] allColumns = transposed.nz_rows;
        double[] allValues = transposed.nz_values;
        int end = start(row + 1);
        int count = 0;
        for (int i = start(row); i < end; i++) {
            double value = allValues[i];
            columns[count] = allColumns[i];
            values[count] = value;
            count += NonZeros.bit(value);
        }
        return count;
    }

    /** |row − x|², left to right over the columns in which either is not 0. Those of x are given in order. */
    public double squaredDistance(int row, double[] x, int[] nonZerosOfX) {
        int end = start(row + 1);
        double sum = 0;
        for (int i = start(row), k = 0; i < end || k < nonZerosOfX.length; ) {
            int own = i < end ? transposed.nz_rows[i] : Integer.MAX_VALUE;
            int other = k < nonZerosOfX.length ? nonZerosOfX[k] : Integer.MAX_VALUE;
            double difference =
                    (own <= other ? transposed.nz_values[i++] : 0) - (other <= own ? x[nonZerosOfX[k++]] : 0);
            sum += difference * difference;
        }
        return sum;
    }

    @Override
    public double squaredNorm(int row) {
        double sum = 0;
        for (int i = start(row); i < start(row + 1); i++) {
            sum += transposed.nz_values[i] * transposed.nz_values[i];
        }
        return sum;
    }

    @Override
    public void forEachNonZero(int row, EntryConsumer consumer) {
        for (int i = start(row); i < start(row + 1); i++) {
            if (transposed.nz_values[i] != 0) {
                consumer.accept(transposed.nz_rows[i], transposed.nz_values[i]);
            }
        }
    }

    @Override
    public double[] copy(int row, double[] into) {
        Arrays.fill(into, 0);
        addTo(into, row, 1);
        return into;
    }

    @Override
    public Rows select(int[] rows) {
        var builder = new SparseBuilder();
        for (int row : rows) {
            forEachNonZero(row, builder::add);
            builder.endRow();
        }
        return builder.build(dimension());
    }

    @Override
    public boolean hasSameValues(Rows other) {
        return other instanceof SparseRows that
                && Arrays.equals(transposed.col_idx, that.transposed.col_idx)
                && Arrays.equals(transposed.nz_rows, that.transposed.nz_rows)
                && Arrays.equals(transposed.nz_values, that.transposed.nz_values);
    }

    @Override
    public DenseRows toDense() {
        double[] values = new double[Checks.cells(size(), dimension())];
        for (int row = 0; row < size(); row++) {
            int at = row * dimension();
            forEachNonZero(row, (column, value) -> values[at + column] = value);
        }
        return new DenseRows(DMatrixRMaj.wrap(size(), dimension(), values));
    }

    @Override
    public SparseRows toSparse() {
        return this;
    }
}
