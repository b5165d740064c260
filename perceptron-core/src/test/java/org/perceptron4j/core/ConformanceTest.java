package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every learner promises. */
class ConformanceTest {
    static Stream<Arguments> learners() {
        Perceptron p = Perceptron.classic(0.3).withEpochs(6).withOrder(VisitOrder.shuffledEachEpoch(4));
        Stream<Arguments> others = Stream.of(
                        Perceptron.annealed(0.1, 0.01).withEpochs(6).withOrder(VisitOrder.randomMistake(1)),
                        p.batch(),
                        p.scaled(Scaling.maxAbs(), Scaling.polynomial(2), Scaling.standard()))
                .map(learner -> Arguments.of(learner, Cases.noisy(60, 5, 2, 1)));
        return Stream.concat(
                others,
                Combination.all().stream()
                        .flatMap(each -> Stream.of(
                                        Named.of(each.toString(), each.of(p)),
                                        Named.of(each + " scaled", each.of(p).scaled(Scaling.standard())))
                                .map(learner -> Arguments.of(learner, Cases.noisy(60, 5, each.classes(), 1)))));
    }

    /** Each combination against the plain loop, under any order, tie rule, rate, margin and weights. */
    @Property(tries = 1500, seed = "21")
    void makesThePlainLoopsUpdatesAndScores(
            @ForAll("combinations") Combination combination,
            @ForAll TieRule tie,
            @ForAll Orders order,
            @ForAll long seed) {
        var random = new Random(seed);
        int size = 8 + random.nextInt(12);
        // Small whole numbers make ties common and every sum exact. Other values test the order of each sum.
        boolean whole = random.nextBoolean();
        Dataset data =
                Cases.noisy(size, 3, combination.classes() + (combination.classes() > 2 ? random.nextInt(3) : 0), seed);
        DMatrixRMaj x = data.matrix();
        Arrays.setAll(x.data, i -> whole ? Math.rint(x.data[i]) + 0.0 : x.data[i]);
        double[] weights = random.ints(size, 1, random.nextBoolean() ? 2 : 4)
                .asDoubleStream()
                .toArray();
        data = Dataset.of(x, data.labels()).withSampleWeights(weights);

        var plain = new PlainFamily(combination, data, tie);
        Perceptron p = random.nextBoolean() ? Perceptron.classic(2) : Perceptron.annealed((epoch, planned) -> 1);
        if (random.nextInt(3) == 0) {
            plain.bias = false;
            p = p.withoutBias();
        }
        if (random.nextInt(3) == 0) {
            plain.margin = random.nextInt(3);
            p = p.withMargin(plain.margin);
        }
        order.run(plain, size, seed, 3);
        var rows = new ArrayList<Integer>();
        Classifier model = combination
                .of(p.withTieRule(tie).withEpochs(3).withOrder(order.of(size, seed)))
                .fit(random.nextBoolean() ? data : data.toSparse(), TrainingListener.eachUpdate(u -> rows.add(u.row())))
                .model();

        assertThat(rows).isEqualTo(plain.updatedRows);
        // A mean is rounded otherwise.
        boolean rounds = combination.answer() == Variant.Answer.AVERAGED;
        for (int row = 0; row < size; row++) {
            assertThat(model.scores(data.features(row)))
                    .containsExactly(plain.answer(data.features(row)), within(rounds ? 1e-9 : 0));
        }
    }

    @Provide
    Arbitrary<Combination> combinations() {
        return Arbitraries.of(Combination.all());
    }

