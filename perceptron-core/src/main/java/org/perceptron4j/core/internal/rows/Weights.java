package org.perceptron4j.core.internal.rows;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The weights and bias that training changes. The update of every linear learner is {@link #add}. */
public final class Weights {
    private static final double FAR_FROM_OVERFLOW = 1e300;

    private static final int LEAST_TO_COPY = 48;

    private final DMatrixRMaj vector;
    private final boolean learnsBias;
    private double bias;
    // No weight is larger than this, so that overflow needs a look only when it is near.
    private double reach;
    private long version;
    private double[] scratch = {};

    public Weights(double bias, double[] weights, boolean learnsBias) {
        this.vector = new DMatrixRMaj(weights.length, 1);
        this.learnsBias = learnsBias;
        // Adding 0 turns -0.0 into 0.0, the one value that a dense update would change and a sparse one would not.
        this.bias = bias + 0.0;
        this.reach = Math.abs(bias);
        for (int j = 0; j < weights.length; j++) {
            vector.data[j] = weights[j] + 0.0;
            reach = Math.max(reach, Math.abs(weights[j]));
        }
    }

    /** Zero weights of the same shape. */
    public Weights zeros() {
        return new Weights(0, new double[vector.numRows], learnsBias);
    }

    /** The live array, for reading only. */
    public double[] values() {
        return vector.data;
    }

    /** Changes whenever the weights do. */
    public long version() {
        return version;
    }

    /** No weight is larger than this, nor is the bias. */
    public double reach() {
        return reach;
    }

    public boolean learnsBias() {
        return learnsBias;
    }

    public double bias() {
        return bias;
    }

    public double score(Rows rows, int row) {
        return rows.dot(row, vector.data) + bias;
    }

    /** w += factor · x and b += factor. On overflow it throws, and nothing has changed. */
    public void add(Rows rows, int row, double factor) {
        reach = checkAdd(rows, row, factor);
        version++;
        if (rows instanceof DenseRows && vector.numRows >= LEAST_TO_COPY) {
            // The JIT vectorises this only when both arrays share their index, which is worth a copy.
            scratch = rows.copy(row, scratch.length > 0 ? scratch : new double[vector.numRows]);
            DenseRows.addScaled(vector.data, factor, scratch);
        } else {
            rows.addTo(vector.data, row, factor);
        }
        if (learnsBias) {
            bias += factor;
        }
    }

    /** Throws if the update would overflow; otherwise returns a bound on the weights after it. */
    public double checkAdd(Rows rows, int row, double factor) {
        double after = reach + Math.abs(factor) * (rows.largest() + 1);
        if (!(after < FAR_FROM_OVERFLOW)) {
            checkWeight(learnsBias ? bias + factor : factor, row);
            rows.forEachNonZero(row, (column, value) -> checkWeight(vector.data[column] + factor * value, row));
        }
        return after;
    }

    /** Adds other weights, which stem from this row. */
    public void add(Weights other, int row) {
        CommonOps_DDRM.addEquals(vector, other.vector);
        bias += other.bias;
        reach += other.reach;
        version++;
        checkWeight(Math.max(Math.abs(bias), CommonOps_DDRM.elementMaxAbs(vector)), row);
    }

    private static void checkWeight(double weight, int row) {
        if (!Double.isFinite(weight)) {
            throw new Overflow("A weight", row);
        }
    }
}
