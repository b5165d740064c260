package org.perceptron4j.metrics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.StopReason;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Text;

/**
 * Why a finished run did or did not converge, and what would help. Each piece of {@link Advice} says how sure it is: most
 * are tried on the data first. Immutable.
 */
public final class Explanation {
    private final TrainingResult<?> run;
    private final Settings settings;
    // The rows as the learner got them, after any scalers.
    private final Dataset data;
    private final List<String> findings = new ArrayList<>();
    private final List<Advice> advice = new ArrayList<>();
    private int[] conflictingRows = {};
    private int[] suspectRows = {};

    private Explanation(TrainingResult<?> run) {
        this.run = run;
        this.settings = run.settings();
        this.data = run.model().transform(run.data());
    }

    /** Explains a run. That takes a proof of separability, and a few short runs if it did not converge. */
    public static Explanation of(TrainingResult<?> run) {
        var explanation = new Explanation(run);
        explanation.explain();
        return explanation;
    }

    /** What to try. */
    public List<Advice> advice() {
        return List.copyOf(advice);
    }

    /** Training rows that no hyperplane gets all right; empty unless that was proved. */
    public int[] conflictingRows() {
        return conflictingRows.clone();
    }

    /** A few training rows without which the data is separable, so that their labels may be wrong; usually empty. */
    public int[] suspectRows() {
        return suspectRows.clone();
    }

    /** In plain words, with the advice worded by this function, as for a command line. */
    public String text(Function<Advice, String> wording) {
        var sentences = new ArrayList<>(findings);
        for (Advice.Outcome outcome : Advice.Outcome.values()) {
            List<String> remedies = advice.stream()
                    .filter(each -> each.outcome() == outcome)
                    .map(wording)
                    .toList();
            if (!remedies.isEmpty()) {
                String opening = switch (outcome) {
                    case CONVERGES -> "It converges if you ";
                    case FEWER_ERRORS -> "Fewer training rows are wrong if you ";
                    case UNTRIED -> "It may help if you ";
                };
                sentences.add(opening + Text.either(remedies) + ".");
            }
        }
        return String.join(" ", sentences);
    }

    /** In plain words, with the advice as Java. */
    @Override
    public String toString() {
        return text(Advice::toString);
    }

    private void say(String format, Object... arguments) {
        findings.add(Text.format(format, arguments));
    }

    private void explain() {
        int wrong = run.converged() ? 0 : Trials.wrongRows(run).length;
        say(
                "%s%s.",
                run,
                run.converged()
                        ? ""
                        : Text.format(
                                "; %,d of %s wrong",
                                wrong, Text.count(data.withoutZeroWeights().size(), "training row")));
        Variant variant = settings.variant().orElse(null);
        if (variant == null || run.stopReason() == StopReason.FAILED) {
            return;
        }
        if (variant.rule() != Variant.Rule.PERCEPTRON) {
            say(
                    "This rule aims at a low squared error, here %s, so it may leave rows wrong even where a hyperplane separates them.",
                    Text.brief(run.model()
                            .predictions(run.data().withoutZeroWeights())
                            .squaredError()));
        } else if (run.model().info().isCalibrated() && !run.converged()) {
            say("Calibration moves the boundary to where the classes are equally likely; explain the run without it.");
        } else if (!run.converged() && wrong == 0) {
            say(
                    "The model is right, but the rule itself has not come to rest, as rows lie on its boundary or within its margin.");
        } else if (variant.form() == Variant.Form.WEIGHTS && variant.task() == Variant.Task.TWO_CLASSES) {
            explainByTheTheorem(variant, wrong);
        } else if (run.converged()) {
            say("Every training row is right.");
        } else {
            advice.addAll(new Trials(run, data, wrong).advice(true));
            if (variant.form() == Variant.Form.WEIGHTS && data.classes().size() > 2) {
                say(
                        "The theorem covers two classes, so pick two with selectClasses to learn whether they can be separated.");
            }
        }
    }

    private void explainByTheTheorem(Variant variant, int wrong) {
        Separability separability = Separability.of(data, settings);
        String hyperplane = settings.hasBias() ? "hyperplane" : "hyperplane through the origin";
        switch (separability.verdict()) {
            case SEPARABLE -> separable(separability, variant, wrong);
            case NOT_SEPARABLE -> notSeparable(separability, hyperplane, wrong);
            case UNDECIDED -> {
                say(
                        "Whether a %s separates the data could not be proved; its margin would be at most %s.",
                        hyperplane, Text.brief(separability.marginAtMost()));
                advice.addAll(run.converged() ? List.of() : new Trials(run, data, wrong).advice(true));
            }
        }
    }

