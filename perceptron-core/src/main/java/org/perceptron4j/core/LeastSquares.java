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
            s.kind = Variant.Rule.LEAST_SQUARES;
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
                        && (data.size() * width + 20 * shorter * width) * shorter <= MOST_WORK,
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
        var solver = new SolvePseudoInverseSvd_DDRM(small.numRows, width);
        // EJML multiplies this by the size of the matrix that it gets, and NumPy by that of the data.
        solver.setThreshold(Math.ulp(1.0) * Math.max(data.size(), width) / Math.max(small.numRows, width));
        var solution = new DMatrixRMaj(width, vectors);
        boolean solved = !MatrixFeatures_DDRM.hasUncountable(small)
                && solver.setA(CommonOps_DDRM.extract(small, 0, small.numRows, 0, width));
        if (solved) {
            solver.solve(CommonOps_DDRM.extract(small, 0, small.numRows, width, width + vectors), solution);
        }
        if (!solved || MatrixFeatures_DDRM.hasUncountable(solution)) {
            throw new ArithmeticException(
                    "Least squares overflowed; scale the features with scaled(Scaling.standard())");
        }
        return IntStream.range(0, vectors)
                .mapToObj(k -> CommonOps_DDRM.extractColumn(solution, k, null).data)
                .map(w -> new Weights(settings.hasBias ? w[width - 1] : 0, Arrays.copyOf(w, width - 1), false))
                .toArray(Weights[]::new);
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
