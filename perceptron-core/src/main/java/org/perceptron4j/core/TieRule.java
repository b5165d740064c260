package org.perceptron4j.core;

/** What a score of exactly 0 means. Training starts from zero weights, so this changes the published answer. */
public enum TieRule {
    /** 0 predicts the negative class, and a wrong prediction updates. The default. */
    NEGATIVE,
    /** 0 predicts the positive class, in training and in the model. */
    POSITIVE,
    /** 0 always updates (y·score ≤ 0), as in scikit-learn. The model predicts the negative class. */
    MISTAKE,
    /** 0 updates by half a step, as with MATLAB's {@code sign}. The model predicts the negative class. */
    HALF_STEP
}
