package org.perceptron4j.metrics;

import org.perceptron4j.core.internal.Text;

/**
 * One thing to try after a run that did not converge, as data. It prints as the Java that does it.
 *
 * @param remedy what to change
 * @param amount the number that goes with it, or 0
 * @param outcome what comes of changing just that
 */
public record Advice(Remedy remedy, double amount, Outcome outcome) {
    /** What to change. */
    public enum Remedy {
        /** Allow this many epochs under {@code withMaxEpochs}. */
        MAX_EPOCHS,
        /** Run this many epochs under {@code withEpochs}. */
        EPOCHS,
        /** Allow this many updates. */
        MAX_UPDATES,
        /** Standardise the features, after any other scaling. */
        STANDARDISE,
        /** Divide each feature by its largest size, after any other scaling. */
        MAX_ABS,
        /** Use {@code TieRule.MISTAKE}. */
        MISTAKE_TIES,
        /** Keep this rate in every epoch. */
        CONSTANT_RATE,
        /** Learn a bias. */
        BIAS,
        /** Return the last weights. */
        LAST_WEIGHTS,
        /** Return the pocket. */
        POCKET,
        /** Return the average. */
        AVERAGED,
        /** Use an RBF kernel with this gamma. */
        RBF_KERNEL
    }

    /** What comes of it. */
    public enum Outcome {
        /** The run converges: that was tried, or follows from the theorem. */
        CONVERGES,
        /** Fewer training rows are wrong: that was tried. */
        FEWER_ERRORS,
        /** It can change the result, but the data is too large to try it in a moment. */
        UNTRIED
    }

    @Override
    public String toString() {
        String count = Text.format("%,d", (long) amount);
        return switch (remedy) {
            case MAX_EPOCHS -> "raise withMaxEpochs to " + count;
            case EPOCHS -> "raise withEpochs to " + count;
            case MAX_UPDATES -> "raise withMaxUpdates to " + count;
            case STANDARDISE -> "add scaled(Scaling.standard())";
            case MAX_ABS -> "add scaled(Scaling.maxAbs())";
            case MISTAKE_TIES -> "use withTieRule(TieRule.MISTAKE)";
            case CONSTANT_RATE -> "keep the rate at " + Text.exact(amount);
            case BIAS -> "leave out withoutBias()";
            case LAST_WEIGHTS -> "return the last weights";
            case POCKET -> "use pocket()";
            case AVERAGED -> "use averaged()";
            case RBF_KERNEL -> "draw a curved boundary with kernel(Kernel.rbf(" + Text.exact(amount) + "))";
        };
    }
}
