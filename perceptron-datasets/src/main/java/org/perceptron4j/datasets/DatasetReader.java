package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.OnlineLearner;
import org.perceptron4j.core.Prediction;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.datasets.internal.Loader;
import org.perceptron4j.datasets.internal.table.Assembly;
import org.perceptron4j.datasets.internal.table.ColumnChoice;
import org.perceptron4j.datasets.internal.table.Options;
import org.slf4j.LoggerFactory;

/**
 * Options for reading delimited text, LIBSVM and ARFF. Immutable: each {@code with...} returns a new reader. Columns
 * count from 0 as they stand in the file, and a name matches in another letter case if none matches exactly.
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
        return logged(file, Inputs.from(file, in -> Loader.load(in, options)));
    }

    /** Reads a stream, gzipped or not, and leaves it open. */
    public Dataset read(InputStream in) throws IOException {
        return logged("The stream", Inputs.from(in, source -> Loader.load(source, options)));
    }

    private Dataset logged(Object name, Dataset data) {
        Source source = data.schema().source().orElseThrow();
        boolean unasked = options.expected == null
                && options.picked.isEmpty()
                && source.leftOutColumns().size()
                        > options.dropped.indexes().size()
                                + options.dropped.names().size();
        if (unasked || (source.droppedRows() > 0 && options.dropsMissing)) {
            LoggerFactory.getLogger(Datasets.class)
                    .info("{}: {}", name, source.toString().replace("\n", ". "));
        }
        return data;
    }

    /**
     * What a model says of each row of a file, in order. The file may have labels or not, and with a header its columns may
     * come in any order. No row is dropped: one that the model cannot take is an error.
     *
     * @throws DataFileException if a column is missing, or a row has a value that its column does not take
     */
    public List<Prediction> classify(Path file, Classifier model) throws IOException {
        var all = new ArrayList<Prediction>();
        classify(file, model, all::add);
        return Collections.unmodifiableList(all);
    }

    /** Passes on each prediction as the file is read, in constant memory, and returns their number. */
    public long classify(Path file, Classifier model, Consumer<Prediction> action) throws IOException {
        return Inputs.from(file, classifying(model, action));
    }

    /** The same for a stream, which is left open. */
    public long classify(InputStream in, Classifier model, Consumer<Prediction> action) throws IOException {
        return Inputs.from(in, classifying(model, action));
    }

    /** Writes a model's predictions for the files that this reader reads. */
    public PredictionCsv predictionCsv(Classifier model) {
        return new PredictionCsv(unlabelled(model), model, true);
    }

    /**
     * Passes a file's rows to an online learner, in order and in constant memory, and returns their number. The file
     * must match the learner's width and classes. After an error the learner keeps what it had learned until then.
     */
    public long feed(Path file, OnlineLearner<?> learner) throws IOException {
        return Inputs.from(file, feeding(learner));
    }

    /** Passes a stream's rows to an online learner, and leaves the stream open. */
    public long feed(InputStream in, OnlineLearner<?> learner) throws IOException {
        return Inputs.from(in, feeding(learner));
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

    /** Keeps these columns as features, though they look like row numbers or IDs. */
    public DatasetReader withKeptColumns(int... columns) {
        return with(o -> o.kept = o.kept.and(ColumnChoice.of(columns)));
    }

    /** Keeps the columns with these names as features, though they look like row numbers or IDs. */
    public DatasetReader withKeptColumns(String... names) {
        return with(o -> o.kept = o.kept.and(ColumnChoice.of(names)));
    }

    /** Turns each of these columns into a count for each of its words. The dataset is then sparse. */
    public DatasetReader withText(int... columns) {
        return with(o -> o.text = o.text.and(ColumnChoice.of(columns)));
    }

    /** Turns each of the columns with these names into a count for each of its words. */
    public DatasetReader withText(String... names) {
        return with(o -> o.text = o.text.and(ColumnChoice.of(names)));
    }

    /** In text, also counts each run of up to this many words, from 1 to 10. The default is 1. */
    public DatasetReader withNgrams(int longest) {
        DatasetReader reader = with(o -> o.ngrams = longest);
        reader.options.encoding();
        return reader;
    }

    /** Counts a category that training never saw as zeros, with a note in the prediction. A model keeps this choice. */
    public DatasetReader withUnknownCategoriesIgnored() {
        return with(o -> o.unknownCategoriesIgnored = true);
    }

    /** Counts a column that a later file or record lacks as zeros, with a note in the prediction. A model keeps this choice. */
    public DatasetReader withMissingColumnsIgnored() {
        return with(o -> o.missingColumnsIgnored = true);
    }

    /** Turns each of these columns into a 0/1 feature per category, named "column=category". */
    public DatasetReader withOneHot(int... columns) {
        return with(o -> o.oneHot = o.oneHot.and(ColumnChoice.of(columns)));
    }

    /** Turns each of the columns with these names into a 0/1 feature per category. */
    public DatasetReader withOneHot(String... names) {
        return with(o -> o.oneHot = o.oneHot.and(ColumnChoice.of(names)));
    }

    /** Turns every feature column that holds mostly text, or a few codes that include text, into a 0/1 feature per category. */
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

    /** Takes each spelling of a label or category as its own: letter case matters, and no label is refused as a measurement or typo. */
    public DatasetReader withExactLabels() {
        return with(o -> o.exactLabels = true);
    }

    /** Skips each row with a missing value or label. */
    public DatasetReader withMissingDropped() {
        return missing(Encoding.Missing.REFUSED, 0).with(o -> o.dropsMissing = true);
    }

    /** What stands for a missing value besides an empty cell, in place of ?, NA, N/A, #N/A, NaN, null and &lt;NA&gt;. */
    public DatasetReader withMissingMarkers(String... markers) {
        return with(o -> o.missingMarkers = List.of(markers));
    }

    /** Puts this number for each missing feature. A missing category gets zeros. */
    public DatasetReader withMissingFilled(double value) {
        return missing(Encoding.Missing.FILLED, Checks.finite("The value for missing features", value));
    }

    /** Puts its column's mean for each missing feature. In a split, a fold or a model, that of the training rows. */
    public DatasetReader withMissingFilledByMean() {
        return missing(Encoding.Missing.MEAN, 0);
    }

    private DatasetReader missing(Encoding.Missing missing, double fill) {
        return with(o -> {
            o.missing = missing;
            o.fill = fill;
            o.dropsMissing = false;
        });
    }

    /** Takes quotes as plain characters, as in text with a tab between its columns. */
    public DatasetReader withoutQuotes() {
        return with(o -> o.quotes = false);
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

    /** The index of the first feature in a LIBSVM file, 0 or 1. The default is 1, unless the file's comment says otherwise. */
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
     * Reads a labelled test file into a training set's schema and classes. Columns are found by name, or without a header,
     * as they stood in the training file. A missing column, or a category or class that the training set lacks, is an error.
     */
    public DatasetReader matching(Dataset train) {
        return with(o -> o.expected = new Options.Expected(train.schema(), train.classes(), train));
    }

    /** Reads a labelled file into a model's schema and classes. */
    public DatasetReader matching(Classifier model) {
        return with(o -> o.expected = new Options.Expected(model.info().schema(), model.classes(), null));
    }

    private Options unlabelled(Classifier model) {
        return matching(model).with(o -> o.unlabelled = true).options;
    }

    private Function<InputStream, Long> classifying(Classifier model, Consumer<Prediction> action) {
        return in -> Loader.eachBlock(
                in,
                unlabelled(model),
                layout -> {},
                (layout, block) -> block.classify(model, (prediction, copied) -> action.accept(prediction)));
    }

    private DatasetReader with(Consumer<Options> change) {
        Options copy = options.copy();
        change.accept(copy);
        return new DatasetReader(copy);
    }

    private Function<InputStream, Long> feeding(OnlineLearner<?> learner) {
        DatasetReader reader = options.expected == null ? matching(learner.model()) : this;
        List<Column> columns =
                Objects.requireNonNull(reader.options.expected).schema().columns();
        Column.Kind kind = columns.get(0).kind();
        Options matched = reader.with(o ->
                        o.learnsWords = columns.size() == 1 && (kind == Column.Kind.TEXT || kind == Column.Kind.NAMED))
                .options;
        return in -> Loader.eachBlock(
                in, matched, layout -> {}, (layout, block) -> learner.learn(Assembly.assemble(layout, List.of(block))));
    }
}
