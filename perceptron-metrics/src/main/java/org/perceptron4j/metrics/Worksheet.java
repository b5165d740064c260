package org.perceptron4j.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.perceptron4j.core.internal.Checks.require;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.BinaryClassifier;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassKernelModel;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.TrainingStart;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.internal.TextTable;

/**
 * The table that exercises ask for: a line for every visit, also those with no update. It prints as text, Markdown, LaTeX
 * and CSV, and checks a student's own weights. Immutable.
 *
 * <p>Weights are listed bias first: b, w1, ..., or in the dual form b and each row's α. With many classes, one class's
 * follow another's, and in the dual form they are α·y.
 */
public final class Worksheet {
    private static final int DEFAULT_LINES = 1000;
    private static final long MOST_CELLS = 5_000_000;

    /**
     * One visit.
     *
     * @param epoch the epoch, from 1
     * @param row the row, from 0
     * @param scores the score before the visit; with many classes, each class's
     * @param prediction +1 or -1, or 0 for a score of 0 that counts as neither; with many classes, the name of one
     * @param updated whether the visit made an update
     * @param weights the weights after the visit
     */
    public record Line(
            int epoch, int row, List<Double> scores, String prediction, boolean updated, List<Double> weights) {
        /** Copies the lists. */
        public Line {
            scores = List.copyOf(scores);
            weights = List.copyOf(weights);
        }
    }

    /** Writes the lines as a run goes on. */
    private static final class Scribe implements TrainingListener<Classifier> {
        final List<Line> lines = new ArrayList<>();
        final Dataset data;
        final int most;
        List<Double> start = List.of();
        List<Double> weights = List.of();

        @Nullable
        Classifier model;

        boolean tiesAreNeither;
        int epoch = 1;
        long visits;

        Scribe(Dataset data, int most) {
            this.data = data;
            this.most = most;
        }

        @Override
        public void onStart(TrainingStart<?> first) {
            model = first.model();
            start = weightsOf(first.model());
            weights = start;
            tiesAreNeither = first.settings().tieRule() == TieRule.MISTAKE
                    || first.settings().tieRule() == TieRule.HALF_STEP;
            require(
                    (start.size() + (long) data.dimension()) * most <= MOST_CELLS,
                    "%,d lines of %,d weights are too many for a worksheet; ask for fewer lines, or use smaller data",
                    most,
                    start.size());
        }

        void visit(int row) {
            if (++visits <= most && model != null) {
                Predictions predictions = model.predictions(data.select(row));
                List<Double> scores = boxed(
                        model instanceof BinaryClassifier
                                ? DoubleStream.of(
                                        predictions.score(0, model.classes().positiveLabel()))
                                : DoubleStream.of(predictions.scores(0)));
                String prediction = scores.size() > 1
                        ? model.className(predictions.label(0))
                        : scores.get(0) == 0 && tiesAreNeither
                                ? "0"
                                : sign(predictions.label(0) == model.classes().positiveLabel());
                lines.add(new Line(epoch, row, scores, prediction, false, weights));
            }
        }

        @Override
        public boolean wantsUpdate(long number) {
            return visits <= most;
        }

        @Override
        public void onUpdate(Update<?> update) {
            model = update.after();
            weights = weightsOf(update.after());
            Line line = lines.remove(lines.size() - 1);
            lines.add(new Line(epoch, line.row, line.scores, line.prediction, true, weights));
        }

        @Override
        public void onEpoch(Epoch<?> ended) {
            epoch++;
        }
    }

    private final TrainingResult<?> run;
    private final List<Double> start;
    private final List<Line> lines;
    private final long visits;
    private final boolean blank;

    private Worksheet(TrainingResult<?> run, List<Double> start, List<Line> lines, long visits, boolean blank) {
        this.run = run;
        this.start = start;
        this.lines = lines;
        this.visits = visits;
        this.blank = blank;
    }

    /** Trains, and keeps the first 1,000 visits. */
    public static Worksheet of(PerceptronLearner<?> learner, Dataset data) {
        return of(learner, data, DEFAULT_LINES);
    }

    /** Trains, and keeps up to so many visits. */
    public static Worksheet of(PerceptronLearner<?> learner, Dataset data, int mostLines) {
        Checks.atLeast("The number of lines", mostLines, 1);
        var scribe = new Scribe(data, mostLines);
        TrainingResult<?> run = learner.trace(data, scribe::visit, scribe);
        return new Worksheet(run, scribe.start, List.copyOf(scribe.lines), scribe.visits, false);
    }

