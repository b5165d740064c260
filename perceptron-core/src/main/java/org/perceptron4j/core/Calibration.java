package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Platt;
import org.perceptron4j.core.internal.Splits;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.Warnings;

/** Learns a model's lines of log-odds from the scores of rows that were held out of training. */
final class Calibration<M extends Classifier> implements Learner<CalibratedModel<M>> {
    private final Learner<M> learner;
    private final int folds;
    private final long seed;

    Calibration(Learner<M> learner, int folds, long seed) {
        Checks.atLeast("The number of folds", folds, 2);
        this.learner = learner;
        this.folds = folds;
        this.seed = seed;
    }

    @Override
    public TrainingResult<CalibratedModel<M>> fit(Dataset data, TrainingListener<? super CalibratedModel<M>> listener) {
        Dataset counted = data.withoutZeroWeights();
        List<Platt> lines = linesFromFolds(counted);
        Function<M, CalibratedModel<M>> finished = model -> {
            double size = typicalSize(model, counted);
            return CalibratedModel.of(
                    model,
                    lines.stream().mapToDouble(line -> line.slope() / size).toArray(),
                    lines.stream().mapToDouble(Platt::intercept).toArray());
        };
        // The steps of the run show the inner model as it is.
        double[] ones = lines.stream().mapToDouble(line -> 1).toArray();
        return new WrappedRun<M, CalibratedModel<M>>(
                        data,
                        model -> CalibratedModel.of(model, ones, new double[ones.length]),
                        run -> {
                            CalibratedModel<M> model = finished.apply(run.model());
                            return run.with(
                                    model,
                                    run.data(),
                                    run.converged()
                                            && model.predictions(counted).errorRate() == 0);
                        },
                        listener)
                .fit(learner, data);
    }

    private List<Platt> linesFromFolds(Dataset data) {
        Classes classes = data.classes();
        int[] classOfRow = IntStream.of(data.labels()).map(classes::indexOf).toArray();
        int[] sizes = new int[classes.size()];
        IntStream.of(classOfRow).forEach(index -> sizes[index]++);
        require(classes.size() > 1, "Every row has the class %s; calibrating needs rows of another", classes);
        for (int k = 0; k < sizes.length; k++) {
            require(
                    sizes[k] >= 2,
                    "The class '%s' has %s, but calibrating needs one to train on and one to hold out; add rows, or drop it with selectClasses",
                    classes.names().get(k),
                    Text.count(sizes[k], "row"));
        }
        int count = Math.min(folds, data.size());
        int[] foldOfRow = Splits.dealt(Splits.order(data.size(), seed), row -> classOfRow[row], count);
        double[][] scores = new double[CalibratedModel.lines(classes)][data.size()];
        Parallel.mapUnlessInterrupted(count, fold -> {
            int[] heldOut = IntStream.range(0, data.size())
                    .filter(row -> foldOfRow[row] == fold)
                    .toArray();
            Dataset.Split split = data.split(
                    IntStream.range(0, data.size())
                            .filter(row -> foldOfRow[row] != fold)
                            .toArray(),
                    heldOut);
            M model = Warnings.silently(() -> learner.fit(split.train())).model();
            Predictions predictions = model.predictions(split.test());
            double size = typicalSize(model, split.train());
            for (int line = 0; line < scores.length; line++) {
                for (int i = 0; i < heldOut.length; i++) {
                    scores[line][heldOut[i]] = CalibratedModel.input(predictions, classes, i, line) / size;
                }
            }
            return fold;
        });
        double[] weights =
                IntStream.range(0, data.size()).mapToDouble(data::sampleWeight).toArray();
        int[] sides = IntStream.range(0, data.size())
                .map(row -> scores.length > 1 ? classOfRow[row] : (data.target(row) + 1) / 2)
                .toArray();
        return Platt.fitAll(scores, sides, weights);
    }

    /** A perceptron's scores have no unit, and grow with the rows. Each fit's are divided by this to make them alike. */
    private static double typicalSize(Classifier model, Dataset train) {
        Predictions predictions = model.predictions(train);
        int lines = CalibratedModel.lines(model.classes());
        double mean = 0;
        for (int row = 0; row < train.size(); row++) {
            for (int line = 0; line < lines; line++) {
                mean += Math.abs(CalibratedModel.input(predictions, model.classes(), row, line)) / train.size() / lines;
            }
        }
        return mean > Double.MIN_NORMAL ? mean : 1;
    }

    @Override
    public String toString() {
        return learner + ", calibrated";
    }
}
