package org.perceptron4j.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Data with known answers. */
final class Cases {
    static final double[][] SQUARE = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    static final Dataset AND = Dataset.of(SQUARE, new int[] {-1, -1, -1, 1});
    static final Dataset XOR = Dataset.of(SQUARE, new int[] {-1, 1, 1, -1});
    static final Dataset LI_HANG = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, new int[] {1, 1, -1});
    static final Perceptron MISTAKE = Perceptron.classic().withTieRule(TieRule.MISTAKE);

    private Cases() {}

    /** [bias, w1, ...]. */
    static double[] flat(LinearModel model) {
        return DoubleStream.concat(DoubleStream.of(model.bias()), DoubleStream.of(model.weights()))
                .toArray();
    }

    static Dataset line(double negative, double positive) {
        return Dataset.of(new double[][] {{negative}, {positive}}, new int[] {-1, 1});
    }

    /** Noisy rows, half of whose values are 0, with labels from 0 up to {@code classes}. */
    static Dataset noisy(int size, int dimension, int classes, long seed) {
        var random = new Random(seed);
        double[][] x = new double[size][dimension];
        int[] labels = new int[size];
        for (int i = 0; i < size; i++) {
            labels[i] = i < classes ? i : random.nextInt(classes);
            Arrays.setAll(x[i], j -> random.nextBoolean() ? 0 : random.nextGaussian());
            x[i][labels[i] % dimension] += 1.5;
        }
        return Dataset.of(x, labels);
    }

    /** What slf4j-simple prints while the action runs. */
    static List<String> logOf(Runnable action) {
        PrintStream original = System.err;
        var captured = new ByteArrayOutputStream();
        System.setErr(new PrintStream(captured, true, UTF_8));
        try {
            action.run();
        } finally {
            System.setErr(original);
        }
        return captured.toString(UTF_8).lines().toList();
    }

    static long bytesAllocatedBy(Runnable action) {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        action.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        action.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    static Dataset read(String name) throws IOException {
        List<double[]> rows = Files.readAllLines(Path.of("../cases", name)).stream()
                .map(line -> Stream.of(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        return Dataset.of(
                rows.stream().map(row -> Arrays.copyOf(row, 2)).toArray(double[][]::new),
                rows.stream().mapToInt(row -> (int) row[2]).toArray());
    }
}
