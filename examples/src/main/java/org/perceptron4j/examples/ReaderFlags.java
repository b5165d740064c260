package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.Datasets;
import picocli.CommandLine.Option;

/** The reader's options as flags. A column is a number from 0, or a name from the header. */
final class ReaderFlags {
    @Option(
            names = "--label-column",
            paramLabel = "COLUMN",
            description = "The labels. Default: the column headed label, class or target, else the last.")
    private @Nullable String label;

    @Option(names = "--columns", split = ",", paramLabel = "COLUMN", description = "Only these features.")
    private List<String> picked = new ArrayList<>();

    @Option(
            names = "--without-columns",
            split = ",",
            paramLabel = "COLUMN",
            description = "Ignore these, such as an ID.")
    private List<String> dropped = new ArrayList<>();

    @Option(
            names = "--one-hot",
            split = ",",
            paramLabel = "COLUMN",
            description = "Turn these into a 0/1 feature per category.")
    private List<String> oneHot = new ArrayList<>();

    @Option(names = "--one-hot-text", description = "Do that with every column of text.")
    private boolean oneHotText;

    @Option(
            names = "--kept-columns",
            split = ",",
            paramLabel = "COLUMN",
            description = "Keep these, though they look like row numbers or IDs.")
    private List<String> kept = new ArrayList<>();

    @Option(
            names = "--text",
            split = ",",
            paramLabel = "COLUMN",
            description = "Turn these into a count for each word.")
    private List<String> text = new ArrayList<>();

    @Option(names = "--ngrams", paramLabel = "N", description = "Also count runs of up to this many words.")
    private int ngrams = 1;

    @Option(names = "--unknown-categories-ignored", description = "Count a category that training never saw as zeros.")
    private boolean unknownCategoriesIgnored;

    @Option(names = "--missing-columns-ignored", description = "Count a column that a later file lacks as zeros.")
    private boolean missingColumnsIgnored;

    @Option(names = "--classes", split = ",", paramLabel = "NAME", description = "Only the rows of these classes.")
    private List<String> classes = new ArrayList<>();

    @Option(names = "--positive-class", paramLabel = "NAME", description = "Default: the larger label.")
    private @Nullable String positive;

    @Option(names = "--exact-labels", description = "Take each spelling of a label or category as its own.")
    private boolean exactLabels;

    @Option(names = "--missing-dropped", description = "Skip rows with a missing value.")
    private boolean dropMissing;

    @Option(names = "--missing-filled", paramLabel = "NUMBER", description = "Put this for missing values.")
    private @Nullable Double fill;

    @Option(names = "--missing-filled-by-mean", description = "Put the column's mean for missing values.")
    private boolean fillByMean;

    @Option(
            names = "--missing-markers",
            split = ",",
            paramLabel = "TEXT",
            description = "What stands for a missing value. Default: ?, NA, NaN, null and the like.")
    private @Nullable List<String> missingMarkers;

    @Option(names = "--without-quotes", description = "Take quotes as plain characters.")
    private boolean withoutQuotes;

    @Option(
            names = "--header",
            arity = "1",
            paramLabel = "true|false",
            description = "Whether there is one. Default: detected.")
    private @Nullable Boolean header;

    @Option(names = "--skipped-lines", paramLabel = "N", description = "Ignore this many lines at the top.")
    private int skippedLines;

    @Option(names = "--separator", paramLabel = "CHAR", description = "Default: detected.")
    private @Nullable Character separator;

    @Option(names = "--decimal-mark", paramLabel = "CHAR", description = "Default: detected.")
    private @Nullable Character decimalMark;

    @Option(names = "--charset", paramLabel = "NAME", description = "Default: UTF-8.")
    private Charset charset = UTF_8;

    @Option(names = "--index-base", paramLabel = "0|1", description = "The first index in LIBSVM. Default: 1.")
    private @Nullable Integer indexBase;

    @Option(
            names = "--dimension",
            paramLabel = "N",
            description = "The number of features in LIBSVM. Default: the largest index.")
    private @Nullable Integer dimension;

    DatasetReader reader() {
        DatasetReader reader = Datasets.reader()
                .withCharset(charset)
                .withSkippedLines(skippedLines)
                .withNgrams(ngrams)
                .withKeptColumns(numbers(kept))
                .withKeptColumns(names(kept))
                .withText(numbers(text))
                .withText(names(text))
                .withClasses(classes.toArray(String[]::new))
                .withColumns(numbers(picked))
                .withColumns(names(picked))
                .withoutColumns(numbers(dropped))
                .withoutColumns(names(dropped))
                .withOneHot(numbers(oneHot))
                .withOneHot(names(oneHot));
        if (label != null) {
            reader = isNumber(label) ? reader.withLabelColumn(Integer.parseInt(label)) : reader.withLabelColumn(label);
        }
        reader = indexBase == null ? reader : reader.withIndexBase(indexBase);
        reader = oneHotText ? reader.withOneHotText() : reader;
        reader = unknownCategoriesIgnored ? reader.withUnknownCategoriesIgnored() : reader;
        reader = missingColumnsIgnored ? reader.withMissingColumnsIgnored() : reader;
        reader = missingMarkers == null ? reader : reader.withMissingMarkers(missingMarkers.toArray(String[]::new));
        reader = withoutQuotes ? reader.withoutQuotes() : reader;
        reader = positive == null ? reader : reader.withPositiveClass(positive);
        reader = exactLabels ? reader.withExactLabels() : reader;
        reader = dropMissing ? reader.withMissingDropped() : reader;
        reader = fill == null ? reader : reader.withMissingFilled(fill);
        reader = fillByMean ? reader.withMissingFilledByMean() : reader;
        reader = header == null ? reader : reader.withHeader(header);
        reader = separator == null ? reader : reader.withSeparator(separator);
        reader = decimalMark == null ? reader : reader.withDecimalMark(decimalMark);
        return dimension == null ? reader : reader.withDimension(dimension);
    }

    private static boolean isNumber(String column) {
        return column.matches("\\d{1,9}");
    }

    static int[] numbers(List<String> columns) {
        return columns.stream()
                .filter(ReaderFlags::isNumber)
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    static String[] names(List<String> columns) {
        return columns.stream().filter(column -> !isNumber(column)).toArray(String[]::new);
    }
}
