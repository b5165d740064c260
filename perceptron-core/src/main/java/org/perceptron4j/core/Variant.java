package org.perceptron4j.core;

/**
 * Which member of the perceptron family trained a model.
 *
 * @param form what the weights stand for
 * @param task how the classes are told apart
 * @param answer what the run returns
 * @param mode how the rows reach the rule
 * @param rule what the weights learn from
 */
public record Variant(Form form, Task task, Answer answer, Mode mode, Rule rule) {
    /** The same with another answer. */
    public Variant withAnswer(Answer other) {
        return new Variant(form, task, other, mode, rule);
    }

    /** What the weights learn from. */
    public enum Rule {
        /** Mistakes. */
        PERCEPTRON,
        /** The error of each score, as Adaline does. */
        LMS,
        /** All rows at once, in closed form. */
        LEAST_SQUARES
    }
    /** What the weights stand for. */
    public enum Form {
        /** A weight for each feature. */
        WEIGHTS,
        /** A weight for each training row, and a kernel. */
        KERNEL
    }

    /** How the classes are told apart. */
    public enum Task {
        /** By the sign of one score. */
        TWO_CLASSES,
        /** Each class learns against all others. */
        ONE_VS_REST,
        /** The true class learns against its best rival. */
        ARGMAX,
        /** The true class learns against every class that scores at least as high. */
        ALL_RIVALS
    }

    /** What the run returns. */
    public enum Answer {
        /** The last weights. */
        LAST,
        /** The mean of the weights after every visit. */
        AVERAGED,
        /** A vote of all weights. */
        VOTED,
        /** The weights with the fewest training errors. */
        POCKET
    }

    /** How the rows reach the rule. */
    public enum Mode {
        /** {@code fit} updates after each mistake. */
        ROW_BY_ROW,
        /** {@code fit} updates once an epoch. */
        BATCH,
        /** The caller passes them in. */
        ONLINE
    }
}
