package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.MistakeTest;

/** The settings of a {@link Perceptron}, for reading. Change them with its {@code with...} methods. Immutable. */
public final class Settings {
    // Written only on a fresh copy, before a perceptron's final field publishes it.
    LearningRate rate;
    boolean annealed;
    int epochs = 1000;
    boolean stopsWhenClean = true;
    long maxUpdates = Long.MAX_VALUE;
    TieRule tieRule = TieRule.NEGATIVE;
    VisitOrder order = VisitOrder.sequential();
    boolean hasBias = true;
    OptionalDouble margin = OptionalDouble.empty();
    Map<Integer, Double> classWeights = Map.of();
    boolean balanced;

    @Nullable
    LinearModel initial;

    @Nullable
    StepRule stepRule;

    Settings(LearningRate rate, boolean annealed) {
        this.rate = Objects.requireNonNull(rate, "rate");
        this.annealed = annealed;
    }

    Settings changed(Consumer<Settings> change) {
        var copy = new Settings(rate, annealed);
        copy.epochs = epochs;
        copy.stopsWhenClean = stopsWhenClean;
        copy.maxUpdates = maxUpdates;
        copy.tieRule = tieRule;
        copy.order = order;
        copy.hasBias = hasBias;
        copy.margin = margin;
        copy.classWeights = classWeights;
        copy.balanced = balanced;
        copy.initial = initial;
        copy.stepRule = stepRule;
        change.accept(copy);
        require(
                copy.hasBias || copy.initial == null || copy.initial.bias() == 0,
                "withoutBias() keeps the bias at 0; pass 0 as the first of the initial weights");
        return copy;
    }

    /** The most epochs that a run takes. */
    public int plannedEpochs() {
        return epochs;
    }

    /** The learning rate η of an epoch, counting from 1. */
    public double rate(int epoch) {
        double value = rate.at(epoch, epochs);
        if (!(value > 0 && Double.isFinite(value))) {
            throw Checks.refusal(
                    "The schedule gives the rate %s in epoch %d; return a finite number above 0", value, epoch);
        }
        return value;
    }

    /** What a score of 0 means. */
    public TieRule tieRule() {
        return tieRule;
    }

    /** Whether the bias is learned. */
    public boolean hasBias() {
        return hasBias;
    }

    /** Rows with y·score up to this update; 0 unless set. */
    public double margin() {
        return margin.orElse(0);
    }

    /** The weights that training starts from, for data with this many features. */
    public LinearModel initialModel(int dimension) {
        Weights weights = initialWeights(dimension);
        return LinearModel.of(weights.bias(), weights.values());
    }

    /**
     * The smallest and the largest step that an update on this data can take, over all planned epochs. With a
     * {@link StepRule} they are 0 and infinity.
     */
    public DoubleSummaryStatistics stepRange(Dataset data) {
        if (stepRule != null) {
            return DoubleStream.of(0, Double.POSITIVE_INFINITY).summaryStatistics();
        }
        IntStream extremes = rate instanceof Schedule ? IntStream.of(1, epochs) : IntStream.rangeClosed(1, epochs);
        var steps = extremes.mapToDouble(epoch -> step(rate(epoch))).summaryStatistics();
        var weights =
                IntStream.range(0, data.size()).mapToDouble(rowWeights(data)).summaryStatistics();
        double atTie = tieRule == TieRule.HALF_STEP ? 0.5 : 1;
        return DoubleStream.of(steps.getMin() * weights.getMin() * atTie, steps.getMax() * weights.getMax())
                .summaryStatistics();
    }

    /** The annealed rule is w += η(y − ŷ)x, and y − ŷ is ±2. */
    double step(double rateOfEpoch) {
        return annealed ? 2 * rateOfEpoch : rateOfEpoch;
    }

    Weights initialWeights(int dimension) {
        if (initial == null) {
            return new Weights(0, new double[dimension], hasBias);
        }
        require(
                initial.dimension() == dimension,
                "There are %d initial weights after the bias, but %d features; give the bias, then one per feature",
                initial.dimension(),
                dimension);
        return new Weights(initial.bias(), initial.weights(), hasBias);
    }

    MistakeTest mistakeTest() {
        boolean always = margin.isPresent();
        return new MistakeTest(margin(), always || tieRule != TieRule.POSITIVE, always || tieRule != TieRule.NEGATIVE);
    }

    /** The factor on the step of each class, in the order of its labels. A known class may be absent from a fold. */
    double[] classWeights(Classes classes, Classes known) {
        double[] weights = new double[classes.size()];

        classWeights.keySet().forEach(known::indexOf);
        Arrays.setAll(weights, k -> classWeights.getOrDefault(classes.labelAt(k), 1.0));
        return weights;
    }

    /** The factor on the step of each row: its class's weight times its own. */
    IntToDoubleFunction rowWeights(Dataset data) {
        if (classWeights.isEmpty() && !balanced) {
            return data.hasSampleWeights() ? data::sampleWeight : row -> 1;
        }
        Classes classes = data.classes().atLeastTwo();
        double[] weights = classWeights(classes, data.knownClasses().atLeastTwo());
        if (balanced) {
            int[] counts = new int[classes.size()];
            IntStream.of(data.labels()).forEach(label -> counts[classes.indexOf(label)]++);
            double occurring = IntStream.of(counts).filter(count -> count > 0).count();
            Arrays.setAll(weights, k -> weights[k] * (data.size() / (occurring * counts[k])));
        }
        return row -> weights[classes.indexOf(data.label(row))] * data.sampleWeight(row);
    }

    /** The settings in words, as models record them. */
    Map<String, String> describe(String variant) {
        var words = new LinkedHashMap<String, String>();
        words.put("learner", (annealed ? "annealed" : "classic") + (variant.isEmpty() ? "" : ", " + variant));
        words.put("rate", rate instanceof Schedule ? rate.toString() : "custom");
        words.put(stopsWhenClean ? "maxEpochs" : "epochs", Integer.toString(epochs));
        words.put("tieRule", tieRule.name());
        words.put("order", order.toString());
        words.put("bias", Boolean.toString(hasBias));
        if (maxUpdates != Long.MAX_VALUE) {
            words.put("maxUpdates", Long.toString(maxUpdates));
        }
        margin.ifPresent(value -> words.put("margin", Text.exact(value)));
        if (initial != null) {
            words.put(
                    "initialWeights",
                    DoubleStream.concat(DoubleStream.of(initial.bias()), DoubleStream.of(initial.weights()))
                            .mapToObj(Text::exact)
                            .collect(Collectors.joining(", ")));
        }
        new TreeMap<>(classWeights).forEach((label, weight) -> words.put("classWeight " + label, Text.exact(weight)));
        if (balanced) {
            words.put("balancedClasses", "true");
        }
        if (stepRule != null) {
            words.put("stepRule", "custom");
        }
        return Collections.unmodifiableMap(words);
    }

    @Override
    public String toString() {
        return describe("").toString();
    }
}