    private static List<Double> weightsOf(Classifier model) {
        if (model instanceof KernelModel dual) {
            return boxed(DoubleStream.concat(DoubleStream.of(dual.bias()), DoubleStream.of(dual.alphas())));
        }
        if (model instanceof MulticlassKernelModel dual) {
            double[] all = new double[Checks.cells(dual.biases().length, dual.trainingSize() + 1L)];
            double[][] coefficients = dual.coefficients();
            int[] rows = dual.supportRows();
            for (int k = 0, at = 0; k < coefficients.length; k++, at += dual.trainingSize() + 1) {
                all[at] = dual.biases()[k];
                for (int i = 0; i < rows.length; i++) {
                    all[at + 1 + rows[i]] = coefficients[k][i];
                }
            }
            return boxed(DoubleStream.of(all));
        }
        Stream<LinearModel> vectors = model instanceof LinearModel one
                ? Stream.of(one)
                : IntStream.of(model.classes().labels()).mapToObj(model::hyperplane);
        return boxed(vectors.flatMapToDouble(
                each -> DoubleStream.concat(DoubleStream.of(each.bias()), DoubleStream.of(each.weights()))));
    }

    private static List<Double> boxed(DoubleStream values) {
        return List.copyOf(values.map(value -> value + 0.0).boxed().toList());
    }

    private static String sign(boolean positive) {
        return positive ? "+1" : "-1";
    }

    /** The visits that were kept, in order. */
    public List<Line> lines() {
        return lines;
    }

    /** Whether those are all. */
    public boolean isComplete() {
        return visits == lines.size();
    }

    /** The whole run. */
    public TrainingResult<?> run() {
        return run;
    }

    /** The same sheet to hand out: it prints only the epoch, the row, x and y of each line. */
    public Worksheet blank() {
        return new Worksheet(run, start, lines, visits, true);
    }

    /**
     * The first step at which a student's weights differ, with the likely cause; empty if all agree to six digits. Give the
     * weights after each visit, or after each update. The starting weights may come first.
     *
     * @throws IllegalStateException unless the sheet {@linkplain #isComplete() is complete}, or differs within its lines
     */
    public Optional<Slip> check(double[]... weights) {
        return new Grading(this, start, weights).firstSlip();
    }

    /** Columns of plain text. */
    public String toText() {
        return table(Text::brief).toText() + remainder();
    }

    /** A Markdown table. */
    public String toMarkdown() {
        return table(Text::brief).toMarkdown() + remainder();
    }

    /** A LaTeX tabular, which needs no package. */
    public String toLatex() {
        return table(Text::brief).toLatex() + remainder();
    }

    /** CSV with every digit. It has the {@link #lines()} and no note of later visits. */
    public String toCsv() {
        return table(Text::exact).toCsv();
    }

    /** Writes the sheet whole or not at all: as Markdown, LaTeX or CSV if the name ends in .md, .tex or .csv, else as text. */
    public void save(Path file) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        String text = switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "md" -> toMarkdown();
            case "tex" -> toLatex();
            case "csv" -> toCsv();
            default -> toText();
        };
        AtomicFiles.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    private String remainder() {
        return isComplete() || blank
                ? ""
                : Text.format("\nLeft out: %s. %s.\n", Text.count(visits - lines.size(), "later visit"), run);
    }

    private TextTable table(DoubleFunction<String> number) {
        Dataset data = run.data();
        boolean oneVector = run.model() instanceof BinaryClassifier;
        boolean dual = run.settings().variant().orElseThrow().form() == Variant.Form.KERNEL;
        List<String> classes = oneVector
                ? List.of("")
                : run.model().classes().names().stream()
                        .map(name -> " (" + name + ")")
                        .toList();
        var headings = new ArrayList<>(List.of("epoch", "row"));
        IntStream.range(0, data.dimension()).mapToObj(data::featureName).forEach(headings::add);
        headings.add("y");
        classes.forEach(name -> headings.add("score" + name));
        headings.addAll(List.of("prediction", "update"));
        for (String name : classes) {
            headings.add("b" + name);
            IntStream.range(0, start.size() / classes.size() - 1)
                    .forEach(j -> headings.add((dual ? (oneVector ? "α" : "αy") + j : "w" + (j + 1)) + name));
        }
        var rows = new ArrayList<List<String>>();
        for (Line line : lines) {
            var cells = new ArrayList<>(List.of(Integer.toString(line.epoch), Integer.toString(line.row)));
            DoubleStream.of(data.features(line.row)).mapToObj(number).forEach(cells::add);
            cells.add(
                    oneVector
                            ? sign(data.label(line.row) == run.model().classes().positiveLabel())
                            : data.className(data.label(line.row)));
            if (!blank) {
                line.scores.forEach(score -> cells.add(number.apply(score)));
                cells.addAll(List.of(line.prediction, line.updated ? "yes" : "no"));
                line.weights.forEach(weight -> cells.add(number.apply(weight)));
            }
            cells.addAll(Collections.nCopies(headings.size() - cells.size(), ""));
            rows.add(cells);
        }
        return new TextTable(headings, rows);
    }

    @Override
    public String toString() {
        return toText();
    }
}
