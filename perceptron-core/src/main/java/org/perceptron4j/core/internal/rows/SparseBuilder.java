package org.perceptron4j.core.internal.rows;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import org.perceptron4j.core.internal.Checks;

/** Collects any number of sparse rows. */
public final class SparseBuilder implements RowsBuilder {
    private int[] starts = new int[16];
    private int[] columns = new int[16];
    private double[] values = new double[16];
    private int rows;
    private int stored;

    @Override
    public void add(int column, double value) {
        if (value == 0) {
            return;
        }
        if (stored == values.length) {
            columns = Arrays.copyOf(columns, grown(stored));
            values = Arrays.copyOf(values, columns.length);
        }
        columns[stored] = column;
        values[stored++] = value;
    }

    @Override
    public void endRow() {
        if (++rows == starts.length) {
            starts = Arrays.copyOf(starts, grown(rows));
        }
        starts[rows] = stored;
    }

    private static int grown(int length) {
        require(length < Checks.MAX_ARRAY, "Sparse data holds at most %d values; use fewer rows", Checks.MAX_ARRAY);
        return (int) Math.min(Checks.MAX_ARRAY, length * 3L / 2);
    }

    @Override
    public SparseRows build(int width) {
        return SparseRows.copyOf(width, starts, rows, columns, values);
    }
}
