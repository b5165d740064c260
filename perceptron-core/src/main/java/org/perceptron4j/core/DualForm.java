package org.perceptron4j.core;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.scan.Order;

/**
 * The perceptron in its dual form: w = Σ α·y·x is never formed, and an update raises one α. Each row's score is kept
 * up to date, so a visit is a look-up and an update costs one column of the kernel matrix.
 */
final class DualForm implements Trainee<KernelModel> {
    private static final int CACHED_VALUES = 4_000_000;

    private final Dataset data;
    private final byte[] targets;
    private final Kernel kernel;
    private final ModelInfo info;
    private final Rule rule;
    private final boolean hasBias;
    private final double[] alphas;
    private final double[] sums;
    private final Map<Integer, double[]> cachedColumns = new HashMap<>();
    private double bias;

    DualForm(Dataset data, Settings settings, Kernel kernel) {
        String name = KernelValues.isBuiltIn(kernel) ? kernel.toString() : "custom";
        this.data = data;
        this.targets = data.targets();
        this.kernel = kernel;
        this.info = ModelInfo.trained(data, data.classes().binary(), settings, "kernel " + name);
        this.rule = new Rule(
                settings, settings.rowWeights(data), row -> kernel.apply(data.features(row), data.features(row)));
        this.hasBias = settings.hasBias;
        this.bias = settings.initialWeights(data.dimension()).bias();
        this.alphas = new double[data.size()];
        this.sums = new double[data.size()];
    }

    @Override
    public int findMistake(Order order, int from, int to) {
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            if (rule.test().fails(sums[row] + bias, targets[row], row)) {
                return position;
            }
        }
        return to;
    }

    @Override
    public double correct(int row, double epochStep, long visit) {
        double step = rule.step(epochStep, row, targets[row] * (sums[row] + bias));
        double factor = step * targets[row];
        double[] column = column(row);
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * column[i];
        }
        alphas[row] += step;
        bias += hasBias ? factor : 0;
        Scoring.checked(alphas[row] + sums[row] + bias, row);
        return step;
    }

    private double[] column(int row) {
        double[] cached = cachedColumns.get(row);
        if (cached != null) {
            return cached;
        }
        double[] column = new double[data.size()];
        double[] x = data.features(row);
        Rows rows = data.rows();
        Parallel.ranges(
                rows.size(),
                KernelValues.work(kernel, rows, 1),
                (from, to) -> KernelValues.fill(kernel, rows, from, to, x, column));
        if (cachedColumns.size() < CACHED_VALUES / column.length) {
            cachedColumns.put(row, column);
        }
        return column;
    }

    @Override
    public KernelModel current(long visits) {
        int[] support =
                IntStream.range(0, alphas.length).filter(row -> alphas[row] > 0).toArray();
        // A dataset cannot be empty, so before the first update row 0 stands in with α = 0.
        int[] rows = support.length == 0 ? new int[1] : support;
        double[] supportAlphas =
                IntStream.of(rows).mapToDouble(row -> alphas[row]).toArray();
        return KernelModel.of(info, kernel, data.select(rows), rows, supportAlphas, bias, data.size());
    }

    @Override
    public boolean returnsCurrent() {
        // The model sums by row and training by update, so a score very near 0 may round differently.
        return false;
    }
}
