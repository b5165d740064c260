package org.perceptron4j.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;

/** Slips made by hand on AND, whose first updates give [-1, 0, 0] at row 0 and [0, 1, 1] at row 3. */
class SlipsTest {
    private static final Dataset AND =
            Dataset.of(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, new int[] {-1, -1, -1, 1});
    private static final Perceptron RULE = Perceptron.classic().withTieRule(TieRule.MISTAKE);
    private static final Worksheet SHEET = Worksheet.of(RULE, AND);
    private static final double[] FIRST = {-1, 0, 0};

    private static double[][] eachVisit(Worksheet sheet) {
        return sheet.lines().stream()
                .map(line -> line.weights().stream().mapToDouble(w -> w).toArray())
                .toArray(double[][]::new);
    }

    private static void assertSlip(Optional<Slip> slip, int step, Slip.Cause cause) {
        assertThat(slip.orElseThrow()).extracting(Slip::step, Slip::cause).containsExactly(step, cause);
    }

    @Test
    void theSecondUpdate() {
        assertSlip(SHEET.check(FIRST, new double[] {0, 1, 2}), 2, Slip.Cause.ARITHMETIC);
        assertSlip(SHEET.check(FIRST, new double[] {-2, -1, 0}), 2, Slip.Cause.OTHER_ROW);
        assertSlip(SHEET.check(FIRST, new double[] {-1, 1, 1}), 2, Slip.Cause.FORGOTTEN_BIAS);
        // Without the bias row 1 scores 0, and seems a mistake.
        assertSlip(SHEET.check(FIRST, new double[] {-2, 0, -1}), 2, Slip.Cause.FORGOTTEN_BIAS);
        assertSlip(SHEET.check(FIRST), 2, Slip.Cause.STOPPED_EARLY);
    }

    @Test
    void halfStepsAtTiesAreATieRuleAndHalfStepsThroughoutARate() {
        assertSlip(
                SHEET.check(eachVisit(Worksheet.of(RULE.withTieRule(TieRule.HALF_STEP), AND))), 1, Slip.Cause.TIE_RULE);
        assertSlip(
                SHEET.check(eachVisit(Worksheet.of(RULE.withRate(LearningRate.constant(0.5)), AND))),
                1,
                Slip.Cause.RATE);
    }

    @Test
    void theRightUpdatesMustStandAtTheRightVisits() {
        double[][] steps = eachVisit(SHEET);
        double[][] withStart = Stream.concat(Stream.of(new double[][] {new double[3]}), Stream.of(steps))
                .toArray(double[][]::new);
        assertThat(SHEET.check(withStart)).isEmpty();
        steps[2] = steps[3];
        withStart[3] = withStart[4];
        assertSlip(SHEET.check(steps), 3, Slip.Cause.OTHER_ROW);
        assertSlip(SHEET.check(withStart), 4, Slip.Cause.OTHER_ROW);
    }

    @Test
    void aSheetWithoutBiasTakesBareWeightsAndNoSheetTakesOtherWidths() {
        Worksheet sheet = Worksheet.of(RULE.withoutBias().withEpochs(1), AND);
        assertThat(sheet.check(new double[] {0, -1}, new double[] {-1, -1}, new double[] {0, 0}))
                .isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SHEET.check(new double[4]))
                .withMessageContaining("3 are expected");
    }

    @Test
    void theDualFormAndManyClasses() {
        Worksheet dual = Worksheet.of(RULE.kernel(Kernel.linear()), AND);
        double[] first = {-1, 1, 0, 0, 0};
        assertSlip(dual.check(first, new double[] {-2, 1, 0, 1, 0}), 2, Slip.Cause.OTHER_ROW);
        assertSlip(dual.check(first, new double[] {0, 1, 1, 0, 1}), 2, Slip.Cause.ARITHMETIC);

        Worksheet many = Worksheet.of(RULE.multiclass(), AND.select(3, 1, 2).withLabels(0, 1, 2));
        assertThat(many.toText()).contains("score (0)", "b (2)  w1 (2)  w2 (2)");
        // All three score 0, and this takes the last rival for the first.
        assertSlip(many.check(new double[] {1, 1, 1, 0, 0, 0, -1, -1, -1}), 1, Slip.Cause.TIE_RULE);
        assertSlip(many.check(new double[] {0, 1, 1, 0, -1, -1, 0, 0, 0}), 1, Slip.Cause.FORGOTTEN_BIAS);
    }

    @Test
    void aSheetIsSavedAsItsNameSays(@TempDir Path folder) throws IOException {
        var texts = Map.of(
                "a.md", SHEET.toMarkdown(), "a.TEX", SHEET.toLatex(), "a.csv", SHEET.toCsv(), "a", SHEET.toString());
        for (var each : texts.entrySet()) {
            SHEET.save(folder.resolve(each.getKey()));
            assertThat(folder.resolve(each.getKey()))
                    .content()
                    .isEqualTo(each.getValue())
                    .contains("prediction");
        }
    }
}
