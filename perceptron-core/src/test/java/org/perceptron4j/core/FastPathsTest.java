package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.internal.rows.Loops;

/** Data large enough for the faster ways of scoring, which must all give the bits of the plain ones. */
class FastPathsTest {
    private static Dataset data(long seed, int size, int dimension, int classes, double filled) {
        var random = new Random(seed);
        double[][] x = new double[size][dimension];
        int[] y = new int[size];
        for (int i = 0; i < size; i++) {
            int label = random.nextInt(classes);
            // Tenths make near ties, which show any change in the order of a sum.
            Arrays.setAll(
                    x[i],
                    j -> random.nextDouble() > filled
                            ? -0.0
                            : (random.nextInt(19) - (j % classes == label ? 4 : 9)) / 10.0);
            y[i] = label;
        }
        return Dataset.of(x, y);
    }

    @ParameterizedTest
    @CsvSource({"3, 0.1", "7, 0.25", "17, 0.2", "4, 1"})
    void manyClassesEndOnThePlainLoopsWeights(int classes, double filled) {
        Dataset data = data(classes, 2500, 45, classes, filled);
        double[][] w = new double[classes][data.dimension() + 1];
        for (int visit = 0; visit < 3 * data.size(); visit++) {
            double[] x = data.features(visit % data.size());
            for (int k = 0; k < classes; k++) {
                int y = data.label(visit % data.size()) == k ? 1 : -1;
                boolean isMistake = y * PlainLoop.score(w[k], x) <= 0;
                for (int j = 0; isMistake && j <= x.length; j++) {
                    w[k][j] += y * 0.3 * (j == 0 ? 1 : x[j - 1]);
                }
            }
        }
        var learner = Perceptron.classic(0.3)
                .withTieRule(TieRule.MISTAKE)
                .withEpochs(3)
                .oneVsRest();
        for (Dataset stored : List.of(data, data.toSparse())) {
            MulticlassModel model = learner.fit(stored).model();
            assertThat(model.hyperplanes().stream().map(Cases::flat).toArray(double[][]::new))
                    .isDeepEqualTo(w);
            Predictions all = model.predictions(stored);
            for (int row = 0; row < data.size(); row += 7) {
                double[] x = data.features(row);
                assertThat(all.scores(row))
                        .isEqualTo(Stream.of(w)
                                .mapToDouble(each -> PlainLoop.score(each, x))
                                .toArray());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2, false, false", "2, true, false", "3, false, false", "3, true, false", "2, false, true"})
    void thePocketHoldsTheFirstWeightsWithTheFewestErrors(int classes, boolean weighted, boolean dual) {
        Dataset plain = data(5, 400, 4, classes, 1);
        Dataset data = weighted
                ? plain.withSampleWeights(new Random(1).doubles(400, 0.5, 2).toArray())
                : plain;
        Perceptron p = Perceptron.classic().withEpochs(dual ? 3 : 25).withOrder(VisitOrder.shuffledEachEpoch(1));
        PerceptronLearner<?> learner = dual ? p.kernel(Kernel.rbf(1)) : classes == 2 ? p : p.multiclass();
        var seen = new ArrayList<Classifier>();
        learner.fit(data, TrainingListener.eachUpdate(update -> seen.add(update.after())));
        ToDoubleFunction<Classifier> errors = model -> IntStream.range(0, data.size())
                .filter(row -> model.predict(data.features(row)) != data.label(row))
                .mapToDouble(data::sampleWeight)
                .reduce(0, Double::sum);
        double[] all = seen.stream().mapToDouble(errors).toArray();
        int best = IntStream.range(0, all.length)
                .reduce((a, b) -> all[b] < all[a] ? b : a)
                .orElseThrow();

        assertThat(best).as("late enough for the suspects").isGreaterThan(100);
        assertThat(learner.pocket().fit(data).model().predictions(data).allScores())
                .isEqualTo(seen.get(best).predictions(data).allScores());
    }

    @Test
    void aKernelUpdatesOnlyRowsThatItsModelPutsWithinTheMargin() {
        Dataset data = Dataset.of(new double[][] {{-2, 1}, {0, 1}, {2, 2}, {2, -1}, {1, 1}}, new int[] {0, 1, 0, 1, 0});
        var agreements = new ArrayList<Double>();
        Perceptron.classic(0.1)
                .withMargin(1)
                .withEpochs(20)
                .kernel(Kernel.linear())
                .fit(
                        data,
                        TrainingListener.<KernelModel>eachUpdate(u ->
                                agreements.add(data.target(u.row()) * u.before().score(data.features(u.row())))));
        assertThat(agreements).hasSizeGreaterThan(18).allMatch(agreement -> agreement <= 1);
    }

    @Test
    void aHugeBiasBesideTinyRowsIsNoOverflow() {
        var random = new Random(1);
        double[][] x = Stream.generate(
                        () -> random.doubles(300, -1e-100, 1e-100).toArray())
                .limit(8000)
                .toArray(double[][]::new);
        Dataset data = Dataset.of(
                x, IntStream.range(0, 8000).map(row -> Math.min(row, 1)).toArray());
        assertThat(Perceptron.classic()
                        .withInitialWeights(1e105, new double[300])
                        .withEpochs(10)
                        .fit(data)
                        .updates())
                .isEqualTo(10);
    }

    @Test
    void anRbfKernelOnSparseRowsGivesTheBitsOfItsFormula() {
        Dataset data = data(1, 150, 200, 2, 0.03).toSparse();
        Kernel rbf = Kernel.rbf(0.7);
        Perceptron p = Perceptron.passiveAggressive(1).withEpochs(2);
        assertThat(p.kernel(rbf).fit(data).model().scores(data))
                .isEqualTo(p.kernel(rbf::apply).fit(data).model().scores(data));
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64})
    void theVectorApiGivesTheSameBits(int vectorBytes) throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-XX:MaxVectorSize=" + vectorBytes,
                        "-cp",
                        System.getProperty("java.class.path"),
                        FastPathsTest.class.getName())
                .redirectErrorStream(true)
                .start();
        List<String> plain = runs();
        List<String> lines = other.inputReader().lines().toList();
        assertThat(other.waitFor()).as(lines.toString()).isZero();

        assertThat(Loops.FASTEST.usesVectors()).isFalse();
        assertThat(lines).containsSubsequence(plain);
    }

