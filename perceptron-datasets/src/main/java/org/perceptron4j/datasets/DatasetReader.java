package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.OnlineLearner;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.datasets.internal.Loader;
import org.perceptron4j.datasets.internal.table.ColumnChoice;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;

/**
 * Options for reading delimited text, LIBSVM and ARFF. Immutable: each {@code with...} returns a new reader. Columns
 * count from 0 as they stand in the file, and their names match in any letter case.
 */
public final class DatasetReader {
    private final Options options;

    DatasetReader(Options options) {
        this.options = options;
    }

    /**
     * Reads a file, gzipped or not.
     *
     * @throws DataFileException if the content is not a dataset, or is ambiguous
     */
    public Dataset read(Path file) throws IOException {
        return from(file, in -> Loader.load(in, options));
    }

    /** Reads a stream, gzipped or not, and leaves it open. */
    public Dataset read(InputStream in) throws IOException {
        return from("The stream", in, source -> Loader.load(source, options));
    }

    /**
     * Passes a file's rows to an online learner, in order and in constant memory, and returns their number. The file
     * must match the learner's width and classes. After an error the learner keeps what it had learned until then.
     */
    public long feed(Path file, OnlineLearner<?> learner) throws IOException {
        return from(file, feeding(learner));
    }

    /** Passes a stream's rows to an online learner, and leaves the stream open. */
    public long feed(InputStream in, OnlineLearner<?> learner) throws IOException {
        return from("The stream", in, feeding(learner));
    }

    /** The column of the labels. By default it is the one headed label, class or target, or else the last. */
    public DatasetReader withLabelColumn(int column) {
        return with(o -> o.label = ColumnChoice.of(column));
    }

    /** The column of the labels, by its name in the header. */
    public DatasetReader withLabelColumn(String name) {
        return with(o -> o.label = ColumnChoice.of(name));
    }

    /** Only these columns as features, in the file's order. */
    public DatasetReader withColumns(int... columns) {
        return with(o -> o.picked = o.picked.and(ColumnChoice.of(columns)));
    }

    /** Only the columns with these names as features, in the file's order. */
    public DatasetReader withColumns(String... names) {
        return with(o -> o.picked = o.picked.and(ColumnChoice.of(names)));
    }

    /** Ignores these columns, such as an ID. */
    public DatasetReader withoutColumns(int... columns) {
        return with(o -> o.dropped = o.dropped.and(ColumnChoice.of(columns)));
    }

    /** Ignores the columns with these names. */
    public DatasetReader withoutColumns(String... names) {
        return with(o -> o.dropped = o.dropped.and(ColumnChoice.of(names)));
    }

    /** Turns each of these columns into a 0/1 feature per category, named "column=category". */
    public DatasetReader withOneHot(int... columns) {
        return with(o -> o.oneHot = o.oneHot.and(ColumnChoice.of(columns)));
    }

    /** Turns each of the columns with these names into a 0/1 feature per category. */
    public DatasetReader withOneHot(String... names) {
        return with(o -> o.oneHot = o.oneHot.and(ColumnChoice.of(names)));
    }

    /** Turns every feature column that holds mostly text into a 0/1 feature per category. */
    public DatasetReader withOneHotText() {
        return with(o -> o.oneHotText = true);
    }

    /** Only the rows of the classes with these names. */
    public DatasetReader withClasses(String... names) {
        return with(o -> o.keptClasses = List.of(names));
    }

    /** Makes this class the positive one. By default the larger label is. */
    public DatasetReader withPositiveClass(String name) {
        return with(o -> o.positiveClass = name);
    }

    /** Takes each spelling of a label as a class: letter case matters, and none is refused as a measurement or typo. */
    public DatasetReader withExactLabels() {
        return with(o -> o.exactLabels = true);
    }

    /** Skips each row with a missing value or label. */
    public DatasetReader withMissingDropped() {
        return with(o -> o.missing = Options.Missing.DROP);
    }

    /** Puts this number for each missing feature. A missing category gets zeros. */
    public DatasetReader withMissingFilled(double value) {
        Checks.finite("The value for missing features", value);
        return with(o -> {
            o.missing = Options.Missing.FILL;
            o.fill = value;
        });
    }

