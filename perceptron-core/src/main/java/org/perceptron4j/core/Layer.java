package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.RunningMean;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.Order;

/** A weight vector for each class, all scored on each visit. The subclasses say which of them a row corrects. */
abstract class Layer implements Trainee<MulticlassModel> {
    final ModelInfo info;
    final Rule rule;
    /** The classes' scores for the row visited last. */
    final double[] scores;

    private final Rows rows;
    private final int[] truth;
    private final Weights[] weights;
    private final double[][] vectors;
    private final List<RunningMean> means;
    private final ModelInfo classInfo;

    private Layer(Dataset data, Settings settings, String variant, boolean averaged) {
        Classes classes = data.classes().atLeastTwo();
        require(
                (long) classes.size() * data.dimension() <= Checks.MAX_ARRAY,
                "%d classes of %d features are too many; check the label column",
                classes.size(),
                data.dimension());
        info = ModelInfo.trained(data, classes, settings, averaged ? variant + ", averaged" : variant);
        classInfo = info.withClasses(Classes.SIGNS);
        rule = new Rule(settings, data);
        scores = new double[classes.size()];
        rows = data.rows();
        truth = IntStream.of(data.labels()).map(classes::indexOf).toArray();
        weights = Stream.generate(() -> settings.initialWeights(data.dimension()))
                .limit(classes.size())
                .toArray(Weights[]::new);
        vectors = Stream.of(weights).map(Weights::values).toArray(double[][]::new);
        means = averaged ? Stream.of(weights).map(RunningMean::new).toList() : List.of();
    }

    abstract boolean isMistake(int row, int own);

    abstract double correct(int row, int own, double epochStep, long visit);

    @Override
    public final int findMistake(Order order, int from, int to) {
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            rows.dots(row, vectors, scores);
            for (int k = 0; k < scores.length; k++) {
                scores[k] = Scoring.checked(scores[k] + weights[k].bias(), row);
            }
            if (isMistake(row, truth[row])) {
                return position;
            }
        }
        return to;
    }

    @Override
    public final double correct(int row, double epochStep, long visit) {
        return correct(row, truth[row], epochStep, visit);
    }

    final void add(int k, int row, double factor, long visit) {
        weights[k].add(rows, row, factor);
        if (!means.isEmpty()) {
            means.get(k).updated(rows, row, factor, visit);
        }
    }

    @Override
    public final MulticlassModel current(long visits) {
        return model(Stream.of(weights));
    }

    @Override
    public final MulticlassModel result(long visits) {
        return means.isEmpty() ? current(visits) : model(means.stream().map(mean -> mean.after(visits)));
    }

    private MulticlassModel model(Stream<Weights> all) {
        return MulticlassModel.of(
                info, all.map(one -> new LinearModel(classInfo, one)).toList());
    }

    @Override
    public final boolean returnsCurrent() {
        return false;
    }

    /** Each class is a perceptron of its own, with its rows positive and all others negative. */
    static final class OneVsRest extends Layer {
        OneVsRest(Dataset data, Settings settings, boolean averaged) {
            super(data, settings, "oneVsRest", averaged);
        }

        @Override
        boolean isMistake(int row, int own) {
            for (int k = 0; k < scores.length; k++) {
                if (rule.test().fails(scores[k], target(k, own), row)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        double correct(int row, int own, double epochStep, long visit) {
            double largest = 0;
            for (int k = 0; k < scores.length; k++) {
                int target = target(k, own);
                if (rule.test().fails(scores[k], target, row)) {
                    double step = rule.step(epochStep, row, target * scores[k]);
                    add(k, row, step * target, visit);
                    largest = Math.max(largest, step);
                }
            }
            return largest;
        }

        private static int target(int k, int own) {
            return k == own ? 1 : -1;
        }
    }

    /** The row's class against its best rival, as two classes of which the larger label is the positive one. */
    static final class Argmax extends Layer {
        private int rival;

        Argmax(Dataset data, Settings settings, boolean averaged) {
            super(data, settings, "multiclass", averaged);
        }

        @Override
        boolean isMistake(int row, int own) {
            rival = info.best(scores, 0, own);
            int target = own > rival ? 1 : -1;
            return rule.test().fails(target * (scores[own] - scores[rival]), target, row);
        }

        @Override
        double correct(int row, int own, double epochStep, long visit) {
            double step = rule.step(epochStep, row, scores[own] - scores[rival], 2);
            add(own, row, step, visit);
            add(rival, row, -step, visit);
            return step;
        }
    }
}
