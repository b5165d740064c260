package org.perceptron4j.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;

/** The jobs on raw records. A peer's input is the file "data" in the job's folder. */
final class RecordJobs {
    static final int TAGGED_WORDS = 25_000;

    private static final Supplier<Dataset> NO_ROWS = LogicGate.AND::dataset;

    static final List<Job> ALL = List.of(
            text(5000),
            text(200_000),
            named(TAGGED_WORDS),
            named(400_000),
            new Job("train a tagger 25000 words, 17 tags, 10 epochs", NO_ROWS, "tagger", 10, (unused, folder) -> {
                var tagged = Corpus.taggedWords(TAGGED_WORDS);
                return () -> Jobs.perceptron(10).multiclass().averaged().fit(Corpus.dataset(tagged));
            }),
            new Job(
                    "classify 1000 records of ten columns, one at a time",
                    NO_ROWS,
                    "",
                    1,
                    (unused, folder) -> classifying(folder)));

    private RecordJobs() {}

    private static Job text(int count) {
        return new Job("read text " + count + " messages", NO_ROWS, "text", 1, (unused, folder) -> {
            Path file = Files.write(folder.resolve("data"), Corpus.messages(count));
            return () -> Datasets.reader().withLabelColumn(0).withText(1).read(file);
        });
    }

    private static Job named(int count) {
        return new Job("named features " + count + " x 12", NO_ROWS, "named", 1, (unused, folder) -> {
            var tagged = Corpus.taggedWords(count);
            Files.write(folder.resolve("data"), Corpus.lines(tagged));
            return () -> Corpus.dataset(tagged);
        });
    }

    /** Five numbers and five categories of ten, behind a scaler. */
    private static Callable<?> classifying(Path folder) throws IOException {
        var random = new Random(1);
        var records = new ArrayList<Map<String, Object>>();
        var lines = new ArrayList<>(List.of("a,b,c,d,e,f,g,h,i,j,label"));
        for (int row = 0; row < 1000; row++) {
            var record = new TreeMap<String, Object>();
            "abcdefghij"
                    .chars()
                    .forEach(name -> record.put(
                            Character.toString(name),
                            name % 2 == 0 ? "kind" + random.nextInt(10) : random.nextDouble()));
            records.add(new HashMap<>(record));
            lines.add(
                    record.values().stream().map(Object::toString).collect(Collectors.joining(",", "", "," + row % 2)));
        }
        Dataset data = Datasets.reader().withOneHotText().read(Files.write(folder.resolve("data"), lines));
        Classifier model = Perceptron.recommended().fit(data).model();
        return () -> records.stream()
                .mapToInt(record -> model.classify(record).label())
                .sum();
    }
}
