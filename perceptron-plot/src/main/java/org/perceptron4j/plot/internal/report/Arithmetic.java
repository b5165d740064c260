package org.perceptron4j.plot.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.BinaryClassifier;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Correction;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.geometry.ShortNames;
import org.perceptron4j.plot.internal.scene.Working;

/** One update in words and numbers: the scores, the rule, and everything that moved. */
final class Arithmetic {
    private static final int MOST_FEATURES = 8;
    private static final int MOST_CLASSES = 26;
    private static final int MOST_ROWS = 8;

    private final Update<?> update;
    private final TrainingResult<?> run;
    private final Dataset raw;
    // The row and the models behind any scalers.
    private final Dataset row;
    private final Classifier before;
    private final Classifier after;
    private final Predictions scoredBefore;
    private final Predictions scoredAfter;
    private final StringBuilder html = new StringBuilder();

    private Arithmetic(Update<?> update, TrainingResult<?> run) {
        this.update = update;
        this.run = run;
        raw = run.data().select(update.row());
        row = update.before().transform(raw);
        before = Working.of(update.before()).unscaled();
        after = Working.of(update.after()).unscaled();
        scoredBefore = before.predictions(row);
        scoredAfter = after.predictions(row);
    }

    static String of(Update<?> update, TrainingResult<?> run) {
        var arithmetic = new Arithmetic(update, run);
        arithmetic.write();
        return arithmetic.html.toString();
    }

    private void say(String format, Object... arguments) {
        html.append(Html.text("p", Text.format(format, arguments)));
    }

    private void write() {
        say(
                "Row %,d%s is of class %s%s, and the model predicted %s.",
                update.row(),
                raw.line(0) > 0 ? Text.format(" (line %,d of the file)", raw.line(0)) : "",
                raw.className(raw.label(0)),
                before instanceof BinaryClassifier ? Text.format(" (y = %+d)", target(0)) : "",
                before.className(before.predict(row)[0]));
        Variant variant = run.settings().variant().orElse(null);
        if (variant == null) {
            say("The step was %s.", number(update.step()));
            writeScores();
            return;
        }
        boolean oneVector = variant.task() == Variant.Task.TWO_CLASSES;
        if (oneVector) {
            say("score = %s = %s", sum(0), number(score(scoredBefore, 0)));
        } else {
            writeScores();
        }
        writeWhyItMoves(oneVector);
        writeRule(variant);
        if (variant.rule() == Variant.Rule.PERCEPTRON && variant.mode() != Variant.Mode.BATCH) {
            writeStepSize();
        }
        int[] moved = update.corrections().stream()
                .mapToInt(Correction::vector)
                .distinct()
                .sorted()
                .toArray();
        for (int vector : Arrays.copyOf(moved, Math.min(moved.length, MOST_CLASSES))) {
            if (!oneVector) {
                html.append(Html.text("h3", "Class " + before.className(label(vector))));
                say("score = %s = %s", sum(vector), number(score(scoredBefore, vector)));
            }
            writeChange(vector, variant);
        }
        if (moved.length > MOST_CLASSES) {
            say("%,d more classes move in the same way.", moved.length - MOST_CLASSES);
        }
        if (run.settings().penalty().isPresent()) {
            say(
                    "The penalty also shrinks the weights at every visit: here, where the change includes it, and between the steps.");
        }
        if (oneVector) {
            say("The row's score is now %s.", number(score(scoredAfter, 0)));
        }
    }

    /** The class whose score a vector gives. */
    private int label(int vector) {
        return before instanceof BinaryClassifier
                ? before.classes().positiveLabel()
                : before.classes().labels()[vector];
    }

    /** The row's y for a vector. */
    private int target(int vector) {
        return row.label(0) == label(vector) ? 1 : -1;
    }

    private double score(Predictions scored, int vector) {
        return scored.score(0, label(vector));
    }

    private void writeScores() {
        double[] from = scoredBefore.scores(0);
        double[] to = scoredAfter.scores(0);
        List<String> names = before.classes().names();
        html.append(Html.table(
                List.of("class", "score before", "score after"),
                IntStream.range(0, from.length)
                        .filter(k -> from.length <= MOST_CLASSES || from[k] != to[k])
                        .limit(MOST_CLASSES)
                        .mapToObj(k -> List.of(names.get(k), number(from[k]), number(to[k])))));
    }

