package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.ProofTrace;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.View;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Counts;
import org.perceptron4j.plot.internal.scene.Curves;
import org.perceptron4j.plot.internal.scene.Steps;

/**
 * Each figure in one call, as in {@code Plots.boundary(data, model).save(Path.of("boundary.png"))}. Data with more than
 * two features is projected, and many rows or steps are thinned; a note on the figure says so.
 */
public final class Plots {
    private static final int MOST_BOUNDARIES = 60;

    private Plots() {}

    /** The rows, with a colour and a marker for each class. */
    public static Figure data(Dataset data) {
        return new Figure(new Boundaries(data, null, Boundaries.MOST_POINTS).data());
    }

    /** The rows on the decision regions of any model, with the misclassified ones ringed. */
    public static Figure boundary(Dataset data, Classifier model) {
        return new Figure(new Boundaries(data, checked(model, data), Boundaries.MOST_POINTS).boundary(model, null));
    }

    /** The same, with the true boundary dashed. */
    public static Figure boundary(Dataset data, Classifier model, LinearModel truth) {
        Checks.sameWidth(truth.dimension(), data.dimension());
        return new Figure(new Boundaries(data, checked(model, data), Boundaries.MOST_POINTS).boundary(model, truth));
    }

    /** The regions over two chosen columns, with the other features at their means. */
    public static Figure boundary(Dataset data, Classifier model, int xColumn, int yColumn) {
        var cloud = new Cloud(data, Boundaries.MOST_POINTS, shown -> View.ofColumns(shown, xColumn, yColumn));
        return new Figure(new Boundaries(cloud, checked(model, data)).boundary(model, null));
    }

    /** The widest margin band with its support rows, or else the rows that conflict. */
    public static Figure margin(Separability separability) {
        LinearModel best = separability.maximumMarginModel().orElse(null);
        return new Figure(new Boundaries(separability.data(), best, Boundaries.MOST_POINTS).margin(separability));
    }

    /** The boundary after each update, darker as training goes on. {@link Animation} shows them one at a time. */
    public static Figure boundaryAfterEachUpdate(History history) {
        return trail(
                history,
                history.updates().stream().<Classifier>map(Update::after).toList(),
                history.result().updates(),
                "update");
    }

    /** The boundary after each epoch, darker as training goes on. */
    public static Figure boundaryAfterEachEpoch(History history) {
        return trail(
                history,
                history.epochs().stream().<Classifier>map(Epoch::model).toList(),
                history.result().epochs(),
                "epoch");
    }

    /** One figure over the epochs, such as {@link Curve#MSE}. */
    public static Figure curve(Curve curve, History history) {
        return curves(curve, Map.of("", history));
    }

    /** The same figure for several named runs. A {@code LinkedHashMap} keeps its order; others are sorted by name. */
    public static Figure curves(Curve curve, Map<String, History> runs) {
        require(!runs.isEmpty(), "There are no runs to draw; give at least one history");
        var lines = new ArrayList<Curves.Line>();
        var notes = new LinkedHashSet<String>();
        (runs instanceof LinkedHashMap ? runs : new TreeMap<>(runs)).forEach((name, history) -> {
            var line = Curves.Line.of(name, history.figures(), History.Figures::epoch, curve.value);
            lines.add(line);
            notes.addAll(Steps.note(line.xs().length, history.result().epochs(), "epoch"));
        });
        return new Figure(Curves.of(curve.title + " by epoch", "epoch", curve.title, List.copyOf(notes), lines));
    }

    /** The training MSE after each update. */
    public static Figure mseAfterEachUpdate(History history) {
        List<Update<?>> updates = Steps.evenly(history.updates(), Curves.MOST_POINTS);
        Dataset rows = Steps.rowsToScore(history, updates.size());
        var notes = new ArrayList<>(Steps.note(updates.size(), history.result().updates(), "update"));
        notes.addAll(Steps.sampleNote(rows, history));
        var line =
                new Curves.Line("", updates.stream().mapToDouble(Update::number).toArray(), Steps.mse(updates, rows));
        return new Figure(Curves.of("MSE after each update", "update", "MSE", notes, List.of(line)));
    }

    /** The error rate over the epochs, on the training rows and on held-out ones. */
    public static Figure trainingAndValidation(History history, Dataset validation) {
        var training =
                Curves.Line.of("training", history.figures(), History.Figures::epoch, History.Figures::errorRate);
        var heldOut = Curves.Line.of(
                "validation",
                history.epochs(),
                Epoch::epoch,
                epoch -> epoch.model().predictions(validation).errorRate());
        List<String> notes = Steps.note(heldOut.xs().length, history.result().epochs(), "epoch");
        return new Figure(Curves.of("Error rate by epoch", "epoch", "Error rate", notes, List.of(training, heldOut)));
    }

    /** The two inequalities of the convergence proof, after each update. */
    public static Figure proof(ProofTrace trace) {
        return new Figure(Curves.proof(trace));
    }

    /** How many runs needed how many updates. For other values, set the axis names. */
    public static Figure histogram(Summary updateCounts) {
        return new Figure(Counts.histogram(updateCounts));
    }

    /** Each run's updates against its mistake bound, on logarithmic axes. */
    public static Figure updatesAgainstBound(double[] bounds, double[] updates) {
        return new Figure(Counts.againstBound(bounds, updates));
    }

    /** The confusion matrix, with a row for each true class. */
    public static Figure confusion(Evaluation evaluation) {
        return new Figure(Counts.confusion(evaluation));
    }

    private static Figure trail(History history, List<Classifier> models, long total, String noun) {
        TrainingResult<?> run = history.result();
        List<Classifier> shown = Steps.evenly(
                models,
                run.model().isLinear() && run.model().classes().size() == 2 ? MOST_BOUNDARIES : MOST_BOUNDARIES / 5);
        return new Figure(new Boundaries(run.data(), run.model(), Boundaries.MOST_POINTS)
                .trail("The boundary after each " + noun, Steps.note(shown.size(), total, noun), shown, run.model()));
    }

    private static Classifier checked(Classifier model, Dataset data) {
        Checks.sameWidth(model.dimension(), data.dimension());
        return model;
    }
}
