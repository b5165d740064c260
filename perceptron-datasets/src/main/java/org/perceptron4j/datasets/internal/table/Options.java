package org.perceptron4j.datasets.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.text.Records;

/** The options of a reader, which documents them. Fields are written only on a fresh copy. */
public final class Options implements Cloneable {
    public ColumnChoice label = ColumnChoice.NONE;
    public ColumnChoice picked = ColumnChoice.NONE;
    public ColumnChoice dropped = ColumnChoice.NONE;
    public ColumnChoice kept = ColumnChoice.NONE;
    public ColumnChoice oneHot = ColumnChoice.NONE;
    public ColumnChoice text = ColumnChoice.NONE;
    public boolean oneHotText;
    public int ngrams = 1;
    public List<String> keptClasses = List.of();
    public @Nullable String positiveClass;
    public boolean exactLabels;
    public Encoding.Missing missing = Encoding.Missing.REFUSED;
    public boolean dropsMissing;
    public double fill;
    public @Nullable List<String> missingMarkers;
    public boolean unknownCategoriesIgnored;
    public boolean missingColumnsIgnored;
    public @Nullable Boolean header;
    public int skippedLines;
    public @Nullable Character separator;
    public boolean quotes = true;
    public @Nullable Character decimalMark;
    public Charset charset = UTF_8;
    public @Nullable Integer indexBase;
    /** 0 if the file decides. */
    public int dimension;

    /** What the file must match, unless it is for training. */
    public @Nullable Expected expected;
    /** Whether the file is only to be classified, so that its labels, if it has any, play no part. */
    public boolean unlabelled;
    /** Whether words that training never saw are kept, for an online learner to take up. */
    public boolean learnsWords;
    /** The columns whose cells are handed on as they are. */
    public ColumnChoice copied = ColumnChoice.NONE;

    /**
     * What training has fixed.
     *
     * @param schema its columns
     * @param classes its classes
     * @param train its rows, if they are at hand
     */
    public record Expected(
            Schema schema, Classes classes, @Nullable Dataset train) {}

    public Options copy() {
        try {
            return (Options) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** How the training file was read, if this one must match one. */
    public Optional<Source> trainingFile() {
        return Optional.ofNullable(expected).flatMap(known -> known.schema.source());
    }

    public List<Column> expectedColumns() {
        return expected == null ? List.of() : expected.schema.columns();
    }

    /** Whether a column holds running text. */
    public boolean hasText() {
        return !text.isEmpty()
                || expectedColumns().stream()
                        .limit(Records.MOST_COLUMNS)
                        .anyMatch(column -> column.kind() == Column.Kind.TEXT);
    }

    public boolean hasQuotes() {
        return quotes && trainingFile().map(Source::quotes).orElse(true);
    }

    /** What training has fixed stays so. The options can only allow what it would refuse. */
    public Encoding encoding() {
        if (expected == null
                || (learnsWords
                        && !text.isEmpty()
                        && expected.schema.columns().get(0).kind() == Column.Kind.NAMED)) {
            return new Encoding(
                    missing,
                    markers(Encoding.DEFAULT),
                    exactLabels,
                    ngrams,
                    unknownCategoriesIgnored,
                    missingColumnsIgnored);
        }
        Encoding trained = expected.schema.encoding();
        boolean canFill = missing == Encoding.Missing.FILLED || expected.train != null;
        return new Encoding(
                trained.missing() == Encoding.Missing.REFUSED && canFill ? missing : trained.missing(),
                markers(trained),
                trained.exactCategories(),
                trained.ngrams(),
                unknownCategoriesIgnored || trained.unknownCategoriesIgnored(),
                missingColumnsIgnored || trained.missingColumnsIgnored());
    }

    private List<String> markers(Encoding otherwise) {
        return missingMarkers == null ? otherwise.missingMarkers() : missingMarkers;
    }

    public boolean choosesColumns() {
        return !Stream.of(label, picked, dropped, kept, oneHot, text).allMatch(ColumnChoice::isEmpty);
    }

    /** The same for all spellings that count as one class. */
    String labelKey(String spelling) {
        return exactLabels ? spelling : Names.classKey(spelling);
    }
}
