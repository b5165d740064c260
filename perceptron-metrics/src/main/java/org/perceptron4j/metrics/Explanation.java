package org.perceptron4j.metrics;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.VotedModel;
import org.perceptron4j.core.internal.Text;

/** Puts a finished run into plain words. */
final class Explanation {
    private static final String SCALING = "scaled(Scaling.standard())";

    private Explanation() {}

    static String of(TrainingResult<?> run) {
        Classifier model = run.model();
        Dataset data = run.data();
        while (model instanceof ScaledModel<?> scaled) {
            data = scaled.prepare(data);
            model = scaled.model();
        }
        int wrong = run.converged() ? 0 : model.predictions(data).wrongRows().length;
        String outcome = run.converged()
                ? run + "."
                : Text.format("%s; %,d of %s wrong.", run, wrong, Text.count(data.size(), "training row"));
        if (!(model instanceof LinearModel || model instanceof VotedModel)) {
            return outcome + (run.converged() ? " Every training row is right." : adviceBeyondTheTheorem(run, model));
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
                        untried(run, "pocket()", "averaged()", "a kernel"),
                        run.settings().hasBias() ? "" : ", or leave out withoutBias()");
            case UNDECIDED ->
                Text.format(
                        "%s Whether a %s separates the data could not be proved; its margin would be at most %s.%s",
                        outcome,
                        hyperplane,
                        Text.brief(separability.marginAtMost()),
                        run.converged() ? "" : " Try " + untried(run, SCALING, "pocket()", "averaged()") + ".");
        };
    }

    private static String separable(TrainingResult<?> run, String outcome, Separability separability) {
        boolean batch = isBatch(run.model());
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
            case CLEAN_EPOCH ->
                "The last weights are right, but the average or vote still remembers earlier ones: run on with withEpochs.";
            case UPDATE_LIMIT -> "It needs more updates: raise withMaxUpdates.";
            case LISTENER, INTERRUPTED -> "It needs more epochs: let it run on.";
            case PLANNED_EPOCHS -> "It needs more epochs: raise withEpochs.";
            case EPOCH_LIMIT -> "It needs more epochs: raise withMaxEpochs.";
        };
        return outcome + geometry + promise + remedy + (batch ? "" : scalingAdvice(run, bound));
    }

    /** The theorem counts corrections of one row, and a batch update makes many at once. */
    static boolean isBatch(Classifier model) {
        return isVariant(model, "batch");
    }

    private static String scalingAdvice(TrainingResult<?> run, double bound) {
        Dataset data = run.data();
        if (run.model() instanceof ScaledModel
                || data.isSparse()
                || !run.settings().hasBias()) {
            return "";
        }
        double scaled =
                Separability.of(Scaling.standard().fit(data).apply(data)).mistakeBound(run.settings());
        return scaled < bound / 2
                ? " Scaling helps: with scaled(Scaling.standard()) the bound falls to " + whole(scaled) + "."
                : "";
    }

    private static String adviceBeyondTheTheorem(TrainingResult<?> run, Classifier model) {
        return model instanceof KernelModel
                ? " Try "
                        + untried(
                                run, "more epochs", SCALING, "a more flexible kernel, such as rbf with a larger gamma")
                        + "."
                : " Try " + untried(run, "more epochs", SCALING, "averaged()")
                        + ". The theorem covers two classes, so pick two with"
                        + " selectClasses to learn whether they can be separated.";
    }

    /** The remedies that the run does not use already, as "a, b or c". */
    private static String untried(TrainingResult<?> run, String... remedies) {
        List<String> left = Stream.of(remedies)
                .filter(remedy -> remedy.equals(SCALING)
                        ? !(run.model() instanceof ScaledModel)
                        : !isVariant(run.model(), remedy.replace("()", "")))
                .toList();
        int last = left.size() - 1;
        return (last > 0 ? String.join(", ", left.subList(0, last)) + " or " : "") + left.get(last);
    }

    private static boolean isVariant(Classifier model, String name) {
        return model.info().settings().getOrDefault("learner", "").contains(name);
    }

    private static String whole(double bound) {
        return bound < 1e15 ? Text.format("%,d", (long) bound) : Text.rounded(bound, 3);
    }
}