    /** Puts its column's mean for each missing feature: the training set's mean, if {@link #matching} one. */
    public DatasetReader withMissingFilledByMean() {
        return with(o -> o.missing = Options.Missing.MEAN);
    }

    /** Says whether the table starts with a header. By default that is told from its content. */
    public DatasetReader withHeader(boolean present) {
        return with(o -> o.header = present);
    }

    /** Ignores this many lines at the top. Titles and comments are usually recognised without it. */
    public DatasetReader withSkippedLines(int lines) {
        Checks.atLeast("The number of lines to skip", lines, 0);
        return with(o -> o.skippedLines = lines);
    }

    /** The character between values; a space stands for any run of spaces and tabs. By default it is detected. */
    public DatasetReader withSeparator(char separator) {
        require(
                "\"\r\n".indexOf(separator) < 0,
                "A quote or line end cannot separate values; use a character such as ';'");
        return with(o -> o.separator = separator);
    }

    /** The decimal mark, '.' or ','. The other one may then group thousands. By default it is detected. */
    public DatasetReader withDecimalMark(char mark) {
        require(mark == '.' || mark == ',', "The decimal mark must be '.' or ',', but is '%s'", mark);
        return with(o -> o.decimalMark = mark);
    }

    /** The encoding of a file with no byte-order mark. The default is UTF-8. */
    public DatasetReader withCharset(Charset charset) {
        return with(o -> o.charset = Objects.requireNonNull(charset, "charset"));
    }

    /** The index of the first feature in a LIBSVM file, 0 or 1. The default is 1. */
    public DatasetReader withIndexBase(int base) {
        require(base == 0 || base == 1, "The index base must be 0 or 1, but is %d", base);
        return with(o -> o.indexBase = base);
    }

    /** The number of features that the file must have. By default a LIBSVM file is as wide as its largest index. */
    public DatasetReader withDimension(int dimension) {
        Checks.atLeast("The dimension", dimension, 1);
        return with(o -> o.dimension = dimension);
    }

    /**
     * Reads a test file into a training set's width, column order, categories and classes. A column, category or class
     * that the training set lacks is an error. Call it on the reader that read the training set.
     */
    public DatasetReader matching(Dataset train) {
        return matching(train.dimension(), train.featureNames(), train.classes(), train);
    }

    /** Reads a file into a model's width, column order, categories and classes. */
    public DatasetReader matching(Classifier model) {
        return matching(model.dimension(), model.info().featureNames(), model.classes(), null);
    }

    private DatasetReader matching(int dimension, List<String> names, Classes classes, @Nullable Dataset train) {
        return with(o -> {
            o.dimension = dimension;
            o.matchedNames = names;
            o.matchedClasses = classes;
            o.matchedRows = train;
        });
    }

    private DatasetReader with(Consumer<Options> change) {
        Options copy = options.copy();
        change.accept(copy);
        return new DatasetReader(copy);
    }

    private Function<InputStream, Long> feeding(OnlineLearner<?> learner) {
        Options matched = options.matchedClasses == null ? matching(learner.model()).options : options;
        return in -> Loader.stream(in, matched, learner::learn);
    }

    private static <T> T from(Path file, Function<InputStream, T> reading) throws IOException {
        if (Files.isDirectory(file)) {
            throw new DataFileException(file.toString(), 0, "this is a folder; name a file in it");
        }
        if (Files.notExists(file)) {
            throw new NoSuchFileException(
                    file.toString(),
                    null,
                    "there is no such file; check the name, and that it is in "
                            + file.toAbsolutePath().getParent());
        }
        try (InputStream in = Files.newInputStream(file)) {
            return from(file.toString(), in, reading);
        }
    }

    private static <T> T from(String name, InputStream in, Function<InputStream, T> reading) throws IOException {
        try {
            return reading.apply(in);
        } catch (BadInput bad) {
            throw new DataFileException(name, bad.line(), String.valueOf(bad.getMessage()));
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
    }
}
