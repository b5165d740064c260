package org.perceptron4j.core;

import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * A perceptron whose form and task are chosen. By itself it returns the last weights; each method here chooses another
 * answer.
 *
 * @param <M> the model that one set of its weights makes
 */
public sealed class PerceptronLearner<M extends Classifier> implements Learner<M>
        permits Perceptron, MulticlassPerceptron, KernelPerceptron, KernelPerceptron.Multiclass, Adaline {
    private final Settings settings;
    private final Fit.Forms<M> forms;

    PerceptronLearner(Settings settings, Fit.Forms<M> forms) {
        this.settings = settings;
        this.forms = forms;
    }

    /** The settings, for reading. */
    public Settings settings() {
        return settings;
    }

    @Override
    public TrainingResult<M> fit(Dataset data, TrainingListener<? super M> listener) {
        return new Fit<>(settings, forms, data).run(listener);
    }

    /** As {@code fit}, but it also passes on the row of every visit, before any update that the visit makes. */
    public TrainingResult<M> trace(Dataset data, IntConsumer eachVisit, TrainingListener<? super M> listener) {
        return new Fit<>(settings, forms, data).traced(eachVisit).run(listener);
    }

    /** Returns the mean of the weights after every visit, which is steady on noisy data. */
    public Learner<M> averaged() {
        return Fit.learner(settings.answering(Variant.Answer.AVERAGED), forms);
    }

    /**
     * Returns the weights with the fewest training errors, counted after each update with the class and sample weights.
     * The earliest wins a tie.
     */
    public Learner<M> pocket() {
        return Fit.learner(settings.answering(Variant.Answer.POCKET), forms);
    }

    /** Returns all weights of the run, each with a vote for every visit that they survived. */
    public Learner<? extends Ensemble<M>> voted() {
        return voted(Ensemble<M>::new);
    }

    final <E extends Ensemble<M>> Learner<E> voted(Function<Ensemble.Parts<M>, E> ensemble) {
        Settings voting = settings.answering(Variant.Answer.VOTED);
        return new DescribedLearner<>(
                voting, (data, listener) -> new Fit<>(voting, forms, data).runVoted(ensemble, listener));
    }

    @Override
    public String toString() {
        return settings.toString();
    }
}
