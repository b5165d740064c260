package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.ColumnStatistics;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Overflow;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseBuilder;

/** A fitted {@link Scaling}: it turns raw rows into the ones that a model was trained on. Immutable. */
public abstract sealed class Scaler {
    private static final long MOST_CELLS_FROM_SPARSE = 100_000_000;

    private final int dimension;
    private final int outputDimension;

    private Scaler(int dimension, int outputDimension) {
        this.dimension = dimension;
        this.outputDimension = outputDimension;
    }

    /** The number of raw features. */
    public final int dimension() {
        return dimension;
    }

    /** The number of prepared features. */
    public final int outputDimension() {
        return outputDimension;
    }

    /** One prepared row. */
    public final double[] apply(double... features) {
        Checks.sameWidth(dimension, features.length);
        double[] prepared = new double[outputDimension];
        prepare(Checks.finiteCopy("Feature", features), prepared, 0);
        return prepared;
    }

    /** The prepared rows, with the same labels. */
    public final Dataset apply(Dataset data) {
        Checks.sameWidth(dimension, data.dimension());
        return data.withRows(prepare(data.rows()), Schema.of(outputDimension, names(data.featureNames())));
    }

    abstract void prepare(double[] raw, double[] into, int at);

    abstract List<String> names(List<String> rawNames);

    /** Whether a hyperplane among the prepared features is one among the raw features too. */
    abstract boolean isLinear();

    Rows prepare(Rows rows) {
        if (!(rows instanceof DenseRows) && (long) rows.size() * outputDimension > MOST_CELLS_FROM_SPARSE) {
            throw Checks.refusal(
                    "This scaling would fill in the zeros of %d sparse rows of %d features; use Scaling.maxAbs(), which keeps them",
                    rows.size(), outputDimension);
        }
        double[] values = new double[Checks.cells(rows.size(), outputDimension)];
        Parallel.ranges(rows.size(), values.length, (from, to) -> {
            double[] raw = new double[dimension];
            for (int row = from; row < to; row++) {
                prepare(rows.copy(row, raw), values, row * outputDimension);
                for (int i = row * outputDimension; i < (row + 1) * outputDimension; i++) {
                    checked(values[i], row);
                }
            }
        });
        return new DenseRows(DMatrixRMaj.wrap(rows.size(), outputDimension, values));
    }

    private static double checked(double value, int row) {
        if (!Double.isFinite(value)) {
            throw Overflow.ofScaledFeature(row);
        }
        return value;
    }

    /** (x − offset) / scale for each column. */
    public static final class Affine extends Scaler {
        private final double[] offsets;
        private final double[] scales;
        private final boolean keepsZeros;

        /** From an offset and a scale above 0 for each column. */
        public Affine(double[] offsets, double[] scales) {
            super(offsets.length, offsets.length);
            Checks.sameWidth(offsets.length, scales.length);
            this.offsets = Checks.finiteCopy("Offset", offsets);
            this.scales = DoubleStream.of(scales)
                    .map(scale -> Checks.positive("A column's scale", scale))
                    .toArray();
            this.keepsZeros = DoubleStream.of(offsets).allMatch(offset -> offset == 0);
        }

        static Affine measured(Dataset train, Function<ColumnStatistics, double[][]> offsetsAndScales) {
            double[][] both = offsetsAndScales.apply(new ColumnStatistics(train.rows()));
            return new Affine(both[0], both[1]);
        }

        /** What is subtracted from each column. */
        public double[] offsets() {
            return offsets.clone();
        }

        /** What each column is then divided by. */
        public double[] scales() {
            return scales.clone();
        }

        @Override
        void prepare(double[] raw, double[] into, int at) {
            for (int j = 0; j < raw.length; j++) {
                into[at + j] = prepare(j, raw[j]);
            }
        }

        private double prepare(int column, double value) {
            return (value - offsets[column]) / scales[column];
        }

        @Override
        Rows prepare(Rows rows) {
            if (rows instanceof DenseRows || !keepsZeros) {
                return super.prepare(rows);
            }
            var sparse = new SparseBuilder();
            for (int row = 0; row < rows.size(); row++) {
                int current = row;
                rows.forEachNonZero(row, (j, value) -> sparse.add(j, checked(prepare(j, value), current)));
                sparse.endRow();
            }
            return sparse.build(dimension());
        }

        @Override
        List<String> names(List<String> rawNames) {
            return rawNames;
        }

        @Override
        boolean isLinear() {
            return true;
        }
    }

    /** All products of up to {@code degree} features, lowest degree first. */
    public static final class Polynomial extends Scaler {
        private static final int MOST_TERMS = 1_000_000;

        private final int degree;
        // Each term past the features themselves is an earlier term times one feature.
        private final int[] earlier;
        private final int[] feature;

        /** For rows with this many features. */
        public Polynomial(int dimension, int degree) {
            super(dimension, terms(dimension, degree));
            this.degree = degree;
            earlier = new int[outputDimension()];
            feature = new int[outputDimension()];
            Arrays.setAll(feature, term -> term);
            for (int term = dimension, source = 0; term < feature.length; source++) {
                for (int j = feature[source]; j < dimension; j++, term++) {
                    earlier[term] = source;
                    feature[term] = j;
                }
            }
        }

        private static int terms(int dimension, int degree) {
            Checks.atLeast("The number of features", dimension, 1);
            Checks.atLeast("The degree", degree, 1);
            long withConstant = 1;
            for (long k = 1; k <= degree && withConstant <= MOST_TERMS + 1; k++) {
                withConstant = withConstant * (dimension + k) / k;
            }
            require(
                    withConstant <= MOST_TERMS + 1,
                    "Degree %d of %d features makes over %,d terms; lower it or use kernel(Kernel.polynomial(...))",
                    degree,
                    dimension,
                    MOST_TERMS);
            return (int) withConstant - 1;
        }

        /** The most features in one product. */
        public int degree() {
            return degree;
        }

        @Override
        void prepare(double[] raw, double[] into, int at) {
            for (int term = 0; term < feature.length; term++) {
                into[at + term] = term < raw.length ? raw[term] : into[at + earlier[term]] * raw[feature[term]];
            }
        }

        @Override
        List<String> names(List<String> rawNames) {
            var names = new ArrayList<>(rawNames);
            for (int term = dimension(); term < feature.length && !rawNames.isEmpty(); term++) {
                names.add(names.get(earlier[term]) + "*" + rawNames.get(feature[term]));
            }
            return names;
        }

        @Override
        boolean isLinear() {
            return degree == 1;
        }
    }
}
