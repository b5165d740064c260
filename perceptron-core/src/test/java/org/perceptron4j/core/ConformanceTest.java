package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every learner promises. */
class ConformanceTest {
    private static final Dataset DATA = Cases.noisy(60, 5, 2, 1);

    static Stream<Named<Learner<?>>> learners() {
        Perceptron p = Perceptron.classic(0.3).withEpochs(6).withOrder(VisitOrder.shuffledEachEpoch(4));
        return Stream.of(
                Named.of("classic", p),
                Named.of(
                        "annealed",
                        Perceptron.annealed(0.1, 0.01).withEpochs(6).withOrder(VisitOrder.randomMistake(1))),
                Named.of("averaged", p.averaged()),
                Named.of("pocket", p.pocket()),
                Named.of("voted", p.voted()),
                Named.of("batch", p.batch()),
                Named.of("polynomial", p.kernel(Kernel.polynomial(2, 1))),
                Named.of("rbf", p.kernel(Kernel.rbf(0.5))),
                Named.of("oneVsRest", p.oneVsRest()),
                Named.of("oneVsRest averaged", p.oneVsRest().averaged()),
                Named.of("multiclass", p.multiclass()),
                Named.of("multiclass averaged", p.multiclass().averaged()),
                Named.of("scaled", p.scaled(Scaling.maxAbs(), Scaling.polynomial(2), Scaling.standard())));
    }

    private static double[] scores(Classifier model, Dataset data) {
        Predictions predictions = model.predictions(data);
        return IntStream.range(0, data.size())
                .mapToDouble(row -> predictions.score(row, 1))
                .toArray();
    }

    @ParameterizedTest
    @MethodSource("learners")
    void isReproducibleFromAnyThreadAndLeavesTheDataAlone(Learner<?> learner) {
        double[] first = scores(learner.fit(DATA).model(), DATA);
        var runs = IntStream.range(0, 4)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> learner.fit(DATA), task -> new Thread(task).start()))
                .toList();
        runs.forEach(run -> assertThat(scores(run.join().model(), DATA)).isEqualTo(first));
        assertThat(DATA.matrix().data).isEqualTo(Cases.noisy(60, 5, 2, 1).matrix().data);
    }

    @ParameterizedTest
    @MethodSource("learners")
    void sparseEqualsDense(Learner<?> learner) {
        Classifier sparse = learner.fit(DATA.toSparse()).model();
        assertThat(scores(sparse, DATA.toSparse()))
                .isEqualTo(scores(learner.fit(DATA).model(), DATA));
        assertThat(IntStream.range(0, 60)
                        .map(row -> sparse.predict(DATA.features(row)))
                        .toArray())
                .isEqualTo(sparse.predict(DATA));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void keepsLabelsAndNames(Learner<?> learner) {
        Dataset own = DATA.withLabels(
                        IntStream.of(DATA.labels()).map(label -> 3 + 4 * label).toArray())
                .withClasses(Classes.named(Map.of(3, "cat", 7, "dog")))
                .withFeatureNames(List.of("a", "b", "c", "d", "e"));
        Classifier model = learner.fit(own).model();
        assertThat(model.predict(own))
                .isEqualTo(IntStream.of(learner.fit(DATA).model().predict(DATA))
                        .map(label -> 3 + 4 * label)
                        .toArray());
        assertThat(model.className(7)).isEqualTo("dog");
        assertThat(model.info().featureNames()).isEqualTo(own.featureNames());
        assertThat(model.info().settings()).containsEntry("epochs", "6");
        assertThat(model.predictions(own).errorRate()).isLessThan(0.4);
    }

    @ParameterizedTest
    @MethodSource("learners")
    void weighsSamples(Learner<?> learner) {
        double[] weights =
                IntStream.range(0, 60).mapToDouble(row -> 1 + row % 5).toArray();
        assertThat(scores(learner.fit(DATA.withSampleWeights(weights)).model(), DATA))
                .isNotEqualTo(scores(learner.fit(DATA).model(), DATA));
    }

    @ParameterizedTest
    @MethodSource("learners")
    void refusesBadInput(Learner<?> learner) {
        Classifier model = learner.fit(DATA).model();
        refused(() -> model.predict(1, 2, 3), "takes 5 features, but was given 3");
        refused(() -> model.predict(Cases.AND), "takes 5 features, but was given 2");
        refused(() -> model.predict(1, 2, Double.NaN, 4, 5), "2 is NaN");
        refused(
                () -> model.predictions(DATA.withClasses(Classes.named(Map.of(0, "x", 1, "y"))))
                        .errorRate(),
                "[x, y]");
    }

    @ParameterizedTest
    @MethodSource("learners")
    void tellsListenersTheTruth(Learner<?> learner) {
        var history = new History();
        TrainingResult<?> run = learner.fit(DATA, history);
        assertThat(scores(run.model(), DATA)).isEqualTo(scores(learner.fit(DATA).model(), DATA));
        assertThat(history.start().data()).isSameAs(DATA);
        assertThat(history.result().toString()).isEqualTo(run.toString());
        assertThat(history.updates())
                .extracting(Update::number)
                .isEqualTo(LongStream.rangeClosed(1, run.updates()).boxed().toList());
        assertThat(history.figures().stream()
                        .mapToLong(History.Figures::updates)
                        .sum())
                .isEqualTo(run.updates());
        assertThat(scores(history.epochs().get(5).model(), DATA)).isEqualTo(scores(run.model(), DATA));
        int[] predicted = run.model().predict(DATA);
        long wrong = IntStream.range(0, 60)
                .filter(row -> predicted[row] != DATA.label(row))
                .count();
        assertThat(history.mse()[5]).isEqualTo(4 * (wrong / 60.0));
        assertThat(run.converged() && wrong > 0).isFalse();
        assertThat(learner.fit(DATA, TrainingListener.stopWhen(epoch -> epoch.epoch() == 2))
                        .epochs())
                .isEqualTo(2);
    }

    @Test
    void anAverageThatIsStillWrongHasNotConverged() {
        var run = Cases.MISTAKE.averaged().fit(Cases.line(3, 4));
        assertThat(run.stopReason()).isEqualTo(StopReason.CLEAN_EPOCH);
        assertThat(run.model().predict(3)).isEqualTo(1);
        assertThat(run.converged()).isFalse();
    }
}
