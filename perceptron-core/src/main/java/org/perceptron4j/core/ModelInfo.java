package org.perceptron4j.core;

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
            @Nullable Checkpoint checkpoint,
            boolean calibrated) {}

    final Ties ties;

    private final Schema schema;
    private final Classes classes;
    private final TieRule tieRule;
    private final Training training;

    private ModelInfo(Schema schema, Classes classes, TieRule tieRule, Training training) {
        Checks.atLeast("The number of features", schema.dimension(), 1);
        this.schema = schema;
        this.classes = classes;
        this.tieRule = Objects.requireNonNull(tieRule);
        this.ties = tieRule == TieRule.POSITIVE ? TIES_UP : TIES_DOWN;
        this.training = training;
    }

    /** Describes a model that is built by hand or loaded. The names and settings may be empty. */
    public static ModelInfo of(
            int dimension, Classes classes, List<String> featureNames, TieRule tieRule, Map<String, String> settings) {
        Map<String, String> copy = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        return new ModelInfo(
                Schema.of(dimension, featureNames), classes, tieRule, new Training(() -> copy, null, null, false));
    }

    /** Describes a model that is trained on this data with these settings. */
    public static ModelInfo of(Dataset data, Settings settings) {
        return of(data.schema(), data.classes(), settings);
    }

    static ModelInfo of(Schema schema, Classes classes, Settings settings) {
        Variant variant = settings.variant().orElse(null);
        boolean binary = variant != null && variant.task() == Variant.Task.TWO_CLASSES;
        return new ModelInfo(
                schema,
                binary ? classes.binary() : classes.atLeastTwo(),
                settings.tieRule,
                new Training(settings::describe, variant, null, false));
    }

    /** How the model turns raw records into features. */
    public Schema schema() {
        return schema;
    }

    /** The number of features that the model takes. */
    public int dimension() {
        return schema.dimension();
    }

    /** The classes that the model predicts. */
    public Classes classes() {
        return classes;
    }

    /** The names of the features, or an empty list if they have none. */
    public List<String> featureNames() {
        return schema.featureNames();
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

    /** Whether a {@link Prediction} has probabilities. */
    public boolean isCalibrated() {
        return training.calibrated;
    }

    /** The same, for records with this schema. */
    public ModelInfo withSchema(Schema other) {
        Checks.sameWidth(dimension(), other.dimension());
        return new ModelInfo(other, classes, tieRule, training);
    }

    /** The same, as trained by this built-in learner. */
    public ModelInfo withVariant(Variant variant) {
        return with(new Training(training.settings, variant, training.checkpoint, training.calibrated));
    }

    /** The same, as taken from an online learner that stood here. */
    public ModelInfo withCheckpoint(Checkpoint checkpoint) {
        Stream.concat(checkpoint.working().stream(), checkpoint.missed().stream())
                .forEach(vector -> Checks.sameWidth(dimension(), vector.dimension()));
        return with(new Training(training.settings, training.variant, checkpoint, training.calibrated));
    }

    ModelInfo calibrated() {
        return with(new Training(training.settings, training.variant, null, true));
    }

    private ModelInfo with(Training other) {
        return new ModelInfo(schema, classes, tieRule, other);
    }

    ModelInfo withClasses(Classes others) {
        return new ModelInfo(schema, others, tieRule, training);
    }

    ModelInfo withInput(Schema input) {
        return new ModelInfo(
                input, classes, tieRule, new Training(training.settings, training.variant, null, training.calibrated));
    }

    /** For the hyperplane of one class among many, which predicts -1 and +1. */
    ModelInfo ofOneVector() {
        return withInput(schema).withClasses(Classes.SIGNS);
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
        return switch (training.variant == null ? Variant.Task.ONE_VS_REST : training.variant.task()) {
            case ARGMAX -> new Task.Argmax(ties, classes.size());
            case ALL_RIVALS -> new Task.AllRivals(ties, classes.size());
            case ONE_VS_REST, TWO_CLASSES -> new Task.OneVsRest(ties, classes.size());
        };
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
        Dataset rows = data.withSchema(schema);
        double[] all = new double[Checks.cells(data.size(), count)];
        for (int row = 0; row < data.size(); row++) {
            double[] scores = model.apply(rows.features(row));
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
        return data.withSchema(schema).rows();
    }

    /** One checked row, whose label means nothing. */
    Dataset rowOf(double[] features) {
        Checks.sameWidth(dimension(), features.length);
        return Dataset.unlabelled(new DenseRows(DMatrixRMaj.wrap(1, features.length, features)), schema);
    }

    Dataset rowOf(int[] columns, double[] values) {
        SparseRows row = SparseRows.empty(1, dimension());
        row.load(columns, values, 0);
        return Dataset.unlabelled(row, schema);
    }
}