    @ParameterizedTest
    @MethodSource("learners")
    void scoresAndPredictsAlikeForARowDenseSparseOrInADataset(Learner<?> learner, Dataset data) {
        Classifier model = learner.fit(data).model();
        Predictions all = model.predictions(data);
        for (int row = 0; row < 10; row++) {
            double[] x = data.features(row);
            int[] backwardsAndTwice = {4, 3, 2, 1, 0, 4};
            double[] values = {x[4] / 2, x[3], x[2], x[1], x[0], x[4] / 2};
            assertThat(model.scores(x)).hasSize(data.classes().size()).isEqualTo(all.scores(row));
            assertThat(model.scores(backwardsAndTwice, values)).isEqualTo(all.scores(row));
            assertThat(model.predict(backwardsAndTwice, values)).isEqualTo(model.predict(x));
            assertThat(all.scores(row)[model.predict(x)])
                    .isEqualTo(DoubleStream.of(all.scores(row)).max().orElseThrow(), within(0.0));
        }
    }

    @ParameterizedTest
    @MethodSource("learners")
    void passesOverRowsOfWeightZero(Learner<?> learner, Dataset data) {
        double[] weights =
                IntStream.range(0, 60).mapToDouble(row -> row % 7 == 5 ? 0 : 1).toArray();
        Dataset without = data.select(
                IntStream.range(0, 60).filter(row -> weights[row] > 0).toArray());
        var history = new History();
        TrainingResult<?> run = learner.fit(data.withSampleWeights(weights), history);
        TrainingResult<?> expected = learner.fit(without);

        assertThat(run).hasToString(expected.toString());
        assertThat(scores(run.model(), data)).isEqualTo(scores(expected.model(), data));
        assertThat(history.updates()).noneMatch(update -> weights[update.row()] == 0);
        assertThat(history.mse()[5])
                .isEqualTo(expected.model().predictions(without).mse());
    }

