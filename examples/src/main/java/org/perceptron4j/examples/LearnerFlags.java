package org.perceptron4j.examples;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Adaline;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelPerceptron;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.metrics.Advice;
import picocli.CommandLine.Option;

/** The learner and its main settings as flags. */
final class LearnerFlags {
    enum Kind {
        CLASSIC,
        POCKET,
        AVERAGED,
        VOTED,
        RBF,
        ADALINE,
        LEAST_SQUARES,
        RECOMMENDED
    }

    static final String SETTINGS = "--max-epochs --epochs --rate --max-updates --gamma --tie-rule --shuffled";

    @Option(
            names = "--learner",
            paramLabel = "NAME",
            description =
                    "classic, pocket, averaged, voted, rbf, adaline, least_squares, or recommended, which chooses its own settings. With over two classes the perceptrons use the argmax rule.")
    private Kind kind = Kind.CLASSIC;

    @Option(names = "--max-epochs", paramLabel = "N", description = "Default: 1000.")
    private int maxEpochs = 1000;

    @Option(names = "--epochs", paramLabel = "N", description = "Run exactly this many.")
    private @Nullable Integer epochs;

    @Option(names = "--rate", paramLabel = "NUMBER", description = "Default: 1, or 0.01 for adaline.")
    private @Nullable Double rate;

    @Option(names = "--max-updates", paramLabel = "N", description = "Also stop after this many.")
    private @Nullable Long maxUpdates;

    @Option(
            names = "--gamma",
            paramLabel = "NUMBER",
            description = "Use an RBF kernel with this gamma. Default for rbf: 1 / features.")
    private @Nullable Double gamma;

    @Option(
            names = "--tie-rule",
            paramLabel = "RULE",
            description = "negative (default), positive, mistake or half_step.")
    private TieRule tieRule = TieRule.NEGATIVE;

    @Option(names = "--shuffled", description = "Visit the rows in a new order each epoch.")
    private boolean shuffled;

    @Option(names = "--scaled", description = "Standardise the features.")
    private boolean scaled;

    @Option(names = "--calibrated", description = "Give probabilities.")
    private boolean calibrated;

    /** The flags that would have no effect on this learner. */
    String unused() {
        return switch (kind) {
            case ADALINE -> "--max-epochs --max-updates --gamma --tie-rule";
            case LEAST_SQUARES, RECOMMENDED -> SETTINGS + " --worksheet";
            default -> "";
        };
    }

    /** Before any answer, scaling or calibration, which a worksheet does not show. */
    PerceptronLearner<?> rule(Dataset data, long seed) {
        VisitOrder order = shuffled ? VisitOrder.shuffledEachEpoch(seed) : VisitOrder.sequential();
        boolean several = data.withoutZeroWeights().classes().size() > 2;
        if (kind == Kind.ADALINE) {
            Adaline adaline = Adaline.of(rate == null ? 0.01 : rate).withOrder(order);
            adaline = epochs == null ? adaline : adaline.withEpochs(epochs);
            return several ? adaline.oneVsRest() : adaline;
        }
        Perceptron p = Perceptron.classic(rate == null ? 1 : rate)
                .withMaxEpochs(maxEpochs)
                .withTieRule(tieRule)
                .withOrder(order);
        p = epochs == null ? p : p.withEpochs(epochs);
        p = maxUpdates == null ? p : p.withMaxUpdates(maxUpdates);
        if (kind == Kind.RBF || gamma != null) {
            KernelPerceptron dual = p.kernel(Kernel.rbf(gamma == null ? 1.0 / data.dimension() : gamma));
            return several ? dual.multiclass() : dual;
        }
        return several ? p.multiclass() : p;
    }

    /** Advice in terms of these flags. */
    String word(Advice advice) {
        if (kind != Kind.RECOMMENDED) {
            return flags(advice);
        }
        // The recommended learner takes no settings, so it is spelled out with the change made.
        String spelled = "use --learner %s --epochs %d --shuffled --scaled";
        return switch (advice.remedy()) {
            case POCKET -> String.format(Locale.ROOT, spelled, "pocket", 20);
            case LAST_WEIGHTS -> String.format(Locale.ROOT, spelled, "classic", 20);
            case EPOCHS -> String.format(Locale.ROOT, spelled, "averaged", (long) advice.amount());
            default -> String.format(Locale.ROOT, spelled, "averaged", 20) + " and " + flags(advice);
        };
    }

    private String flags(Advice advice) {
        long count = (long) advice.amount();
        return switch (advice.remedy()) {
            case MAX_EPOCHS -> "use --max-epochs " + count + (epochs == null ? "" : " in place of --epochs");
            case EPOCHS -> "use --epochs " + count;
            case MAX_UPDATES -> "use --max-updates " + count;
            case STANDARDISE, MAX_ABS -> "add --scaled";
            case MISTAKE_TIES -> "use --tie-rule mistake";
            case LAST_WEIGHTS -> "use --learner classic";
            case POCKET -> "use --learner pocket" + keepingTheKernel();
            case AVERAGED -> "use --learner averaged" + keepingTheKernel();
            case RBF_KERNEL ->
                "draw a curved boundary with " + (kind == Kind.CLASSIC ? "--learner rbf " : "") + "--gamma "
                        + advice.amount();
            // No flag sets a schedule or leaves out the bias, so no run from here gets such advice.
            case CONSTANT_RATE, BIAS -> advice.toString();
        };
    }

    private String keepingTheKernel() {
        return kind == Kind.RBF && gamma == null ? " with --gamma as 1 / features" : "";
    }

    Learner<?> learner(Dataset data, long seed) {
        PerceptronLearner<?> rule = rule(data, seed);
        Learner<?> learner = switch (kind) {
            case CLASSIC, RBF, ADALINE -> rule;
            case AVERAGED -> rule.averaged();
            case POCKET -> rule.pocket();
            case VOTED -> rule.voted();
            case LEAST_SQUARES ->
                data.classes().size() > 2 ? Adaline.leastSquares().oneVsRest() : Adaline.leastSquares();
            case RECOMMENDED -> Perceptron.recommended();
        };
        learner = scaled ? learner.scaled(data.isSparse() ? Scaling.maxAbs() : Scaling.standard()) : learner;
        return calibrated ? learner.calibrated(5, seed) : learner;
    }
}
