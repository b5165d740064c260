package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.KernelValues;
import org.perceptron4j.core.internal.training.Form;

/** What both kernel models hold: the support rows, and for each weight vector their coefficients α·y and a bias. */
@SuppressWarnings("ArrayRecordComponent")
record Support(Kernel kernel, Dataset data, int[] rows, double[][] coefficients, double[] biases, int trainingSize) {
    static Support checked(
            ModelInfo info,
            Kernel kernel,
            Dataset data,
            int[] rows,
            double[][] coefficients,
            double[] biases,
            int trainingSize) {
        Checks.sameWidth(info.dimension(), data.dimension());
        require(
                rows.length == data.size() && Stream.of(coefficients).allMatch(each -> each.length == rows.length),
                "There are %d support rows; give a row number and an alpha for each",
                data.size());
        return new Support(
                Objects.requireNonNull(kernel, "kernel"),
                data,
                IntStream.of(rows)
                        .map(row -> Checks.index("Row", row, trainingSize))
                        .toArray(),
                Stream.of(coefficients)
                        .map(each -> Checks.finiteCopy("Alpha", each))
                        .toArray(double[][]::new),
                Checks.finiteCopy("Bias", biases),
                trainingSize);
    }

    static <M> Form<M> form(
            Kernel kernel, double[] biases, boolean learnsBias, Dataset data, Function<Support, M> model) {
        return Form.dual(
                valuesOf(kernel), biases, learnsBias, data.rows(), weights -> model.apply(of(kernel, data, weights)));
    }

    private static Support of(Kernel kernel, Dataset training, Weights[] weights) {
        var used = new BitSet();
        for (Weights vector : weights) {
            IntStream.range(0, training.size())
                    .filter(row -> vector.values()[row] != 0)
                    .forEach(used::set);
        }
        // A dataset cannot be empty, so before the first update row 0 stands in with α = 0.
        int[] rows = used.isEmpty() ? new int[1] : used.stream().toArray();
        double[][] coefficients = Stream.of(weights)
                .map(vector -> IntStream.of(rows)
                        .mapToDouble(row -> vector.values()[row])
                        .toArray())
                .toArray(double[][]::new);
        double[] biases = Stream.of(weights).mapToDouble(Weights::bias).toArray();
        return new Support(kernel, training.select(rows), rows, coefficients, biases, training.size());
    }

    static boolean isBuiltIn(Kernel kernel) {
        return kernel instanceof Kernel.Polynomial || kernel instanceof Kernel.Rbf;
    }

    private static KernelValues valuesOf(Kernel kernel) {
        return new KernelValues(
                kernel::apply,
                kernel instanceof Kernel.Polynomial p ? p::ofDot : null,
                kernel instanceof Kernel.Rbf r ? r::ofDistance : null);
    }

    /** For each row, and within that for each vector. */
    double[] scores(Rows scored) {
        return valuesOf(kernel).scores(data.rows(), coefficients, biases, scored);
    }

    long parameterCount() {
        return 2L * data.rows().stored() + (3L + biases.length) * rows.length;
    }
}
