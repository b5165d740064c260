package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingStart;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Thinned;

/**
 * Records Novikoff's proof as it happens. With u the maximum-margin unit vector and w = (b, w1, ...) after k updates of
 * the classic rule, w·u ≥ kγ and |w|² ≤ kR². The two meet at k = (R/γ)², so the updates must stop.
 *
 * <p>For other steps s, a margin m or initial weights w0, the sides are w0·u + γΣs and |w0|² + Σ(2sm + s²R²). It serves one run at a time and keeps at most 100,000
 * steps, evenly spaced.
 */
public final class ProofTrace implements TrainingListener<LinearModel> {
    private static final int MOST_STEPS = 100_000;

    /**
     * Both inequalities after one update.
     *
     * @param update k, from 1
     * @param alignment w·u
     * @param alignmentAtLeast kγ
     * @param squaredLength |w|²
     * @param squaredLengthAtMost kR²
     */
    public record Step(
            long update, double alignment, double alignmentAtLeast, double squaredLength, double squaredLengthAtMost) {}

    private Thinned<Step> steps = new Thinned<>(MOST_STEPS);
    private @Nullable LinearModel separator;
    private double gamma;
    private double radius;
    private double margin;
    private double atLeast;
    private double atMost;

    /** An empty trace, to pass to {@code fit}. The run is refused unless its data is separable, and under batch(). */
    public ProofTrace() {}

    /** The inequalities after each update. */
    public List<Step> steps() {
        return steps.items();
    }

    @Override
    public void onStart(TrainingStart<? extends LinearModel> start) {
        require(
                Explanation.isCoveredByTheTheorem(start.settings()),
                "The proof is about the perceptron's updates on one row at a time; leave out batch() or the ProofTrace");
        steps = new Thinned<>(MOST_STEPS);
        Separability separability = Separability.of(start.data(), start.settings());
        if (separability.verdict() == Separability.Verdict.UNDECIDED
                && Thread.currentThread().isInterrupted()) {
            // The run is about to end, and should end as an interrupted one.
            separator = null;
            return;
        }
        separator = separability
                .maximumMarginModel()
                .orElseThrow(() ->
                        Checks.refusal("The proof needs separable data; leave out the ProofTrace. %s", separability));
        gamma = separability.margin();
        radius = separability.radius();
        margin = start.settings().margin();
        atLeast = Vectors.dot(start.model(), separator);
        atMost = Vectors.dot(start.model(), start.model());
    }

    @Override
    public void onUpdate(Update<? extends LinearModel> update) {
        double step = update.step();
        atLeast += step * gamma;
        atMost += step * (2 * margin + step * radius * radius);
        if (separator != null && steps.wants(update.number())) {
            LinearModel w = update.after();
            double alignment = Vectors.dot(w, separator);
            steps.add(update.number(), new Step(update.number(), alignment, atLeast, Vectors.dot(w, w), atMost), 1);
        }
    }
}
