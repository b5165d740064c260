package org.perceptron4j.plot.internal.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Ensemble;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Text;

/** One update in words and numbers. */
final class Arithmetic {
    private static final int MOST_FEATURES = 6;

    private Arithmetic() {}

    static String of(Update<?> update, Dataset data) {
        Dataset row = update.before().transform(data.select(update.row()));
        Classifier before = working(update.before());
        Classifier after = working(update.after());
        int label = row.label(0);
        String facts = Text.format(
                "Row %,d is of class %s, and the model predicted %s.",
                update.row(), row.className(label), before.className(before.predict(row)[0]));
        String step = Text.brief(update.step());
        Variant variant = before.info().variant().orElse(null);
        if (variant == null) {
            return Html.text("p", facts + " The step was " + step + ".");
        }
        if (variant.task() != Variant.Task.TWO_CLASSES) {
            int[] labels = before.classes().labels();
            List<Integer> moved = update.corrections().stream()
                    .map(each -> labels[each.vector()])
                    .sorted()
                    .toList();
            String words = facts + " A step of " + step + " moves the weights of "
                    + Text.list(moved.stream().map(before::className).toList()) + ".";
            int shown = moved.contains(label) ? label : moved.get(0);
            return before instanceof MulticlassModel from && after instanceof MulticlassModel to
                    ? Html.text("p", words + " Those of " + from.className(shown) + ":")
                            + table(from.model(shown), to.model(shown), row)
                    : Html.text("p", words);
        }
        String target = Text.format("y = %+d", label == before.classes().positiveLabel() ? 1 : -1);
        if (before instanceof LinearModel from && after instanceof LinearModel to) {
            String rule = variant.mode() == Variant.Mode.BATCH
                    ? "The batch rule adds step · y · x for this and every other mistake of the epoch."
                    : Text.format("w += step · y · x, with step = %s and %s", step, target);
            return Html.text("p", facts)
                    + Html.text("p", "score = " + sum(from, row) + " = " + Text.brief(from.scores(row)[0]))
                    + Html.text("p", rule)
                    + table(from, to, row);
        }
        String score =
                Text.brief(before.predictions(row).score(0, before.classes().positiveLabel()));
        return Html.text("p", facts + " Its score was " + score + ".")
                + Html.text(
                        "p",
                        Text.format(
                                "Its α grows by %s, so each score changes by %1$s · y · K(row, x) and any change of the bias, with %s.",
                                step, target));
    }

    /** In an update, a vote has the working weights as its only voter. */
    private static Classifier working(Classifier model) {
        return model.unscaled() instanceof Ensemble<?> vote ? vote.start() : model.unscaled();
    }

    /** The columns to show: all of a few, else the first that are not zero. */
    private static int[] columns(Dataset row) {
        IntStream.Builder nonZero = IntStream.builder();
        row.forEachNonZero(0, (column, value) -> nonZero.add(column));
        return (row.dimension() <= MOST_FEATURES ? IntStream.range(0, row.dimension()) : nonZero.build())
                .limit(MOST_FEATURES)
                .toArray();
    }

    private static String sum(LinearModel model, Dataset row) {
        double[] w = model.weights();
        Stream<String> terms =
                IntStream.of(columns(row)).mapToObj(j -> factor(w[j]) + " · " + factor(row.feature(0, j)) + " + ");
        return terms.collect(Collectors.joining()) + (w.length > MOST_FEATURES ? "... + " : "") + factor(model.bias());
    }

    private static String factor(double value) {
        return value < 0 ? "(" + Text.rounded(value, 4) + ")" : Text.rounded(value, 4);
    }

    private static String table(LinearModel before, LinearModel after, Dataset row) {
        double[] from = before.weights();
        double[] to = after.weights();
        Stream<List<String>> weights =
                IntStream.of(columns(row)).mapToObj(j -> line(row.featureName(j), row.feature(0, j), from[j], to[j]));
        return Html.table(
                        List.of("", "x", "before", "change", "after"),
                        Stream.concat(weights, Stream.of(line("bias", 1, before.bias(), after.bias()))))
                + (from.length > MOST_FEATURES
                        ? Html.text(
                                "small", Text.format("Showing %d of %,d weights.", columns(row).length, from.length))
                        : "");
    }

    private static List<String> line(String name, double x, double before, double after) {
        return List.of(
                name.length() > 40 ? name.substring(0, 40) + "..." : name,
                Text.brief(x),
                Text.brief(before),
                Text.brief(after - before),
                Text.brief(after));
    }
}
