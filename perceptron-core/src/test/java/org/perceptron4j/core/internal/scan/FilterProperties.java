package org.perceptron4j.core.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Weights;

/** Each filter by itself, on rows made to lie at the edge of its bound. */
class FilterProperties {
    @Property(tries = 200, seed = "1")
    void theCoarseCopyIsSureOnlyWhenRight(
            @ForAll @IntRange(min = 1, max = 300) int dimension,
            @ForAll @IntRange(min = -120, max = 120) int digits,
            @ForAll boolean withBias,
            @ForAll long seed) {
        var random = new Random(seed);
        double scale = Math.pow(10, digits);
        // Equal magnitudes make every rounding error point the same way.
        boolean even = random.nextBoolean();
        double[] w = random.doubles(dimension, -1, 1)
                .map(value -> even ? Math.signum(value) : value)
                .toArray();
        double[][] x = new double[200][];
        Arrays.setAll(x, row -> {
            double[] point = random.doubles(dimension, -1, 1).toArray();
            double offPlane = DenseRows.dot(point, 0, w) / DenseRows.dot(w, 0, w) * (1 - Math.pow(0.5, row % 20));
            return IntStream.range(0, dimension)
                    .mapToDouble(j -> scale * (row < 10 ? w[j] : point[j] - offPlane * w[j]))
                    .toArray();
        });
        DenseRows rows = DenseRows.copyOf(x);
        byte[] targets = new byte[200];
        IntStream.range(0, 200).forEach(row -> targets[row] = (byte) (random.nextBoolean() ? 1 : -1));
        // With a bias, the first rows lie exactly on the boundary.
        var weights = new Weights(withBias ? -rows.dot(0, w) : 0, w, true);
        double margin = random.nextBoolean() ? 0 : 0.01 * scale;

        var copy = new CoarseCopy(rows, targets, weights, margin);
        int sure = 0;
        for (int row = 0; row < 200; row++) {
            if (!Double.isNaN(copy.estimate(row))) {
                assertThat(Math.signum(targets[row] * copy.estimate(row) - margin))
                        .isEqualTo(Math.signum(targets[row] * weights.score(rows, row) - margin));
                sure++;
            }
        }
        assertThat(sure > 0 || Math.abs(digits) > 90).isTrue();
    }

    @Property(tries = 100, seed = "2")
    void theShortlistNeverHidesAMistake(
            @ForAll boolean withBias, @ForAll @IntRange(max = 2) int marginKind, @ForAll long seed) {
        var random = new Random(seed);
        double[][] x = Stream.generate(() -> random.doubles(2, -1, 1).toArray())
                .limit(1000)
                .toArray(double[][]::new);
        DenseRows rows = DenseRows.copyOf(x);
        var weights = new Weights(withBias ? 5 : 0, new double[] {30, -20}, withBias);
        byte[] targets = new byte[1000];
        IntStream.range(0, 1000).forEach(row -> targets[row] = (byte) Math.signum(weights.score(rows, row)));
        double margin = (withBias ? 1 : 0.01) * marginKind;

        var shortlist = new Shortlist(rows, targets, weights, margin);
        shortlist.passed(100_000);
        int hidden = 0;
        for (int step = 0; step < 300; step++) {
            shortlist.review();
            for (int row = 0; row < 1000; row++) {
                if (shortlist.next(Order.NATURAL, row, 1000) != row) {
                    assertThat(targets[row] * weights.score(rows, row) > margin).isTrue();
                    hidden++;
                }
            }
            weights.add(1, rows, random.nextInt(1000));
            shortlist.passed(3000);
        }
        assertThat(hidden).isPositive();
    }
}
