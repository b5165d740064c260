package org.perceptron4j.core;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.training.Form;

/** A hyperplane. The score of x is w1·x1 + ... + wd·xd, summed left to right, plus the bias. Immutable. */
public final class LinearModel implements BinaryClassifier {
    private final ModelInfo info;
    private final DMatrixRMaj weights;
    private final double bias;

    private LinearModel(ModelInfo info, double bias, DMatrixRMaj weights) {
        this.info = info.binary();
        this.bias = bias;
        this.weights = weights;
    }

    /** Takes over the one vector, which nobody may change afterwards. */
    LinearModel(ModelInfo info, Weights... fixed) {
        this(info, fixed[0].bias(), fixed[0].vector());
    }

    /** Each vector by itself, predicting -1 and +1. */
    static List<LinearModel> listOf(ModelInfo info, Weights[] fixed) {
        ModelInfo ofOne = info.ofOneVector();
        return Stream.of(fixed).map(vector -> new LinearModel(ofOne, vector)).toList();
    }

    static Weights[] weightsOf(List<LinearModel> models, boolean learnsBias) {
        return models.stream()
                .map(model -> new Weights(model.bias, model.weights.data, learnsBias))
                .toArray(Weights[]::new);
    }

    static Form<LinearModel> form(ModelInfo info, Weights[] start, Dataset data) {
        return Form.primal(start, data.rows(), weights -> new LinearModel(info, weights));
    }

    /** A model with these weights that predicts -1 and +1, such as a true boundary. */
    public static LinearModel of(double bias, double... weights) {
        return of(ModelInfo.of(weights.length, Classes.SIGNS, List.of(), TieRule.NEGATIVE, Map.of()), bias, weights);
    }

    /** A model with these weights, and the classes and names of {@code info}. */
    public static LinearModel of(ModelInfo info, double bias, double... weights) {
        Checks.sameWidth(info.dimension(), weights.length);
        return new LinearModel(
                info,
                Checks.finite("The bias", bias),
                DMatrixRMaj.wrap(weights.length, 1, Checks.finiteCopy("Weight", weights)));
    }

    /** The same hyperplane, predicting these two classes. */
    public LinearModel withClasses(Classes classes) {
        return new LinearModel(info.withClasses(classes), bias, weights);
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    /** A copy of the weights, without the bias. */
    public double[] weights() {
        return weights.data.clone();
    }

    /** A copy of the weights, without the bias, as an EJML column vector. */
    public DMatrixRMaj weightVector() {
        return weights.copy();
    }

    /** The live array, for reading only. */
    double[] liveWeights() {
        return weights.data;
    }

    /** The live vector, for scoring only. */
    Weights fixedWeights() {
        return Weights.fixed(weights, bias);
    }

    /** The bias b. */
    public double bias() {
        return bias;
    }

    @Override
    public double score(double... features) {
        Checks.sameWidth(weights.numRows, features.length);
        double score = VectorVectorMult_DDRM.innerProd(DMatrixRMaj.wrap(features.length, 1, features), weights) + bias;
        if (!Double.isFinite(score)) {
            // A bad feature always spoils the score, so only now is it worth looking for one.
            Checks.finiteCopy("Feature", features);
        }
        return Scoring.checked(score, 0);
    }

    @Override
    public double[] scores(Dataset data) {
        Rows rows = info.rowsOf(data);
        double[] scores = new double[rows.size()];
        Scoring.all(
                rows, weights.data, bias, (first, block, count) -> System.arraycopy(block, 0, scores, first, count));
        return scores;
    }

    @Override
    public int[] predict(Dataset data) {
        int[] labels = new int[data.size()];
        int negative = classes().negativeLabel();
        int toPositive = classes().positiveLabel() - negative;

        Scoring.all(info.rowsOf(data), weights.data, bias, (first, block, count) -> {
            for (int i = 0; i < count; i++) {
                labels[first + i] = negative + info.ties.positiveBit(block[i]) * toPositive;
            }
        });
        return labels;
    }

    @Override
    public LinearModel hyperplane(int label) {
        classes().indexOf(label);
        return label == classes().positiveLabel() ? this : combined(-1, this, 0, 0);
    }

    /** So much of this one and so much of another, with a shift of the bias. It predicts -1 and +1. */
    LinearModel combined(double share, LinearModel other, double otherShare, double shift) {
        DMatrixRMaj sum = CommonOps_DDRM.add(share, weights, otherShare, other.weights, null);
        return new LinearModel(info.ofOneVector(), share * bias + otherShare * other.bias + shift, sum);
    }

    @Override
    public boolean isLinear() {
        return true;
    }

    /** Models are equal when they have the same weights, bias and classes, and break ties alike. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LinearModel that
                && Double.compare(bias, that.bias) == 0
                && Arrays.equals(weights.data, that.weights.data)
                && classes().equals(that.classes())
                && info.ties.equals(that.info.ties);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(weights.data) + Double.hashCode(bias);
    }

    @Override
    public String toString() {
        return "b = " + Text.brief(bias) + ", w = " + Text.list(dimension(), j -> Text.brief(weights.get(j)));
    }
}
