package org.perceptron4j.core;

/** Why training ended. Whether the model is right is a separate matter: see {@link TrainingResult#converged()}. */
public enum StopReason {
    /** An epoch passed without an update. */
    CLEAN_EPOCH("an epoch had no update"),
    /** The limit of {@link Perceptron#withMaxEpochs} was reached first. */
    EPOCH_LIMIT("the epoch limit was reached"),
    /** The epochs asked for with {@link Perceptron#withEpochs} were run. */
    PLANNED_EPOCHS("the planned epochs were run"),
    /** The limit of {@link Perceptron#withMaxUpdates} was reached. */
    UPDATE_LIMIT("the update limit was reached"),
    /** A listener asked to stop. */
    LISTENER("a listener stopped the run"),
    /** The thread was interrupted. Its interrupt flag is still set. */
    INTERRUPTED("the thread was interrupted"),
    /** An exception ended the run. Only {@link TrainingListener#onFailure} sees such a result. */
    FAILED("an exception ended the run");

    private final String description;

    StopReason(String description) {
        this.description = description;
    }

    /** The reason as a clause, such as "the epoch limit was reached". */
    public String description() {
        return description;
    }
}