    private void notSeparable(Separability separability, String hyperplane, int wrong) {
        if (run.converged()) {
            say("Every training row is right, but some lie exactly on the boundary, where the tie rule decides."
                    + " No hyperplane separates the data with a margin, so the theorem gives no bound.");
            return;
        }
        var trials = new Trials(run, data, wrong);
        conflictingRows = separability.conflictingRows();
        suspectRows = trials.suspects();
        say(
                "The data is not separable: no %s gets %s all right, so more epochs will not help.",
                hyperplane, places(conflictingRows));
        if (suspectRows.length > 0) {
            say("Without %s it is separable, so check the labels there.", places(suspectRows));
        }
        advice.addAll(trials.advice(false));
        // A short run may show no gain from a bias, though the proof does.
        if (!settings.hasBias() && Separability.of(data).verdict() == Separability.Verdict.SEPARABLE) {
            say("With a bias it is separable.");
            if (advice.stream().noneMatch(each -> each.remedy() == Advice.Remedy.BIAS)) {
                advice.add(0, new Advice(Advice.Remedy.BIAS, 0, Advice.Outcome.UNTRIED));
            }
        }
    }

    private String places(int[] rows) {
        boolean inAFile = IntStream.of(rows).allMatch(row -> data.line(row) > 0);
        List<Long> numbers = IntStream.of(rows)
                .mapToLong(row -> inAFile ? data.line(row) : row)
                .sorted()
                .boxed()
                .toList();
        return inAFile
                ? "the file's lines " + Text.list(numbers)
                : "training rows " + Text.list(numbers) + " (counting from 0)";
    }

    private void separable(Separability separability, Variant variant, int wrong) {
        double bound = isCoveredByTheTheorem(settings) ? separability.mistakeBound(settings) : Double.POSITIVE_INFINITY;
        // A rate that has all but vanished makes a bound that says nothing.
        boolean hasBound = bound < 1e18;
        String geometry = Text.format(
                "The data is separable, with radius %s and margin %s",
                Text.brief(separability.radius()), Text.brief(separability.margin()));
        if (run.converged() && hasBound) {
            findings.clear();
            say(
                    "Converged in %,d of at most %,d updates (%s).",
                    run.updates(), whole(bound), Text.count(run.epochs(), "epoch"));
        }
        say(
                "%s%s.",
                geometry,
                run.converged() || !hasBound ? "" : Text.format(", so the rule ends within %,d updates", whole(bound)));
        if (run.converged()) {
            return;
        }
        var trials = new Trials(run, data, wrong);
        boolean atRest = run.lastEpochWithUpdates() < run.epochs();
        boolean remembers = variant.answer() == Variant.Answer.AVERAGED || variant.answer() == Variant.Answer.VOTED;
        if (atRest && remembers) {
            say(
                    "The last weights are right, but %s.",
                    restsOnATie(trials, variant)
                            ? "they score a row exactly 0, so the earlier ones may tip their mean or vote the wrong way for ever"
                            : "the average or vote still remembers earlier ones");
        } else if (run.stopReason() == StopReason.CLEAN_EPOCH) {
            say("The step rule gives 0 for a row that is wrong, so more epochs will not help.");
        } else if (settings.rate(run.epochs()) < settings.rate(1) / 1000) {
            say(
                    "The rate dies out too soon: by the last epoch it is %s.",
                    Text.rounded(settings.rate(run.epochs()), 2));
        } else if (run.stopReason() == StopReason.LISTENER || run.stopReason() == StopReason.INTERRUPTED) {
            say("It was stopped before its end.");
        }
        advice.addAll(trials.advice(true));
        if (hasBound && advice.stream().anyMatch(each -> each.remedy() == Advice.Remedy.STANDARDISE)) {
            double scaled = Separability.of(
                            Scaling.standard().fit(data.withoutZeroWeights()).apply(data))
                    .mistakeBound(settings);
            if (scaled < bound / 2) {
                say("With standardised features the bound falls to %,d.", whole(scaled));
            }
        }
        boolean theoremPromises =
                bound < Integer.MAX_VALUE - 1 && !remembers && !trials.rateFalls() && settings.maxUpdates() > bound;
        boolean wasCutShort =
                run.stopReason() == StopReason.EPOCH_LIMIT || run.stopReason() == StopReason.PLANNED_EPOCHS;
        if (theoremPromises && wasCutShort && advice.stream().noneMatch(Trials::convergesWithoutAKernel)) {
            // Each epoch but the last has an update.
            advice.add(0, new Advice(Advice.Remedy.MAX_EPOCHS, Math.floor(bound) + 1, Advice.Outcome.CONVERGES));
        }
    }

    /** Up, but not for the bound's own allowance for rounding. */
    private static long whole(double bound) {
        return (long) Math.max(Math.floor(bound), Math.ceil(bound * (1 - 1e-11)));
    }

    private boolean restsOnATie(Trials trials, Variant variant) {
        Learner<?> plain = settings.learner(
                variant.withAnswer(Variant.Answer.LAST), p -> p.withMaxEpochs(settings.plannedEpochs()));
        return trials.trial(plain, false)
                .map(last -> last.model().predictions(data))
                .filter(last -> IntStream.range(0, data.size())
                        .anyMatch(row -> data.sampleWeight(row) > 0 && last.scores(row)[0] == 0))
                .isPresent();
    }

    /** The theorem counts the perceptron's corrections of one row. A batch makes many at once, and a penalty undoes them. */
    static boolean isCoveredByTheTheorem(Settings settings) {
        return settings.penalty().isEmpty()
                && settings.variant()
                        .filter(variant ->
                                variant.mode() != Variant.Mode.BATCH && variant.rule() == Variant.Rule.PERCEPTRON)
                        .isPresent();
    }
}
