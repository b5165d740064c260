package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Checks;

/**
 * Rosenblatt's perceptron. For a row x with target y = ±1 the score is w·x + b, and on a mistake
 *
 * <pre>
 * w += (step·y)·x
 * b += step·y
 * </pre>
 *
 * <p>If a hyperplane separates the classes, this ends after finitely many updates. A perceptron is immutable settings:
 * each {@code with...} returns a new one. Set it up first, then call {@code fit} or choose a relative such as
 * {@code pocket()}.
 */
public sealed interface Perceptron extends IncrementalLearner permits ClassicPerceptron, AnnealedPerceptron {
    /** The classic rule with a step of 1. */
    static ClassicPerceptron classic() {
        return classic(1);
    }

    /** The classic rule with this step. */
    static ClassicPerceptron classic(double rate) {
        return classic(LearningRate.constant(rate));
    }

    /** The classic rule, whose step is each epoch's rate. */
    static ClassicPerceptron classic(LearningRate schedule) {
        return new ClassicPerceptron(new Settings(schedule, false));
    }

    /** The rule w += η(y − ŷ)x, with η going linearly from one rate in epoch 1 to another in the last planned. */
    static AnnealedPerceptron annealed(double from, double to) {
        return annealed(LearningRate.linear(from, to));
    }

    /** The rule w += η(y − ŷ)x, whose step is twice each epoch's rate. */
    static AnnealedPerceptron annealed(LearningRate schedule) {
        return new AnnealedPerceptron(new Settings(schedule, true));
    }

    /** The settings, for reading. */
    Settings settings();

    @Override
    default TrainingResult<LinearModel> fit(Dataset data, TrainingListener<? super LinearModel> listener) {
        return TrainingLoop.run(new Neuron(data, settings(), ""), data, settings(), listener);
    }

    /** Stops after the first epoch with no update, or after this many. The default is 1000. */
    default Perceptron withMaxEpochs(int epochs) {
        return withEpochs(epochs).with(s -> s.stopsWhenClean = true);
    }

    /** Runs exactly this many epochs. */
    default Perceptron withEpochs(int epochs) {
        Checks.atLeast("The number of epochs", epochs, 1);
        return with(s -> {
            s.epochs = epochs;
            s.stopsWhenClean = false;
        });
    }

    /** Also stops after this many updates. */
    default Perceptron withMaxUpdates(long updates) {
        Checks.atLeast("The number of updates", updates, 1);
        return with(s -> s.maxUpdates = updates);
    }

    /** Sets what a score of 0 means. The default is {@link TieRule#NEGATIVE}. */
    default Perceptron withTieRule(TieRule tieRule) {
        return with(s -> s.tieRule = Objects.requireNonNull(tieRule, "tieRule"));
    }

    /** Sets the order of the rows. The default is {@link VisitOrder#sequential()}. */
    default Perceptron withOrder(VisitOrder order) {
        return with(s -> s.order = Objects.requireNonNull(order, "order"));
    }

    /** Starts from this bias and a weight for each feature, instead of zeros. */
    default Perceptron withInitialWeights(double bias, double... weights) {
        require(weights.length > 0, "Give the initial bias, then a weight for each feature");
        return with(s -> s.initial = LinearModel.of(bias, weights));
    }

    /** Keeps the bias at 0, so the boundary passes through the origin. */
    default Perceptron withoutBias() {
        return with(s -> s.hasBias = false);
    }

    /** Updates while y·score ≤ margin, under every tie rule. */
    default Perceptron withMargin(double margin) {
        return with(s -> s.margin = OptionalDouble.of(Checks.notNegative("The margin", margin)));
    }

    /** Multiplies the step by a weight above 0 for rows with this label. */
    default Perceptron withClassWeight(int label, double weight) {
        var weights = new HashMap<>(settings().classWeights);
        weights.put(label, Checks.positive("The class weight", weight));
        return with(s -> s.classWeights = Map.copyOf(weights));
    }

    /** Weights each class by rows / (classes · its rows), so that a rare class counts as much as a common one. */
    default Perceptron withBalancedClasses() {
        return with(s -> s.balanced = true);
    }

    /** Lets a rule of your own choose the size of each update. */
    default Perceptron withStepRule(StepRule stepRule) {
        return with(s -> s.stepRule = Objects.requireNonNull(stepRule, "stepRule"));
    }

    /** Returns the mean of the weights after every visit. */
    default IncrementalLearner averaged() {
        return new AveragedPerceptron(settings());
    }

    /** Returns the weights with the fewest training errors, counted after each update. The earliest wins a tie. */
    default Learner<LinearModel> pocket() {
        return looping(data -> new Observer.Pocket(new Neuron(data, settings(), "pocket")));
    }

    /** Returns every weight vector of the run, each with a vote for every visit that it survived. */
    default Learner<VotedModel> voted() {
        return looping(data -> new Observer.Voting(new Neuron(data, settings(), "voted")));
    }

    /** Makes one update an epoch: the sum over its mistakes, in row order. Its event names the first of them. */
    default Learner<LinearModel> batch() {
        return looping(data -> new Batch(new Neuron(data, settings(), "batch")));
    }

    /** The dual form, which draws curved boundaries with a kernel other than the linear one. */
    default Learner<KernelModel> kernel(Kernel kernel) {
        Objects.requireNonNull(kernel, "kernel");
        LinearModel initial = settings().initial;
        require(
                initial == null || DoubleStream.of(initial.weights()).allMatch(weight -> weight == 0),
                "The dual form has no weights to start from; leave out withInitialWeights");
        return looping(data -> new DualForm(data, settings(), kernel));
    }

    /** A perceptron for each class against all others. A row that corrects several of them counts as one update. */
    default MulticlassPerceptron oneVsRest() {
        return new MulticlassPerceptron(settings(), true);
    }

    /** The argmax rule: on a mistake the true class moves toward the row, and the predicted class away from it. */
    default MulticlassPerceptron multiclass() {
        return new MulticlassPerceptron(settings(), false);
    }

    @Override
    default OnlinePerceptron online(int dimension, Classes classes) {
        return OnlinePerceptron.fresh(settings(), false, dimension, classes);
    }

    @Override
    default OnlinePerceptron online(LinearModel start) {
        return OnlinePerceptron.resumed(settings(), false, start);
    }

    private <M extends Classifier> Learner<M> looping(Function<Dataset, Trainee<M>> trainee) {
        return (data, listener) -> TrainingLoop.run(trainee.apply(data), data, settings(), listener);
    }

    private Perceptron with(Consumer<Settings> change) {
        Settings changed = settings().changed(change);
        return changed.annealed ? new AnnealedPerceptron(changed) : new ClassicPerceptron(changed);
    }
}