    /** An update of a row that looks right needs its reason. */
    private void writeWhyItMoves(boolean oneVector) {
        if (Guide.isLeastMeanSquares(run)) {
            return;
        }
        double[] scores = scoredBefore.scores(0);
        double own = scores[before.classes().indexOf(row.label(0))];
        boolean againstRest = run.settings()
                .variant()
                .filter(variant -> variant.task() == Variant.Task.ONE_VS_REST)
                .isPresent();
        boolean tie = oneVector || againstRest
                ? DoubleStream.of(scores).anyMatch(score -> score == 0)
                : DoubleStream.of(scores).filter(score -> score >= own).count() > 1
                        && DoubleStream.of(scores).noneMatch(score -> score > own);
        if (run.settings().margin() > 0) {
            say(
                    "The rule also updates on a row that is right by no more than the margin of %s.",
                    number(run.settings().margin()));
        } else if (tie) {
            say("%s", Guide.tie(run));
        }
    }

    private void writeRule(Variant variant) {
        String rule = switch (variant.task()) {
            case TWO_CLASSES -> "";
            case ONE_VS_REST ->
                "Each class learns on its own, with y = +1 for its rows and y = -1 for the rest, whatever was predicted.";
            case ARGMAX ->
                "The row's class moves towards the row (y = +1), and its strongest rival away from it (y = -1).";
            case ALL_RIVALS ->
                "The row's class moves towards the row (y = +1), and every rival that it does not beat moves away (y = -1).";
        };
        if (!rule.isEmpty()) {
            say("%s", rule);
        }
    }

    private void writeStepSize() {
        if (run.settings().hasStepRule()) {
            say(
                    "A step rule sizes the step. Passive-aggressive and MIRA take just enough for a margin of 1, (1 − margin) / |x|², up to their cap."
                            + " The margin is y · score, or the own score less the rival's; |x|² counts the bias, and each vector that moves.");
        } else if (update.step() != update.rate()) {
            say(
                    "step = η · %s = %s · %1$s, where %1$s comes from any class and sample weights and, in the annealed rule or a half step, |y − ŷ|.",
                    number(update.step() / update.rate()), number(update.rate()));
        }
    }

    private void writeChange(int vector, Variant variant) {
        List<Correction> own = update.corrections().stream()
                .filter(each -> each.vector() == vector)
                .toList();
        double factor = own.get(0).factor();
        boolean lms = variant.rule() == Variant.Rule.LMS;
        String formula = lms ? "η · (y − score)" : "step · y";
        String values = lms
                ? Text.format(
                        "η = %s and y = %+d, so %s = %s%s",
                        number(update.rate()),
                        target(vector),
                        formula,
                        number(factor),
                        isWeighted(factor, vector) ? " with the row's weight" : "")
                : Text.format("step = %s and y = %+d", number(Math.abs(factor)), factor < 0 ? -1 : 1);
        if (variant.mode() == Variant.Mode.BATCH) {
            say(
                    "w += the sum of %s · x over %s, all scored with the same weights:",
                    formula, Text.count(own.size(), "row"));
            html.append(Html.table(
                    List.of("row", formula),
                    own.stream()
                            .limit(MOST_ROWS)
                            .map(each -> List.of(Text.format("%,d", each.row()), number(each.factor())))));
            showing(Math.min(own.size(), MOST_ROWS), own.size(), "rows");
        } else if (variant.form() == Variant.Form.KERNEL) {
            say(
                    "The row's α grows by the step, so the score of any x changes by step · y · K(row, x)%s, with %s.",
                    run.settings().hasBias() ? " + step · y" : "", values);
        } else {
            say("w += %s · x, with %s", formula, values);
        }
        if (variant.form() == Variant.Form.WEIGHTS) {
            writeWeights(
                    before.hyperplane(label(vector)),
                    after.hyperplane(label(vector)),
                    variant.mode() != Variant.Mode.BATCH);
        }
    }

    private boolean isWeighted(double factor, int vector) {
        double plain = update.rate() * (target(vector) - score(scoredBefore, vector));
        return Math.abs(factor - plain) > 1e-9 * Math.abs(plain);
    }

