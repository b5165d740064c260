package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.perceptron4j.examples.Inputs.known;
import static org.perceptron4j.examples.Inputs.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.datasets.SeparablePoints;
import org.perceptron4j.metrics.Convention;
import org.perceptron4j.metrics.Conventions;

/** Published answers, found again from their weights alone. */
class ConventionsTest {
    private static final Dataset AND = LogicGate.AND.dataset();

    private static void assertSimplest(Dataset data, String calls, double bias, double... weights) {
        assertThat(Conventions.find(data, LinearModel.of(bias, weights)).get(0))
                .hasToString("Perceptron.classic()" + calls + ".fit(data)");
    }

    @Test
    void textbooks() throws IOException {
        assertSimplest(AND, "", -2, 2, 1);
        assertSimplest(AND, ".withTieRule(TieRule.POSITIVE)", -3, 2, 1);
        assertSimplest(AND, ".withTieRule(TieRule.MISTAKE)", -4, 3, 2);
        assertSimplest(known("ten-points.csv"), "", -2, 2.39663531, 1.34605065);
        assertSimplest(known("hundred-points-train.csv"), "", -4, 5.4384943, 2.5117447);
        assertSimplest(known("batch-twenty-points.csv"), ".withTieRule(TieRule.MISTAKE).batch()", 34, -30.4, 34.1);
        Dataset liHang = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, new int[] {1, 1, -1});
        assertThat(Conventions.find(liHang, "[-3, 1, 1]"))
                .map(Object::toString)
                .contains(
                        "Perceptron.classic().withTieRule(TieRule.MISTAKE).withOrder(VisitOrder.firstMistake()).fit(data)");
    }

    @Test
    void courses() throws IOException {
        assertSimplest(read("hw1_15_train.dat"), "", -3, 3.0841436, -1.583081, 2.391305, 4.5287635);
        assertSimplest(
                read("banknote-utah-train.csv"),
                ".withTieRule(TieRule.MISTAKE).withEpochs(10)",
                53,
                -61.086591,
                -42.70582,
                -40.30786,
                -3.146269);
    }

    @Test
    void aNearMissIsNothing() throws IOException {
        assertThat(Conventions.find(known("ten-points.csv"), "-2, 2.39663531, 1.34605075"))
                .isEmpty();
        assertThat(Conventions.find(known("ten-points.csv"), "-2.00, 2.40, 1.35"))
                .isNotEmpty();
        assertThat(Conventions.find(AND, LinearModel.of(-4, 3, 7))).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Conventions.find(AND, "1 2"))
                .withMessageContaining("give the bias");
    }

    @Property(tries = 40, seed = "2")
    void anySettingsThatItCoversAreFoundOrAsSimpleOnes(@ForAll long seed, @ForAll TieRule tie) {
        var random = new Random(seed);
        Dataset data = SeparablePoints.of(3, 0.05, seed)
                .withLabelNoise(random.nextInt(2) * 0.1)
                .generate(30, seed);
        Perceptron p = Perceptron.classic(List.of(1.0, 0.1, 0.25, 3.0).get(random.nextInt(4)))
                .withTieRule(tie)
                .withEpochs(List.of(1, 5, 20).get(random.nextInt(3)));
        p = random.nextBoolean() ? p : p.withoutBias();
        Learner<LinearModel> learner = List.<Learner<LinearModel>>of(
                        p,
                        p.averaged(),
                        p.pocket(),
                        p.batch(),
                        p.withMaxUpdates(4),
                        p.withOrder(VisitOrder.firstMistake()))
                .get(random.nextInt(6));
        double[] weights = Inputs.flat(learner.fit(random.nextBoolean() ? data : data.withPositiveClass(-1))
                .model());
        String printed = DoubleStream.of(weights)
                .mapToObj(weight -> String.format(Locale.ROOT, "%.5f", weight))
                .collect(Collectors.joining(" "));
        assertThat(Conventions.find(data, printed))
                .as("%s", learner)
                .isNotEmpty()
                .allSatisfy(match -> Inputs.assertWeights(match.model(), 1.0001e-5, weights));
    }

    @Test
    void whatAMatchPrintsIsTheJavaThatMakesIt(@TempDir Path folder) throws Exception {
        List<Convention> matches = Conventions.find(AND, "1.5, -1, -0.5");
        assertThat(matches).hasSizeGreaterThan(1);
        String code = matches.stream()
                .map(match -> "System.out.println(" + match + ".model());\n")
                .collect(Collectors.joining());
        assertThat(ManualTest.output("Dataset data = LogicGate.AND.dataset();\n" + code, folder)
                        .lines())
                .startsWith(
                        matches.stream().map(match -> match.model().toString()).toArray(String[]::new));
    }
}
