package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Prediction;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.Loader;
import org.perceptron4j.datasets.internal.table.ColumnChoice;
import org.perceptron4j.datasets.internal.table.Options;

/**
 * Writes what a model says of each row of a file as CSV, in order and in constant memory. Made by
 * {@link DatasetReader#predictionCsv}. Immutable.
 *
 * <p>The columns are the copied ones; the class, under the heading of the training labels; the row's line; a score for
 * each class, or a calibrated model's probabilities; and notes on what counted as zeros.
 */
public final class PredictionCsv {
    private final Options options;
    private final Classifier model;
    private final boolean details;

    PredictionCsv(Options options, Classifier model, boolean details) {
        this.options = options;
        this.model = model;
        this.details = details;
    }

    /** Also copies the input columns with these names, such as an ID. */
    public PredictionCsv withColumns(String... names) {
        return copying(ColumnChoice.of(names));
    }

    /** Also copies these input columns, counting from 0. */
    public PredictionCsv withColumns(int... columns) {
        return copying(ColumnChoice.of(columns));
    }

    private PredictionCsv copying(ColumnChoice more) {
        Options copy = options.copy();
        copy.copied = copy.copied.and(more);
        return new PredictionCsv(copy, model, details);
    }

    /** Only the copied columns and the class, as a competition wants them. */
    public PredictionCsv withoutDetails() {
        return new PredictionCsv(options, model, false);
    }

    /**
     * Writes a file whole or not at all.
     *
     * @throws DataFileException if a row of the input cannot be classified
     */
    public void write(Path input, Path output) throws IOException {
        if (Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(input, output)) {
            throw Checks.refusal("%s holds the rows to classify; write to another file", output);
        }
        AtomicFiles.write(output, out -> write(input, new OutputStreamWriter(out, UTF_8)));
    }

    /** Writes as the rows are read, and leaves the writer open. */
    public void write(Path input, Writer output) throws IOException {
        CsvWriter csv = Writers.csvWriter().build(output);
        Inputs.from(
                input,
                in -> Loader.eachBlock(
                        in,
                        options,
                        layout -> csv.writeRecord(escaped(layout.copiedNames().stream(), header())),
                        (layout, block) -> block.classify(
                                model,
                                (prediction, copied) -> csv.writeRecord(escaped(copied.stream(), cells(prediction))))));
        csv.flush();
    }

    private Stream<String> header() {
        String label = model.info()
                .schema()
                .source()
                .filter(file -> !file.header().isEmpty() && file.labelColumn() >= 0)
                .map(file -> file.header().get(file.labelColumn()))
                .orElse("label");
        boolean taken = options.copied.names().stream().anyMatch(label::equalsIgnoreCase);
        String figure = model.info().isCalibrated() ? "probability of " : "score of ";
        return row(
                taken ? "predicted " + label : label,
                "line",
                model.classes().names().stream().map(name -> figure + name),
                "notes");
    }

    private Stream<String> cells(Prediction prediction) {
        double[] figures = model.info().isCalibrated() ? prediction.probabilities() : prediction.scores();
        return row(
                prediction.className(),
                Long.toString(prediction.line()),
                DoubleStream.of(figures).mapToObj(Writers::number),
                String.join("; ", prediction.notes()));
    }

    private Stream<String> row(String label, String line, Stream<String> figures, String notes) {
        return details
                ? Stream.concat(Stream.concat(Stream.of(label, line), figures), Stream.of(notes))
                : Stream.of(label);
    }

    private static List<String> escaped(Stream<String> copied, Stream<String> own) {
        return Stream.concat(copied, own).map(Text::forSpreadsheet).toList();
    }
}
