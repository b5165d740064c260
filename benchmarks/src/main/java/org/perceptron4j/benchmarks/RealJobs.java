package org.perceptron4j.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;

/** The jobs on public data, from the folder that the property "data" names. Without that folder there are none. */
final class RealJobs {
    static final String FOLDER = System.getProperty("data", "");

    private static final Supplier<Dataset> DIGITS = () -> read(RealJobs::digits);
    private static final Supplier<Dataset> FIVES = () -> {
        Dataset digits = DIGITS.get();
        return digits.withLabels(
                IntStream.of(digits.labels()).map(digit -> digit == 5 ? 1 : -1).toArray());
    };
    private static final Supplier<Dataset> ADULT = () -> read(folder -> {
        Dataset people = people(folder.resolve("adult.data"));
        return Scaling.standard().fit(people).apply(people);
    });
    private static final Supplier<Dataset> MESSAGES = () -> read(folder ->
            Datasets.reader().withoutQuotes().withLabelColumn(0).withText(1).read(folder.resolve("sms.tsv")));

    static final List<Job> ALL = !Files.isDirectory(Path.of(FOLDER, "mnist"))
            ? List.of()
            : List.of(
                    Jobs.fit("MNIST 5 against the rest", FIVES, 10),
                    Jobs.learn("argmax MNIST", DIGITS, "classes", 5, Perceptron::multiclass),
                    Jobs.learn("one-vs-rest MNIST", DIGITS, "classes", 5, Perceptron::oneVsRest),
                    Jobs.fit("Adult, standardised", ADULT, 20),
                    Jobs.fit("SMS words", MESSAGES, 5),
                    new Job("predict ten classes MNIST", DIGITS, "predict", 1, (data, folder) -> {
                        Classifier model =
                                Jobs.perceptron(1).multiclass().fit(data).model();
                        return () -> model.predict(data);
                    }),
                    onFile(
                            "read IDX MNIST",
                            "mnist/train-images-idx3-ubyte.gz",
                            "readIdx",
                            file -> Datasets.readIdx(file, Path.of(FOLDER, "mnist/train-labels-idx1-ubyte.gz"))),
                    onFile("read Adult with categories", "adult.data", "readCategories", RealJobs::people),
                    onFile(
                            "read Adult, train as recommended, classify the file",
                            "adult.data",
                            "pipeline",
                            file -> Datasets.reader()
                                    .classify(
                                            file,
                                            Perceptron.recommended()
                                                    .fit(people(file))
                                                    .model())),
                    onFile("command line in a fresh JVM, Iris", "iris.data", "command", RealJobs::command),
                    onFile("command line in a fresh JVM, Adult", "adult.data", "command", RealJobs::command),
                    training("polynomial", Kernel.polynomial(4, 1)),
                    predicting("polynomial", Kernel.polynomial(4, 1)),
                    training("rbf", Kernel.rbf(0.02)),
                    predicting("rbf", Kernel.rbf(0.02)));

    private interface Reading<T> {
        T from(Path path) throws IOException;
    }

    private RealJobs() {}

    private static Job onFile(String name, String file, String kind, Reading<?> work) {
        return new Job(name, LogicGate.AND::dataset, kind, 20, (unused, folder) -> {
            Path copy = Files.copy(Path.of(FOLDER, file), folder.resolve("data"), StandardCopyOption.REPLACE_EXISTING);
            return () -> work.from(copy);
        });
    }

    private static Dataset people(Path file) throws IOException {
        return Datasets.reader().withOneHotText().withMissingFilledByMean().read(file);
    }

    private static Process command(Path file) throws IOException {
        String java = ProcessHandle.current().info().command().orElseThrow();
        String options = "--learner=recommended --one-hot-text --missing-filled-by-mean";
        var words =
                new ArrayList<>(List.of(java, "-jar", "../examples/target/perceptron-examples.jar", file.toString()));
        words.addAll(List.of(options.split(" ")));
        Process ended = new ProcessBuilder(words)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .onExit()
                .join();
        if (ended.exitValue() != 0) {
            throw new IOException("The command failed: " + words);
        }
        return ended;
    }

    private static Learner<?> machine(Kernel kernel) {
        return Jobs.perceptron(1).withoutBias().kernel(kernel).oneVsRest();
    }

    private static Job training(String kind, Kernel kernel) {
        return Jobs.learn(kind + " kernel MNIST", DIGITS, kind, 1, unused -> machine(kernel));
    }

    private static Job predicting(String kind, Kernel kernel) {
        return new Job(
                "predict with the " + kind + " kernel 10000 MNIST images",
                DIGITS,
                kind + "Predict",
                1,
                (data, folder) -> {
                    Classifier model = machine(kernel).fit(data).model();
                    Dataset images = data.splitAt(10_000).train();
                    return () -> model.predict(images);
                });
    }

    /** With pixels from 0 to 1. */
    private static Dataset digits(Path folder) throws IOException {
        Dataset pixels = Datasets.readIdx(
                folder.resolve("mnist/train-images-idx3-ubyte.gz"), folder.resolve("mnist/train-labels-idx1-ubyte.gz"));
        DMatrixRMaj matrix = pixels.matrix();
        CommonOps_DDRM.divide(matrix, 255);
        return Dataset.of(matrix, pixels.labels());
    }

    private static Dataset read(Reading<Dataset> reading) {
        try {
            return reading.from(Path.of(FOLDER));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
