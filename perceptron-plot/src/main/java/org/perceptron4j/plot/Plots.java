package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.ProofTrace;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.internal.geometry.Cloud;
import org.perceptron4j.plot.internal.geometry.View;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Counts;
import org.perceptron4j.plot.internal.scene.Curves;
import org.perceptron4j.plot.internal.scene.Frames;
import org.perceptron4j.plot.internal.scene.Rankings;
import org.perceptron4j.plot.internal.scene.Steps;
import org.perceptron4j.plot.internal.scene.WeightScenes;
import org.perceptron4j.plot.internal.scene.Working;

/**
 * Each figure in one call, as in {@code Plots.boundary(data, model).save(Path.of("boundary.png"))}. Data with more than
 * two features is projected, and many rows or steps are thinned; a note on the figure says so.
 */
public final class Plots {
    private static final int MOST_BOUNDARIES = 60;

    private Plots() {}

    /** Lines and points of your own numbers. Name them with {@link Figure#withTitle} and {@link Figure#withAxisNames}. */
    public static Figure of(Series... series) {
        require(series.length > 0, "There is nothing to draw; give at least one series");
        return new Figure(
                Curves.ofSeries(Stream.of(series).map(each -> each.line).toList()));
    }

    /** Several figures in one, row by row. A change to the grid's axes or chart applies to each. */
    public static Figure grid(int columns, List<Figure> figures) {
        return Figure.grid(columns, figures);
    }

    /** The rows, with a colour and a marker for each class. */
    public static Figure data(Dataset data) {
        return new Figure(new Boundaries(data, null, Boundaries.MOST_POINTS).data());
    }

    /** The rows on the decision regions of any model, with the misclassified ones ringed. */
    public static Figure boundary(Dataset data, Classifier model) {
        return new Figure(rowsFor(model, data).boundary(model, null));
    }

    /** The same, with the true boundary dashed. */
    public static Figure boundary(Dataset data, Classifier model, LinearModel truth) {
        Checks.sameWidth(truth.dimension(), model.dimension());
        return new Figure(rowsFor(model, data).boundary(model, truth));
    }

    /** The regions over two chosen columns, with the other features at their means. */
    public static Figure boundary(Dataset data, Classifier model, int xColumn, int yColumn) {
        var cloud = new Cloud(
                takenBy(model, data), Boundaries.MOST_POINTS, shown -> View.ofColumns(shown, xColumn, yColumn));
        return new Figure(new Boundaries(cloud, model).boundary(model, null));
    }

    /** The boundaries of several named models. A {@code LinkedHashMap} keeps its order; others are sorted by name. */
    public static Figure boundaries(Dataset data, Map<String, ? extends Classifier> models) {
        require(!models.isEmpty(), "There are no models to draw; give at least one");
        Map<String, ? extends Classifier> ordered = ordered(models);
        Classifier first = ordered.values().iterator().next();
        ordered.values().forEach(model -> Checks.sameWidth(model.dimension(), first.dimension()));
        return new Figure(rowsFor(first, data).compared(ordered));
    }

    /** The widest margin band with its support rows, or else the rows that conflict. */
    public static Figure margin(Separability separability) {
        LinearModel best = separability.maximumMarginModel().orElse(null);
        return new Figure(new Boundaries(separability.data(), best, Boundaries.MOST_POINTS).margin(separability));
    }

    /** The boundary after each update: up to 20 in colours with their weights, and more of them darker with time. */
    public static Figure boundaryAfterEachUpdate(History history) {
        return trail(
                history,
                history.updates(),
                Update::number,
                update -> Working.of(update.after()),
                history.result().updates(),
                "update");
    }

