package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every combination written out with a step of 2, sharing no code with the library. It keeps the whole state after each
 * visit, and takes each answer from its definition.
 */
final class PlainFamily implements Walk {
    private record Added(int row, int vector, double factor) {}

    boolean bias = true;
    double margin = Double.NaN;
    final List<Integer> updatedRows = new ArrayList<>();

    private final Combination kind;
    private final Dataset data;
    private final TieRule tie;
    private final int vectors;
    private final List<Added> added = new ArrayList<>();
    // A state is the number of additions made.
    private final List<Integer> afterEachVisit = new ArrayList<>();

    PlainFamily(Combination kind, Dataset data, TieRule tie) {
        this.kind = kind;
        this.data = data;
        this.tie = tie;
        this.vectors = kind.classes() == 2 ? 1 : data.classes().size();
    }

    @Override
    public boolean visit(int row, int epoch) {
        int before = added.size();
        double[] s = scores(before, data.features(row));
        int own = data.label(row);
        if (kind.task() == Variant.Task.ARGMAX) {
            int rival = best(s, own);
            boolean tieGoesWrong = tie == TieRule.POSITIVE ? rival > own : rival < own;
            double step = step(row, s[own] - s[rival], tieGoesWrong);
            if (step > 0) {
                added.add(new Added(row, own, step));
                added.add(new Added(row, rival, -step));
            }
        } else if (kind.task() == Variant.Task.ALL_RIVALS) {
            for (int k = 0; k < vectors; k++) {
                double lead = s[own] - s[k == own ? best(s, own) : k];
                if (lead <= (Double.isNaN(margin) ? 0 : margin)) {
                    added.add(new Added(row, k, (k == own ? 2 : -2) * data.sampleWeight(row)));
                }
            }
        } else {
            for (int k = 0; k < vectors; k++) {
                int y = own == (vectors == 1 ? 1 : k) ? 1 : -1;
                double step = step(row, y * s[k], sign(0) != y);
                if (step > 0) {
                    added.add(new Added(row, k, y * step));
                }
            }
        }
        afterEachVisit.add(added.size());
        return added.size() > before && updatedRows.add(row);
    }

    private double step(int row, double agreement, boolean tieGoesWrong) {
        boolean atTie = tie == TieRule.MISTAKE || tie == TieRule.HALF_STEP || tieGoesWrong;
        boolean mistake = Double.isNaN(margin) ? agreement < 0 || agreement == 0 && atTie : agreement <= margin;
        return !mistake ? 0 : data.sampleWeight(row) * (agreement == 0 && tie == TieRule.HALF_STEP ? 1 : 2);
    }

    private double[] scores(int state, double[] x) {
        double[][] w = new double[vectors][x.length + 1];
        double[][] alphas = new double[vectors][data.size()];
        for (Added one : added.subList(0, state)) {
            w[one.vector][0] += bias ? one.factor : 0;
            alphas[one.vector][one.row] += one.factor;
            for (int j = 0; j < x.length; j++) {
                w[one.vector][j + 1] += one.factor * data.feature(one.row, j);
            }
        }
        double[] kernelSums = new double[vectors];
        for (int i = 0; kind.kernel() != null && i < data.size(); i++) {
            double dot = 0;
            double distance = 0;
            for (int j = 0; j < x.length; j++) {
                dot += data.feature(i, j) * x[j];
                distance += (data.feature(i, j) - x[j]) * (data.feature(i, j) - x[j]);
            }
            double value =
                    kind.kernel() instanceof Kernel.Rbf ? StrictMath.exp(-0.5 * distance) : (dot + 1) * (dot + 1);
            for (int k = 0; k < vectors; k++) {
                kernelSums[k] += alphas[k][i] * value;
            }
        }
        return IntStream.range(0, vectors)
                .mapToDouble(k -> kind.kernel() == null ? PlainLoop.score(w[k], x) : kernelSums[k] + w[k][0])
                .toArray();
    }

    /** The score of each class under the chosen answer. */
    double[] answer(double[] x) {
        double[] s = switch (kind.answer()) {
            case LAST -> scores(added.size(), x);
            case POCKET -> scores(pocket(), x);
            case AVERAGED ->
                DoubleStream.of(sumOverVisits(x, each -> each))
                        .map(sum -> sum / afterEachVisit.size())
                        .toArray();
            case VOTED -> sumOverVisits(x, this::votes);
        };
        return vectors == 1 ? new double[] {-s[0], s[0]} : s;
    }

    private double[] sumOverVisits(double[] x, UnaryOperator<double[]> term) {
        double[] sums = new double[vectors];
        var known = new HashMap<Integer, double[]>();
        for (int state : afterEachVisit) {
            double[] terms = known.computeIfAbsent(state, unused -> term.apply(scores(state, x)));
            Arrays.setAll(sums, k -> sums[k] + terms[k]);
        }
        return sums;
    }

    private double[] votes(double[] s) {
        return IntStream.range(0, vectors)
                .mapToDouble(k -> kind.task() == Variant.Task.TWO_CLASSES || kind.task() == Variant.Task.ONE_VS_REST
                        ? sign(s[k])
                        : k == best(s, -1) ? 1 : -1)
                .toArray();
    }

    private int pocketState = -1;

    private int pocket() {
        if (pocketState < 0) {
            double fewest = Double.POSITIVE_INFINITY;
            for (int state : Stream.concat(Stream.of(0), afterEachVisit.stream())
                    .distinct()
                    .toList()) {
                double errors = 0;
                for (int row = 0; row < data.size(); row++) {
                    double[] s = scores(state, data.features(row));
                    int predicted = vectors == 1 ? (sign(s[0]) + 1) / 2 : best(s, -1);
                    errors += predicted == data.label(row) ? 0 : data.sampleWeight(row);
                }
                pocketState = errors < fewest ? state : pocketState;
                fewest = Math.min(fewest, errors);
            }
        }
        return pocketState;
    }

    private int sign(double score) {
        return score > 0 || score == 0 && tie == TieRule.POSITIVE ? 1 : -1;
    }

    private int best(double[] s, int without) {
        return IntStream.range(0, s.length)
                .filter(k -> k != without)
                .reduce((a, b) -> s[b] > s[a] || s[b] == s[a] && tie == TieRule.POSITIVE ? b : a)
                .orElseThrow();
    }
}
