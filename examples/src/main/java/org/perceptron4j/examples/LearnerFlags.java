package org.perceptron4j.examples;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelPerceptron;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.PerceptronLearner;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;
import picocli.CommandLine.Option;

/** The learner and its main settings as flags. */
final class LearnerFlags {
    enum Kind {
        CLASSIC,
        POCKET,
        AVERAGED,
        VOTED,
        RBF,
        RECOMMENDED
    }

    @Option(
            names = "--learner",
            paramLabel = "NAME",
            description =
                    "classic, pocket, averaged, voted, rbf, or recommended, which chooses its own settings. With over two classes, each uses the argmax rule.")
    private Kind kind = Kind.CLASSIC;

    @Option(names = "--max-epochs", paramLabel = "N", description = "Default: 1000.")
    private int maxEpochs = 1000;

    @Option(names = "--epochs", paramLabel = "N", description = "Run exactly this many.")
    private @Nullable Integer epochs;

    @Option(names = "--rate", paramLabel = "NUMBER", description = "Default: 1.")
    private double rate = 1;

    @Option(names = "--gamma", paramLabel = "NUMBER", description = "For rbf. Default: 1 / features.")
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

    Learner<?> learner(Dataset data, long seed) {
        Perceptron perceptron = Perceptron.classic(rate)
                .withMaxEpochs(maxEpochs)
                .withTieRule(tieRule)
                .withOrder(shuffled ? VisitOrder.shuffledEachEpoch(seed) : VisitOrder.sequential());
        perceptron = epochs == null ? perceptron : perceptron.withEpochs(epochs);
        boolean several = data.withoutZeroWeights().classes().size() > 2;
        KernelPerceptron dual = perceptron.kernel(Kernel.rbf(gamma == null ? 1.0 / data.dimension() : gamma));
        PerceptronLearner<?> linear = several ? perceptron.multiclass() : perceptron;
        Learner<?> learner = switch (kind) {
            case CLASSIC -> linear;
            case AVERAGED -> linear.averaged();
            case POCKET -> linear.pocket();
            case VOTED -> linear.voted();
            case RBF -> several ? dual.multiclass() : dual;
            case RECOMMENDED -> Perceptron.recommended();
        };
        learner = scaled ? learner.scaled(data.isSparse() ? Scaling.maxAbs() : Scaling.standard()) : learner;
        return calibrated ? learner.calibrated(5, seed) : learner;
    }
}
