package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.DatasetBuilder;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Evaluation;

/** A part-of-speech tagger on named features, for files of the Universal Dependencies project. */
public final class Tagger {
    private Tagger() {}

    /** Takes the CoNLL-U files to train and to test on, and where to write the model. */
    public static void main(String... args) throws IOException {
        Perceptron p = Perceptron.classic().withEpochs(10).withOrder(VisitOrder.shuffledEachEpoch(1));
        Classifier model = p.multiclass().averaged().fit(read(Path.of(args[0]))).model();
        System.out.println(Evaluation.of(model, read(Path.of(args[1]))).accuracy());
        ModelFiles.save(model, Path.of(args[2]));
    }

    private static Dataset read(Path file) throws IOException {
        DatasetBuilder rows = Dataset.builder();
        forEachWord(file, rows::add);
        return rows.build();
    }

    /** Passes on the features and the tag of each word. */
    public static void forEachWord(Path file, BiConsumer<Map<String, ?>, String> action) throws IOException {
        for (String sentence : Files.readString(file).split("\\R\\R", -1)) {
            var words = sentence.lines()
                    .filter(line -> line.matches("\\d+\t.*"))
                    .map(line -> line.split("\t"))
                    .toList();
            IntFunction<String> at = i -> i < 0 || i >= words.size() ? "" : words.get(i)[1].toLowerCase(Locale.ROOT);
            for (int i = 0; i < words.size(); i++) {
                String word = at.apply(i);
                String shape = words.get(i)[1].replaceAll("\\p{Lu}+", "X").replaceAll("\\p{Ll}+", "x");
                var features = new HashMap<>(Map.of("word", word, "shape", shape.replaceAll("\\d+", "9")));
                features.putAll(Map.of("before", at.apply(i - 1), "after", at.apply(i + 1)));
                for (int n = 1; n <= Math.min(4, word.length()); n++) {
                    features.put("prefix" + n, word.substring(0, n));
                    features.put("suffix" + n, word.substring(word.length() - n));
                }
                action.accept(features, words.get(i)[3]);
            }
        }
    }
}
