package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;

/**
 * The classes of a dataset or model: their labels in rising order, their names, and which of two is positive.
 * Immutable.
 */
public final class Classes {

    static final Classes SIGNS = of(-1, 1);

    private final int[] labels;
    private final List<String> names;
    private final int positive;
    private volatile @Nullable Names finder;

    private Classes(int[] labels, List<String> names, int positive) {
        this.labels = labels;
        this.names = names;
        this.positive = positive;
    }

    /** The distinct labels among these, each named by its number. */
    public static Classes of(int... labels) {
        var names = new TreeMap<Integer, String>();
        for (int label : distinct(labels)) {
            names.put(label, Integer.toString(label));
        }
        return named(names);
    }

    /** Classes with a name for each label. */
    public static Classes named(Map<Integer, String> namesByLabel) {
        require(!namesByLabel.isEmpty(), "There are no classes; give at least one");
        var sorted = new TreeMap<>(namesByLabel);
        List<String> names = List.copyOf(sorted.values());
        if (new HashSet<>(names).size() < names.size()) {
            throw Checks.refusal("Two classes share a name in %s; name each differently", Text.list(names));
        }
        int[] labels = sorted.keySet().stream().mapToInt(label -> label).toArray();
        return new Classes(labels, names, sorted.lastKey());
    }

    /**
     * Classes from labels as text. If all are whole numbers ({@code +1}, {@code 1.0e+00}) they stay as they are;
     * otherwise they are names, coded 0, 1, ... in alphabetical order.
     */
    public static Classes parse(Collection<String> texts) {
        List<String> distinct =
                texts.stream().distinct().sorted(Text.ALPHABETICAL).toList();
        List<OptionalInt> numbers = distinct.stream().map(Text::wholeNumber).toList();
        if (numbers.stream().allMatch(OptionalInt::isPresent)) {
            return of(numbers.stream().mapToInt(OptionalInt::getAsInt).toArray());
        }
        return named(IntStream.range(0, distinct.size()).boxed().collect(Collectors.toMap(i -> i, distinct::get)));
    }

    private static int[] distinct(int[] labels) {
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int label : labels) {
            least = Math.min(least, label);
            most = Math.max(most, label);
        }
        if (labels.length == 0 || (long) most - least > labels.length) {
            return IntStream.of(labels).distinct().sorted().toArray();
        }
        int first = least;
        boolean[] seen = new boolean[most - least + 1];
        for (int label : labels) {
            seen[label - first] = true;
        }
        return IntStream.rangeClosed(least, most)
                .filter(label -> seen[label - first])
                .toArray();
    }

    /** The same classes with this one as the positive class. By default the larger label is. */
    public Classes withPositive(int label) {
        indexOf(label);
        return new Classes(labels, names, label);
    }

    /** The number of classes. */
    public int size() {
        return labels.length;
    }

    /** The labels in rising order. */
    public int[] labels() {
        return labels.clone();
    }

    /** The names, in the order of the labels. */
    public List<String> names() {
        return names;
    }

    /** The name of the class with this label. */
    public String name(int label) {
        return names.get(indexOf(label));
    }

    /** The label of the class with this name; see {@link #find}. */
    public int label(String name) {
        return find(name).orElseThrow(() -> Checks.refusal("There is no class '%s'; use one of %s", name, this));
    }

    /** The label of the class with this name, or failing that, this name in another letter case or number format. */
    public OptionalInt find(String name) {
        int index = finder().indexOf(name);
        return index < 0 ? OptionalInt.empty() : OptionalInt.of(labels[index]);
    }

    private Names finder() {
        Names known = finder;
        if (known == null) {
            known = new Names(names, Names::classKey);
            finder = known;
        }
        return known;
    }

    /**
     * For each of the data's {@linkplain Dataset#classes() classes}, the index of the same class here, or -1. Classes
     * match by name, as in {@link #find}. If the data comes from a set with only 1 and one of 0 and -1, and these classes
     * are such a pair too, then 0 and -1 match as well.
     */
    public int[] match(Dataset data) {
        Classes known = data.knownClasses();
        int[] indexes = match(known);
        return IntStream.of(data.classes().labels)
                .map(label -> indexes[known.indexOf(label)])
                .toArray();
    }

    int[] match(Classes others) {
        if (size() == 2 && isOneAndRest() && others.isOneAndRest()) {
            int one = names.indexOf("1");
            return others.names.stream()
                    .mapToInt(name -> name.equals("1") ? one : 1 - one)
                    .toArray();
        }
        return IntStream.of(finder().indexesOf(others.names))
                .map(index -> Math.max(index, -1))
                .toArray();
    }

    private boolean isOneAndRest() {
        return List.of("-1", "1").containsAll(names) || List.of("0", "1").containsAll(names);
    }

    /** The label that a positive score stands for, when there are two classes. */
    public int positiveLabel() {
        return binary().positive;
    }

    /** The label that a negative score stands for, when there are two classes. */
    public int negativeLabel() {
        Classes two = binary();
        return two.labels[0] == two.positive ? two.labels[1] : two.labels[0];
    }

    /** The position of a label in {@link #labels()}. */
    public int indexOf(int label) {
        int index = Arrays.binarySearch(labels, label);
        if (index < 0) {
            throw Checks.refusal("There is no label %d; use one of %s", label, Text.list(size(), i -> labels[i]));
        }
        return index;
    }

    int labelAt(int index) {
        return labels[index];
    }

    /** Exactly two classes: a lone -1, 0 or 1 gets its usual partner. */
    Classes binary() {
        if (size() == 2) {
            return this;
        }
        require(
                size() == 1,
                "This needs two classes, but there are %d: %s. Use oneVsRest() or multiclass(),"
                        + " or keep two with Dataset.selectClasses",
                size(),
                this);
        int only = labels[0];
        require(
                only >= -1 && only <= 1,
                "Every row has the label %d, which may be either class; label them -1, 0 or 1,"
                        + " or give both classes with Dataset.withClasses",
                only);
        int other = only == 1 ? -1 : 1;
        String name = names.get(0);
        return named(Map.of(
                only, name, other, name.equals(Integer.toString(only)) ? Integer.toString(other) : "not " + name));
    }

    /** These classes, or a lone one with its partner. */
    Classes atLeastTwo() {
        return size() == 1 ? binary() : this;
    }

    /** Only the classes that occur, unless that would leave a single one, or there are just two. */
    Classes narrowedTo(int[] occurring) {
        int[] kept = size() <= 2 ? labels : distinct(occurring);
        if (kept.length < 2 || kept.length == size()) {
            return this;
        }
        int keptPositive = Arrays.binarySearch(kept, positive) >= 0 ? positive : kept[kept.length - 1];
        return new Classes(kept, IntStream.of(kept).mapToObj(this::name).toList(), keptPositive);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Classes that
                && Arrays.equals(labels, that.labels)
                && names.equals(that.names)
                && positive == that.positive;
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    @Override
    public String toString() {
        return Text.list(names);
    }
}
