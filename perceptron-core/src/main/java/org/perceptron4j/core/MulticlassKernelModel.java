package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.training.Form;

/**
 * The dual form for many classes. A class's score of x is Σ coefficient·K(row, x) over the support rows, plus its bias,
 * and the highest wins as in a {@link MulticlassModel}. Immutable.
 */
public final class MulticlassKernelModel implements Classifier {
    private final ModelInfo info;
    private final Support support;

    private MulticlassKernelModel(ModelInfo info, Support support) {
        this.info = info;
        this.support = support;
    }

    /** Rebuilds a model from the parts that the methods of the same names return. */
    public static MulticlassKernelModel of(
            ModelInfo info,
            Kernel kernel,
            Dataset support,
            int[] supportRows,
            double[][] coefficients,
            double[] biases,
            int trainingSize) {
        int classes = info.classes().size();
        require(
                classes >= 2 && coefficients.length == classes && biases.length == classes,
                "There are %d classes; give at least two, and coefficients and a bias for each",
                classes);
        return new MulticlassKernelModel(
                info, Support.checked(info, kernel, support, supportRows, coefficients, biases, trainingSize));
    }

    static Form<MulticlassKernelModel> form(
            ModelInfo info, Kernel kernel, double[] biases, boolean learnsBias, Dataset data) {
        return Support.form(kernel, biases, learnsBias, data, support -> new MulticlassKernelModel(info, support));
    }

    /** The kernel K. */
    public Kernel kernel() {
        return support.kernel();
    }

    /** The training rows with a coefficient other than 0 for some class. If there are none, row 0. */
    public Dataset support() {
        return support.data();
    }

    /** Where each row of {@link #support()} stood in the training data. */
    public int[] supportRows() {
        return support.rows().clone();
    }

    /** α·y for each class, in the order of the labels, and each row of {@link #support()}. */
    public double[][] coefficients() {
        return Stream.of(support.coefficients()).map(double[]::clone).toArray(double[][]::new);
    }

    /** The bias of each class. */
    public double[] biases() {
        return support.biases().clone();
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
    public double[] scores(double... features) {
        return support.scores(info.rowOf(features).rows());
    }

    @Override
    public Predictions predictions(Dataset data) {
        return new Predictions(info, data, support.scores(info.rowsOf(data)));
    }

    @Override
    public long parameterCount() {
        return support.parameterCount();
    }

    @Override
    public String toString() {
        return classes().size() + " classes, " + Text.count(support().size(), "support row");
    }
}
