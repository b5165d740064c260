package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.math.RoundingMode;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.StepRule;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.metrics.internal.Certificate;
import org.perceptron4j.metrics.internal.Points;
import org.perceptron4j.metrics.internal.Search;

/**
 * Whether a hyperplane separates two classes, by what margin, and how many updates the perceptron can need.
 *
 * <p>Write each row as z = y·(1, x). R is the length of the longest z, and γ the distance from the origin to their
 * convex hull. If γ > 0, Novikoff's theorem says that the classic rule makes at most (R/γ)² updates. Verdicts are
 * proved for the doubles as given, in exact arithmetic or under a rigorous rounding bound. Rows with a sample weight of 0
 * are left out, as in training. Immutable.
 */
public final class Separability {
    /** What was proved. */
    public enum Verdict {
        /** {@link #maximumMarginModel()} gets every row right. */
        SEPARABLE,
        /** The convex hulls of the two classes meet, within {@link #conflictingRows()}. */
        NOT_SEPARABLE,
        /** Neither could be proved, or the thread was interrupted; γ lies from 0 to {@link #marginAtMost()}. */
        UNDECIDED
    }

    private final Dataset data;
    // The rows with a sample weight above 0, and the number of each in the data.
    private final Dataset counted;
    private final int[] countedRows;
    private final boolean withBias;
    private final double radius;
    private final double radiusAtMost;
    private final Certificate certificate;

    private Separability(Dataset given, boolean withBias) {
        // Training has to know which side a lone class such as 7 is on, but the geometry is the same on both.
        int first = given.label(0);
        boolean lone = given.classes().size() == 1 && Math.abs((long) first) > 1;
        Dataset data = lone ? given.withClasses(Classes.named(Map.of(first, given.className(first), 0, "0"))) : given;
        this.data = data;
        this.counted = data.withoutZeroWeights();
        this.countedRows = counted == data
                ? new int[0]
                : IntStream.range(0, data.size())
                        .filter(row -> data.sampleWeight(row) > 0)
                        .toArray();
        var points = new Points(counted, withBias);
        this.withBias = withBias;
        this.radius = points.radius();
        this.radiusAtMost = radius * (1 + points.slack());
        this.certificate = Search.decide(points);
    }

    /** Decides whether a hyperplane with a bias separates the two classes. */
    public static Separability of(Dataset data) {
        return new Separability(data, true);
    }

    /** Decides whether a hyperplane through the origin does. R and γ are then taken without the constant 1. */
    public static Separability withoutBias(Dataset data) {
        return new Separability(data, false);
    }

    static Separability of(Dataset data, Settings settings) {
        return new Separability(data, settings.hasBias());
    }

    /** Says in plain words why a finished run did or did not converge, and what to try. {@link Explanation} has the same as data. */
    public static String explain(TrainingResult<?> run) {
        return Explanation.of(run).toString();
    }

    /** What was proved. */
    public Verdict verdict() {
        if (certificate.isSeparable()) {
            return Verdict.SEPARABLE;
        }
        return certificate.hasConflict() ? Verdict.NOT_SEPARABLE : Verdict.UNDECIDED;
    }

    /** The rows that the verdict is about. */
    public Dataset data() {
        return data;
    }

    /** R, the length of the longest row with its constant 1. */
    public double radius() {
        return radius;
    }

    /** γ, as the proved lower end of its interval. 0 unless separable. */
    public double margin() {
        return certificate.lowerMargin();
    }

    /** The proved upper end of the interval that holds γ. */
    public double marginAtMost() {
        return certificate.upperMargin();
    }

    /** If separable, the hyperplane with y·score ≥ {@link #margin()} on every row; its (b, w) has length 1. */
    public Optional<LinearModel> maximumMarginModel() {
        if (!certificate.isSeparable()) {
            return Optional.empty();
        }
        double[] u = certificate.separator();
        int dimension = data.dimension();
        ModelInfo info = ModelInfo.of(dimension, data.classes(), List.of(), TieRule.NEGATIVE, Map.of())
                .withSchema(data.schema());
        return Optional.of(LinearModel.of(info, u[dimension], Arrays.copyOf(u, dimension)));
    }

    /** The rows that hold the maximum-margin hyperplane in place. Empty unless separable. */
    public int[] supportRows() {
        return inTheData(certificate.supportRows());
    }

    /** A few rows, at most the dimension plus 2, that no hyperplane gets all right. Empty unless not separable. */
    public int[] conflictingRows() {
        return inTheData(certificate.conflictingRows());
    }

    private int[] inTheData(int[] rows) {
        return counted == data
                ? rows
                : IntStream.of(rows).map(row -> countedRows[row]).toArray();
    }

    /** (R/γ)², rounded up: the most updates that the classic rule can make. Infinite unless separable, and where scores would underflow. */
    public double mistakeBound() {
        double ratio = radiusAtMost / margin();
        return holdsInDoubles(1) ? ratio * ratio : Double.POSITIVE_INFINITY;
    }

    /** The proof needs scores that tell a right row from a tie, and the smallest are about the step times γ². */
    private boolean holdsInDoubles(double step) {
        return certificate.isSeparable() && step * margin() * margin() > 0x1p-970;
    }

