package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.examples.Inputs.assertWeights;
import static org.perceptron4j.examples.Inputs.known;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Update;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Summary;

/** The two experiments, step by step against cases/traces.json. */
class FoundingExperimentsTest {
    private static final Perceptron ANNEALED =
            Perceptron.annealed(1e-3, 1e-5).withEpochs(50).withTieRule(TieRule.HALF_STEP);

    private final JsonNode traces =
            new ObjectMapper().readTree(Inputs.ROOT.resolve("cases/traces.json").toFile());
    private final History history = new History();

    FoundingExperimentsTest() throws IOException {}

    private static double[] numbers(JsonNode list) {
        return IntStream.range(0, list.size())
                .mapToDouble(i -> list.get(i).asDouble())
                .toArray();
    }

    private static void assertModel(Classifier model, JsonNode expected) {
        assertWeights(
                (LinearModel) model,
                1e-9,
                expected.get("bias").asDouble(),
                expected.get("weights").get(0).asDouble(),
                expected.get("weights").get(1).asDouble());
    }

    private void assertEpochs(JsonNode trace) {
        assertThat(history.mse()).containsExactly(numbers(trace.get("epochMse")), within(1e-9));
        assertThat(history.perceptronLoss()).containsExactly(numbers(trace.get("epochLoss")), within(1e-9));
        assertThat(history.result().converged()).isTrue();
    }

    @Test
    void tenPoints() throws IOException {
        Perceptron.classic().fit(known("ten-points.csv"), history);
        JsonNode updates = traces.get("ten-points").get("updates");
        assertThat(history.updates()).hasSize(18);
        for (int i = 0; i < 18; i++) {
            Update<?> update = history.updates().get(i);
            assertThat(List.of(update.epoch(), update.row()))
                    .containsExactly(
                            updates.get(i).get("epoch").asInt(),
                            updates.get(i).get("row").asInt());
            assertModel(update.after(), updates.get(i));
            assertThat(history.mseAfterEachUpdate()[i])
                    .isCloseTo(updates.get(i).get("mse").asDouble(), within(1e-12));
        }
        assertEpochs(traces.get("ten-points"));
    }

    @Test
    void hundredPoints() throws IOException {
        var run = Perceptron.classic().fit(known("hundred-points-train.csv"), history);
        assertThat(run.updates()).isEqualTo(66);
        assertModel(run.model(), traces.get("hundred-points"));
        assertEpochs(traces.get("hundred-points"));
        assertThat(Evaluation.of(run.model(), known("hundred-points-test.csv")).accuracy())
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"moons-d4", "moons-d0", "moons-d-4"})
    void moonsAsInOctave(String name) throws IOException {
        Dataset moons = known(name + ".csv");
        LinearModel model = ANNEALED.fit(moons, history).model();
        assertModel(model, traces.get(name));
        assertThat(history.rmse()).containsExactly(numbers(traces.get(name).get("epochRmse")), within(1e-9));
        assertThat(Evaluation.of(model, moons).errorRate())
                .isEqualTo(traces.get(name).get("errorRate").asDouble());
    }

    /** The published means are 0, 0, 0.0004 and 0.149, from other random numbers than ours. */
    @ParameterizedTest
    @CsvSource({"4, 0, 0", "1, 0, 0", "0, 0.0002, 0.0006", "-4, 0.139, 0.159"})
    void generatedMoons(double distance, double least, double most) {
        Summary errors = Summary.overSeeds(200, seed -> {
            Dataset moons = DoubleMoon.of(8, 3, distance).generate(2000, seed);
            return Evaluation.of(ANNEALED.fit(moons).model(), moons).errorRate();
        });
        assertThat(errors.mean()).isBetween(least, most);
    }
}
