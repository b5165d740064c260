package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;

/** A model in dual form. The score of x is Σ α·y·K(row, x) over the support rows, plus the bias. Immutable. */
public final class KernelModel implements BinaryClassifier {
    private final ModelInfo info;
    private final Kernel kernel;
    private final Dataset support;
    private final int[] supportRows;
    private final double[] supportAlphas;
    private final double[] coefficients;
    private final double bias;
    private final int trainingSize;

    private KernelModel(
            ModelInfo info,
            Kernel kernel,
            Dataset support,
            int[] supportRows,
            double[] supportAlphas,
            double bias,
            int trainingSize) {
        this.info = info.binary();
        this.kernel = Objects.requireNonNull(kernel, "kernel");
        this.support = support;
        this.supportRows = supportRows;
        this.supportAlphas = supportAlphas;
        this.bias = bias;
        this.trainingSize = trainingSize;
        int positive = this.info.classes().positiveLabel();
        this.coefficients = new double[support.size()];
        Arrays.setAll(coefficients, i -> support.label(i) == positive ? supportAlphas[i] : -supportAlphas[i]);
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
        Checks.sameWidth(info.dimension(), support.dimension());
        require(
                supportRows.length == support.size() && supportAlphas.length == support.size(),
                "There are %d support rows, %d row numbers and %d alphas; give as many of each",
                support.size(),
                supportRows.length,
                supportAlphas.length);
        int[] rows = IntStream.of(supportRows)
                .map(row -> Checks.index("Row", row, trainingSize))
                .toArray();
        return new KernelModel(
                info,
                kernel,
                support,
                rows,
                Checks.finiteCopy("Alpha", supportAlphas),
                Checks.finite("The bias", bias),
                trainingSize);
    }

    /** α for each training row: the sum of the steps taken on it. With a step of 1, its number of updates. */
    public double[] alphas() {
        double[] alphas = new double[trainingSize];
        for (int i = 0; i < supportRows.length; i++) {
            alphas[supportRows[i]] = supportAlphas[i];
        }
        return alphas;
    }

    /** The bias b. */
    public double bias() {
        return bias;
    }

    /** The kernel K. */
    public Kernel kernel() {
        return kernel;
    }

    /** The training rows with α above 0. If there are none, row 0 with α = 0. */
    public Dataset support() {
        return support;
    }

    /** Where each row of {@link #support()} stood in the training data. */
    public int[] supportRows() {
        return supportRows.clone();
    }

    /** α for each row of {@link #support()}. */
    public double[] supportAlphas() {
        return supportAlphas.clone();
    }

    /** The number of training rows. */
    public int trainingSize() {
        return trainingSize;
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
        return scores(info.rowsOf(data));
    }

    private double[] scores(Rows rows) {
        double[] scores = new double[rows.size()];
        Parallel.ranges(rows.size(), KernelValues.work(kernel, support.rows(), rows.size()), (from, to) -> {
            double[] x = new double[dimension()];
            double[] values = new double[support.size()];
            for (int row = from; row < to; row++) {
                KernelValues.fill(kernel, support.rows(), 0, values.length, rows.copy(row, x), values);
                scores[row] = Scoring.checked(DenseRows.dot(values, 0, coefficients) + bias, row);
            }
        });
        return scores;
    }

    @Override
    public long parameterCount() {
        return 2L * support.rows().stored() + 4L * support.size();
    }

    @Override
    public String toString() {
        return "b = " + Text.brief(bias) + ", " + Text.count(support.size(), "support row");
    }
}
