package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.SparseRows;
import org.perceptron4j.core.internal.rows.Ties;
import org.perceptron4j.core.internal.training.Task;

/** What every model knows besides its numbers: its input, its classes and how it was trained. Immutable. */
public final class ModelInfo {
    private static final Ties TIES_DOWN = new Ties(false);
    private static final Ties TIES_UP = new Ties(true);

    /** The settings are put into words only when asked for, as that takes longer than a small fit. */
    private record Training(
            Supplier<Map<String, String>> settings,
            @Nullable Variant variant,
            @Nullable Checkpoint checkpoint) {}

    final Ties ties;

    private final int dimension;
    private final Classes classes;
    private final List<String> featureNames;
    private final TieRule tieRule;
    private final Training training;

    private ModelInfo(int dimension, Classes classes, List<String> featureNames, TieRule tieRule, Training training) {
        Checks.atLeast("The number of features", dimension, 1);
        this.dimension = dimension;
        this.classes = classes;
        this.featureNames = checkedNames(featureNames, dimension);
        this.tieRule = Objects.requireNonNull(tieRule);
        this.ties = tieRule == TieRule.POSITIVE ? TIES_UP : TIES_DOWN;
        this.training = training;
    }

    /** Describes a model that is built by hand or loaded. The names and settings may be empty. */
    public static ModelInfo of(
            int dimension, Classes classes, List<String> featureNames, TieRule tieRule, Map<String, String> settings) {
        Map<String, String> copy = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        return new ModelInfo(dimension, classes, featureNames, tieRule, new Training(() -> copy, null, null));
    }

    /** Describes a model that is trained on this data with these settings. */
    public static ModelInfo of(Dataset data, Settings settings) {
        return of(data.dimension(), data.classes(), data.featureNames(), settings);
    }

    static ModelInfo of(int dimension, Classes classes, List<String> featureNames, Settings settings) {
        Variant variant = settings.variant().orElse(null);
        boolean binary = variant != null && variant.task() == Variant.Task.TWO_CLASSES;
        return new ModelInfo(
                dimension,
                binary ? classes.binary() : classes.atLeastTwo(),
                featureNames,
                settings.tieRule,
                new Training(settings::describe, variant, null));
    }

    static List<String> checkedNames(List<String> names, int dimension) {
        require(
                names.isEmpty() || names.size() == dimension,
                "There are %d features but %d names; give one name per feature",
                dimension,
                names.size());
        return List.copyOf(names);
    }

    /** The number of features that the model takes. */
    public int dimension() {
        return dimension;
    }

    /** The classes that the model predicts. */
    public Classes classes() {
        return classes;
    }

    /** The names of the features, or an empty list if they have none. */
    public List<String> featureNames() {
        return featureNames;
    }

    /** Decides what a score of exactly 0 predicts. */
    public TieRule tieRule() {
        return tieRule;
    }

    /** Which built-in learner trained the model. Empty for one built by hand or by a learner of your own. */
    public Optional<Variant> variant() {
        return Optional.ofNullable(training.variant);
    }

    /** The learner and its settings for people to read, such as "rate" to "constant(1)". Empty if built by hand. */
    public Map<String, String> settings() {
        return training.settings.get();
    }

    /** Where the online learner stood, if the model was taken from one. */
    public Optional<Checkpoint> checkpoint() {
        return Optional.ofNullable(training.checkpoint);
    }

    /** The same, as trained by this built-in learner. */
    public ModelInfo withVariant(Variant variant) {
        return with(new Training(training.settings, variant, training.checkpoint));
    }

    /** The same, as taken from an online learner that stood here. */
    public ModelInfo withCheckpoint(Checkpoint checkpoint) {
        Stream.concat(checkpoint.working().stream(), checkpoint.missed().stream())
                .forEach(vector -> Checks.sameWidth(dimension, vector.dimension()));
        return with(new Training(training.settings, training.variant, checkpoint));
    }

    private ModelInfo with(Training other) {
        return new ModelInfo(dimension, classes, featureNames, tieRule, other);
    }

    ModelInfo withClasses(Classes others) {
        return new ModelInfo(dimension, others, featureNames, tieRule, training);
    }

    ModelInfo withInput(int width, List<String> names) {
        return new ModelInfo(width, classes, names, tieRule, new Training(training.settings, training.variant, null));
    }

    /** For the hyperplane of one class among many, which predicts -1 and +1. */
    ModelInfo ofOneVector() {
        return withInput(dimension, featureNames).withClasses(Classes.SIGNS);
    }

    /** The same, for a model of two classes. */
    ModelInfo binary() {
        return classes.size() == 2 ? this : withClasses(classes.binary());
    }

    /** The task of a model that was trained by a built-in learner. */
    Task task() {
        return task(variant().orElseThrow().task() != Variant.Task.TWO_CLASSES);
    }

    Task task(boolean vectorPerClass) {
        if (!vectorPerClass) {
            return new Task.TwoClasses(ties);
        }
        return training.variant != null && training.variant.task() == Variant.Task.ARGMAX
                ? new Task.Argmax(ties, classes.size())
                : new Task.OneVsRest(ties, classes.size());
    }

    int labelOf(double score) {
        return ties.positiveBit(score) == 1 ? classes.positiveLabel() : classes.negativeLabel();
    }

    int bestLabel(double[] scores, int start) {
        return classes.labelAt(ties.best(scores, start, classes.size(), -1));
    }

    double[] bothScores(double score) {
        return classes.labelAt(1) == classes.positiveLabel()
                ? new double[] {-score, score}
                : new double[] {score, -score};
    }

    /** Asks a model from outside for so many scores of each row. */
    double[] scoreEach(Dataset data, int count, UnaryOperator<double[]> model) {
        double[] all = new double[Checks.cells(rowsOf(data).size(), count)];
        for (int row = 0; row < data.size(); row++) {
            double[] scores = model.apply(data.features(row));
            if (scores.length != count) {
                throw Checks.refusal("The model gives %d scores; give one for each of %s", scores.length, classes);
            }
            for (int k = 0; k < count; k++) {
                all[row * count + k] = Scoring.checked(scores[k], row);
            }
        }
        return all;
    }

    Rows rowsOf(Dataset data) {
        data.requireColumns(dimension, featureNames);
        return data.rows();
    }

    /** One checked row, whose label means nothing. */
    Dataset rowOf(double[] features) {
        Checks.sameWidth(dimension, features.length);
        return Dataset.ofOneRow(new DenseRows(DMatrixRMaj.wrap(1, dimension, features)));
    }

    Dataset rowOf(int[] columns, double[] values) {
        SparseRows row = SparseRows.oneEmptyRow(dimension);
        row.load(columns, values, 0);
        return Dataset.ofOneRow(row);
    }
}