    /** The columns to show: all of a few, else the first that are not zero. */
    private int[] columns() {
        IntStream.Builder nonZero = IntStream.builder();
        row.forEachNonZero(0, (column, value) -> nonZero.add(column));
        return (row.dimension() <= MOST_FEATURES ? IntStream.range(0, row.dimension()) : nonZero.build())
                .limit(MOST_FEATURES)
                .toArray();
    }

    /** The terms of a score. Those that are not shown stand as one number. */
    private String sum(int vector) {
        if (before instanceof KernelModel dual) {
            return kernelSum(dual);
        }
        if (!before.isLinear()) {
            return "the sum of α · y · K(earlier mistake, row), and the bias";
        }
        LinearModel model = before.hyperplane(label(vector));
        double[] w = model.weights();
        return terms(
                IntStream.of(columns())
                        .mapToObj(j -> new double[] {w[j], row.feature(0, j)})
                        .toList(),
                w.length > MOST_FEATURES ? "other features" : "",
                score(scoredBefore, vector),
                model.bias());
    }

    private String kernelSum(KernelModel dual) {
        double[] alphas = dual.supportAlphas();
        int[] earlier =
                IntStream.range(0, alphas.length).filter(i -> alphas[i] != 0).toArray();
        List<double[]> products = IntStream.of(earlier)
                .limit(MOST_FEATURES / 2)
                .mapToObj(i -> new double[] {
                    dual.support().label(i) == label(0) ? alphas[i] : -alphas[i],
                    dual.kernel().apply(dual.support().features(i), row.features(0))
                })
                .toList();
        return "Σ α·y · K(earlier mistake, row) + b = "
                + terms(
                        products,
                        products.size() < earlier.length ? "other rows" : "",
                        score(scoredBefore, 0),
                        dual.bias());
    }

    private static String terms(List<double[]> products, String others, double score, double bias) {
        double rest = score
                - bias
                - products.stream().mapToDouble(pair -> pair[0] * pair[1]).sum();
        return products.stream()
                        .map(pair -> factor(pair[0]) + " · " + factor(pair[1]) + " + ")
                        .collect(Collectors.joining())
                + (others.isEmpty()
                        ? ""
                        : factor(Math.abs(rest) < 1e-12 * Math.abs(score) ? 0 : rest) + " from " + others + " + ")
                + factor(bias);
    }

    private void writeWeights(LinearModel from, LinearModel to, boolean withRow) {
        boolean withRaw = withRow && update.before().unscaled() != update.before();
        boolean sameColumns = raw.dimension() == row.dimension();
        double[] old = from.weights();
        double[] now = to.weights();
        var header = new ArrayList<>(List.of("", "raw", withRaw ? "scaled x" : "x", "before", "change", "after"));
        var lines = new ArrayList<List<String>>();
        for (int j : columns()) {
            lines.add(line(
                    ShortNames.ofFeature(row, j),
                    sameColumns ? number(raw.feature(0, j)) : "",
                    row.feature(0, j),
                    old[j],
                    now[j]));
        }
        if (run.settings().hasBias() || from.bias() != 0) {
            lines.add(line("bias", "", run.settings().hasBias() ? 1 : 0, from.bias(), to.bias()));
        }
        int firstValue = !withRow ? 3 : withRaw && sameColumns ? 1 : 2;
        UnaryOperator<List<String>> cut =
                cells -> Stream.concat(cells.stream().limit(1), cells.stream().skip(firstValue))
                        .toList();
        if (withRaw && !sameColumns) {
            say(
                    "The raw row is %s, which the scalers turn into x.",
                    Text.list(raw.dimension(), j -> number(raw.feature(0, j))));
        }
        html.append(Html.table(cut.apply(header), lines.stream().map(cut)));
        showing(columns().length, old.length, "weights");
    }

    private void showing(int shown, int all, String noun) {
        if (shown < all) {
            html.append(Html.text("small", Text.format("Showing %d of %,d %s.", shown, all, noun)));
        }
    }

    private static List<String> line(String name, String rawValue, double x, double before, double after) {
        return List.of(name, rawValue, number(x), number(before), number(after - before), number(after));
    }

    static String number(double value) {
        return Text.rounded(value + 0.0, 4);
    }

    static String factor(double value) {
        return value < 0 ? "(" + number(value) + ")" : number(value);
    }
}
