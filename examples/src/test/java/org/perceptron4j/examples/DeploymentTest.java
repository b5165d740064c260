package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.perceptron4j.examples.Inputs.data;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Prediction;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;

/** The examples on real files. A second JVM that has only the model file must predict the same. */
class DeploymentTest {
    private interface Example {
        void main(String... args) throws IOException;
    }

    @TempDir
    Path folder;

    private static String printed(Example example, Path... args) throws IOException {
        PrintStream original = System.out;
        var out = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        try {
            example.main(Stream.of(args).map(Path::toString).toArray(String[]::new));
        } finally {
            System.setOut(original);
        }
        return out.toString(UTF_8);
    }

    private static double figure(String text, String before) {
        Matcher found = Pattern.compile(before + " *([\\d.]+)").matcher(text);
        assertThat(found.find()).as(text).isTrue();
        return Double.parseDouble(found.group(1));
    }

    private List<String> predictedElsewhere(Path rows, String... flags) throws Exception {
        var command = new ArrayList<Object>(List.of("--load", folder.resolve("model.json"), rows, "--without-details"));
        command.addAll(List.of(flags));
        Process process = Inputs.commandLine(command.toArray()).start();
        List<String> lines = process.inputReader(UTF_8).lines().toList();
        assertThat(process.waitFor()).isZero();
        return lines;
    }

    /** Of the rows after the training ones. */
    private static int wrong(List<String> predictedWithHeader, List<String> truth, int trainingRows) {
        assertThat(predictedWithHeader).hasSize(truth.size() + 1);
        return (int) IntStream.range(trainingRows, truth.size())
                .filter(row -> !truth.get(row).equals(predictedWithHeader.get(row + 1)))
                .count();
    }

    @Test
    void titanic() throws Exception {
        Path submission = folder.resolve("submission.csv");
        String table = printed(
                Titanic::main,
                data("titanic-train.csv"),
                data("titanic-test.csv"),
                folder.resolve("model.json"),
                submission);
        assertThat(figure(table, "\\*")).isGreaterThanOrEqualTo(0.79);
        assertThat(Files.readAllLines(submission))
                .hasSize(419)
                .startsWith("PassengerId,Survived", "892,0")
                .isEqualTo(predictedElsewhere(data("titanic-test.csv"), "--copied-columns", "PassengerId"));
    }

    @Test
    void spam() throws Exception {
        String text = printed(Spam::main, data("sms.tsv"), folder.resolve("model.json"));
        assertThat(figure(text, "Accuracy")).isGreaterThanOrEqualTo(0.98);
        // scikit-learn 1.9.0's CalibratedClassifierCV gets 0.0151 around its Perceptron, and 0.0144 around the averaged
        // one.
        assertThat(figure(text, "Brier score")).isLessThan(0.0144 * 1.1);
        assertThat(text).contains("txt ");
        assertThat(figure(text, "spam with probability")).isGreaterThan(0.8);

        List<String[]> rows = Files.readAllLines(data("sms.tsv")).stream()
                .map(line -> line.split("\t", 2))
                .toList();
        Path unlabelled = Files.write(
                folder.resolve("texts"), rows.stream().map(row -> row[1]).toList());
        List<String> predicted = predictedElsewhere(unlabelled);
        assertThat(wrong(predicted, rows.stream().map(row -> row[0]).toList(), 4459))
                .isEqualTo((int) figure(text, "\\("));
        assertThat(ModelFiles.load(folder.resolve("model.json")).info().featureNames())
                .hasSizeLessThan(8000);
        assertThat(folder.resolve("model.json")).content(UTF_8).contains("weightColumns");
    }

    @Test
    void freundAndSchapiresDigits() throws Exception {
        Process digits = Inputs.java("-Xmx2g", Digits.class, data("mnist"), 1).start();
        assertThat(digits.getInputStream())
                .asString(UTF_8)
                .contains("6,174 updates", "last 312, averaged 228, voted 229");
    }

    @Test
    void adult() throws Exception {
        String text = printed(Adult::main, data("adult.data"), folder.resolve("model.json"));
        assertThat(figure(text, "Accuracy")).isGreaterThanOrEqualTo(0.84);
        List<String> truth = Files.readAllLines(data("adult.data")).stream()
                .filter(line -> !line.isBlank())
                .map(line -> line.replaceAll(".*, ", ""))
                .toList();
        assertThat(wrong(predictedElsewhere(data("adult.data")), truth, 16_000))
                .isEqualTo((int) figure(text.replace(",", ""), "\\("));
        assertThat(Datasets.reader().classify(data("adult.data"), ModelFiles.load(folder.resolve("model.json"))))
                .filteredOn(each -> each.toString().contains("Holand-Netherlands"))
                .extracting(Prediction::line)
                .containsExactly(19_610L);
    }

    @Test
    void tagger() throws Exception {
        Path test = data("en_ewt-ud-test.conllu");
        double accuracy =
                figure(printed(Tagger::main, data("en_ewt-ud-dev.conllu"), test, folder.resolve("model.json")), "");
        assertThat(accuracy).isGreaterThanOrEqualTo(0.905);
        Classifier loaded = ModelFiles.load(folder.resolve("model.json"));
        int[] rightAndAll = new int[2];
        Tagger.forEachWord(test, (features, tag) -> {
            rightAndAll[0] += loaded.classify(features).className().equals(tag) ? 1 : 0;
            rightAndAll[1]++;
        });
        assertThat((double) rightAndAll[0] / rightAndAll[1]).isEqualTo(accuracy);
    }

    @Test
    void digits() throws IOException {
        Dataset digits =
                Datasets.readIdx(data("mnist/t10k-images-idx3-ubyte.gz"), data("mnist/t10k-labels-idx1-ubyte.gz"));
        assertThat(digits).hasToString("10,000 rows, 784 features, classes [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]");
        assertThat(digits.labels()).startsWith(7, 2, 1, 0, 4);
        assertThat(DoubleStream.of(digits.features(0)).max()).hasValue(255);
    }
}
