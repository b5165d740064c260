package org.perceptron4j.plot.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.internal.geometry.ShortNames;
import org.perceptron4j.plot.internal.scene.Working;

/** The settings and the evaluation, as tables. */
final class Tables {
    private static final int MOST_SCALED = 6;
    private static final int MOST_CLASSES = 100;
    private static final int MOST_CONFUSED = 12;

    private Tables() {}

    static String settings(TrainingResult<?> run) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("data", run.data().toString()));
        run.model().info().settings().forEach((name, value) -> rows.add(List.of(name, value)));
        var weights = IntStream.range(0, run.data().size())
                .mapToDouble(run.data()::sampleWeight)
                .summaryStatistics();
        if (weights.getMin() != 1 || weights.getMax() != 1) {
            rows.add(List.of(
                    "sample weights",
                    Text.format(
                            "from %s to %s; the evaluation leaves out rows of weight 0, and counts the others once",
                            Arithmetic.number(weights.getMin()), Arithmetic.number(weights.getMax()))));
        }
        if (run.model().unscaled() != run.model()) {
            rows.add(List.of("scaling", scaling(Working.of(run.model()), run.data())));
        }
        return Html.table(List.of(), rows.stream());
    }

    /** What the scalers do to a raw feature, found by scaling 0 and 1. */
    private static String scaling(Classifier model, Dataset data) {
        int dimension = data.dimension();
        double[][] probes = {new double[dimension], new double[dimension]};
        Arrays.fill(probes[1], 1);
        Dataset scaled = model.transform(Dataset.of(probes, new int[2]));
        if (scaled.dimension() != dimension || dimension == 1 && !model.isLinear()) {
            return Text.format("from %s to %,d", Text.count(dimension, "raw feature"), scaled.dimension());
        }
        return IntStream.range(0, Math.min(dimension, MOST_SCALED))
                .mapToObj(j -> Text.format(
                        "%s: %s · raw + %s",
                        ShortNames.ofFeature(data, j),
                        Arithmetic.number(scaled.feature(1, j) - scaled.feature(0, j)),
                        Arithmetic.factor(scaled.feature(0, j))))
                .collect(Collectors.joining("; ", "", dimension > MOST_SCALED ? "; and so on" : ""));
    }

    static String evaluation(TrainingResult<?> run, @Nullable Dataset test) {
        var sets = new LinkedHashMap<String, Evaluation>();
        sets.put("Training rows", Evaluation.of(run.model(), run.data().withoutZeroWeights()));
        if (test != null) {
            sets.put("Test rows", Evaluation.of(run.model(), test));
        }
        var html = new StringBuilder(Html.table(
                List.of("", "rows", "wrong", "accuracy", "MSE"),
                sets.entrySet().stream()
                        .map(set -> List.of(
                                set.getKey(),
                                Text.format("%,d", set.getValue().size()),
                                Text.format("%,d", set.getValue().errors()),
                                share(set.getValue().accuracy()),
                                share(set.getValue().mse())))));
        sets.forEach((name, evaluation) -> html.append(byClass(name, evaluation)));
        return html.toString();
    }

    private static String byClass(String heading, Evaluation evaluation) {
        List<String> names = evaluation.classNames();
        int[][] counts = evaluation.confusionMatrix();
        String scores = Html.table(
                List.of("class", "rows", "precision", "recall", "F1"),
                IntStream.range(0, Math.min(names.size(), MOST_CLASSES))
                        .mapToObj(k -> List.of(
                                names.get(k),
                                Text.format("%,d", IntStream.of(counts[k]).sum()),
                                share(evaluation.precision(names.get(k))),
                                share(evaluation.recall(names.get(k))),
                                share(evaluation.f1(names.get(k))))));
        String confusion = names.size() > MOST_CONFUSED
                ? ""
                : Html.table(
                        Stream.concat(Stream.of("true class"), names.stream().map("taken as "::concat))
                                .toList(),
                        IntStream.range(0, names.size())
                                .mapToObj(k -> Stream.concat(
                                                Stream.of(names.get(k)),
                                                IntStream.of(counts[k]).mapToObj(count -> Text.format("%,d", count)))
                                        .toList()));
        String rest = names.size() > MOST_CLASSES
                ? Html.text("small", Text.format("Showing %d of %,d classes.", MOST_CLASSES, names.size()))
                : "";
        return Html.text("h3", heading + ", by class") + scores + confusion + rest;
    }

    private static String share(double value) {
        return Double.isNaN(value) ? "none" : Text.format("%.4f", value);
    }
}
