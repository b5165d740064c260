package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Checks;

/** Sets a student's weights against a worksheet's. */
final class Grading {
    // Half a unit in the sixth digit, to which a worksheet prints.
    private static final double TOLERANCE = 5.1e-6;

    private final Worksheet sheet;
    private final List<Worksheet.Line> lines;
    private final Dataset data;
    private final double[] start;
    private final List<double[]> given;
    // The length of one class's weights, with its bias.
    private final int stride;

    Grading(Worksheet sheet, List<Double> start, double[][] weights) {
        this.sheet = sheet;
        this.lines = sheet.lines();
        this.data = sheet.run().data();
        this.start = array(start);
        this.stride = start.size() / lines.get(0).scores().size();
        this.given = Stream.of(weights).map(this::withBias).toList();
    }

    private double[] withBias(double[] weights) {
        if (weights.length == start.length - 1 && stride == start.length) {
            return DoubleStream.concat(DoubleStream.of(0), DoubleStream.of(Checks.finiteCopy("Weight", weights)))
                    .toArray();
        }
        require(
                weights.length == start.length,
                "A step has %d numbers, but %d are expected; give the bias, then the weights",
                weights.length,
                start.length);
        return Checks.finiteCopy("Weight", weights);
    }

    Optional<Slip> firstSlip() {
        // Updates too small to print would put the two lists out of step below.
        if (sheet.isComplete()
                && (agreesAt(line -> true)
                        || agreesAt(line -> !Arrays.equals(weights(line), line == 0 ? start : weights(line - 1))))) {
            return Optional.empty();
        }
        Optional<Slip> byUpdate = byUpdate();
        int first = given.size() - lines.size();
        if (byUpdate.isPresent() || !isLeadIn(first)) {
            return byUpdate;
        }
        // With a step for each visit, the right updates must stand at the right visits too.
        return IntStream.range(0, lines.size())
                .filter(i -> !same(given.get(first + i), weights(i)))
                .mapToObj(i -> slip(first + i, i, hasTie(i, i) ? Slip.Cause.TIE_RULE : Slip.Cause.OTHER_ROW))
                .findFirst();
    }

    /** Whether the steps are the weights of just these lines, after the starting ones if those are given. */
    private boolean agreesAt(IntPredicate isStep) {
        int[] steps = IntStream.range(0, lines.size()).filter(isStep).toArray();
        int first = given.size() - steps.length;
        return isLeadIn(first)
                && IntStream.range(0, steps.length).allMatch(i -> same(given.get(first + i), weights(steps[i])));
    }

    /** Whether so many steps may come before the first line: none, or the starting weights. */
    private boolean isLeadIn(int steps) {
        return steps == 0 || (steps == 1 && same(given.get(0), start));
    }

    /** Steps that change nothing are passed over on both sides. */
    private Optional<Slip> byUpdate() {
        double[] agreed = start;
        for (int step = 0, line = 0; ; step++, line++) {
            int since = line;
            while (line < lines.size() && same(weights(line), agreed)) {
                line++;
            }
            while (step < given.size() && same(given.get(step), agreed)) {
                step++;
            }
            if (line == lines.size() && !sheet.isComplete()) {
                throw new IllegalStateException(
                        "The weights agree as far as this worksheet goes; make it with more lines");
            }
            if (step == given.size()) {
                return line == lines.size()
                        ? Optional.empty()
                        : Optional.of(slip(
                                step,
                                line,
                                hasTie(line, line) && step > 0 ? Slip.Cause.TIE_RULE : Slip.Cause.STOPPED_EARLY));
            }
            if (line == lines.size() || !same(given.get(step), weights(line))) {
                return Optional.of(slip(step, Math.min(line, lines.size() - 1), cause(agreed, step, since, line)));
            }
            agreed = weights(line);
        }
    }

