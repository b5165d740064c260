package org.perceptron4j.core.internal.rows;

import java.util.Arrays;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.jspecify.annotations.Nullable;

/** A weight vector w and its bias b, as training changes them. */
public final class Weights {
    // Less than half the gap between the largest doubles, so adding it to any finite number gives a finite one.
    private static final double SAFE_TO_ADD = 1e290;

    private final DMatrixRMaj vector;
    private final boolean learnsBias;
    private double bias;
    private double largest;
    private long version;
    private @Nullable DMatrixRMaj scratch;

    public Weights(double bias, double[] weights, boolean learnsBias) {
        this(new DMatrixRMaj(weights.length, 1), learnsBias);
        // Adding 0 turns -0.0 into 0.0, the one value that a dense update would change and a sparse one would not.
        this.bias = bias + 0.0;
        this.largest = Math.abs(bias);
        for (int j = 0; j < weights.length; j++) {
            vector.data[j] = weights[j] + 0.0;
            largest = Math.max(largest, Math.abs(weights[j]));
        }
    }

    private Weights(DMatrixRMaj vector, boolean learnsBias) {
        this.vector = vector;
        this.learnsBias = learnsBias;
    }

    /** A model's own vector, with no copy. Only for scoring. */
    public static Weights fixed(DMatrixRMaj vector, double bias) {
        var fixed = new Weights(vector, false);
        fixed.bias = bias;
        return fixed;
    }

    /** w·x + b. */
    public double score(Rows rows, int row) {
        return rows.dot(row, vector) + bias;
    }

    /** w += factor·x and b += factor. */
    public void add(double factor, Rows rows, int row) {
        if (rows instanceof DenseRows dense && dense.suitsEjml()) {
            scratch = scratch == null ? vector.createLike() : scratch;
            CommonOps_DDRM.addEquals(vector, factor, dense.vector(row, scratch));
        } else {
            rows.addTo(vector.data, row, factor);
        }
        if (learnsBias) {
            bias += factor;
        }
        largest += Math.abs(factor) * (rows.largest() + 1);
        version++;
    }

    /** Whether no weight at all can overflow from adding one of these rows with a factor of this size. */
    public static boolean isSafeToAdd(double size, Rows rows) {
        return size * (rows.largest() + 1) < SAFE_TO_ADD;
    }

    /** Whether every one of these weights would stay finite. */
    public boolean canAdd(double factor, Rows rows, int row) {
        boolean[] finite = {Double.isFinite(learnsBias ? bias + factor : factor)};
        rows.forEachNonZero(row, (j, value) -> finite[0] &= Double.isFinite(vector.data[j] + factor * value));
        return finite[0];
    }

    /** Adds other weights, unless one would overflow. Returns whether it did. */
    public boolean tryAdd(Weights other) {
        DMatrixRMaj sum = CommonOps_DDRM.add(vector, other.vector, null);
        if (MatrixFeatures_DDRM.hasUncountable(sum) || !Double.isFinite(bias + other.bias)) {
            return false;
        }
        vector.setTo(sum);
        bias += other.bias;
        largest += other.largest;
        version++;
        return true;
    }

    /** Zero weights of the same shape. */
    public Weights zeros() {
        return new Weights(vector.createLike(), learnsBias);
    }

    public Weights copy() {
        return copy(vector.numRows);
    }

    /** Cut to this width, or filled up with zeros. */
    public Weights copy(int width) {
        var copy = new Weights(DMatrixRMaj.wrap(width, 1, Arrays.copyOf(vector.data, width)), learnsBias);
        copy.bias = bias;
        copy.largest = largest;
        return copy;
    }

    public static Weights[] copyOf(Weights[] all) {
        Weights[] copy = new Weights[all.length];
        for (int k = 0; k < copy.length; k++) {
            copy[k] = all[k].copy();
        }
        return copy;
    }

    public static Weights[] copyOf(Weights[] all, int width) {
        return Stream.of(all).map(each -> each.copy(width)).toArray(Weights[]::new);
    }

    /** 0 for equal values. */
    public static int compare(Weights a, Weights b) {
        return a.bias == b.bias ? Arrays.compare(a.values(), b.values()) : Double.compare(a.bias, b.bias);
    }

    /** The live array, for reading only. */
    public double[] values() {
        return vector.data;
    }

    /** The live vector, for reading only. */
    public DMatrixRMaj vector() {
        return vector;
    }

    public double bias() {
        return bias;
    }

    public boolean learnsBias() {
        return learnsBias;
    }

    /** Changes whenever the weights do. */
    public long version() {
        return version;
    }

    /** No weight has a larger magnitude than this, nor has the bias. */
    public double largest() {
        return largest;
    }
}
