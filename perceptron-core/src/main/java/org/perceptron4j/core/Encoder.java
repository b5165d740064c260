package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Entries;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.core.internal.records.Vocabulary;
import org.perceptron4j.core.internal.records.Words;
import org.perceptron4j.core.internal.rows.Overflow;

/**
 * Turns raw cells into rows of features under a {@link Schema}. Files, single records and online learners all go through
 * it, and so can a reader of your own. Give it each cell of a record, then end the row. It is for one thread.
 */
public final class Encoder {
    final Schema schema;
    final Entries entries;
    /** A 1 wherever a missing number was filled. */
    final Entries gaps = new Entries(0);
    /** For each column, the values that the schema lacks, each with its feature. Those are numbered on from the schema's. */
    final @Nullable Vocabulary[] newValues;

    final Map<Integer, List<String>> notesByRow = new HashMap<>();
    final boolean sparse;
    boolean learns;
    int width;
    long[] lines = new long[1];

    private final int columnCount;
    private final double[] missingNumbers;
    private @Nullable Source file;
    // The first problem of the open row waits for its end, as the row may not be wanted.
    private @Nullable String problem;
    private boolean rowHasMissing;

    Encoder(Schema schema, boolean learns, boolean sparse, boolean collectsDense) {
        this.schema = schema;
        this.learns = learns;
        this.sparse = sparse;
        this.entries = new Entries(collectsDense ? schema.dimension() : 0);
        this.width = schema.dimension();
        this.newValues = new Vocabulary
                [learns && !schema.hasOnlyNumbers() ? schema.columns().size() : 0];
        this.columnCount = schema.columns().size();
        List<String> markers = schema.encoding().missingMarkers();
        this.missingNumbers = markers.equals(Encoding.DEFAULT.missingMarkers())
                ? new double[0]
                : markers.stream()
                        .mapToDouble(Text::number)
                        .filter(Double::isFinite)
                        .toArray();
    }

    /**
     * An encoder that learns categories, words and means from the rows that it gets. If the schema has no columns, each
     * column is a number, and there are as many as are used.
     *
     * @param sparse whether the rows are to stay sparse in any case
     */
    public static Encoder learning(Schema blank, boolean sparse) {
        return forFile(blank, true, sparse);
    }

    /** An encoder that keeps to a schema which was learned before. */
    public static Encoder following(Schema learned, boolean sparse) {
        return forFile(learned, false, sparse);
    }

    private static Encoder forFile(Schema schema, boolean learns, boolean sparse) {
        var encoder = new Encoder(schema, learns, sparse, !sparse && schema.hasOnlyNumbers());
        encoder.file = schema.source().filter(source -> source.width() > 0).orElse(null);
        return encoder;
    }

    /** The rows of several encoders with one schema, in order, with a label for each row. The source, if given, takes the place of the schema's. */
    public static Dataset join(List<Encoder> parts, int[] labels, @Nullable Source source) {
        require(parts.stream().anyMatch(part -> part.size() > 0), "The dataset is empty; give at least one row");
        long[] lines =
                new long[Checks.cells(parts.stream().mapToLong(Encoder::size).sum(), 1)];
        int at = 0;
        for (Encoder part : parts) {
            System.arraycopy(part.lines, 0, lines, at, part.size());
            at += part.size();
        }
        Features joined = Joining.features(parts);
        Schema schema = source == null ? joined.schema() : joined.schema().withSource(source);
        return new Dataset(
                new Features(joined.rows(), schema, joined.gaps(), joined.isOwn()),
                Labels.of(labels).withLines(lines));
    }

    /** The cell of a column of numbers. NaN is a missing value. */
    public void number(int column, double value) {
        if (column >= columnCount) {
            numberPastTheEnd(column, value);
        } else if (Double.isFinite(value) && (missingNumbers.length == 0 || !isMissingNumber(value))) {
            entries.add(schema.start(column), value);
        } else if (Double.isInfinite(value)) {
            refuse(column, "holds %s, which is not a finite number; correct it", value);
        } else {
            missing(column, Text.exact(value));
        }
    }

    private boolean isMissingNumber(double value) {
        return DoubleStream.of(missingNumbers).anyMatch(marker -> marker == value);
    }

    private void numberPastTheEnd(int column, double value) {
        if (learns) {
            width = Math.max(width, column + 1);
            entries.add(column, value);
        } else {
            unknown(Text.format("feature %d lies past the %d features of training", column + 1, schema.dimension()));
        }
    }

    /** A cell of any column, as text. */
    public void text(int column, String text) {
        Column.Kind kind = schema.columns().get(column).kind();
        if (kind == Column.Kind.TEXT || kind == Column.Kind.NAMED) {
            Words.of(text, schema.encoding().ngrams()).forEach(word -> add(column, word, null, 1));
            return;
        }
        String cell = text.strip();
        if (kind == Column.Kind.DECLARED && add(column, text, null, 1)) {
            return;
        }
        if (schema.encoding().isMissing(cell)) {
            missing(column, cell);
        } else if (kind != Column.Kind.NUMBER) {
            if (!add(column, cell, null, 1)) {
                unknown(Text.format(
                        "%s holds the category %s, which training never saw", describe(column), Text.quote(cell)));
            }
        } else if (Double.isNaN(Text.numberOrTruth(cell))) {
            refuse(column, "holds %s, which is not a finite number; correct it", Text.quote(cell));
        } else {
            number(column, Text.numberOrTruth(cell));
        }
    }

