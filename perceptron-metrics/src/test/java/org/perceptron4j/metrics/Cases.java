package org.perceptron4j.metrics;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;

/** Data with known answers. */
final class Cases {
    private static final double[][] SQUARE = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    static final Dataset AND = Dataset.of(SQUARE, new int[] {-1, -1, -1, 1});
    static final Dataset XOR = AND.withLabels(-1, 1, 1, -1);
    static final Perceptron MISTAKE = Perceptron.classic().withTieRule(TieRule.MISTAKE);

    private Cases() {}

    static Dataset moons() throws IOException {
        List<String[]> rows = Files.readAllLines(Path.of("../cases/moons-d-4.csv")).stream()
                .map(line -> line.split(","))
                .toList();
        double[][] x = rows.stream()
                .map(row -> Stream.of(row[0], row[1])
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        return Dataset.of(x, rows.stream().map(row -> row[2]).toArray(String[]::new));
    }

    static Dataset of(int size, Supplier<double[]> row, Predicate<double[]> isPositive) {
        double[][] x = Stream.generate(row).limit(size).toArray(double[][]::new);
        return Dataset.of(
                x, Stream.of(x).mapToInt(one -> isPositive.test(one) ? 1 : -1).toArray());
    }
}
