package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that a dataset knows of its rows besides their features. Its arrays are never changed. */
final class Labels {
    private final int[] values;
    private final Classes known;
    private final Classes classes;
    private final double @Nullable [] weights;
    private volatile byte @Nullable [] targets;

    Labels(int[] values, Classes known, double @Nullable [] weights) {
        this.values = values;
        this.known = known;
        this.classes = known.narrowedTo(values);
        this.weights = weights;
    }

    static Labels concat(List<Labels> parts) {
        var names = new HashMap<Integer, String>();
        int[] values = new int[parts.stream().mapToInt(Labels::size).sum()];
        int at = 0;
        for (Labels part : parts) {
            for (int label : part.known.labels()) {
                String name = part.known.name(label);
                String earlier = names.computeIfAbsent(label, unused -> name);
                require(
                        earlier.equals(name),
                        "Label %d is '%s' in one part and '%s' in another; read them with matching(first)",
                        label,
                        earlier,
                        name);
            }
            System.arraycopy(part.values, 0, values, at, part.size());
            at += part.size();
        }
        Classes first = parts.get(0).known;
        var joined = new Labels(values, first.size() == names.size() ? first : Classes.named(names), null);
        if (parts.stream().allMatch(part -> part.weights == null)) {
            return joined;
        }
        return joined.withWeights(parts.stream()
                .flatMapToDouble(part -> IntStream.range(0, part.size()).mapToDouble(part::weight))
                .toArray());
    }

    int size() {
        return values.length;
    }

    int[] values() {
        return values;
    }

    /** Every class of the dataset that these rows came from. */
    Classes known() {
        return known;
    }

    Classes classes() {
        return classes;
    }

    double @Nullable [] weights() {
        return weights;
    }

    double weight(int row) {
        return weights == null ? 1 : weights[row];
    }

    byte[] targets() {
        byte[] signs = targets;
        if (signs == null) {
            int positive = classes.positiveLabel();
            signs = new byte[values.length];
            for (int row = 0; row < signs.length; row++) {
                // The sign without a branch, which shuffled labels would make slow.
                signs[row] = (byte) (1 - 2 * (Integer.signum(values[row] ^ positive) & 1));
            }
            targets = signs;
        }
        return signs;
    }

    Labels withWeights(double @Nullable [] newWeights) {
        return new Labels(values, known, newWeights);
    }

    Labels select(int[] rows) {
        int[] chosen = IntStream.of(rows).map(row -> values[row]).toArray();
        return new Labels(
                chosen,
                known,
                weights == null
                        ? null
                        : IntStream.of(rows).mapToDouble(this::weight).toArray());
    }
}