    /** A cell of any column that holds this marker in place of a value. */
    public void missing(int column, String marker) {
        Column known = schema.columns().get(column);
        if (known.isOpen()) {
            return;
        }
        rowHasMissing = true;
        if (schema.encoding().missing() == Encoding.Missing.REFUSED) {
            refuse(
                    column,
                    "has a missing value (%s). Fill it in, or %s withMissingFilled or withMissingFilledByMean",
                    Text.quote(marker),
                    learns ? "use withMissingDropped," : "read the training data");
        } else if (known.kind() == Column.Kind.NUMBER) {
            entries.add(schema.start(column), known.fill());
            gaps.add(schema.start(column), 1);
        }
    }

    /** A column that the record does not have at all. */
    public void absent(int column) {
        if (schema.encoding().missingColumnsIgnored()) {
            note(describe(column) + " is missing, and counts as zeros");
        } else if (!schema.isNamed() && file == null) {
            refuse(
                    column,
                    "is missing. The training data had no header, so name the columns %s",
                    Text.list(schema.columnNames()));
        } else {
            refuse(
                    column,
                    "is missing. Add it%s, or count it as zeros by reading the data withMissingColumnsIgnored",
                    schema.encoding().missing() == Encoding.Missing.REFUSED ? "" : ", as null to have it filled");
        }
    }

    /** Adds to the feature of a category, word or name, and returns whether there is one. */
    boolean add(int column, String text, @Nullable String value, double amount) {
        int feature = featureOf(column, text, value);
        if (feature >= 0) {
            entries.add(feature, amount);
        }
        return feature >= 0;
    }

    /** The feature of a text, or if there is a value, of "text=value". */
    int featureOf(int column, String text, @Nullable String value) {
        Column known = schema.columns().get(column);
        int feature =
                known.width() == 0 ? Names.ABSENT : schema.featureOf(column, value == null ? text : text + "=" + value);
        if (feature >= 0 || newValues.length == 0 || !known.learnsValues() || text.isEmpty()) {
            return feature;
        }
        Vocabulary met = newValues[column];
        if (met == null) {
            met = new Vocabulary();
            newValues[column] = met;
        }
        int before = met.size();
        int index = met.indexOf(text, value, learns);
        if (index == before) {
            met.setNumber(index, width++);
        }
        return index < 0 ? Names.ABSENT : (int) met.number(index);
    }

    private void unknown(String what) {
        if (schema.encoding().unknownCategoriesIgnored()) {
            note(what + ", so it counts as zeros");
        } else if (problem == null) {
            problem = what + ". Correct it, or count it as zeros by reading the data withUnknownCategoriesIgnored";
        }
    }

    private void note(String note) {
        notesByRow.computeIfAbsent(size(), unused -> new ArrayList<>()).add(note);
    }

    private void refuse(int column, String format, Object... arguments) {
        problem = problem == null ? describe(column) + " " + Text.format(format, arguments) : problem;
    }

    private String describe(int column) {
        return file == null || file.featureColumns().get(column) < 0
                ? "column " + Text.quote(schema.columns().get(column).name())
                : Text.column(file.featureColumns().get(column), file.header());
    }

    /** Whether a cell of the open row was missing. */
    public boolean rowHasMissing() {
        return rowHasMissing;
    }

    /**
     * Ends the row, which stands at this line of its file, or at 0 if there is none.
     *
     * @throws IllegalArgumentException if a cell was refused. The row is then discarded
     */
    public void endRow(long line) {
        check();
        if (size() == lines.length) {
            lines = Arrays.copyOf(lines, 2 * size() + 1);
        }
        lines[size()] = line;
        entries.endRow();
        gaps.endRow();
        rowHasMissing = false;
    }

    void check() {
        if (problem != null) {
            var refusal = new IllegalArgumentException(file == null ? "In the record, " + problem : problem);
            discardRow();
            throw refusal;
        }
    }

    /** Forgets the cells since the last row ended. */
    public void discardRow() {
        entries.discardRow();
        gaps.discardRow();
        if (!notesByRow.isEmpty()) {
            notesByRow.remove(size());
        }
        problem = null;
        rowHasMissing = false;
    }

    /** Makes room for so many rows in all, which saves time. */
    public void reserve(int rows) {
        entries.reserve(rows);
        gaps.reserve(rows);
        lines = Arrays.copyOf(lines, Math.max(lines.length, rows));
    }

    /** Frees the room for more rows. */
    public void trim() {
        entries.trim();
    }

    /** The number of rows that have ended. */
    public int size() {
        return entries.size();
    }

    /** What a model with this schema says of each row. */
    public List<Prediction> classify(Classifier model) {
        Predictions all;
        try {
            all = model.predictions(unlabelled(model.info().schema()));
        } catch (Overflow overflow) {
            throw overflow.atLine(lines);
        }
        var predictions = new ArrayList<Prediction>(size());
        for (int row = 0; row < size(); row++) {
            predictions.add(all.get(row, lines[row], notesByRow.getOrDefault(row, List.of())));
        }
        return predictions;
    }

    Dataset unlabelled(Schema under) {
        return Dataset.unlabelled(entries.toRows(width, null), under);
    }
}
