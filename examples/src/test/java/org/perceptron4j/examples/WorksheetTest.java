package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.perceptron4j.examples.Inputs.MISTAKE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.Exercises;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.metrics.Conventions;
import org.perceptron4j.metrics.Slip;
import org.perceptron4j.metrics.Worksheet;

class WorksheetTest {
    private static final Dataset AND = LogicGate.AND.dataset();
    private static final Dataset LI_HANG = Dataset.of(new double[][] {{3, 3}, {4, 3}, {1, 1}}, new int[] {1, 1, -1});

    private static double[][] steps(PerceptronLearner<?> learner, Dataset data, boolean everyVisit) {
        return Worksheet.of(learner, data).lines().stream()
                .filter(line -> everyVisit || line.updated())
                .map(line ->
                        line.weights().stream().mapToDouble(weight -> weight).toArray())
                .toArray(double[][]::new);
    }

    @Test
    void aLineForEveryVisit() {
        Worksheet sheet = Worksheet.of(Perceptron.classic().withEpochs(9), AND);
        assertThat(sheet.lines())
                .hasSize(36)
                .filteredOn(Worksheet.Line::updated)
                .hasSize(10);
        assertThat(sheet.toCsv().lines())
                .startsWith(
                        "\"epoch\",\"row\",\"x1\",\"x2\",\"y\",\"score\",\"prediction\",\"update\",\"b\",\"w1\",\"w2\"",
                        "1,0,0,0,-1,0,-1,\"no\",0,0,0",
                        "1,1,0,1,-1,0,-1,\"no\",0,0,0",
                        "1,2,1,0,-1,0,-1,\"no\",0,0,0",
                        "1,3,1,1,+1,0,-1,\"yes\",1,1,1",
                        "2,0,0,0,-1,1,+1,\"yes\",0,1,1");
        assertThat(sheet.blank().toMarkdown().lines()).contains("| 1 | 3 | 1 | 1 | +1 |  |  |  |  |  |  |");
    }

    @Test
    void theDualFormAndManyClasses() {
        Worksheet dual =
                Worksheet.of(MISTAKE.withOrder(VisitOrder.firstMistake()).kernel(Kernel.linear()), LI_HANG);
        assertThat(dual.lines())
                .filteredOn(Worksheet.Line::updated)
                .map(Worksheet.Line::row)
                .containsExactly(0, 2, 2, 2, 0, 2, 2);
        assertThat(dual.lines()).last().extracting(Worksheet.Line::weights).isEqualTo(List.of(-3.0, 2.0, 0.0, 5.0));
        Dataset three = Dataset.of(new double[][] {{0, 0}, {1, 1}, {-1, 1}}, new int[] {0, 1, 2});
        assertThat(Worksheet.of(MISTAKE.allRivals(), three).lines())
                .hasSize(9)
                .last()
                .extracting(Worksheet.Line::weights)
                .isEqualTo(List.of(0.0, 0.0, -2.0, -2.0, 2.0, 0.0, -2.0, -2.0, 0.0));
        assertThat(Worksheet.of(MISTAKE.kernel(Kernel.linear()).allRivals(), three)
                        .lines()
                        .get(0)
                        .weights())
                .containsExactly(1.0, 1.0, 0.0, 0.0, -1.0, -1.0, 0.0, 0.0, -1.0, -1.0, 0.0, 0.0);
    }

    @Test
    void aLongRunIsBounded() {
        Worksheet sheet = Worksheet.of(MISTAKE.withEpochs(10_000), LogicGate.XOR.dataset());
        assertThat(sheet.lines()).hasSize(1000);
        assertThat(sheet.toText()).contains("Left out: 39,000 later visits");
    }

