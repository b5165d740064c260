package org.perceptron4j.datasets.internal.table;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Dataset;

/** Growing rows of numbers. Dense rows hold every slot in order; sparse ones note the slot of each value. */
final class Entries {
    final boolean sparse;
    double[] values;
    int[] slots;
    int[] starts = new int[16];
    int rows;
    private int count;

    Entries(boolean sparse, int capacity) {
        this.sparse = sparse;
        values = new double[capacity];
        slots = new int[sparse ? capacity : 0];
    }

    /** Keeps the slots of a sparse row in rising order. */
    void add(int slot, double value) {
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count + 16);
            slots = Arrays.copyOf(slots, sparse ? values.length : 0);
        }
        int at = count++;
        if (sparse) {
            for (; at > starts[rows] && slots[at - 1] > slot; at--) {
                slots[at] = slots[at - 1];
                values[at] = values[at - 1];
            }
            slots[at] = slot;
        }
        values[at] = value;
    }

    void setInOpenRow(int slot, double value) {
        values[sparse ? Arrays.binarySearch(slots, starts[rows], count, slot) : starts[rows] + slot] = value;
    }

    void endRow() {
        if (++rows == starts.length) {
            starts = Arrays.copyOf(starts, 2 * rows);
        }
        starts[rows] = count;
    }

    void discardRow() {
        count = starts[rows];
    }

    int slot(int row, int index) {
        return sparse ? slots[index] : index - starts[row];
    }

    void trim() {
        if (values.length > count + count / 4) {
            values = Arrays.copyOf(values, count);
            slots = Arrays.copyOf(slots, sparse ? count : 0);
        }
        starts = Arrays.copyOf(starts, rows + 1);
    }

    Dataset toDataset(int width, int[] labels) {
        return sparse
                ? Dataset.ofSparseRows(width, Arrays.copyOf(starts, rows + 1), slots, values, labels)
                : Dataset.of(DMatrixRMaj.wrap(rows, width, values), labels);
    }
}
