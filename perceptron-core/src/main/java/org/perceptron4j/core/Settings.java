package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Weights;

/** The settings of a learner, for reading. A {@link Perceptron} changes them with its {@code with...} methods. Immutable. */
public final class Settings implements Cloneable {
    /** The factor on x for a mistake, from the rate η, the right answer y, the wrong one ŷ and the score. */
    interface UpdateFactor {
        double of(double eta, int y, int yHat, double score);
    }

    /** The step that brings y·score to 1, up to the usual one. */
    static final StepRule TO_THE_MARGIN = (cap, agreement, squaredNorm) ->
            squaredNorm == 0 || agreement >= 1 ? 0 : Math.min(cap, (1 - agreement) / squaredNorm);

    // Written only on a fresh copy, before a learner's final field publishes it.
    String name;
    LearningRate rate;
    final UpdateFactor factor;
    Variant.Rule rule = Variant.Rule.PERCEPTRON;
    int epochs = 1000;
    boolean stopsWhenClean = true;
    long maxUpdates = Long.MAX_VALUE;
    TieRule tieRule = TieRule.NEGATIVE;
    VisitOrder order = VisitOrder.sequential();
    boolean hasBias = true;
    OptionalDouble margin = OptionalDouble.empty();
    Map<Integer, Double> classWeights = Map.of();
    boolean balanced;
    Variant.Task task = Variant.Task.TWO_CLASSES;
    Variant.Answer answer = Variant.Answer.LAST;
    Variant.Mode mode = Variant.Mode.ROW_BY_ROW;
    private boolean builtIn = true;

    @Nullable
    LinearModel initial;

    @Nullable
    StepRule stepRule;

    @Nullable
    Kernel kernel;

    @Nullable
    Penalty penalty;

    Settings(String name, LearningRate rate, UpdateFactor factor) {
        this.name = Objects.requireNonNull(name, "name");
        this.rate = Objects.requireNonNull(rate, "rate");
        this.factor = factor;
    }

    /** For a {@linkplain TrainingRun loop of your own}, which ends after an epoch with no update or after so many. */
    public static Settings of(String learner, LearningRate rate, int maxEpochs) {
        Checks.atLeast("The number of epochs", maxEpochs, 1);
        return new Settings(learner, rate, (eta, y, yHat, score) -> eta * y).changed(s -> {
            s.epochs = maxEpochs;
            s.builtIn = false;
        });
    }