    @Test
    void namesStayTextAndTheLatexCompiles(@TempDir Path folder) throws Exception {
        Dataset odd = AND.withFeatureNames(List.of("=a|b_1 & $5%", "\\end{tabular}^~#"))
                .withClasses(Classes.named(Map.of(-1, "[x]", 1, "<b>")));
        Worksheet sheet = Worksheet.of(
                Perceptron.classic(1e-9).withEpochs(2).kernel(Kernel.linear()).multiclass(), odd);
        assertThat(sheet.toCsv()).contains("\"'=a|b_1");
        assertThat(sheet.toMarkdown()).contains("=a\\|b\\_1", "\\<b\\>");
        Files.writeString(
                folder.resolve("sheet.tex"),
                "\\documentclass{article}\\begin{document}\n" + sheet.toLatex()
                        + Worksheet.of(MISTAKE, AND, 5).toLatex() + "\\end{document}\n");
        assertThat(Inputs.program("pdflatex", "-halt-on-error", "-draftmode", "sheet.tex")
                        .directory(folder.toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    @Property(tries = 60, seed = "4")
    void eachUsualSlipIsNamed(@ForAll long seed, @ForAll boolean everyVisit) {
        Dataset exercise = Exercises.of(MISTAKE, 3, 7).generate(1, seed).get(0);
        Worksheet sheet = Worksheet.of(MISTAKE, exercise);
        double[][] right = steps(MISTAKE, exercise, everyVisit);
        assertThat(sheet.run().updates()).isBetween(3L, 7L);
        assertThat(sheet.check(right)).isEmpty();
        assertThat(sheet.check(Stream.of(right)
                        .map(w -> DoubleStream.of(w).map(value -> -value).toArray())
                        .toArray(double[][]::new)))
                .map(Slip::cause)
                .hasValue(Slip.Cause.FLIPPED_SIGN);
        assertThat(sheet.check(steps(MISTAKE.withRate(LearningRate.constant(0.5)), exercise, everyVisit)))
                .map(Slip::cause)
                .hasValue(Slip.Cause.RATE);
        assertThat(sheet.check(steps(MISTAKE.withoutBias().withEpochs(4), exercise, everyVisit)))
                .map(Slip::cause)
                .hasValue(Slip.Cause.FORGOTTEN_BIAS);
        Perceptron otherTies = MISTAKE.withTieRule(exercise.label(0) > 0 ? TieRule.POSITIVE : TieRule.NEGATIVE);
        assertThat(sheet.check(steps(otherTies, exercise, everyVisit)))
                .map(Slip::cause)
                .hasValue(Slip.Cause.TIE_RULE);

        double[][] slipped = steps(MISTAKE, exercise, false);
        slipped[2][1] += 0.5;
        assertThat(sheet.check(slipped)).map(Slip::step).hasValue(3);
        assertThat(sheet.check(slipped[0])).map(Slip::step).hasValue(2);
    }

    @Test
    void everyStudentGetsAnotherExercise() {
        List<Dataset> exercises = Exercises.of(MISTAKE, 4, 4).generate(200, 1);
        assertThat(exercises).map(each -> Arrays.toString(each.matrix().data)).doesNotHaveDuplicates();
        assertThat(exercises).allMatch(each -> MISTAKE.fit(each).updates() == 4);
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Exercises.of(MISTAKE, 900, 1000).withSize(2, 1, 1).generate(1, 1))
                .withMessageContaining("widen");
    }

    @Test
    void sixDigitsOfEverSmallerUpdatesAreRight() {
        Worksheet sheet = Worksheet.of(Perceptron.passiveAggressive(1).withEpochs(100), LogicGate.AND.dataset());
        assertThat(sheet.check(sheet.lines().stream()
                        .map(line -> line.weights().stream()
                                .mapToDouble(w -> new BigDecimal(w, new MathContext(6)).doubleValue())
                                .toArray())
                        .toArray(double[][]::new)))
                .isEmpty();
    }

    @Test
    void workPastTheEndIsNamed() {
        Dataset and = LogicGate.AND.dataset();
        assertThat(Worksheet.of(MISTAKE.withEpochs(1), and).check(steps(MISTAKE, and, false)))
                .map(Slip::cause)
                .hasValue(Slip.Cause.WENT_ON);
        assertThat(Worksheet.of(MISTAKE, and, 3).blank().toLatex()).doesNotContain("updates");
    }

    @Test
    void anAverageStoppedAfterTenUpdatesIsFoundAndSingleDigitsAreExact() {
        Dataset two = Datasets.iris().selectClasses("versicolor", "virginica");
        assertThat(Conventions.find(
                        two, MISTAKE.withMaxUpdates(10).averaged().fit(two).model()))
                .anyMatch(found -> found.toString().contains("withMaxUpdates(10).averaged()"));
        Conventions.find(LogicGate.AND.dataset(), "-0.4, 0.3, 0.2")
                .forEach(found -> Inputs.assertWeights(found.model(), 1e-9, -0.4, 0.3, 0.2));
    }
}
