package org.perceptron4j.datasets.internal.table;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The distinct texts of a column, numbered in the order of their first use. */
final class Spellings {
    /** One text, the line of its first use and how often it occurs. */
    static final class Spelling {
        final String text;
        final int code;
        final long line;
        long count;

        private Spelling(String text, int code, long line) {
            this.text = text;
            this.code = code;
            this.line = line;
        }
    }

    private final Map<String, Spelling> byText = new LinkedHashMap<>();

    int add(String text, long line, long count) {
        Spelling spelling = byText.get(text);
        if (spelling == null) {
            spelling = new Spelling(text, byText.size(), line);
            byText.put(text, spelling);
        }
        spelling.count += count;
        return spelling.code;
    }

    boolean has(String text) {
        return byText.containsKey(text);
    }

    static Spellings merged(Stream<Spellings> parts) {
        var all = new Spellings();
        parts.forEach(part -> part.all().forEach(spelling -> all.add(spelling.text, spelling.line, spelling.count)));
        return all;
    }

    Collection<Spelling> all() {
        return byText.values();
    }

    /** For each key its most used spelling; of equally used ones, the first. */
    Map<String, Spelling> commonest(UnaryOperator<String> key) {
        return all().stream()
                .collect(Collectors.toMap(
                        spelling -> key.apply(spelling.text),
                        spelling -> spelling,
                        (a, b) -> b.count > a.count ? b : a,
                        LinkedHashMap::new));
    }

    /** For each code, what the function makes of its spelling. */
    int[] translate(ToIntFunction<Spelling> function) {
        return all().stream().mapToInt(function).toArray();
    }
}
