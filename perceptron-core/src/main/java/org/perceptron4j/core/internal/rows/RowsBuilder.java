package org.perceptron4j.core.internal.rows;

import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.internal.Checks;

/** Collects rows one value at a time, each column at most once. A value that is left out is 0. */
public interface RowsBuilder {
    void add(int column, double value);

    void endRow();

    Rows build(int width);

    static RowsBuilder of(boolean sparse, int size, int width) {
        return sparse ? new SparseBuilder() : new Dense(size, width);
    }

    /** For a size that is known in advance. */
    final class Dense implements RowsBuilder {
        private final DMatrixRMaj matrix;
        private int start;

        private Dense(int size, int width) {
            matrix = DMatrixRMaj.wrap(size, width, new double[Checks.cells(size, width)]);
        }

        @Override
        public void add(int column, double value) {
            matrix.data[start + column] = value;
        }

        @Override
        public void endRow() {
            start += matrix.numCols;
        }

        @Override
        public Rows build(int width) {
            return new DenseRows(matrix);
        }
    }
}
