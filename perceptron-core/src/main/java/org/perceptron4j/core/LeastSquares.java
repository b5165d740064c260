package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.decomposition.qr.QRDecompositionHouseholderColumn_DDRM;
import org.ejml.dense.row.linsol.svd.SolvePseudoInverseSvd_DDRM;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The weights that minimise Σ (y − score)², with y as ±1 and each row counted by its sample weight. Where columns depend
 * on each other it gives the shortest such weights, as NumPy's {@code lstsq} does. Made by {@link Adaline#leastSquares()}.
 */
public final class LeastSquares implements Learner<LinearModel> {
    private static final double MOST_VALUES = 1e8;
    private static final double MOST_WORK = 1e11;

    private final Settings settings;

    LeastSquares(boolean hasBias) {
        settings = Perceptron.classic().withEpochs(1).settings().changed(s -> {
            s.name = "leastSquares";
            s.rule = Variant.Rule.LEAST_SQUARES;
            s.hasBias = hasBias;
        });
    }

    /** Keeps the bias at 0. */
    public LeastSquares withoutBias() {
        return new LeastSquares(false);
    }

    /** The same for each class, with y = +1 for its rows and −1 for all others. */
    public Learner<MulticlassModel> oneVsRest() {
        Settings many = settings.changed(s -> s.task = Variant.Task.ONE_VS_REST);
        return new DescribedLearner<>(many, (data, listener) -> fit(many, data, listener, MulticlassModel::new));
    }

    @Override
    public TrainingResult<LinearModel> fit(Dataset data, TrainingListener<? super LinearModel> listener) {
        return fit(settings, data, listener, LinearModel::new);
    }

    /** Listeners hear of one epoch with no update. */
    private static <M extends Classifier> TrainingResult<M> fit(
            Settings settings,
            Dataset given,
            TrainingListener<? super M> listener,
            BiFunction<ModelInfo, Weights[], M> toModel) {
        Dataset shown = given.forTraining();
        Dataset data = shown.withoutZeroWeights();
        ModelInfo info = ModelInfo.of(data, settings);
        double width = data.dimension() + 1.0;
        double shorter = Math.min(width, data.size());
        require(
                data.size() * width <= MOST_VALUES
                        && (data.size() * width + 40 * shorter * width) * shorter <= MOST_WORK,
                "Least squares on %,d rows of %,d features would take too long; use Adaline.of(rate), which approaches it",
                data.size(),
                data.dimension());
        var model = new AtomicReference<>(toModel.apply(info, settings.initialWeights(info)));
        return TrainingRun.of(shown, settings, listener, () -> Objects.requireNonNull(model.get()), run -> {
            while (run.nextEpoch()) {
                model.set(toModel.apply(info, solve(data, info, settings)));
            }
        });
    }

    private static Weights[] solve(Dataset data, ModelInfo info, Settings settings) {
        int width = data.dimension() + 1;
        int vectors =
                settings.task == Variant.Task.TWO_CLASSES ? 1 : info.classes().size();
        var system = new DMatrixRMaj(data.size(), width + vectors);
        for (int row = 0; row < data.size(); row++) {
            int i = row;
            double root = Math.sqrt(data.sampleWeight(row));
            data.forEachNonZero(row, (j, value) -> system.set(i, j, root * value));
            system.set(row, width - 1, settings.hasBias ? root : 0);
            for (int k = 0; k < vectors; k++) {
                boolean own = vectors == 1
                        ? data.target(row) > 0
                        : data.label(row) == info.classes().labelAt(k);
                system.set(row, width + k, own ? root : -root);
            }
        }
        DMatrixRMaj small = system.numRows > system.numCols ? triangle(system) : system;
        DMatrixRMaj solution = solve(
                CommonOps_DDRM.extract(small, 0, small.numRows, 0, width),
                CommonOps_DDRM.extract(small, 0, small.numRows, width, width + vectors),
                data.size());
        return IntStream.range(0, vectors)
                .mapToObj(k -> CommonOps_DDRM.extractColumn(solution, k, null).data)
                .map(w -> new Weights(settings.hasBias ? w[width - 1] : 0, Arrays.copyOf(w, width - 1), false))
                .toArray(Weights[]::new);
    }

    /**
     * Beside a huge column, such as a timestamp, a small one looks like rounding and is dropped. Columns of one length avoid
     * that, but do not give the shortest weights, so they serve only where they fit better.
     */
    private static DMatrixRMaj solve(DMatrixRMaj x, DMatrixRMaj y, int rows) {
        DMatrixRMaj shortest = shortest(x, y, rows);
        double[] lengths = IntStream.range(0, x.numCols)
                .mapToDouble(j -> NormOps_DDRM.normF(CommonOps_DDRM.extractColumn(x, j, null)))
                .map(length -> length > 0 ? length : 1)
                .toArray();
        DMatrixRMaj even = x.copy();
        CommonOps_DDRM.divideCols(even, lengths);
        DMatrixRMaj other = shortest(even, y, rows);
        CommonOps_DDRM.divideRows(lengths, other);
        return miss(x, other, y) < miss(x, shortest, y) - 1e-9 * NormOps_DDRM.normF(y) ? other : shortest;
    }

    private static double miss(DMatrixRMaj x, DMatrixRMaj weights, DMatrixRMaj y) {
        DMatrixRMaj rest = y.copy();
        CommonOps_DDRM.multAdd(-1, x, weights, rest);
        return NormOps_DDRM.fastNormF(rest);
    }

    private static DMatrixRMaj shortest(DMatrixRMaj x, DMatrixRMaj y, int rows) {
        var solver = new SolvePseudoInverseSvd_DDRM(x.numRows, x.numCols);
        // EJML multiplies this by the size of the matrix that it gets, and NumPy by that of the data.
        solver.setThreshold(Math.ulp(1.0) * Math.max(rows, x.numCols) / Math.max(x.numRows, x.numCols));
        var solution = new DMatrixRMaj(x.numCols, y.numCols);
        boolean solved = !MatrixFeatures_DDRM.hasUncountable(x)
                && !MatrixFeatures_DDRM.hasUncountable(y)
                && solver.setA(x.copy());
        if (solved) {
            solver.solve(y, solution);
        }
        if (!solved || MatrixFeatures_DDRM.hasUncountable(solution)) {
            throw new ArithmeticException(
                    "Least squares overflowed; scale the features with scaled(Scaling.standard())");
        }
        return solution;
    }

    /** R of the QR decomposition has the same solutions in far fewer rows. It is right for dependent columns too. */
    private static DMatrixRMaj triangle(DMatrixRMaj system) {
        var qr = new QRDecompositionHouseholderColumn_DDRM();
        qr.decompose(system);
        return qr.getR(null, true);
    }

    @Override
    public String toString() {
        return settings.toString();
    }
}
