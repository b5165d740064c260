package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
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
    private final long @Nullable [] lines;
    private volatile byte @Nullable [] targets;

    private Labels(int[] values, Classes known, Classes classes, double @Nullable [] weights, long @Nullable [] lines) {
        this.values = values;
        this.known = known;
        this.classes = classes;
        this.weights = weights;
        this.lines = lines;
    }

    static Labels of(int[] labels) {
        require(labels.length > 0, "There are 0 labels; give one label per row");
        Classes classes = Classes.of(labels);
        return new Labels(labels.clone(), classes, classes, null, null);
    }

    static Labels parse(List<String> names) {
        require(!names.isEmpty(), "The dataset is empty; give at least one row");
        Classes classes = Classes.parse(names);
        var codes = new HashMap<String, Integer>();
        int[] values = names.stream()
                .mapToInt(name -> codes.computeIfAbsent(name, classes::label))
                .toArray();
        return new Labels(values, classes, classes, null, null);
    }

    /** For rows whose labels mean nothing. */
    static Labels any(int size) {
        int[] values = new int[size];
        Arrays.fill(values, 1);
        return new Labels(values, Classes.SIGNS, Classes.SIGNS, null, null);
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
        Classes known = first.size() == names.size() ? first : Classes.named(names);
        Classes kept = known.narrowedTo(parts.stream()
                .flatMapToInt(part -> IntStream.of(part.classes.labels()))
                .toArray());
        long[] lines = parts.stream().allMatch(part -> part.lines == null)
                ? null
                : parts.stream()
                        .flatMapToLong(part -> IntStream.range(0, part.size()).mapToLong(part::line))
                        .toArray();
        var joined = new Labels(values, known, kept.narrowedTo(values), null, lines);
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

    long line(int row) {
        return lines == null ? 0 : lines[row];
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
        return new Labels(values, known, classes, newWeights, lines);
    }

    Labels withLines(long[] newLines) {
        return new Labels(values, known, classes, weights, newLines);
    }

    Labels withValuesOf(Labels others) {
        require(
                others.size() == size(),
                "There are %d rows but %d labels; give one label per row",
                size(),
                others.size());
        return new Labels(others.values, others.known, others.classes, weights, lines);
    }

    Labels withKnown(Classes all) {
        return new Labels(values, all, all.narrowedTo(values), weights, lines);
    }

    Labels withPositive(int label) {
        Classes all = known.atLeastTwo().withPositive(label);
        return new Labels(values, all, all.narrowedTo(classes.atLeastTwo().labels()), weights, lines);
    }

    /** Where a class has only rows that training passes over, those take the label of a row that counts. */
    Labels withoutIdleClasses(int[] countedRows) {
        Classes counted = select(countedRows).classes;
        int[] others = values.clone();
        Arrays.setAll(others, row -> weight(row) > 0 ? values[row] : values[countedRows[0]]);
        return counted.size() == classes.size() ? this : new Labels(others, known, counted, weights, lines);
    }

    Labels select(int[] rows) {
        int[] chosen = IntStream.of(rows).map(row -> values[row]).toArray();
        return new Labels(
                chosen,
                known,
                classes.narrowedTo(chosen),
                weights == null
                        ? null
                        : IntStream.of(rows).mapToDouble(this::weight).toArray(),
                lines == null ? null : IntStream.of(rows).mapToLong(this::line).toArray());
    }
}
