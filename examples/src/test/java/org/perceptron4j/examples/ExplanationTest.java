package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.datasets.Blobs;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.datasets.SeparablePoints;
import org.perceptron4j.metrics.Advice;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Explanation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;

class ExplanationTest {
    private static final Perceptron P = Perceptron.classic();
    private static final Dataset AND = LogicGate.AND.dataset();

    private static String explained(Learner<?> learner, Dataset data) {
        return Separability.explain(learner.fit(data));
    }

    /** A learner as its user would write it, so that advice is followed by changing the calls. */
    private record Calls(Perceptron p, Kernel kernel, boolean many, int answer, Scaling scaling) {
        Learner<?> learner() {
            PerceptronLearner<?> base = kernel == null
                    ? (many ? p.multiclass() : p)
                    : many ? p.kernel(kernel).multiclass() : p.kernel(kernel);
            Learner<?> answered = List.<Learner<?>>of(base, base.averaged(), base.pocket(), base.voted())
                    .get(answer);
            return scaling == null ? answered : answered.scaled(scaling);
        }

        Calls with(Perceptron other) {
            return new Calls(other, kernel, many, answer, scaling);
        }

        Calls following(Advice advice) {
            return switch (advice.remedy()) {
                case MAX_EPOCHS -> with(p.withMaxEpochs((int) advice.amount()));
                case EPOCHS -> with(p.withEpochs((int) advice.amount()));
                case MAX_UPDATES -> with(p.withMaxUpdates((long) advice.amount()));
                case MISTAKE_TIES -> with(p.withTieRule(TieRule.MISTAKE));
                case CONSTANT_RATE -> with(p.withRate(LearningRate.constant(advice.amount())));
                case BIAS -> with(p.withBias());
                case STANDARDISE -> new Calls(p, kernel, many, answer, Scaling.standard());
                case MAX_ABS -> new Calls(p, kernel, many, answer, Scaling.maxAbs());
                case LAST_WEIGHTS -> new Calls(p, kernel, many, 0, scaling);
                case AVERAGED -> new Calls(p, kernel, many, 1, scaling);
                case POCKET -> new Calls(p, kernel, many, 2, scaling);
                case RBF_KERNEL -> new Calls(p, Kernel.rbf(advice.amount()), many, answer, scaling);
            };
        }
    }

    @Property(tries = 60, seed = "6")
    void followingTheAdviceGivesWhatItPromises(@ForAll long seed) {
        var random = new Random(seed);
        boolean many = random.nextInt(4) == 0;
        Dataset data = many
                ? Blobs.withRandomCentres(3, 2, 1, seed).generate(24, seed)
                : SeparablePoints.of(2, 0.02, seed)
                        .withLabelNoise(random.nextInt(2) * 0.1)
                        .generate(24, seed);
        data = new Scaler.Affine(new double[] {-5 * random.nextInt(2), 0}, new double[] {1, 1}).apply(data);
        Perceptron p = random.nextInt(4) == 0 ? Perceptron.classic(LearningRate.exponential(1, 0.3)) : P;
        p = List.of(
                        p.withEpochs(3),
                        p.withMaxEpochs(4),
                        p.withMaxUpdates(5),
                        p.withMaxEpochs(30).withoutBias())
                .get(random.nextInt(4));
        var calls = new Calls(p, random.nextInt(5) == 0 ? Kernel.linear() : null, many, random.nextInt(4), null);
        TrainingResult<?> run = calls.learner().fit(data);
        for (Advice advice : Explanation.of(run).advice()) {
            TrainingResult<?> followed = calls.following(advice).learner().fit(data);
            if (advice.outcome() == Advice.Outcome.CONVERGES) {
                assertThat(followed.converged()).as("%s", advice).isTrue();
            } else if (advice.outcome() == Advice.Outcome.FEWER_ERRORS) {
                assertThat(Evaluation.of(followed.model(), data).errors())
                        .isLessThan(Evaluation.of(run.model(), data).errors());
            }
        }
    }

    @Test
    void theCauseIsNamed() {
        assertThat(explained(P.averaged(), AND))
                .contains("score a row exactly 0", "TieRule.MISTAKE")
                .doesNotContain("Epochs");
        assertThat(explained(
                        Perceptron.classic(LearningRate.exponential(1, 0.5)),
                        Dataset.of(new double[][] {{10}, {11}}, new int[] {-1, 1})))
                .contains("The rate dies out too soon", "keep the rate at 1")
                .doesNotContain("withMaxEpochs", "E+");
        assertThat(explained(P.withStepRule((step, agreement, q) -> 0).multiclass(), Datasets.iris()))
                .doesNotContain("Epochs", "more epochs");
        for (Dataset curved :
                List.of(LogicGate.XOR.dataset(), DoubleMoon.of(8, 3, -4).generate(300, 1))) {
            assertThat(explained(P.withEpochs(20), curved))
                    .contains("curved boundary")
                    .doesNotContain("label");
        }
        assertThat(explained(
                        P.withMaxUpdates(2000).scaled(Scaling.polynomial(3)),
                        DoubleMoon.of(8, 3, -4).generate(300, 1)))
                .contains("It converges if you add scaled(Scaling.standard())");
    }

    @Test
    void rowsAreNamedByTheirLinesInTheFile() throws IOException {
        Dataset train = Datasets.read(Inputs.ROOT.resolve("cases/files/one-bad-label.csv"))
                .stratifiedSplit(0.2, 2)
                .train();
        assertThat(explained(P, train)).contains("Without the file's lines [7] it is separable");
    }

    @Test
    void aBoundIsNeverTooSmall() throws IOException {
        Separability tiny =
                Separability.withoutBias(Dataset.of(new double[][] {{1e-170}, {-1e-170}}, new int[] {1, -1}));
        assertThat(List.of(
                        tiny.mistakeBound(),
                        tiny.mistakeBound(P.withoutBias()),
                        tiny.mistakeBound(P.withoutBias().withInitialWeights(0, -1))))
                .containsOnly(Double.POSITIVE_INFINITY);
        assertThat(Separability.of(Inputs.read("sonar.csv")).toString()).endsWith("mistake bound 14104600");
    }

    @Test
    void explainingWideDataCostsItsNonZeros() throws Exception {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        TrainingResult<?> run = P.fit(Dataset.ofSparseRows(
                8_000_000, new int[] {0, 1, 2}, new int[] {7_999_999, 0}, new double[] {1, 1}, new int[] {1, -1}));
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(Separability.explain(run)).startsWith("Converged in 2 of at most");
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16_000_000);
    }

    @Test
    void aSweepWarnsOnce() {
        PrintStream original = System.err;
        var log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            Dataset xor = LogicGate.XOR.dataset();
            Summary.overSeeds(50, seed -> P.withMaxEpochs(3).fit(xor).epochs());
            for (int epochs = 1; epochs < 50; epochs++) {
                P.withMaxEpochs(epochs).fit(xor);
            }
            P.withMaxEpochs(3).fit(xor);
        } finally {
            System.setErr(original);
        }
        assertThat(log.toString(UTF_8).lines()).hasSize(3);
    }
}