    /** The other JVM's side. */
    public static void main(String[] args) {
        assertThat(Loops.FASTEST.usesVectors())
                .isEqualTo(jdk.incubator.vector.IntVector.SPECIES_PREFERRED.vectorBitSize() >= 256);
        runs().forEach(System.out::println);
    }

    private static List<String> runs() {
        var lines = new ArrayList<String>();
        var random = new Random(1);
        for (int i = 0; i < 96; i++) {
            int size = 17 + random.nextInt(i % 8 == 0 ? 3000 : 120);
            Dataset data = data(
                    i, size, 8 + random.nextInt(40), i % 3 == 0 ? 2 : 3 + random.nextInt(16), i % 4 == 0 ? 0.2 : 1);
            Perceptron p = (i % 5 == 0 ? Perceptron.mira(1) : Perceptron.classic(0.1))
                    .withTieRule(TieRule.values()[random.nextInt(4)])
                    .withOrder(Orders.values()[random.nextInt(size > 200 ? 2 : Orders.values().length)].of(size, i))
                    .withEpochs(3);
            int task = random.nextInt(i % 5 == 0 ? 2 : 3);
            PerceptronLearner<?> learner =
                    i % 3 == 0 ? p : task == 0 ? p.multiclass() : task == 1 ? p.oneVsRest() : p.allRivals();
            lines.add(outcome(i % 2 == 0 ? learner.averaged() : learner, data));
        }
        // Large enough for the 16-bit copy.
        for (var values : List.of(PlainLoopProperties.Values.TENTHS, PlainLoopProperties.Values.MIXED_SCALES)) {
            lines.add(outcome(Perceptron.classic().withEpochs(20), values.dataset(6800, 301, 0.002, random)));
        }
        return lines;
    }

    private static String outcome(Learner<?> learner, Dataset data) {
        TrainingResult<?> run = learner.fit(data);
        return run.updates() + " updates, scores "
                + Arrays.hashCode(run.model().predictions(data).allScores());
    }
}