    @ParameterizedTest
    @MethodSource("learners")
    void eventsThatAreReadLateOrOutOfOrderShowTheSameModels(Learner<?> learner, Dataset data) {
        var atOnce = new ArrayList<double[]>();
        learner.fit(data, TrainingListener.eachUpdate(update -> atOnce.add(scores(update.after(), data))));
        var kept = new ArrayList<Update<?>>();
        var epochs = new ArrayList<Epoch<?>>();
        learner.fit(data, TrainingListener.eachUpdate(kept::add), TrainingListener.eachEpoch(epochs::add));

        for (int i = kept.size() - 1; i > 0; i -= 7) {
            assertThat(scores(kept.get(i).after(), data)).isEqualTo(atOnce.get(i));
            assertThat(scores(kept.get(i).before(), data)).isEqualTo(atOnce.get(i - 1));
        }
        for (int epoch : new int[] {5, 2, 4}) {
            Classifier stopped = learner.fit(data, TrainingListener.stopWhen(e -> e.epoch() == epoch))
                    .model();
            assertThat(scores(epochs.get(epoch - 1).model(), data)).isEqualTo(scores(stopped, data));
        }
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void recordsItsVariantAndEndsOnAModelThatIsRight(@ForAll("combinations") Combination combination) {
        double[][] corners = {{0, 3}, {3, 0}, {-3, -3}, {1, 4}, {4, 1}, {-4, -2}};
        int[] labels = IntStream.range(0, 6)
                .map(row -> row % 3 % combination.classes())
                .toArray();
        TrainingResult<?> run = combination.of(Cases.MISTAKE).fit(Dataset.of(corners, labels));

        assertThat(run.converged()).isTrue();
        assertThat(run.model().predict(run.data())).isEqualTo(labels);
        assertThat(run.model().info().variant())
                .contains(new Variant(
                        combination.kernel() == null ? Variant.Form.WEIGHTS : Variant.Form.KERNEL,
                        combination.task(),
                        combination.answer(),
                        Variant.Mode.ROW_BY_ROW,
                        Variant.Rule.PERCEPTRON));
    }

    private static double[] scores(Classifier model, Dataset data) {
        Predictions predictions = model.predictions(data);
        return IntStream.range(0, data.size())
                .mapToDouble(row -> predictions.score(row, 1))
                .toArray();
    }

    @ParameterizedTest
    @MethodSource("learners")
    void isReproducibleFromAnyThreadAndLeavesTheDataAlone(Learner<?> learner, Dataset data) {
        double[] first = scores(learner.fit(data).model(), data);
        var runs = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> learner.fit(data), task -> new Thread(task).start()))
                .toList();
        runs.forEach(run -> assertThat(scores(run.join().model(), data)).isEqualTo(first));
        assertThat(data.matrix().data)
                .isEqualTo(Cases.noisy(60, 5, data.classes().size(), 1).matrix().data);
    }

    @ParameterizedTest
    @MethodSource("learners")
    void sparseEqualsDense(Learner<?> learner, Dataset data) {
        Classifier sparse = learner.fit(data.toSparse()).model();
        assertThat(scores(sparse, data.toSparse()))
                .isEqualTo(scores(learner.fit(data).model(), data));
        assertThat(IntStream.range(0, 60)
                        .map(row -> sparse.predict(data.features(row)))
                        .toArray())
                .isEqualTo(sparse.predict(data));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void keepsLabelsAndNames(Learner<?> learner, Dataset data) {
        Dataset own = data.withLabels(
                        IntStream.of(data.labels()).map(label -> 3 + 4 * label).toArray())
                .withClasses(Classes.named(Map.of(3, "cat", 7, "dog", 11, "eel")))
                .withFeatureNames(List.of("a", "b", "c", "d", "e"));
        Classifier model = learner.fit(own).model();
        assertThat(model.predict(own))
                .isEqualTo(IntStream.of(learner.fit(data).model().predict(data))
                        .map(label -> 3 + 4 * label)
                        .toArray());
        assertThat(model.className(7)).isEqualTo("dog");
        assertThat(model.info().featureNames()).isEqualTo(own.featureNames());
        assertThat(model.info().settings()).containsEntry("epochs", "6");
        assertThat(model.predictions(own).errorRate())
                .isLessThan(0.8 * (1 - 1.0 / data.classes().size()));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void weighsSamples(Learner<?> learner, Dataset data) {
        double[] weights =
                IntStream.range(0, 60).mapToDouble(row -> 1 + row % 5).toArray();
        assertThat(scores(learner.fit(data.withSampleWeights(weights)).model(), data))
                .isNotEqualTo(scores(learner.fit(data).model(), data));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void refusesBadInput(Learner<?> learner, Dataset data) {
        Classifier model = learner.fit(data).model();
        refused(() -> model.predict(1, 2, 3), "takes 5 features, but was given 3");
        refused(() -> model.predict(Cases.AND), "takes 5 features, but was given 2");
        refused(() -> model.predict(1, 2, Double.NaN, 4, 5), "2 is NaN");
        refused(
                () -> model.predictions(data.withClasses(Classes.named(Map.of(0, "x", 1, "y", 2, "z"))))
                        .errorRate(),
                "[x, y");
    }

    @ParameterizedTest
    @MethodSource("learners")
    void tellsListenersTheTruth(Learner<?> learner, Dataset data) {
        var history = new History();
        TrainingResult<?> run = learner.fit(data, history);
        assertThat(scores(run.model(), data)).isEqualTo(scores(learner.fit(data).model(), data));
        assertThat(history.start().data()).isSameAs(data);
        assertThat(history.result().toString()).isEqualTo(run.toString());
        assertThat(history.updates())
                .extracting(Update::number)
                .isEqualTo(LongStream.rangeClosed(1, run.updates()).boxed().toList());
        assertThat(history.figures().stream()
                        .mapToLong(History.Figures::updates)
                        .sum())
                .isEqualTo(run.updates());
        assertThat(scores(history.epochs().get(5).model(), data)).isEqualTo(scores(run.model(), data));
        int[] predicted = run.model().predict(data);
        long wrong = IntStream.range(0, 60)
                .filter(row -> predicted[row] != data.label(row))
                .count();
        assertThat(history.mse()[5]).isEqualTo(4 * (wrong / 60.0));
        assertThat(run.converged() && wrong > 0).isFalse();
        assertThat(learner.fit(data, TrainingListener.stopWhen(epoch -> epoch.epoch() == 2))
                        .epochs())
                .isEqualTo(2);
    }
}
