package org.perceptron4j.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.DatasetBuilder;

/** Seeded stand-ins for text and tagged words, whose frequencies fall off as a language's do. */
final class Corpus {
    private static final int WORDS = 30_000;
    private static final int TAGS = 17;

    private Corpus() {}

    private static String word(Random random) {
        return Integer.toString(1300 + 37 * (int) Math.pow(WORDS, random.nextDouble()), 36);
    }

    /** Lines of a label, a tab and about 16 words. */
    static List<String> messages(int count) {
        var random = new Random(1);
        return IntStream.range(0, count)
                .mapToObj(row -> Stream.generate(() -> word(random))
                        .limit(2 + random.nextInt(29))
                        .collect(Collectors.joining(" ", row % 7 == 0 ? "spam\tHi " : "ham\tHi ", ".")))
                .toList();
    }

    /** For each word twelve features with text for values, and a tag that mostly follows from them. */
    static List<Map.Entry<Map<String, String>, String>> taggedWords(int count) {
        var random = new Random(1);
        List<String> words =
                Stream.generate(() -> word(random)).limit(count + 4L).toList();
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    var features = new HashMap<String, String>();
                    String word = words.get(i + 2);
                    IntStream.range(0, 5).forEach(k -> features.put("word" + k, words.get(i + k)));
                    for (int n = 1; n <= 3; n++) {
                        features.put("prefix" + n, word.substring(0, n));
                        features.put("suffix" + n, word.substring(word.length() - n));
                    }
                    features.put("length", Integer.toString(word.length()));
                    int tag = random.nextInt(20) == 0 ? random.nextInt(TAGS) : Math.floorMod(word.hashCode(), TAGS);
                    return Map.<Map<String, String>, String>entry(features, "tag" + tag);
                })
                .toList();
    }

    static Dataset dataset(List<Map.Entry<Map<String, String>, String>> tagged) {
        DatasetBuilder builder = Dataset.builder();
        tagged.forEach(word -> builder.add(word.getKey(), word.getValue()));
        return builder.build();
    }

    /** The tag, then "name=value" for each feature, with tabs between. */
    static List<String> lines(List<Map.Entry<Map<String, String>, String>> tagged) {
        return tagged.stream()
                .map(word -> word.getKey().entrySet().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining("\t", word.getValue() + "\t", "")))
                .toList();
    }
}
