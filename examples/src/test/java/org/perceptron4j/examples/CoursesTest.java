package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.perceptron4j.examples.Inputs.MISTAKE;
import static org.perceptron4j.examples.Inputs.assertWeights;
import static org.perceptron4j.examples.Inputs.data;
import static org.perceptron4j.examples.Inputs.read;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.UniformPoints;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Summary;

/** Published answers of course assignments. The textbook cases that need no file are in perceptron-core. */
class CoursesTest {
    private static final DatasetReader LABEL_FIRST = Datasets.reader().withLabelColumn(0);

    @Test
    void ntuQuestions15And16() throws IOException {
        Dataset train = read("hw1_15_train.dat");
        var history = new History();
        assertWeights(
                Perceptron.classic().fit(train, history).model(), 1e-9, -3, 3.0841436, -1.583081, 2.391305, 4.5287635);
        assertThat(history.updates()).hasSize(45).last().extracting(Update::row).isEqualTo(135);
        assertThat(Perceptron.classic()
                        .withOrder(VisitOrder.firstMistake())
                        .fit(train)
                        .updates())
                .isEqualTo(60);
        assertThat(Summary.overSeeds(
                                2000,
                                seed -> Perceptron.classic()
                                        .withOrder(VisitOrder.shuffledOnce(seed))
                                        .fit(train)
                                        .updates())
                        .mean())
                .isBetween(39.0, 41.0);
    }

    @ParameterizedTest
    @CsvSource({"true, 50, 0.127, 0.137", "false, 50, 0.34, 0.385", "true, 100, 0.111, 0.119"})
    void ntuQuestions18To20(boolean pocket, int updates, double least, double most) throws IOException {
        Dataset train = read("hw1_18_train.dat");
        Dataset test = read("hw1_18_test.dat");
        Summary errors = Summary.overSeeds(2000, seed -> {
            Perceptron perceptron = Perceptron.classic()
                    .withOrder(VisitOrder.shuffledOnce(seed))
                    .withMaxUpdates(updates);
            return Evaluation.of(
                            (pocket ? perceptron.pocket() : perceptron)
                                    .fit(train)
                                    .model(),
                            test)
                    .errorRate();
        });
        assertThat(errors.mean()).isBetween(least, most);
    }

    /** About 10 updates and 0.11 for N = 10; a median of 58 and 0.013 for N = 100. */
    @Test
    void caltechHomework1() {
        assertThat(caltech(10, false).mean()).isBetween(8.0, 13.0);
        assertThat(caltech(10, true).mean()).isBetween(0.10, 0.12);
        assertThat(caltech(100, false).median()).isBetween(52.0, 64.0);
        assertThat(caltech(100, true).mean()).isBetween(0.012, 0.0145);
    }

    private static Summary caltech(int size, boolean disagreement) {
        return Summary.overSeeds(1000, seed -> {
            UniformPoints points = UniformPoints.withRandomSeparator(2, seed);
            var run = MISTAKE.withOrder(VisitOrder.randomMistake(seed))
                    .withMaxEpochs(100_000)
                    .fit(points.generate(size, seed));
            return disagreement
                    ? Evaluation.of(run.model(), points.generate(1000, -1 - seed))
                            .errorRate()
                    : run.updates();
        });
    }

    @Test
    void raschkaChapter2() throws IOException {
        var history = new History();
        Perceptron.classic(0.2)
                .withTieRule(TieRule.POSITIVE)
                .withEpochs(10)
                .withInitialWeights(0.01624345, -0.00611756, -0.00528172)
                .fit(read("iris.data").select(IntStream.range(0, 100).toArray()).selectColumns(0, 2), history);
        assertThat(history.figures())
                .extracting(History.Figures::updates)
                .containsExactly(1, 3, 3, 2, 1, 0, 0, 0, 0, 0);
    }

    @Test
    void mitProject1() throws IOException {
        Dataset toy = LABEL_FIRST.read(data("toy_data.tsv"));
        int[] order = Stream.of(Files.readString(data("toy_order.txt")).strip().split(","))
                .mapToInt(Integer::parseInt)
                .toArray();
        Perceptron perceptron = MISTAKE.withEpochs(10).withOrder(VisitOrder.given(order));
        assertWeights(perceptron.fit(toy).model(), 1e-9, -8, 3.9174, 4.164);
        assertWeights(perceptron.averaged().fit(toy).model(), 1e-7, -6.373, 3.4782605, 3.611061);
    }

    @Test
    void utahCs5350() throws IOException {
        Dataset train = read("banknote-utah-train.csv");
        Dataset test = read("banknote-utah-test.csv");
        Perceptron perceptron = MISTAKE.withEpochs(10);
        assertWeights(perceptron.fit(train).model(), 1e-6, 53, -61.086591, -42.70582, -40.30786, -3.146269);
        assertThat(Stream.of(perceptron, perceptron.averaged(), perceptron.voted())
                        .map(learner ->
                                Evaluation.of(learner.fit(train).model(), test).errorRate()))
                .containsExactly(0.02, 0.014, 0.014);
        assertThat(perceptron.voted().fit(train).model().votes())
                .hasSize(259)
                .startsWith(2, 1, 8, 3, 7)
                .endsWith(36);
    }

    @Test
    void stanfordCs229() throws IOException {
        var run = Perceptron.classic(0.5)
                .withTieRule(TieRule.POSITIVE)
                .withoutBias()
                .withEpochs(1)
                .kernel(Kernel.rbf(0.5))
                .fit(LABEL_FIRST.read(data("ds5_train.csv")));
        assertThat(run.updates()).isEqualTo(24);
        assertThat(run.model().predict(LABEL_FIRST.read(data("ds5_test.csv"))))
                .isEqualTo(Files.readAllLines(data("ds5_rbf_predictions.txt")).stream()
                        .mapToInt(line -> (int) Double.parseDouble(line))
                        .toArray());
    }
}
