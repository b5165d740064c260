package org.perceptron4j.core;

import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.Scorer;
import org.perceptron4j.core.internal.scan.ShrinkingScorer;
import org.perceptron4j.core.internal.training.Answer;
import org.perceptron4j.core.internal.training.Average;
import org.perceptron4j.core.internal.training.Examples;
import org.perceptron4j.core.internal.training.Form;
import org.perceptron4j.core.internal.training.Pocket;
import org.perceptron4j.core.internal.training.Tally;
import org.perceptron4j.core.internal.training.Task;
import org.perceptron4j.core.internal.training.Visits;
import org.perceptron4j.core.internal.training.Votes;

/**
 * Puts one fit together from its three choices, and runs the loop.
 *
 * @param <W> the model that the form's weights make
 */
final class Fit<W extends Classifier> {
    /** Makes the weights of a fit as they start. */
    interface Forms<W> {
        Form<W> start(ModelInfo info, Settings settings, Dataset data);
    }

    final Scorer scorer;

    private final Settings settings;
    private final Dataset shown;
    private final Dataset data;
    private final Supplier<Form<W>> newForm;
    private final Form<W> form;
    private final Task task;
    private final Examples examples;
    private final @Nullable ShrinkingScorer shrinking;
    private @Nullable IntConsumer tracer;
    private DoubleSupplier rate = () -> 0;

    Fit(Settings settings, Forms<W> forms, Dataset given) {
        this.settings = settings;
        this.shown = given.forTraining();
        this.data = shown.withoutIdleClasses();
        ModelInfo info = ModelInfo.of(data, settings);
        this.newForm = () -> forms.start(info, settings, data);
        Form<W> start = newForm.get();
        this.form = start.withoutZeros((long) settings.epochs * start.weights().length);
        this.task = info.task();
        double[] weights = settings.rowWeights(data);
        Penalty penalty = settings.penalty;
        this.shrinking = penalty == null
                ? null
                : new ShrinkingScorer(
                        form.directions(), form.weights(), penalty.isL1, () -> rate.getAsDouble() * penalty.alpha);
        boolean canSkip = settings.task == Variant.Task.TWO_CLASSES && !settings.learnsFromEveryRow();
        boolean needsExactScores = settings.tieRule == TieRule.HALF_STEP || settings.stepRule != null;
        this.scorer = shrinking != null
                ? shrinking
                : form.runScorer(
                        settings.margin(),
                        canSkip
                                ? new Scorer.Goal(data.targets(), settings.margin(), needsExactScores, settings.epochs)
                                : null);
        if (settings.task == Variant.Task.TWO_CLASSES) {
            this.examples = new Examples(data.targets(), new int[0], weights);
        } else {

            int[] classes =
                    IntStream.of(data.labels()).map(info.classes()::indexOf).toArray();
            this.examples = new Examples(new byte[0], classes, weights);
        }
    }

    /** A learner whose answer is one set of weights: the last, their average or the pocket. */
    static <W extends Classifier> Learner<W> learner(Settings settings, Forms<W> forms) {
        return new DescribedLearner<>(settings, (data, listener) -> new Fit<>(settings, forms, data).run(listener));
    }

    Fit<W> traced(IntConsumer eachVisit) {
        tracer = eachVisit;
        return this;
    }

    TrainingResult<W> run(TrainingListener<? super W> listener) {
        if (shrinking != null) {
            Function<Weights[], W> settled = copy -> form.model(shrinking.settle(copy));
            Answer<W> last = visits -> {
                shrinking.endVisit();
                return settled.apply(Weights.copyOf(form.weights()));
            };
            return run(last, settled, listener);
        }
        Answer<W> answer = switch (settings.answer) {
            case AVERAGED -> new Average<>(form);
            case POCKET -> new Pocket<>(form, scorer, task, examples);
            default -> Answer.last(form);
        };
        return run(answer, form::model, listener);
    }

    /** Returns the vote of all weights. An update shows the working weights, as an ensemble of one. */
    <E extends Ensemble<W>> TrainingResult<E> runVoted(
            Function<Ensemble.Parts<W>, E> ensemble, TrainingListener<? super E> listener) {
        W start = form.current();
        var tallies = new Tally.Recent();
        BiFunction<Corrections, Long, E> vote = (updates, visits) ->
                ensemble.apply(new Ensemble.Parts<>(start, settings.hasBias, data, updates, visits, newForm, tallies));
        Function<Weights[], E> working = weights -> ensemble.apply(
                new Ensemble.Parts<>(form.model(weights), settings.hasBias, data, new Corrections(), 1, newForm, null));
        return run(new Votes<>(vote), working, listener);
    }

    private <M extends Classifier> TrainingResult<M> run(
            Answer<M> answer, Function<Weights[], M> working, TrainingListener<? super M> listener) {
        boolean batch = settings.mode == Variant.Mode.BATCH;
        // A batch is a sum, which has no order. One that does not fit the data is still a slip.
        Visits ordered = settings.order.start(scorer, data);
        Visits visits = batch ? inRowOrder() : ordered;
        if (tracer != null) {
            visits.trace(tracer);
        }
        var progress = new Progress<>(listener, working);
        progress.weightsShrink = shrinking != null;
        var run = new TrainingRun<>(
                shown,
                settings,
                progress,
                () -> answer.after(visits.count()),
                answer.countsVisits() || shrinking != null);
        rate = run::rate;
        var loop = new TrainingLoop(settings, form, scorer, task, answer, progress);
        Runnable training =
                batch ? () -> loop.trainInBatches(run, visits, examples) : () -> loop.train(run, visits, examples);
        return run.execute(
                settings.rule == Variant.Rule.LMS
                        ? () -> new Divergence(settings, data).watch(training, form::current)
                        : training,
                () -> settings.learnsFromEveryRow() || loop.findsNoMistake(inRowOrder(), examples));
    }

    private Visits inRowOrder() {
        return VisitOrder.sequential().start(scorer, data);
    }
}
