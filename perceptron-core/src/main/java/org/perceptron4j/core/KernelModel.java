package org.perceptron4j.core;

import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.training.Form;

/** A model in dual form. The score of x is Σ α·y·K(row, x) over the support rows, plus the bias. Immutable. */
public final class KernelModel implements BinaryClassifier {
    private final ModelInfo info;
    private final Support support;

    private KernelModel(ModelInfo info, Support support) {
        this.info = info;
        this.support = support;
    }

    /** Rebuilds a model from the parts that the methods of the same names return. */
    public static KernelModel of(
            ModelInfo info,
            Kernel kernel,
            Dataset support,
            int[] supportRows,
            double[] supportAlphas,
            double bias,
            int trainingSize) {
        ModelInfo binary = info.binary();
        Support checked = Support.checked(
                info, kernel, support, supportRows, new double[][] {supportAlphas}, new double[] {bias}, trainingSize);
        var model = new KernelModel(binary, checked);
        checked.coefficients()[0] = model.timesTargets(checked.coefficients()[0]);
        return model;
    }

    static Form<KernelModel> form(ModelInfo info, Kernel kernel, double[] bias, boolean learnsBias, Dataset data) {
        return Support.form(kernel, bias, learnsBias, data, support -> new KernelModel(info, support));
    }

    private double[] timesTargets(double[] values) {
        int positive = classes().positiveLabel();
        return IntStream.range(0, values.length)
                .mapToDouble(i -> support().label(i) == positive ? values[i] : 0 - values[i])
                .toArray();
    }

    /** α for each training row: the sum of the steps taken on it. With a step of 1, its number of updates. */
    public double[] alphas() {
        double[] alphas = new double[trainingSize()];
        double[] supportAlphas = supportAlphas();
        for (int i = 0; i < supportAlphas.length; i++) {
            alphas[support.rows()[i]] = supportAlphas[i];
        }
        return alphas;
    }

    /** The bias b. */
    public double bias() {
        return support.biases()[0];
    }

    /** The kernel K. */
    public Kernel kernel() {
        return support.kernel();
    }

    /** The training rows with α above 0. If there are none, row 0 with α = 0. */
    public Dataset support() {
        return support.data();
    }

    /** Where each row of {@link #support()} stood in the training data. */
    public int[] supportRows() {
        return support.rows().clone();
    }

    /** α for each row of {@link #support()}. */
    public double[] supportAlphas() {
        return timesTargets(support.coefficients()[0]);
    }

    /** The number of training rows. */
    public int trainingSize() {
        return support.trainingSize();
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public double score(double... features) {
        return scores(info.rowOf(features))[0];
    }

    @Override
    public double[] scores(Dataset data) {
        return support.scores(info.rowsOf(data));
    }

    @Override
    public long parameterCount() {
        return support.parameterCount();
    }

    @Override
    public String toString() {
        return "b = " + Text.brief(bias()) + ", " + Text.count(support().size(), "support row");
    }
}
