package org.perceptron4j.metrics;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.CalibratedModel;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.TieRule;

/** Tells a loss from a score, by what a figure says of a model that is always right and of one that is always wrong. */
final class Direction {
    private static final double SURE = 10;

    /** Row k has the one feature k, and this model gives it the class so many places further on. */
    private record Shifted(ModelInfo info, int places) implements Classifier {
        @Override
        public double[] scores(double... features) {
            double[] scores = new double[classes().size()];
            scores[((int) features[0] + places) % scores.length] = SURE;
            return scores;
        }
    }

    private Direction() {}

    static boolean lowerIsBetter(ToDoubleFunction<Evaluation> figure, Classes classes) {
        return classes.size() > 1
                && figure.applyAsDouble(evaluation(classes, 0)) < figure.applyAsDouble(evaluation(classes, 1));
    }

    private static Evaluation evaluation(Classes classes, int places) {
        double[][] rows = IntStream.range(0, classes.size())
                .mapToObj(k -> new double[] {k})
                .toArray(double[][]::new);
        var model = new Shifted(ModelInfo.of(1, classes, List.of(), TieRule.NEGATIVE, Map.of()), places);
        double[] ones = DoubleStream.generate(() -> 1)
                .limit(classes.size() == 2 ? 1 : classes.size())
                .toArray();
        return Evaluation.of(
                CalibratedModel.of(model, ones, new double[ones.length]),
                Dataset.of(rows, classes.labels()).withClasses(classes));
    }
}