    Settings changed(Consumer<Settings> change) {
        Settings copy;
        try {
            copy = (Settings) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
        change.accept(copy);
        require(
                copy.hasBias || copy.initial == null || copy.initial.bias() == 0,
                "withoutBias() keeps the bias at 0; pass 0 as the first of the initial weights");
        return copy;
    }

    Settings answering(Variant.Answer chosen) {
        return changed(s -> s.answer = chosen);
    }

    Settings withAllRivals() {
        require(stepRule == null, "A step rule weighs a class against one rival; use multiclass() with it");
        return changed(s -> s.task = Variant.Task.ALL_RIVALS);
    }

    Settings penalised(Penalty shrinking) {
        require(
                !order.seeksMistakes(),
                "A penalty acts at each visit of a pass, so it cannot use %s; choose another order",
                order);
        return changed(s -> s.penalty = Objects.requireNonNull(shrinking, "penalty"));
    }

    Settings online() {
        require(!balanced, "withBalancedClasses() needs all rows in advance; online, use withClassWeight");
        return changed(s -> s.mode = Variant.Mode.ONLINE);
    }

    /** Which built-in learner this is. Empty for a loop of your own. */
    public Optional<Variant> variant() {
        Variant.Form form = kernel == null ? Variant.Form.WEIGHTS : Variant.Form.KERNEL;
        return builtIn ? Optional.of(new Variant(form, task, answer, mode, rule)) : Optional.empty();
    }

    /**
     * A learner with these settings after a change, and with this variant's task, answer and mode. It keeps the kernel and
     * the penalty, if there is one. This is how a run is tried again with one thing changed.
     */
    public Learner<?> learner(Variant variant, UnaryOperator<Perceptron> change) {
        return learner(variant, change, kernel);
    }

    /** The same with another kernel, or none. */
    public Learner<?> learner(Variant variant, UnaryOperator<Perceptron> change, @Nullable Kernel otherKernel) {
        require(
                builtIn && rule != Variant.Rule.LEAST_SQUARES,
                "These are the settings of %s, which is no perceptron",
                name);
        boolean plain = otherKernel == null && variant.answer() == Variant.Answer.LAST;
        require(
                (penalty == null || plain)
                        && (variant.mode() != Variant.Mode.BATCH
                                || (plain && variant.task() == Variant.Task.TWO_CLASSES)),
                "A penalty or a batch goes only with the last weights and no kernel; choose another variant");
        Settings changed = change.apply(new ClassicPerceptron(this)).settings().changed(s -> {
            s.kernel = otherKernel;
            s.task = variant.task();
            s.answer = variant.answer();
            s.mode = variant.mode() == Variant.Mode.BATCH ? Variant.Mode.BATCH : Variant.Mode.ROW_BY_ROW;
        });
        boolean two = variant.task() == Variant.Task.TWO_CLASSES;
        PerceptronLearner<?> learner = otherKernel == null
                ? (two ? new ClassicPerceptron(changed) : new MulticlassPerceptron(changed))
                : (two
                        ? new KernelPerceptron(changed, otherKernel)
                        : new KernelPerceptron.Multiclass(changed, otherKernel));
        return variant.answer() == Variant.Answer.VOTED ? learner.voted() : learner;
    }

    /** The most updates that a run makes. */
    public long maxUpdates() {
        return maxUpdates;
    }

    /** Whether training starts from other weights than zeros. */
    public boolean hasInitialWeights() {
        return initial != null;
    }

    /** What shrinks the weights, if anything does. */
    public Optional<Penalty> penalty() {
        return Optional.ofNullable(penalty);
    }

    /** Whether the weights can change in a visit to a row that is right. */
    boolean learnsFromEveryRow() {
        return rule != Variant.Rule.PERCEPTRON || penalty != null;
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
        var steps =
                extremes.mapToDouble(epoch -> factor.of(rate(epoch), 1, -1, -1)).summaryStatistics();
        var weights = DoubleStream.of(Objects.requireNonNullElse(rowWeights(data), new double[] {1}))
                .filter(weight -> weight > 0)
                .summaryStatistics();
        double atTie = tieRule == TieRule.HALF_STEP ? 0.5 : 1;
        return DoubleStream.of(steps.getMin() * weights.getMin() * atTie, steps.getMax() * weights.getMax())
                .summaryStatistics();
    }

    /** One weight vector for two classes, else one for each class. */
    Weights[] initialWeights(ModelInfo info) {
        if ((long) vectors(info) * info.dimension() > Checks.MAX_ARRAY) {
            throw Checks.refusal(
                    "%d classes of %d features are too many; check the label column",
                    info.classes().size(), info.dimension());
        }
        Weights[] weights = new Weights[vectors(info)];
        Arrays.setAll(weights, k -> initialWeights(info.dimension()));
        return weights;
    }

    double[] biases(ModelInfo info) {
        double[] biases = new double[vectors(info)];
        Arrays.fill(
                biases, initial == null ? 0 : initialWeights(info.dimension()).bias());
        return biases;
    }

    private int vectors(ModelInfo info) {
        return task == Variant.Task.TWO_CLASSES ? 1 : info.classes().size();
    }

    private Weights initialWeights(int dimension) {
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

    /** The factor on the step of each class, in the order of its labels. A known class may be absent from a fold. */
    double[] classWeights(Classes classes, Classes known) {
        double[] weights = new double[classes.size()];

        classWeights.keySet().forEach(known::indexOf);
        Arrays.setAll(weights, k -> classWeights.getOrDefault(classes.labelAt(k), 1.0));
        return weights;
    }

    /** The factor on the step of each row: its class's weight times its own. Null if all are 1. */
    double @Nullable [] rowWeights(Dataset data) {
        if (classWeights.isEmpty() && !balanced && !data.hasSampleWeights()) {
            return null;
        }
        Classes classes = data.classes().atLeastTwo();
        double[] weights = classWeights(classes, data.knownClasses().atLeastTwo());
        if (balanced) {
            int[] rows = data.countedRows();
            int[] counts = new int[classes.size()];
            IntStream.of(rows).forEach(row -> counts[classes.indexOf(data.label(row))]++);
            double occurring = IntStream.of(counts).filter(count -> count > 0).count();
            Arrays.setAll(weights, k -> weights[k] * (rows.length / (occurring * Math.max(1, counts[k]))));
        }
        return IntStream.range(0, data.size())
                .mapToDouble(row -> weights[classes.indexOf(data.label(row))] * data.sampleWeight(row))
                .toArray();
    }

    /** The learner as the calls that make it. */
    private String calls() {
        return Stream.of(
                        name,
                        kernel == null ? "" : "kernel " + (Support.isBuiltIn(kernel) ? kernel : "custom"),
                        switch (task) {
                            case TWO_CLASSES -> "";
                            case ONE_VS_REST -> "oneVsRest";
                            case ARGMAX -> "multiclass";
                            case ALL_RIVALS -> "allRivals";
                        },
                        answer == Variant.Answer.LAST ? "" : answer.name().toLowerCase(Locale.ROOT),
                        mode == Variant.Mode.ROW_BY_ROW ? "" : mode.name().toLowerCase(Locale.ROOT))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** Whether a {@link StepRule} chooses the size of each update. */
    public boolean hasStepRule() {
        return stepRule != null;
    }

    /** The settings in words, for people to read. */
    Map<String, String> describe() {
        var words = new LinkedHashMap<String, String>();
        words.put("learner", calls());
        if (rule == Variant.Rule.LEAST_SQUARES) {
            words.put("bias", Boolean.toString(hasBias));
            return Collections.unmodifiableMap(words);
        }
        words.put("rate", rate instanceof Schedule ? rate.toString() : "custom");
        words.put(stopsWhenClean ? "maxEpochs" : "epochs", Integer.toString(epochs));
        if (!builtIn) {
            return Collections.unmodifiableMap(words);
        }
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
        if (penalty != null) {
            words.put("penalty", penalty.toString());
        }
        if (stepRule != null) {
            words.put("stepRule", stepRule == TO_THE_MARGIN ? "to the margin" : "custom");
        }
        return Collections.unmodifiableMap(words);
    }

    @Override
    public String toString() {
        return describe().toString();
    }
}
