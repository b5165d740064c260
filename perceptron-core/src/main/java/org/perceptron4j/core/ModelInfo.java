package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/** What every model knows besides its numbers: its input, its classes and how it was trained. Immutable. */
public final class ModelInfo {
    private final int dimension;
    private final Classes classes;
    private final List<String> featureNames;
    private final TieRule tieRule;
    // Put into words only when asked, as that takes longer than a small fit.
    private final Supplier<Map<String, String>> settings;

    ModelInfo(
            int dimension,
            Classes classes,
            List<String> featureNames,
            TieRule tieRule,
            Supplier<Map<String, String>> settings) {
        Checks.atLeast("The number of features", dimension, 1);
        this.dimension = dimension;
        this.classes = classes;
        this.featureNames = checkedNames(featureNames, dimension);
        this.tieRule = Objects.requireNonNull(tieRule);
        this.settings = settings;
    }

    /** Describes a model that is built by hand or loaded. The names and settings may be empty. */
    public static ModelInfo of(
            int dimension, Classes classes, List<String> featureNames, TieRule tieRule, Map<String, String> settings) {
        Map<String, String> copy = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        return new ModelInfo(dimension, classes, featureNames, tieRule, () -> copy);
    }

    static ModelInfo trained(Dataset data, Classes classes, Settings settings, String variant) {
        return new ModelInfo(
                data.dimension(), classes, data.featureNames(), settings.tieRule, () -> settings.describe(variant));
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

    /** The learner and its settings in words, such as "rate" to "constant(1)". Empty for a model built by hand. */
    public Map<String, String> settings() {
        return settings.get();
    }

    ModelInfo withClasses(Classes newClasses) {
        return new ModelInfo(dimension, newClasses, featureNames, tieRule, settings);
    }

    /** The same, for a model of two classes. */
    ModelInfo binary() {
        return classes.size() == 2 ? this : withClasses(classes.binary());
    }

    boolean isPositive(double score) {
        return positiveBit(score) == 1;
    }

    /** 1 if a score predicts the positive class, else 0: a sign bit, as a branch is slow on shuffled rows. */
    int positiveBit(double score) {
        double highestNegative = tieRule == TieRule.POSITIVE ? -Double.MIN_VALUE : 0;
        return (int) (Double.doubleToRawLongBits(highestNegative - score) >>> 63);
    }

    /** 1 if a score predicts another class than this target of ±1, else 0. */
    int wrongBit(double score, int target) {
        return positiveBit(score) ^ ((target + 1) >> 1);
    }

    int labelOf(double score) {
        return isPositive(score) ? classes.positiveLabel() : classes.negativeLabel();
    }

    /** The index of the best of the classes' scores, leaving one out; pass -1 to leave none out. */
    int best(double[] scores, int start, int without) {
        int best = -1;
        for (int k = 0; k < classes.size(); k++) {
            if (k != without && (best < 0 || isPositive(scores[start + k] - scores[start + best]))) {
                best = k;
            }
        }
        return best;
    }

    Rows rowsOf(Dataset data) {
        data.requireColumns(dimension, featureNames);
        return data.rows();
    }

    /** One checked row. */
    Rows rowOf(double[] features) {
        Checks.sameWidth(dimension, features.length);
        return new DenseRows(DMatrixRMaj.wrap(1, dimension, features));
    }
}
