package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The rule written out on arrays, sharing no code with the library. Weights are [bias, w1, ...]. */
final class PlainLoop implements Walk {
    TieRule tie = TieRule.NEGATIVE;
    IntToDoubleFunction step = epoch -> 1;
    IntToDoubleFunction rowWeight = row -> 1;
    boolean bias = true;
    double margin = Double.NaN;
    double[] w;
    final List<Integer> updatedRows = new ArrayList<>();
    Consumer<double[]> afterVisit = weights -> {};

    private final double[][] x;
    private final int[] y;

    PlainLoop(Dataset data) {
        x = IntStream.range(0, data.size()).mapToObj(data::features).toArray(double[][]::new);
        y = IntStream.of(data.labels()).map(label -> label == 1 ? 1 : -1).toArray();
        w = new double[data.dimension() + 1];
    }

    static double score(double[] w, double[] row) {
        double sum = 0;
        for (int j = 0; j < row.length; j++) {
            sum += w[j + 1] * row[j];
        }
        return sum + w[0];
    }

    boolean isMistake(int i) {
        double score = score(w, x[i]);
        if (!Double.isNaN(margin)) {
            return y[i] * score <= margin;
        }
        return switch (tie) {
            case NEGATIVE -> (score > 0 ? 1 : -1) != y[i];
            case POSITIVE -> (score >= 0 ? 1 : -1) != y[i];
            case MISTAKE, HALF_STEP -> y[i] * score <= 0;
        };
    }

    @Override
    public boolean visit(int i, int epoch) {
        boolean mistake = isMistake(i);
        if (mistake) {
            double size = step.applyAsDouble(epoch) * rowWeight.applyAsDouble(i);
            if (tie == TieRule.HALF_STEP && score(w, x[i]) == 0) {
                size /= 2;
            }
            for (int j = 0; j < x[i].length; j++) {
                w[j + 1] += size * y[i] * x[i][j];
            }
            w[0] += bias ? size * y[i] : 0;
            updatedRows.add(i);
        }
        afterVisit.accept(w);
        return mistake;
    }

    PlainLoop run(int epochs) {
        run(epochs, () -> IntStream.range(0, x.length).toArray());
        return this;
    }
}
