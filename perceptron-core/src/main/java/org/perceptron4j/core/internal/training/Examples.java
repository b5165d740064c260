package org.perceptron4j.core.internal.training;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a task knows of the training rows: each one's label, and the factor on its step. */
public final class Examples {
    final byte[] targets;
    final double @Nullable [] weights;
    private final int[] classes;

    /** Of the targets ±1 of two classes and the indexes of many, one array is empty. Without weights each is 1. */
    public Examples(byte[] targets, int[] classes, double @Nullable [] weights) {
        this.targets = targets;
        this.classes = classes;
        this.weights = weights;
    }

    public int size() {
        return targets.length + classes.length;
    }

    /** As {@link Task} takes it. */
    public int label(int row) {
        return targets.length > 0 ? targets[row] : classes[row];
    }

    public double weight(int row) {
        return weights == null ? 1 : weights[row];
    }

    Examples select(int[] rows) {
        byte[] theirTargets = new byte[targets.length > 0 ? rows.length : 0];
        for (int i = 0; i < theirTargets.length; i++) {
            theirTargets[i] = targets[rows[i]];
        }
        return new Examples(
                theirTargets,
                targets.length > 0
                        ? classes
                        : IntStream.of(rows).map(this::label).toArray(),
                weights == null
                        ? null
                        : IntStream.of(rows).mapToDouble(this::weight).toArray());
    }
}
