package org.perceptron4j.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Variant;

/** Migrates format version 1, which told of its learner and its categories only in words. */
final class Version1 {
    private Version1() {}

    /** From words such as "annealed, multiclass, averaged". A model that was built by hand has none. */
    static Optional<Variant> variant(Map<String, String> settings) {
        List<String> words = List.of(settings.getOrDefault("learner", "").split(",? "));
        if (!words.contains("classic") && !words.contains("annealed")) {
            return Optional.empty();
        }
        return Optional.of(new Variant(
                among(words, Variant.Form.WEIGHTS, Map.of("kernel", Variant.Form.KERNEL)),
                among(
                        words,
                        Variant.Task.TWO_CLASSES,
                        Map.of("oneVsRest", Variant.Task.ONE_VS_REST, "multiclass", Variant.Task.ARGMAX)),
                among(
                        words,
                        Variant.Answer.LAST,
                        Map.of(
                                "averaged", Variant.Answer.AVERAGED,
                                "voted", Variant.Answer.VOTED,
                                "pocket", Variant.Answer.POCKET)),
                among(
                        words,
                        Variant.Mode.ROW_BY_ROW,
                        Map.of("batch", Variant.Mode.BATCH, "online", Variant.Mode.ONLINE)),
                Variant.Rule.PERCEPTRON));
    }

    /** Features in a row that are named "column=category" are one column of categories. */
    static Schema schema(Schema plain) {
        List<String> names = plain.featureNames();
        var columns = new ArrayList<Column>();
        for (int first = 0, end = 1; first < names.size(); first = end++) {
            String prefix = names.get(first).substring(0, names.get(first).indexOf('=') + 1);
            if (prefix.length() < 2 || prefix.equals(names.get(first))) {
                columns.add(new Column(names.get(first), Column.Kind.NUMBER));
                continue;
            }
            while (end < names.size() && names.get(end).startsWith(prefix)) {
                end++;
            }
            List<String> categories = names.subList(first, end).stream()
                    .map(name -> name.substring(prefix.length()))
                    .toList();
            columns.add(new Column(prefix.substring(0, prefix.length() - 1), Column.Kind.DECLARED, categories, 0));
        }
        // The columns of a file with no header were named x1, x2, ...
        boolean named = IntStream.range(0, columns.size())
                .anyMatch(c -> !columns.get(c).name().equals("x" + (c + 1)));
        Schema migrated = Schema.of(columns, named, Encoding.DEFAULT);
        return migrated.isPlain() ? plain : migrated;
    }

    private static <T> T among(List<String> words, T otherwise, Map<String, T> choices) {
        return words.stream()
                .filter(choices::containsKey)
                .map(choices::get)
                .findFirst()
                .orElse(otherwise);
    }
}
