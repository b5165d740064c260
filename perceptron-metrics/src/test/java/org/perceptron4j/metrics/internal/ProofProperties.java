package org.perceptron4j.metrics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;

/** The checks behind a verdict, fed with suggestions that no search would make. */
class ProofProperties {
    private static Points grid(int size, int dimension, Random random) {
        var matrix = new DMatrixRMaj(size, dimension);
        Arrays.setAll(matrix.data, i -> (random.nextInt(9) - 4) / 4.0);
        return new Points(Dataset.of(matrix, random.ints(size, 0, 2).toArray()), true);
    }

    private static boolean separates(Rows rows, double[] w) {
        return IntStream.range(0, rows.size()).allMatch(row -> rows.dot(row, w) > 0);
    }

    /** Either answer is checked by other means: a separator on each row, and a conflict by 20,000 perceptron updates. */
    @Property(tries = 300, seed = "1")
    void theSimplexIsRightFromAnyStart(@ForAll @IntRange(min = 1, max = 4) int dimension, @ForAll long seed) {
        var random = new Random(seed);
        Rows rows = grid(2 + random.nextInt(3 * dimension), dimension, random).rows;
        int[] start = random.ints(random.nextInt(rows.size()), 0, rows.size())
                .distinct()
                .toArray();
        ExactSimplex.Outcome outcome = ExactSimplex.solve(rows, start);
        if (outcome.separator().length > 0) {
            assertThat(separates(rows, outcome.separator())).isTrue();
        } else {
            Dataset conflict =
                    Dataset.of(rows.select(outcome.conflict()).toDense().matrix(), new int[outcome.conflict().length]);
            assertThat(Perceptron.classic()
                            .withTieRule(TieRule.MISTAKE)
                            .withoutBias()
                            .withEpochs(20_000)
                            .withMaxUpdates(20_000)
                            .fit(conflict)
                            .converged())
                    .isFalse();
        }
    }

    @Property(tries = 500, seed = "2")
    void aSuggestedConflictIsAcceptedExactlyWhenItIsOne(
            @ForAll @IntRange(min = 1, max = 3) int dimension, @ForAll long seed) {
        Points points = grid(dimension + 2, dimension, new Random(seed));
        int[] all = IntStream.range(0, points.size()).toArray();
        int[] conflict = ExactSimplex.solve(points.rows, new int[0]).conflict();
        var certificate = new Certificate(points);
        certificate.offerConflict(all);
        assertThat(certificate.hasConflict()).isEqualTo(conflict.length > 0);
        if (points.dimension() == dimension + 1) {
            assertThat(Equations.havePositiveSolution(points.rows)).isEqualTo(conflict.length == all.length);
        }
    }

    /** The last row lies within rounding of an edge of the triangle, on one side or the other. */
    @Property(tries = 500, seed = "3")
    void roundingNeverProvesWhatIsFalse(@ForAll long seed) {
        var random = new Random(seed);
        double[] a = random.doubles(2).toArray();
        double[] b = random.doubles(2).toArray();
        double[][] x = {a, b, {5, -5}, {0.3 * a[0] + 0.7 * b[0], 0.3 * a[1] + 0.7 * b[1]}};
        var points = new Points(Dataset.of(x, new int[] {1, 1, 1, -1}), true);
        boolean inside = ExactSimplex.solve(points.rows, new int[0]).conflict().length > 0;
        assertThat(Equations.havePositiveSolution(points.rows) && !inside).isFalse();

        var certificate = new Certificate(points);
        double[] edge = {a[1] - b[1], b[0] - a[0], a[0] * b[1] - a[1] * b[0] + 1e-17};
        certificate.offerSeparator(edge);
        certificate.offerSeparator(DoubleStream.of(edge).map(value -> -value).toArray());
        assertThat(certificate.isSeparable()).isFalse();
    }

    @Test
    void onlyExactDependenceDropsAColumn() {
        Rows nearlyTriple = DenseRows.copyOf(new double[][] {{1, 1.0 / 3, 2}, {3, 1, 6}});
        assertThat(Equations.distinct(nearlyTriple, new int[] {0, 1}, 3)
                        .orElseThrow()
                        .dimension())
                .isEqualTo(2);
        Rows sameQuotients = DenseRows.copyOf(new double[][] {{3, 1}, {1, 1.0 / 3}});
        assertThat(Equations.distinct(sameQuotients, new int[] {0, 1}, 2)
                        .orElseThrow()
                        .dimension())
                .isEqualTo(2);

        double[][] x = new Random(1)
                .doubles(20)
                .mapToObj(v -> new double[] {v + v * v, v, v * v})
                .toArray(double[][]::new);
        assertThat(DependentColumns.of(DenseRows.copyOf(x)))
                .extracting(result -> result.rows().dimension(), DependentColumns.Result::exactColumns)
                .containsExactly(3, 2);
        double[][] whole = IntStream.range(1, 20)
                .mapToObj(v -> new double[] {v + 2 * v * v, v, v * v})
                .toArray(double[][]::new);
        assertThat(DependentColumns.of(DenseRows.copyOf(whole)).rows().dimension())
                .isEqualTo(2);
    }
}
