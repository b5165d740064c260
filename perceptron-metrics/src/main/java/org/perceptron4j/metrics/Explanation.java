package org.perceptron4j.metrics;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.StopReason;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Text;

/** Puts a finished run into plain words. */
final class Explanation {
    private Explanation() {}

    static String of(TrainingResult<?> run) {
        Dataset data = run.model().transform(run.data());
        Dataset counted = data.withoutZeroWeights();
        int wrong = run.converged()
                ? 0
                : run.model().unscaled().predictions(counted).wrongRows().length;
        String outcome = run.converged()
                ? run + "."
                : Text.format("%s; %,d of %s wrong.", run, wrong, Text.count(counted.size(), "training row"));
        Variant variant = run.settings().variant().orElse(null);
        if (variant == null || run.stopReason() == StopReason.FAILED) {
            return outcome;
        }
        if (variant.form() != Variant.Form.WEIGHTS || variant.task() != Variant.Task.TWO_CLASSES) {
            return outcome + (run.converged() ? " Every training row is right." : adviceBeyondTheTheorem(run, variant));
        }
        if (!run.converged() && wrong == 0) {
            return outcome
                    + " The model is right, but the rule itself has not come to rest, as rows lie on its boundary or within its margin.";
        }
        Separability separability = Separability.of(data, run.settings());
        if (run.converged() && separability.verdict() == Separability.Verdict.NOT_SEPARABLE) {
            return outcome
                    + " Every training row is right, but some lie exactly on the boundary, where the tie rule decides."
                    + " No hyperplane separates the data with a margin, so the theorem gives no bound.";
        }

        String hyperplane = run.settings().hasBias() ? "hyperplane" : "hyperplane through the origin";
        return switch (separability.verdict()) {
            case SEPARABLE -> separable(run, outcome, separability);
            case NOT_SEPARABLE ->
                Text.format(
                        "%s The data is not separable: no %s gets rows %s (counting from 0) all right, so more epochs will not"
                                + " help. Check those rows' labels, or try %s%s.",
                        outcome,
                        hyperplane,
                        Text.list(IntStream.of(separability.conflictingRows())
                                .boxed()
                                .toList()),
                        either(answers(variant), List.of("a kernel")),
                        run.settings().hasBias() ? "" : ", or leave out withoutBias()");
            case UNDECIDED ->
                Text.format(
                        "%s Whether a %s separates the data could not be proved; its margin would be at most %s.%s",
                        outcome,
                        hyperplane,
                        Text.brief(separability.marginAtMost()),
                        run.converged() ? "" : " Try " + either(scaling(run), answers(variant)) + ".");
        };
    }

    private static String separable(TrainingResult<?> run, String outcome, Separability separability) {
        boolean batch = !isCoveredByTheTheorem(run.settings());
        double bound = batch ? Double.POSITIVE_INFINITY : separability.mistakeBound(run.settings());
        String geometry = Text.format(
                " The data is separable, with radius %s and margin %s",
                Text.brief(separability.radius()), Text.brief(separability.margin()));
        if (run.converged()) {
            return Double.isFinite(bound)
                    ? Text.format(
                            "Converged in %,d of at most %s updates (%s).%s.",
                            run.updates(), whole(bound), Text.count(run.epochs(), "epoch"), geometry)
                    : outcome + geometry + ".";
        }
        String promise = Double.isFinite(bound) ? ", so the rule ends within " + whole(bound) + " updates. " : ". ";
        String remedy = switch (run.stopReason()) {
            case CLEAN_EPOCH -> "The step rule gives 0 for a row that is wrong, so more epochs will not help.";
            case UPDATE_LIMIT -> "It needs more updates: raise withMaxUpdates.";
            case LISTENER, INTERRUPTED, FAILED -> "It needs more epochs: let it run on.";
            case PLANNED_EPOCHS -> "It needs more epochs: raise withEpochs.";
            case EPOCH_LIMIT -> "It needs more epochs: raise withMaxEpochs.";
        };
        boolean atRest = run.lastEpochWithUpdates() < run.epochs() && run.stopReason() != StopReason.CLEAN_EPOCH;
        String cause = atRest && Double.isFinite(bound)
                ? "The last weights are right, but the average or vote still remembers earlier ones. "
                : "";
        return outcome + geometry + promise + cause + remedy + (batch ? "" : scalingAdvice(run, bound));
    }

    /** The theorem counts corrections of one row, and a batch update makes many at once. */
    static boolean isCoveredByTheTheorem(Settings settings) {
        return settings.variant()
                .filter(variant -> variant.mode() != Variant.Mode.BATCH)
                .isPresent();
    }

    private static String scalingAdvice(TrainingResult<?> run, double bound) {
        Dataset data = run.data();
        if (scaling(run).isEmpty() || data.isSparse() || !run.settings().hasBias()) {
            return "";
        }
        double scaled = Separability.of(
                        Scaling.standard().fit(data.withoutZeroWeights()).apply(data))
                .mistakeBound(run.settings());
        return scaled < bound / 2
                ? " Scaling helps: with scaled(Scaling.standard()) the bound falls to " + whole(scaled) + "."
                : "";
    }

    private static String adviceBeyondTheTheorem(TrainingResult<?> run, Variant variant) {
        List<String> epochs = List.of("more epochs");
        if (variant.form() == Variant.Form.KERNEL) {
            List<String> kernel = List.of("a more flexible kernel, such as rbf with a larger gamma");
            return " Try " + either(epochs, scaling(run), kernel) + ".";
        }
        return " Try " + either(epochs, scaling(run), answers(variant))
                + ". The theorem covers two classes, so pick two with"
                + " selectClasses to learn whether they can be separated.";
    }

    /** Scaling, unless the run has it already. */
    private static List<String> scaling(TrainingResult<?> run) {
        return run.model().unscaled() == run.model() ? List.of("scaled(Scaling.standard())") : List.of();
    }

    /** The answers for noisy data, without the run's own. */
    private static List<String> answers(Variant variant) {
        return switch (variant.answer()) {
            case POCKET -> List.of("averaged()");
            case AVERAGED -> List.of("pocket()");
            case LAST, VOTED -> List.of("pocket()", "averaged()");
        };
    }

    /** As "a, b or c". */
    @SafeVarargs
    private static String either(List<String>... remedies) {
        List<String> all = Stream.of(remedies).flatMap(List::stream).toList();
        int last = all.size() - 1;
        return (last > 0 ? String.join(", ", all.subList(0, last)) + " or " : "") + all.get(last);
    }

    private static String whole(double bound) {
        return bound < 1e15 ? Text.format("%,d", (long) bound) : Text.rounded(bound, 3);
    }
}