    private Slip.Cause cause(double[] agreed, int step, int since, int line) {
        if (line == lines.size() && !sheet.run().converged()) {
            return Slip.Cause.WENT_ON;
        }
        double[] theirs = minus(given.get(step), agreed);
        double[] right = line == lines.size() ? new double[agreed.length] : minus(weights(line), agreed);
        boolean biasIsLearned = lines.stream().anyMatch(each -> each.weights().get(0) != start[0]);
        boolean biasStands =
                given.size() > 1 && given.stream().allMatch(each -> biases().allMatch(j -> each[j] == start[j]));
        boolean onlyBiasDiffers =
                IntStream.range(0, right.length).allMatch(j -> close(theirs[j], j % stride == 0 ? 0 : right[j]));
        if (biasIsLearned && (biasStands || onlyBiasDiffers)) {
            return Slip.Cause.FORGOTTEN_BIAS;
        }
        double factor = factor(theirs, right);
        boolean tie = hasTie(since, line);
        if (factor < 0) {
            return Slip.Cause.FLIPPED_SIGN;
        }
        if (factor > 0) {
            // Half a step only where the score is 0 is a tie rule; then the later steps are whole.
            return tie && (factor == 0.5 || factor == 2) && !isScaledThroughout(factor)
                    ? Slip.Cause.TIE_RULE
                    : Slip.Cause.RATE;
        }
        if (!isAnUpdate(theirs)) {
            return Slip.Cause.ARITHMETIC;
        }
        return tie
                ? Slip.Cause.TIE_RULE
                : scoresWithoutBias(agreed, theirs, since) ? Slip.Cause.FORGOTTEN_BIAS : Slip.Cause.OTHER_ROW;
    }

    private boolean isScaledThroughout(double factor) {
        return close(factor(minus(given.get(given.size() - 1), start), minus(weights(lines.size() - 1), start)), factor)
                || given.size() < 3;
    }

    /** Whether the student's update is on the first row that is wrong when the bias is left out of its score. */
    private boolean scoresWithoutBias(double[] agreed, double[] theirs, int since) {
        if (stride != start.length || isDual() || agreed[0] == 0) {
            return false;
        }
        return lines.stream()
                .skip(since)
                .map(Worksheet.Line::row)
                .filter(row -> data.target(row)
                                * IntStream.range(1, stride)
                                        .mapToDouble(j -> agreed[j] * data.feature(row, j - 1))
                                        .sum()
                        <= 0)
                .limit(1)
                .anyMatch(row -> data.target(row) * factor(theirs, direction(row)) > 0);
    }

    /** Whether each class's change is a multiple of one row. */
    private boolean isAnUpdate(double[] change) {
        return lines.stream()
                .map(Worksheet.Line::row)
                .distinct()
                .anyMatch(row -> biases().mapToObj(j -> Arrays.copyOfRange(change, j, j + stride))
                        .allMatch(part -> same(part, new double[stride])
                                || (isDual()
                                        ? IntStream.range(1, stride).allMatch(j -> j == row + 1 || part[j] == 0)
                                        : factor(part, direction(row)) != 0)));
    }

    private double[] direction(int row) {
        return DoubleStream.concat(
                        DoubleStream.of(sheet.run().settings().hasBias() ? 1 : 0), DoubleStream.of(data.features(row)))
                .toArray();
    }

    private boolean isDual() {
        return sheet.run().settings().variant().orElseThrow().form() == Variant.Form.KERNEL;
    }

    private boolean hasTie(int from, int to) {
        return lines.subList(from, Math.min(to + 1, lines.size())).stream()
                .map(Worksheet.Line::scores)
                .anyMatch(scores -> scores.size() == 1
                        ? scores.get(0) == 0
                        : scores.contains(0.0) || Collections.frequency(scores, Collections.max(scores)) > 1);
    }

    /** The c with a = c·b, or 0 if there is none. */
    private static double factor(double[] a, double[] b) {
        int largest = IntStream.range(0, b.length)
                .boxed()
                .max(Comparator.comparingDouble(j -> Math.abs(b[j])))
                .orElseThrow();
        double c = b[largest] == 0 ? 0 : a[largest] / b[largest];
        return same(a, DoubleStream.of(b).map(value -> c * value).toArray()) ? c : 0;
    }

    private IntStream biases() {
        return IntStream.iterate(0, j -> j < start.length, j -> j + stride);
    }

    private Slip slip(int step, int line, Slip.Cause cause) {
        return new Slip(
                step + 1,
                lines.get(line),
                step < given.size() ? DoubleStream.of(given.get(step)).boxed().toList() : List.of(),
                cause);
    }

    private double[] weights(int line) {
        return array(lines.get(line).weights());
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(value -> value).toArray();
    }

    private static double[] minus(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(j -> a[j] - b[j]).toArray();
    }

    private static boolean same(double[] a, double[] b) {
        return IntStream.range(0, a.length).allMatch(j -> close(a[j], b[j]));
    }

    private static boolean close(double a, double b) {
        return Math.abs(a - b) <= TOLERANCE * Math.max(Math.abs(a), Math.abs(b)) + 1e-12;
    }
}
