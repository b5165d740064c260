package org.perceptron4j.plot.internal.scene;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.internal.chart.Axis;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Sketch;
import org.perceptron4j.plot.internal.chart.Style;
import org.perceptron4j.plot.internal.geometry.Box;

/** Scenes of how well a model's scores rank the rows, and of how true its probabilities are. */
public final class Rankings {
    private static final int BINS = 10;
    private static final double[] ENDS = {0, 1};

    private Rankings() {}

    /** One class against the rest, with a corner for each distinct score. */
    public static Scene roc(Classifier model, Dataset data, String className) {
        int label = model.classes().label(className);
        Predictions predictions = model.predictions(data);
        int[] truth = truth(model, data);
        int index = model.classes().indexOf(label);
        // For each score, highest first: the rows of other classes, and those of this one.
        var counts = new TreeMap<Double, int[]>(Comparator.reverseOrder());
        for (int row = 0; row < truth.length; row++) {
            counts.computeIfAbsent(predictions.score(row, label) + 0.0, score -> new int[2])[
                    truth[row] == index ? 1 : 0]++;
        }
        var corners = new ArrayList<>(List.of(new int[2]));
        for (int[] count : counts.values()) {
            int[] before = corners.get(corners.size() - 1);
            corners.add(new int[] {before[0] + count[0], before[1] + count[1]});
        }
        int[] all = corners.get(corners.size() - 1);
        require(all[0] > 0 && all[1] > 0, "A ROC curve needs rows of class %s and of another", Text.quote(className));
        var curve = Curves.Line.of(
                className,
                Steps.evenly(corners, Curves.MOST_POINTS),
                at -> (double) at[0] / all[0],
                at -> (double) at[1] / all[1]);
        return square(
                Text.format("ROC curve: area %.4f", Evaluation.of(model, data).rocAuc(className)),
                Axis.of("false positive rate"),
                Axis.of("true positive rate"),
                Steps.note(curve.xs().length, corners.size(), "threshold"),
                (sketch, box) -> {
                    sketch.line(curve.name(), curve.xs(), curve.ys(), Style.colour(0), Style.SOLID, null);
                    sketch.line("chance", ENDS, ENDS, Style.GREY, Style.DASHED, null);
                });
    }

    /** With two classes the probability of the positive one, and with more that of the prediction. */
    public static Scene reliability(Classifier model, Dataset data) {
        require(model.info().isCalibrated(), "This model gives no probabilities; train it with calibrated(...)");
        Classes classes = model.classes();
        boolean two = classes.size() == 2;
        Predictions predictions = model.predictions(data);
        int[] truth = truth(model, data);
        double[] rows = new double[BINS];
        double[] promised = new double[BINS];
        double[] kept = new double[BINS];
        for (int row = 0; row < truth.length; row++) {
            int index = classes.indexOf(two ? classes.positiveLabel() : predictions.label(row));
            double probability = predictions.get(row).probabilities()[index];
            int bin = Math.min(BINS - 1, (int) (probability * BINS));
            rows[bin]++;
            promised[bin] += probability;
            kept[bin] += truth[row] == index ? 1 : 0;
        }
        List<Integer> filled =
                IntStream.range(0, BINS).filter(bin -> rows[bin] > 0).boxed().toList();
        var curve = Curves.Line.of("model", filled, bin -> promised[bin] / rows[bin], bin -> kept[bin] / rows[bin]);
        String subject = two ? model.className(classes.positiveLabel()) : "the predicted class";
        return square(
                "Reliability on " + Text.count(data.size(), "row"),
                Axis.of("probability given to " + subject),
                Axis.of("share of rows that are of it"),
                List.of("Each point is a tenth of the range. Their rows, from the left: "
                        + filled.stream()
                                .map(bin -> Text.format("%,d", (long) rows[bin]))
                                .collect(Collectors.joining("; "))
                        + "."),
                (sketch, box) -> {
                    sketch.line("model", curve.xs(), curve.ys(), Style.colour(0), Style.SOLID, Style.dot(0, 4));
                    sketch.line("ideal", ENDS, ENDS, Style.GREY, Style.DASHED, null);
                });
    }

    /** The index of each row's class among the model's. */
    private static int[] truth(Classifier model, Dataset data) {
        int[] indexes = model.classes().match(data);
        Classes own = data.classes();
        return IntStream.of(data.labels())
                .map(label -> indexes[own.indexOf(label)])
                .toArray();
    }

    private static Scene square(String title, Axis x, Axis y, List<String> notes, BiConsumer<Sketch, Box> content) {
        return new Scene(title, x, y, notes, new Box(-0.02, 1.02, -0.02, 1.02), false, content);
    }
}
