package org.perceptron4j.examples;

import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.TrainingRun;
import org.perceptron4j.metrics.CrossValidation;

/**
 * A learner from outside the library, with its own loop and model: Littlestone's Winnow for features of 0 and 1, one
 * class against the rest. Where the perceptron adds, Winnow multiplies, so it soon finds the few features that matter.
 */
public final class Winnow implements Learner<Winnow.Model> {
    private static final Settings SETTINGS = Settings.of("Winnow", LearningRate.constant(2), 100);

    /**
     * A class says yes when its weighted sum reaches the number of features.
     *
     * @param info the input and classes
     * @param weights a row for each class
     */
    public record Model(ModelInfo info, DMatrixRMaj weights) implements Classifier {
        @Override
        public double[] scores(double... x) {
            return CommonOps_DDRM.subtract(CommonOps_DDRM.mult(weights, new DMatrixRMaj(x), null), x.length, null).data;
        }
    }

    @Override
    public TrainingResult<Model> fit(Dataset data, TrainingListener<? super Model> listener) {
        ModelInfo info = ModelInfo.of(data, SETTINGS);
        var live = new Model(info, new DMatrixRMaj(info.classes().size(), data.dimension()));
        live.weights.fill(1);
        return TrainingRun.of(data, SETTINGS, listener, () -> new Model(info, live.weights.copy()), run -> {
            while (run.nextEpoch()) {
                IntStream.range(0, data.size()).forEach(row -> visit(run, live, data, row));
            }
        });
    }

    private static void visit(TrainingRun<Model> run, Model live, Dataset data, int row) {
        double[] scores = live.scores(data.features(row));
        for (int k = 0; k < scores.length; k++) {
            int vector = k;
            boolean own = k == live.classes().indexOf(data.label(row));
            if (scores[k] >= 0 != own) {
                double factor = own ? run.rate() : 1 / run.rate();
                run.update(
                        row,
                        factor,
                        () -> data.forEachNonZero(
                                row, (j, one) -> live.weights.set(vector, j, factor * live.weights.get(vector, j))));
            }
        }
    }

    /** Cross-validates it on 200 bits, of which the first three tell the class and the rest are random. */
    public static void main(String... args) {
        var bits = DMatrixRMaj.wrap(
                600, 200, new Random(1).ints(120_000, 0, 2).asDoubleStream().toArray());
        int[] labels = IntStream.range(0, 600).map(row -> row % 3).toArray();
        IntStream.range(0, 3 * 600).forEach(i -> bits.set(i / 3, i % 3, labels[i / 3] == i % 3 ? 1 : 0));
        System.out.println(
                "Winnow: " + CrossValidation.stratified(5, 1).evaluate(new Winnow(), Dataset.of(bits, labels)));
    }
}
