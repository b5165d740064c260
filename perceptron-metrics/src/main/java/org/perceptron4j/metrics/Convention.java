package org.perceptron4j.metrics;

import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.core.internal.Text;

/** Settings that produce some published weights. It prints as the Java that does so, for a dataset named {@code data}. Immutable. */
public final class Convention {
    /** What the run returns, and how it updates. */
    enum Kind {
        LAST(""),
        AVERAGED(".averaged()"),
        POCKET(".pocket()"),
        BATCH(".batch()");

        private final String java;

        Kind(String java) {
            this.java = java;
        }
    }

    /** With 0 epochs and 0 updates, the run goes on until it converges. */
    record Choices(
            double rate,
            TieRule tieRule,
            boolean bias,
            boolean flipped,
            boolean restarts,
            Kind kind,
            int epochs,
            long updates) {
        Choices with(double otherRate, Kind otherKind, int otherEpochs, long otherUpdates) {
            return new Choices(otherRate, tieRule, bias, flipped, restarts, otherKind, otherEpochs, otherUpdates);
        }

        Learner<LinearModel> learner() {
            Perceptron p = Perceptron.classic(rate)
                    .withTieRule(tieRule)
                    .withOrder(restarts ? VisitOrder.firstMistake() : VisitOrder.sequential());
            p = bias ? p : p.withoutBias();
            p = epochs == 0 ? p : p.withEpochs(epochs);
            p = updates == 0 ? p : p.withMaxUpdates(updates);
            return switch (kind) {
                case LAST -> p;
                case AVERAGED -> p.averaged();
                case POCKET -> p.pocket();
                case BATCH -> p.batch();
            };
        }

        Dataset rows(Dataset data) {
            return flipped ? data.withPositiveClass(data.classes().negativeLabel()) : data;
        }

        /** How far these are from the defaults. A stop amid an epoch counts most, as some such stop fits by chance most easily. */
        int oddness() {
            return (tieRule == TieRule.NEGATIVE
                            ? 0
                            : tieRule == TieRule.MISTAKE ? 8 : tieRule == TieRule.POSITIVE ? 9 : 14)
                    + (rate == 1 ? 0 : 12)
                    + (bias ? 0 : 10)
                    + (flipped ? 15 : 0)
                    + (restarts ? 13 : 0)
                    + (kind == Kind.LAST ? 0 : 11)
                    + (epochs > 0 ? 10 : 0)
                    + (updates == 0 ? 0 : kind == Kind.POCKET ? 11 : 30);
        }
    }

    final Choices choices;

    private final TrainingResult<LinearModel> run;

    Convention(Choices choices, TrainingResult<LinearModel> run) {
        this.choices = choices;
        this.run = run;
    }

    /** The run with these settings. */
    public TrainingResult<LinearModel> run() {
        return run;
    }

    /** Its model, with every digit. */
    public LinearModel model() {
        return run.model();
    }

    @Override
    public String toString() {
        return "Perceptron.classic(" + (choices.rate == 1 ? "" : Text.exact(choices.rate)) + ")"
                + (choices.tieRule == TieRule.NEGATIVE ? "" : ".withTieRule(TieRule." + choices.tieRule + ")")
                + (choices.bias ? "" : ".withoutBias()")
                + (choices.restarts ? ".withOrder(VisitOrder.firstMistake())" : "")
                + (choices.epochs == 0 ? "" : ".withEpochs(" + choices.epochs + ")")
                + (choices.updates == 0 ? "" : ".withMaxUpdates(" + choices.updates + ")")
                + choices.kind.java
                + ".fit(data"
                + (choices.flipped
                        ? ".withPositiveClass(" + run.data().classes().positiveLabel() + ")"
                        : "") + ")";
    }
}
