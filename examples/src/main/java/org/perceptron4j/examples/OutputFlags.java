package org.perceptron4j.examples;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.PredictionCsv;
import picocli.CommandLine.Option;

/** What the command line writes besides its printout. */
final class OutputFlags {
    @Option(names = "--model", paramLabel = "FILE", description = "Write the model as JSON.")
    @Nullable
    Path model;

    @Option(names = "--report", paramLabel = "FILE", description = "Write an HTML page that steps through the updates.")
    @Nullable
    Path report;

    @Option(names = "--picture", paramLabel = "FILE", description = "Write the boundary as PNG or SVG.")
    @Nullable
    Path picture;

    @Option(
            names = "--worksheet",
            paramLabel = "FILE",
            description = "Write a line for every visit, as .txt, .md, .tex or .csv.")
    @Nullable
    Path worksheet;

    @Option(
            names = "--predictions",
            paramLabel = "FILE",
            description = "Write the predictions here. Default: standard output.")
    @Nullable
    Path predictions;

    @Option(
            names = "--copied-columns",
            split = ",",
            paramLabel = "COLUMN",
            description = "Copy these, such as an ID, into the predictions.")
    private List<String> copied = new ArrayList<>();

    @Option(names = "--without-details", description = "Predict only the class, with no line, scores or notes.")
    private boolean withoutDetails;

    void predict(DatasetReader reader, Classifier trained, Path input, PrintWriter out) throws IOException {
        PredictionCsv csv = reader.predictionCsv(trained)
                .withColumns(ReaderFlags.numbers(copied))
                .withColumns(ReaderFlags.names(copied));
        csv = withoutDetails ? csv.withoutDetails() : csv;
        if (predictions == null) {
            csv.write(input, out);
        } else {
            csv.write(input, predictions);
        }
    }

    /** Refuses to write over an input, or twice to one file. */
    void check(Stream<@Nullable Path> inputs) throws IOException {
        var taken = new ArrayList<Path>();
        inputs.filter(Objects::nonNull).forEach(taken::add);
        int readOnly = taken.size();
        for (Path output : Stream.of(model, report, picture, worksheet, predictions)
                .filter(Objects::nonNull)
                .toList()) {
            for (int i = 0; i < taken.size(); i++) {
                if (isSame(output, taken.get(i))) {
                    throw new IllegalArgumentException(
                            output + (i < readOnly ? " is read too" : " is named for two outputs")
                                    + "; write to another file");
                }
            }
            taken.add(output);
        }
    }

    private static boolean isSame(Path a, Path b) throws IOException {
        return Files.exists(a) && Files.exists(b)
                ? Files.isRegularFile(a) && Files.isSameFile(a, b)
                : resolved(a).equals(resolved(b));
    }

    /** With the links followed, as far as they exist. */
    private static Path resolved(Path path) throws IOException {
        Path whole = path.toAbsolutePath();
        if (Files.isSymbolicLink(whole) && Files.notExists(whole)) {
            return resolved(whole.resolveSibling(Files.readSymbolicLink(whole)));
        }
        Path folder = whole.getParent();
        return folder == null
                ? whole
                : (Files.exists(folder) ? folder.toRealPath() : resolved(folder))
                        .resolve(whole.getFileName())
                        .normalize();
    }
}