    /** The same after each epoch. */
    public static Figure boundaryAfterEachEpoch(History history) {
        return trail(
                history,
                history.epochs(),
                Epoch::epoch,
                Epoch::model,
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
        var notes = new LinkedHashSet<String>(curve == Curve.UPDATES ? List.of() : List.of("On the training rows."));
        ordered(runs).forEach((name, history) -> {
            var line = Curves.Line.of(name, history.figures(), History.Figures::epoch, curve.value);
            lines.add(line);
            notes.addAll(Steps.spreadNote(line, history.result().epochs(), "epoch"));
        });
        return new Figure(Curves.of(curve.title + " by epoch", "epoch", curve.title, List.copyOf(notes), lines));
    }

    /** The training MSE after each update; beside it that of the pocket, average or vote, if the run returns one. */
    public static Figure mseAfterEachUpdate(History history) {
        List<Update<?>> updates = Steps.spread(history.updates(), Curves.MOST_POINTS);
        Dataset rows = Steps.rowsToScore(history, updates.size());

        Optional<Curves.Line> answer = Steps.mseOfTheAnswer(history);
        var line = new Curves.Line(
                answer.isPresent() ? "working weights" : "",
                updates.stream().mapToDouble(Update::number).toArray(),
                Steps.mse(updates, rows));
        var notes = new ArrayList<>(Steps.spreadNote(line, history.result().updates(), "update"));
        notes.addAll(Steps.sampleNote(rows, history));
        return new Figure(Curves.of(
                "MSE after each update",
                "update",
                "MSE",
                notes,
                Stream.concat(Stream.of(line), answer.stream()).toList()));
    }

    /** The error rate over the epochs, on the training rows and on held-out ones. */
    public static Figure trainingAndValidation(History history, Dataset validation) {
        var training =
                Curves.Line.of("training", history.figures(), History.Figures::epoch, History.Figures::errorRate);
        var heldOut = Curves.Line.of(
                "validation",
                Steps.spread(history.epochs(), Curves.MOST_POINTS),
                Epoch::epoch,
                epoch -> epoch.model().predictions(validation).errorRate());
        List<String> notes = Steps.spreadNote(heldOut, history.result().epochs(), "epoch");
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
        return new Figure(Counts.againstBound(bounds, updates)).withLogX().withLogY();
    }

    /** The confusion matrix, with a row for each true class. */
    public static Figure confusion(Evaluation evaluation) {
        return new Figure(Counts.confusion(evaluation.confusionMatrix(), evaluation.classNames()));
    }

    /** The confusion matrix of all folds together. */
    public static Figure confusion(CrossValidation.Result folds) {
        return new Figure(Counts.confusion(folds.confusionMatrix(), folds.classNames()));
    }

    /** The weights of each class as an image this many pixels wide, as for digits. */
    public static Figure weightImages(Classifier model, int width) {
        return new Figure(WeightScenes.images(model, width));
    }

    /** Up to 30 of {@link Classifier#topFeatures} as bars. */
    public static Figure topFeatures(Classifier model, String className, int count) {
        return new Figure(WeightScenes.bars(model, className, count));
    }

    /** The ROC curve of one class against the rest. */
    public static Figure roc(Dataset data, Classifier model, String className) {
        return new Figure(Rankings.roc(model, data, className));
    }

    /** How often a calibrated model is right, against the probability that it gives. */
    public static Figure reliability(Dataset data, Classifier model) {
        return new Figure(Rankings.reliability(model, data));
    }

    private static <T> Figure trail(
            History history,
            List<T> steps,
            ToLongFunction<T> number,
            Function<T, Classifier> model,
            long total,
            String noun) {
        TrainingResult<?> run = history.result();
        boolean straight = run.model().isLinear() && run.model().classes().size() == 2;
        var shown = new LinkedHashMap<Long, Classifier>();
        Steps.evenly(steps, straight ? MOST_BOUNDARIES : MOST_BOUNDARIES / 5)
                .forEach(step -> shown.put(number.applyAsLong(step), model.apply(step)));
        var frames = new Frames(rowsFor(run.model(), run.data()).framing(List.copyOf(shown.values())), run.settings());
        return new Figure(
                frames.trail("The boundary after each " + noun, Steps.note(shown.size(), total, noun), shown, run));
    }

    private static <T> Map<String, T> ordered(Map<String, T> named) {
        return named instanceof LinkedHashMap ? new LinkedHashMap<>(named) : new TreeMap<>(named);
    }

    private static Boundaries rowsFor(Classifier model, Dataset data) {
        return new Boundaries(takenBy(model, data), model, Boundaries.MOST_POINTS);
    }

    private static Dataset takenBy(Classifier model, Dataset data) {
        return data.withSchema(model.info().schema());
    }
}
