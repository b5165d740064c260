package org.perceptron4j.core;

import java.util.List;
import org.perceptron4j.core.internal.Platt;
import org.perceptron4j.core.internal.Text;

/** What a model says of one record. Immutable. */
public final class Prediction {
    private final ModelInfo info;
    private final int label;
    private final double[] scores;
    private final long line;
    private final List<String> notes;

    Prediction(ModelInfo info, int label, double[] scores, long line, List<String> notes) {
        this.info = info;
        this.label = label;
        this.scores = scores;
        this.line = line;
        this.notes = List.copyOf(notes);
    }

    /** The name of the predicted class. */
    public String className() {
        return info.classes().name(label);
    }

    /** Its label, as the model codes it. */
    public int label() {
        return label;
    }

    /** The score of each class, in the order of the labels. */
    public double[] scores() {
        return scores.clone();
    }

    /**
     * The probability of each class, in the order of the labels.
     *
     * @throws IllegalStateException unless the model was {@linkplain Learner#calibrated calibrated}
     */
    public double[] probabilities() {
        if (!info.isCalibrated()) {
            throw new IllegalStateException("This model's scores are not probabilities; train it with calibrated()");
        }
        return Platt.probabilities(scores);
    }

    /** The probability of the predicted class. */
    public double probability() {
        return probabilities()[info.classes().indexOf(label)];
    }

    /** The probability of the class with this name. */
    public double probability(String className) {
        return probabilities()[info.classes().indexOf(info.classes().label(className))];
    }

    /** The line of its file at which the record starts, counting from 1; 0 if it came from no file. */
    public long line() {
        return line;
    }

    /** A sentence for each unknown category or missing column that counted as zeros. */
    public List<String> notes() {
        return notes;
    }

    @Override
    public String toString() {
        return className()
                + (info.isCalibrated() ? Text.format(" with probability %.4f", probability()) : "")
                + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")");
    }
}
