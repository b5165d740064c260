package org.perceptron4j.core.internal.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;

/**
 * The one way in which columns, categories and classes are found by name: the same text wins, and failing that, the only
 * name that has the same key.
 */
public final class Names {
    public static final int ABSENT = -1;
    public static final int AMBIGUOUS = -2;

    private final List<String> names;
    private final @Nullable UnaryOperator<String> key;
    private final Map<String, Integer> exact;
    private volatile @Nullable Map<String, Integer> byKey;

    /** With no key, only the same text matches. */
    public Names(List<String> names, @Nullable UnaryOperator<String> key) {
        this.names = names;
        this.key = key;
        this.exact = indexes(UnaryOperator.identity());
    }

    public static Names ofColumns(List<String> names) {
        return new Names(names, name -> Words.folded(name.strip()));
    }

    /** The same for red and Red, and for 3 and 3.0, as pandas writes a column of codes that has a gap. */
    public static String categoryKey(String name) {
        return Words.folded(
                name.endsWith(".0") && name.matches("-?\\d+\\.0") ? name.substring(0, name.length() - 2) : name);
    }

    /** The same for 1 and +1.0, and for yes, Yes and "yes.", as C4.5's files end each row. */
    public static String classKey(String name) {
        double number = Text.number(name);
        if (!Double.isNaN(number)) {
            return Text.exact(number);
        }
        return Words.folded(name.length() > 1 && name.endsWith(".") ? name.substring(0, name.length() - 1) : name);
    }

    private Map<String, Integer> indexes(UnaryOperator<String> keyOf) {
        var indexes = new HashMap<String, Integer>(2 * names.size());
        for (int i = 0; i < names.size(); i++) {
            indexes.merge(keyOf.apply(names.get(i)), i, (first, second) -> AMBIGUOUS);
        }
        return indexes;
    }

    /** The place of a name, or ABSENT or AMBIGUOUS. */
    public int indexOf(String name) {
        Integer index = exact.get(name);
        if (index != null || key == null) {
            return index == null ? ABSENT : index;
        }
        Map<String, Integer> known = byKey;
        if (known == null) {
            known = indexes(key);
            byKey = known;
        }
        return known.getOrDefault(key.apply(name), ABSENT);
    }

    /** The place of each of several different things, so no place serves two of them. */
    public int[] indexesOf(List<String> wanted) {
        if (wanted.equals(names)) {
            return IntStream.range(0, names.size()).toArray();
        }
        int[] places = wanted.stream().mapToInt(this::indexOf).toArray();
        int[] claims = new int[names.size()];
        int[] exactClaims = new int[names.size()];
        for (int i = 0; i < places.length; i++) {
            if (places[i] >= 0) {
                claims[places[i]]++;
                exactClaims[places[i]] += exact.containsKey(wanted.get(i)) ? 1 : 0;
            }
        }
        for (int i = 0; i < places.length; i++) {
            boolean isExact = exact.containsKey(wanted.get(i));
            if (places[i] >= 0 && claims[places[i]] > 1 && !(isExact && exactClaims[places[i]] == 1)) {
                places[i] = isExact ? AMBIGUOUS : ABSENT;
            }
        }
        return places;
    }
}
