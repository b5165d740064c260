package org.perceptron4j.core;

import java.util.function.IntToDoubleFunction;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.scan.MistakeTest;

/** The settings applied to some rows: when a row updates, and by how much. */
final class Rule {
    private final Settings settings;
    private final MistakeTest test;
    private final IntToDoubleFunction rowWeight;
    private final IntToDoubleFunction squaredNorm;

    /** {@code squaredNorm} gives |x|² of a row, without the bias. */
    Rule(Settings settings, IntToDoubleFunction rowWeight, IntToDoubleFunction squaredNorm) {
        this.settings = settings;
        this.test = settings.mistakeTest();
        this.rowWeight = rowWeight;
        this.squaredNorm = squaredNorm;
    }

    Rule(Settings settings, Dataset data) {
        this(settings, settings.rowWeights(data), data.rows()::squaredNorm);
    }

    boolean needsScore() {
        return settings.tieRule == TieRule.HALF_STEP || settings.stepRule != null;
    }

    MistakeTest test() {
        return test;
    }

    /** The step for a mistake on this row, where {@code agreement} is y·score. */
    double step(double epochStep, int row, double agreement) {
        return step(epochStep, row, agreement, 1);
    }

    /** The same, when the update moves the score through several weight vectors at once. */
    double step(double epochStep, int row, double agreement, int vectors) {
        double step = epochStep * rowWeight.applyAsDouble(row);
        if (agreement == 0 && settings.tieRule == TieRule.HALF_STEP) {
            step /= 2;
        }
        if (settings.stepRule == null) {
            return step;
        }
        double norm = vectors * (squaredNorm.applyAsDouble(row) + (settings.hasBias ? 1 : 0));
        double chosen = settings.stepRule.step(step, agreement, norm);
        if (!(chosen >= 0 && Double.isFinite(chosen))) {
            throw Checks.refusal("The step rule gives %s at row %d; return a finite number, 0 or more", chosen, row);
        }
        return chosen;
    }
}
