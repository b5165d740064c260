package org.perceptron4j.benchmarks;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.datasets.Blobs;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.SeparablePoints;

/** The rows that the jobs run on. Apart from the moons, features are uniform in [-1, 1]. */
final class Data {
    private Data() {}

    static Dataset moons(int rows) {
        return DoubleMoon.of(8, 3, -4).generate(rows, 1);
    }

    static Dataset flipped(int rows, int features, double share) {
        return SeparablePoints.of(features, 1e-9, 1).withLabelNoise(share).generate(rows, 1);
    }

    static Dataset gap(int rows, int features, double margin) {
        return SeparablePoints.of(features, margin, 1).generate(rows, 1);
    }

    static Dataset blobs(int classes, int rows, int features) {
        return Blobs.withRandomCentres(classes, features, 3 * Math.sqrt(features), 1)
                .generate(rows, 1);
    }

    /** Rows with so many random non-zeros, labelled by a hyperplane with 5% flipped. */
    static Dataset sparse(int rows, int features, int perRow) {
        var random = new Random(1);
        int[] columns = IntStream.range(0, rows)
                .flatMap(
                        row -> random.ints(0, features).distinct().limit(perRow).sorted())
                .toArray();
        int[] starts = IntStream.rangeClosed(0, rows).map(row -> row * perRow).toArray();
        Dataset unlabelled = Dataset.ofSparseRows(
                features, starts, columns, random.doubles(columns.length, -1, 1).toArray(), new int[rows]);
        int[] labels = SeparablePoints.of(features, 1, 1).separator().predict(unlabelled);
        return unlabelled.withLabels(IntStream.of(labels)
                .map(label -> random.nextDouble() < 0.05 ? -label : label)
                .toArray());
    }

    /** To six decimals, as measurements in files are. */
    static Dataset rounded(Dataset data) {
        DMatrixRMaj matrix = data.matrix();
        Arrays.setAll(matrix.data, i -> Math.rint(matrix.data[i] * 1e6) / 1e6);
        return Dataset.of(matrix, data.labels());
    }
}
