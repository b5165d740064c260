package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.training.Form;

/**
 * Rosenblatt's perceptron. For a row x with target y = ±1 the score is w·x + b, and on a mistake
 *
 * <pre>
 * w += (step·y)·x
 * b += step·y
 * </pre>
 *
 * <p>If a hyperplane separates the classes, this ends after finitely many updates. A perceptron is immutable settings:
 * each {@code with...} returns a new one. Calls come in one order: the settings; {@link #kernel}; a task for many
 * classes; an answer such as {@link #averaged()}; and then {@code scaled}, {@code online} or {@code fit}.
 */
public abstract sealed class Perceptron extends PerceptronLearner<LinearModel> implements IncrementalLearner
        permits ClassicPerceptron, AnnealedPerceptron {
    private final Function<Settings, Perceptron> sameRule;

    Perceptron(Settings settings, Function<Settings, Perceptron> sameRule) {
        super(settings, Perceptron::form);
        this.sameRule = sameRule;
    }

    static Form<LinearModel> form(ModelInfo info, Settings settings, Dataset data) {
        return LinearModel.form(info, settings.initialWeights(info), data);
    }

    /** The classic rule with a step of 1. */
    public static ClassicPerceptron classic() {
        return classic(1);
    }

    /** The classic rule with this step. */
    public static ClassicPerceptron classic(double rate) {
        return classic(LearningRate.constant(rate));
    }

    /** The classic rule, whose step is each epoch's rate. */
    public static ClassicPerceptron classic(LearningRate schedule) {
        return new ClassicPerceptron(schedule);
    }

    /** The rule w += η(y − ŷ)x, with η going linearly from one rate in epoch 1 to another in the last planned. */
    public static AnnealedPerceptron annealed(double from, double to) {
        return annealed(LearningRate.linear(from, to));
    }

    /** The rule w += η(y − ŷ)x, whose step is twice each epoch's rate. */
    public static AnnealedPerceptron annealed(LearningRate schedule) {
        return new AnnealedPerceptron(schedule);
    }

    /**
     * Crammer and others' passive-aggressive rule, PA-I. Each row with y·score under 1 takes the step that brings it to
     * 1, which is (1 − y·score) / |x|², but at most the cap.
     */
    public static Perceptron passiveAggressive(double cap) {
        return mira(cap).withMargin(1).with(s -> s.name = "passiveAggressive");
    }

    /**
     * MIRA as Berkeley's CS188 teaches it: the step of {@link #passiveAggressive}, but only on mistakes. With
     * {@link #multiclass()} it is min(cap, (rival's score − own score + 1) / (2·|x|²)).
     */
    public static Perceptron mira(double cap) {
        return classic(Checks.positive("The cap", cap))
                .withStepRule(Settings.TO_THE_MARGIN)
                .with(s -> s.name = "mira");
    }

    /**
     * The learner to take when in doubt: the averaged perceptron, for 20 epochs in a new order each, and by the argmax
     * rule if there are over two classes. Features are standardised, or if most are zeros, divided by their largest size.
     */
    public static Learner<ScaledModel<Classifier>> recommended() {
        return new DescribedLearner<ScaledModel<Classifier>>("recommended", Recommended::fit);
    }

    /**
     * Stops after the first epoch with no update, or after this many. The default is 1000. An average or a vote goes on
     * until it is right on every row too.
     */
    public Perceptron withMaxEpochs(int epochs) {
        return withEpochs(epochs).with(s -> s.stopsWhenClean = true);
    }

    /** Runs exactly this many epochs. */
    public Perceptron withEpochs(int epochs) {
        Checks.atLeast("The number of epochs", epochs, 1);
        return with(s -> {
            s.epochs = epochs;
            s.stopsWhenClean = false;
        });
    }

    /** Also stops after this many updates. */
    public Perceptron withMaxUpdates(long updates) {
        Checks.atLeast("The number of updates", updates, 1);
        return with(s -> s.maxUpdates = updates);
    }

    /** Sets what a score of 0 means. The default is {@link TieRule#NEGATIVE}. */
    public Perceptron withTieRule(TieRule tieRule) {
        return with(s -> s.tieRule = Objects.requireNonNull(tieRule, "tieRule"));
    }

    /** Sets the order of the rows. The default is {@link VisitOrder#sequential()}. */
    public Perceptron withOrder(VisitOrder order) {
        return with(s -> s.order = Objects.requireNonNull(order, "order"));
    }

    /** Starts from this bias and a weight for each feature, instead of zeros. */
    public Perceptron withInitialWeights(double bias, double... weights) {
        require(weights.length > 0, "Give the initial bias, then a weight for each feature");
        return with(s -> s.initial = LinearModel.of(bias, weights));
    }

    /** Starts from this model's weights, such as those of {@link Adaline#leastSquares()} on the same data. */
    public Perceptron withInitialWeights(LinearModel start) {
        return withInitialWeights(start.bias(), start.weights());
    }

    /** Takes another learning rate. */
    public Perceptron withRate(LearningRate schedule) {
        return with(s -> s.rate = Objects.requireNonNull(schedule, "schedule"));
    }

    /** Learns the bias, which is the default. */
    public Perceptron withBias() {
        return with(s -> s.hasBias = true);
    }

    /** Keeps the bias at 0, so the boundary passes through the origin. */
    public Perceptron withoutBias() {
        return with(s -> s.hasBias = false);
    }

    /** Updates while y·score ≤ margin, under every tie rule. */
    public Perceptron withMargin(double margin) {
        return with(s -> s.margin = OptionalDouble.of(Math.abs(Checks.notNegative("The margin", margin))));
    }

    /** Multiplies the step by a weight above 0 for rows with this label. */
    public Perceptron withClassWeight(int label, double weight) {
        var weights = new HashMap<>(settings().classWeights);
        weights.put(label, Checks.positive("The class weight", weight));
        return with(s -> s.classWeights = Map.copyOf(weights));
    }

    /** Weights each class by rows / (classes · its rows), so that a rare class counts as much as a common one. */
    public Perceptron withBalancedClasses() {
        return with(s -> s.balanced = true);
    }

    /** Lets a rule of your own choose the size of each update. */
    public Perceptron withStepRule(StepRule stepRule) {
        return with(s -> s.stepRule = Objects.requireNonNull(stepRule, "stepRule"));
    }

    /** The dual form, which draws curved boundaries with a kernel other than the linear one. */
    public KernelPerceptron kernel(Kernel kernel) {
        Objects.requireNonNull(kernel, "kernel");
        LinearModel initial = settings().initial;
        require(
                initial == null || DoubleStream.of(initial.weights()).allMatch(weight -> weight == 0),
                "The dual form has no weights to start from; leave out withInitialWeights");
        return new KernelPerceptron(settings().changed(s -> s.kernel = kernel), kernel);
    }

    /** A perceptron for each class against all others. A row that corrects several of them counts as one update. */
    public MulticlassPerceptron oneVsRest() {
        return new MulticlassPerceptron(settings().changed(s -> s.task = Variant.Task.ONE_VS_REST));
    }

    /** The argmax rule: on a mistake the true class moves toward the row, and the predicted class away from it. */
    public MulticlassPerceptron multiclass() {
        return new MulticlassPerceptron(settings().changed(s -> s.task = Variant.Task.ARGMAX));
    }

    /**
     * The all-rivals rule: if any other class scores at least as high as the true one, the true class moves toward the row
     * once, and each such class away from it. Ties count under every tie rule.
     */
    public MulticlassPerceptron allRivals() {
        return new MulticlassPerceptron(settings().withAllRivals());
    }

    /** Shrinks the weights at every visit, and returns the last ones. It costs what the rows' non-zeros do. */
    public Learner<LinearModel> penalised(Penalty penalty) {
        return Fit.learner(settings().penalised(penalty), Perceptron::form);
    }

    @Override
    public IncrementalLearner averaged() {
        return with(s -> s.answer = Variant.Answer.AVERAGED);
    }

    @Override
    public Learner<VotedModel> voted() {
        return voted(VotedModel::new);
    }

    /** Makes one update an epoch: the sum of the corrections for its mistakes, in row order. */
    public Learner<LinearModel> batch() {
        return Fit.learner(settings().changed(s -> s.mode = Variant.Mode.BATCH), Perceptron::form);
    }

    @Override
    public OnlinePerceptron online(int dimension, Classes classes) {
        return new OnlinePerceptron(OnlineStart.fresh(settings(), Schema.of(dimension, List.of()), classes));
    }

    @Override
    public OnlinePerceptron online(Classes classes) {
        return new OnlinePerceptron(OnlineStart.fresh(settings(), OnlineStart.NO_NAMES_YET, classes));
    }

    @Override
    public OnlinePerceptron online(LinearModel start) {
        return new OnlinePerceptron(OnlineStart.from(settings(), start.info(), List.of(start)));
    }

    private Perceptron with(Consumer<Settings> change) {
        return sameRule.apply(settings().changed(change));
    }
}