    /**
     * The most updates that this perceptron can make, given its rates, tie rule, margin, class and sample weights,
     * initial weights and bias. Infinite unless separable, and under a {@link StepRule}.
     */
    public double mistakeBound(Perceptron perceptron) {
        return mistakeBound(perceptron.settings());
    }

    double mistakeBound(Settings settings) {
        if (settings.hasBias() != withBias) {
            return of(data, settings).mistakeBound(settings);
        }
        DoubleSummaryStatistics steps = settings.stepRange(data);
        if (!holdsInDoubles(steps.getMin())) {
            return Double.POSITIVE_INFINITY;
        }
        // With steps that add up to S, the proof gives w·u ≥ w0·u + γS and |w|² ≤ |w0|² + S(2m + sR²), where s is the
        // largest step. As w·u ≤ |w|, t = γS obeys t² − 2pt − q ≤ 0. Lengths are in units of R, against overflow.
        LinearModel start = settings.hasInitialWeights() ? settings.initialModel(data.dimension()) : null;
        double along =
                start == null ? 0 : Vectors.dot(start, maximumMarginModel().orElseThrow()) / radiusAtMost;
        double length = start == null ? 0 : Vectors.length(start) / radiusAtMost;
        double gamma = margin() / radiusAtMost;
        double p = (settings.margin() / radiusAtMost / radiusAtMost + steps.getMax() / 2) / gamma - along;
        // Both differences can cancel: q is padded by more than its rounding, and for p < 0 the root takes its other
        // form.
        double slack = 8 * (radiusAtMost / radius - 1);
        double rootOfQ = Math.sqrt(Math.max(0, (length - along) * (length + along)) + slack * length * length);
        double root = p >= 0 ? p + Math.hypot(p, rootOfQ) : rootOfQ / (Math.hypot(p, rootOfQ) - p) * rootOfQ;
        double bound = root / gamma / steps.getMin();
        return Double.isNaN(bound) ? Double.POSITIVE_INFINITY : bound;
    }

    /**
     * Freund and Schapire's bound on the updates in one pass of the classic rule, which holds for any data:
     * ((R + D)/γ)², where D² sums max(0, γ − y·u·x)² over the rows and u is the model scaled to length 1.
     */
    public double onePassBound(LinearModel model, double gamma) {
        return onePassBound(agreements(model), 1 / Checks.positive("Gamma", gamma));
    }

    /** {@link #onePassBound(LinearModel, double)} for the γ that makes it smallest. */
    public double onePassBound(LinearModel model) {
        double[] agreements = agreements(model);
        // Its root is convex in 1/γ, and past this end R/γ alone is worse than 1/γ = 0.
        double low = 0;
        double high = Math.sqrt(data.size()) / Math.max(radiusAtMost, Double.MIN_NORMAL);
        for (int i = 0; i < 80; i++) {
            double third = (high - low) / 3;
            if (onePassBound(agreements, low + third) < onePassBound(agreements, high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return onePassBound(agreements, low);
    }

    private double onePassBound(double[] agreements, double inverseGamma) {
        double squares = 0;
        for (double agreement : agreements) {
            double shortfall = Math.max(0, 1 - agreement * inverseGamma);
            squares += shortfall * shortfall;
        }
        double root = radiusAtMost * inverseGamma + Math.sqrt(squares);
        return root * root * (1 + 1e-12);
    }

    /** y·u·x for each row. A model with the data's class names may have the other one as positive. */
    private double[] agreements(LinearModel model) {
        require(
                withBias || model.bias() == 0,
                "The model has a bias; use Separability.of(data), or a model without one");
        double length = Vectors.length(model);
        require(length > 0, "The model's weights are all 0; give a hyperplane to compare with");
        int[] indexes = model.classes().match(counted);
        int positive = model.classes().indexOf(model.classes().positiveLabel());
        // A bare hyperplane, whose classes say nothing of these, is taken to speak for the data's positive class.
        boolean matched = IntStream.of(indexes).allMatch(index -> index >= 0);
        double[] scores = model.scores(counted);
        for (int row = 0; row < scores.length; row++) {
            int y = !matched
                    ? counted.target(row)
                    : indexes[counted.classes().indexOf(counted.label(row))] == positive ? 1 : -1;
            scores[row] = y * scores[row] / length;
        }
        return scores;
    }

    @Override
    public String toString() {
        return switch (verdict()) {
            case SEPARABLE ->
                Text.format(
                        "Separable: radius %s, margin %s, mistake bound %s",
                        Text.brief(radius),
                        Text.brief(margin()), // Up, but not for the bound's own allowance for rounding.
                        Text.rounded(mistakeBound() * (1 - 1e-11), 6, RoundingMode.UP));
            case NOT_SEPARABLE ->
                "Not separable: rows "
                        + Text.list(IntStream.of(conflictingRows()).boxed().toList()) + " conflict";
            case UNDECIDED -> "Undecided: the margin is at most " + Text.brief(marginAtMost());
        };
    }
}
