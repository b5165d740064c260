package org.perceptron4j.core.internal.records;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;

/** Growing rows whose values come in any order. Sparse rows note the feature of each value, and may repeat one. */
public final class Entries {
    // The width of dense rows, or 0 for sparse ones.
    private final int denseWidth;
    private double[] values;
    private int[] features;
    private int[] starts = new int[2];
    private int rows;
    private int count;

    public Entries(int denseWidth) {
        this.denseWidth = denseWidth;
        this.values = new double[denseWidth];
        this.features = new int[0];
    }

    public void add(int feature, double value) {
        if (denseWidth > 0) {
            if (count + denseWidth > values.length) {
                values = Arrays.copyOf(values, grown(count + denseWidth));
            }
            values[count + feature] = value;
        } else if (value != 0) {
            if (count == values.length) {
                values = Arrays.copyOf(values, grown(count));
                features = Arrays.copyOf(features, values.length);
            }
            features[count] = feature;
            values[count++] = value;
        }
    }

    private static int grown(int length) {
        return (int) Math.min(Checks.MAX_ARRAY, 2L * Checks.cells(length + 1L, 1) + 16);
    }

    public void endRow() {
        count += denseWidth;
        if (++rows == starts.length) {
            starts = Arrays.copyOf(starts, grown(rows));
        }
        starts[rows] = count;
    }

    public void discardRow() {
        count = starts[rows];
        if (count < values.length) {
            Arrays.fill(values, count, Math.min(values.length, count + denseWidth), 0);
        }
    }

    /** Makes room for so many rows in all, where their length is known. */
    public void reserve(int size) {
        starts = Arrays.copyOf(starts, Math.max(starts.length, size + 2));
        values = Arrays.copyOf(values, Math.max(values.length, Checks.cells(size, denseWidth)));
    }

    /** Frees the room for more rows. */
    public void trim() {
        values = values.length == count ? values : Arrays.copyOf(values, count);
        features = denseWidth > 0 ? features : Arrays.copyOf(features, count);
    }

    public int size() {
        return rows;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** The features of the sparse row that has not ended yet. */
    public int[] openFeatures() {
        return Arrays.copyOfRange(features, starts[rows], count);
    }

    public double[] openValues() {
        return Arrays.copyOfRange(values, starts[rows], count);
    }

    /** How often each feature of sparse rows occurs. */
    public int[] uses(int width) {
        int[] uses = new int[width];
        for (int i = 0; i < count; i++) {
            uses[features[i]]++;
        }
        return uses;
    }

    /** Sparse features go to the places given, if there are any. Dense rows share their values with the result. */
    public Rows toRows(int width, int @Nullable [] places) {
        if (denseWidth > 0) {
            trim();
            return new DenseRows(DMatrixRMaj.wrap(rows, width, values));
        }
        int[] placed = features;
        if (places != null) {
            placed = new int[count];
            for (int i = 0; i < count; i++) {
                placed[i] = places[features[i]];
            }
        }
        return SparseRows.copyOf(width, starts, rows, placed, values);
    }
}
