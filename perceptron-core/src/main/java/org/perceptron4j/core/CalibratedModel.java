package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Platt;
import org.perceptron4j.core.internal.rows.Scoring;

/**
 * A model whose scores are turned into probabilities. Each class's score here is slope·s + intercept of the inner
 * model's score s, and the probabilities are their softmax. With two classes there is one such line, which gives the log-odds. Made by
 * {@link Learner#calibrated}. Immutable.
 *
 * @param <M> the type of the inner model
 */
public final class CalibratedModel<M extends Classifier> implements Classifier {
    private final M model;
    private final ModelInfo info;
    private final double[] slopes;
    private final double[] intercepts;

    private CalibratedModel(M model, double[] slopes, double[] intercepts) {
        this.model = model;
        this.info = model.info().calibrated();
        this.slopes = slopes;
        this.intercepts = intercepts;
    }

    /** Rebuilds a model from the parts that the methods of the same names return. */
    public static <M extends Classifier> CalibratedModel<M> of(M model, double[] slopes, double[] intercepts) {
        int lines = lines(model.classes());
        require(slopes.length == lines && intercepts.length == lines, "Give %d slopes and as many intercepts", lines);
        return new CalibratedModel<>(
                model, Checks.finiteCopy("Slope", slopes), Checks.finiteCopy("Intercept", intercepts));
    }

    static int lines(Classes classes) {
        return classes.size() == 2 ? 1 : classes.size();
    }

    /** The score that a line takes. */
    static double input(Predictions inner, Classes classes, int row, int line) {
        return classes.size() > 2
                ? inner.score(row, classes.labelAt(line))
                : inner.score(row, classes.positiveLabel()) / 2 - inner.score(row, classes.negativeLabel()) / 2;
    }

    /** The inner model. */
    public M model() {
        return model;
    }

    /** The slope of each line. */
    public double[] slopes() {
        return slopes.clone();
    }

    /** The intercept of each line. */
    public double[] intercepts() {
        return intercepts.clone();
    }

    /** The probability of each class for one row, in the order of the labels. */
    public double[] probabilities(double... features) {
        return Platt.probabilities(scores(features));
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public double[] scores(double... features) {
        return predictions(info.rowOf(features)).scores(0);
    }

    @Override
    public int predict(double... features) {
        return predictions(info.rowOf(features)).label(0);
    }

    @Override
    public Predictions predictions(Dataset data) {
        Predictions inner = model.predictions(data);
        double[] logOdds = new double[Checks.cells(data.size(), slopes.length)];
        for (int i = 0; i < logOdds.length; i++) {
            int row = i / slopes.length;
            int line = i % slopes.length;
            logOdds[i] = Scoring.checked(slopes[line] * input(inner, classes(), row, line) + intercepts[line], row);
        }
        return new Predictions(info, data, logOdds);
    }

    @Override
    public LinearModel hyperplane(int label) {
        LinearModel own = model.hyperplane(label);
        if (slopes.length > 1) {
            int line = classes().indexOf(label);
            return own.combined(slopes[line], own, 0, intercepts[line]);
        }
        boolean positive = label == classes().positiveLabel();
        LinearModel other = model.hyperplane(
                positive ? classes().negativeLabel() : classes().positiveLabel());
        return own.combined(slopes[0] / 2, other, -slopes[0] / 2, positive ? intercepts[0] : -intercepts[0]);
    }

    @Override
    public Classifier unscaled() {
        return model.unscaled().equals(model) ? this : new CalibratedModel<>(model.unscaled(), slopes, intercepts);
    }

    @Override
    public Dataset transform(Dataset data) {
        return model.transform(data);
    }

    @Override
    public boolean isLinear() {
        return model.isLinear();
    }

    @Override
    public long parameterCount() {
        return model.parameterCount();
    }

    @Override
    public long operationsPerRow() {
        return model.operationsPerRow();
    }

    @Override
    public String toString() {
        return model + " (calibrated)";
    }
}
