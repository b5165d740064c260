package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;

/** Finds the features of one schema among those of another. Every model takes every dataset through this. */
final class Matching {
    private Matching() {}

    /**
     * For each feature of the data its place among the expected ones, or a negative number if it counts for nothing.
     * Null if each stays where it is.
     */
    static int @Nullable [] places(Schema given, Schema expected) {
        boolean byName = given.isNamed() && expected.isNamed();
        boolean bothHaveValues = !given.hasOnlyNumbers() && !expected.hasOnlyNumbers();
        if (!bothHaveValues && (!byName || namesAgree(given, expected))) {
            Checks.sameWidth(expected.dimension(), given.dimension());
            return null;
        }
        checkEncoding(given, expected);
        if (given.columns().size() != expected.columns().size()) {
            if (!bothHaveValues) {
                Checks.sameWidth(expected.dimension(), given.dimension());
            }
            throw mismatch(Text.format("The data has the columns %s", Text.list(given.columnNames())), expected);
        }
        // The only column of words needs no name to be known by.
        int[] columns = byName && !(given.isOpen() && expected.isOpen())
                ? Names.ofColumns(expected.columnNames()).indexesOf(given.columnNames())
                : IntStream.range(0, given.columns().size()).toArray();
        for (int c = 0; c < columns.length; c++) {
            Column column = given.columns().get(c);
            if (columns[c] < 0 || !isAlike(column, expected.columns().get(columns[c]))) {
                throw mismatch(
                        Text.format(
                                "Column %d is %s here, and holds %s", c, Text.quote(column.name()), contentOf(column)),
                        expected);
            }
            checkCategories(given, c, expected, columns[c]);
        }
        return places(given, expected, c -> columns[c]);
    }

    /** What was merged or never counted in reading cannot be made up for. */
    static void checkEncoding(Schema given, Schema expected) {
        boolean hasBoth = !given.hasOnlyNumbers() && !expected.hasOnlyNumbers();
        require(
                !hasBoth
                        || !expected.hasOpenColumn()
                        || given.encoding().ngrams() >= expected.encoding().ngrams(),
                "The model counts runs of %d words, but the data was read without them; read it with matching(model)",
                expected.encoding().ngrams());
        require(
                !hasBoth
                        || given.encoding().exactCategories()
                        || expected.columns().stream()
                                .noneMatch(column -> column.kind() == Column.Kind.CATEGORY
                                        && column.values().stream()
                                                        .filter(value -> !value.isEmpty())
                                                        .map(Names::categoryKey)
                                                        .distinct()
                                                        .count()
                                                < column.values().stream()
                                                        .filter(value -> !value.isEmpty())
                                                        .count()),
                "The model tells categories apart by letter case, but the data was read without that; read it with matching(model)");
    }

    /** For schemas with the same columns, which differ at most in their values. */
    static int[] byPosition(Schema given, Schema expected) {
        return places(given, expected, c -> c);
    }

    private static int[] places(Schema given, Schema expected, IntUnaryOperator columns) {
        int[] places = new int[given.dimension()];
        for (int c = 0; c < given.columns().size(); c++) {
            Column column = given.columns().get(c);
            int there = columns.applyAsInt(c);
            for (int i = 0; i < column.width(); i++) {
                places[given.start(c) + i] = column.kind() == Column.Kind.NUMBER
                        ? expected.start(there)
                        : expected.featureOf(there, column.values().get(i));
            }
        }
        return places;
    }

    /** A feature that no training row had has lost its name, so any name may stand there. */
    private static boolean namesAgree(Schema given, Schema expected) {
        List<String> ours = given.featureNames();
        List<String> theirs = expected.featureNames();
        if (ours.size() != theirs.size() || ours.equals(theirs)) {
            return ours.size() == theirs.size();
        }
        List<String> values = expected.columns().stream()
                .flatMap(column -> column.learnsValues()
                        ? column.values().stream()
                        : Collections.nCopies(column.width(), "known").stream())
                .toList();
        return IntStream.range(0, ours.size())
                .allMatch(
                        j -> values.get(j).equals(Column.UNSEEN) || ours.get(j).equals(theirs.get(j)));
    }

    private static boolean isAlike(Column a, Column b) {
        return contentOf(a).equals(contentOf(b)) || (a.isOpen() && b.isOpen());
    }

    private static String contentOf(Column column) {
        return column.kind() == Column.Kind.NUMBER ? "numbers" : column.isOpen() ? "words" : "categories";
    }

    /**
     * Data that the training rows were taken from has all their categories, and its others count as zeros. Where each side
     * has some that the other lacks, they may be spelled differently.
     */
    private static void checkCategories(Schema given, int column, Schema expected, int there) {
        Column ours = given.columns().get(column);
        if (ours.isOpen()
                || given.encoding().unknownCategoriesIgnored()
                || expected.encoding().unknownCategoriesIgnored()) {
            return;
        }
        Optional<String> unknown = lacking(ours, expected, there);
        if (unknown.isPresent()
                && lacking(expected.columns().get(there), given, column).isPresent()) {
            throw Checks.refusal(
                    "Column %s holds the category %s, which training never saw. Correct it, or count it as zeros by reading the data withUnknownCategoriesIgnored",
                    Text.quote(ours.name()), Text.quote(unknown.get()));
        }
    }

    private static Optional<String> lacking(Column column, Schema schema, int there) {
        return column.values().stream()
                .filter(value -> !value.equals(Column.UNSEEN) && schema.featureOf(there, value) < 0)
                .findFirst();
    }

    private static IllegalArgumentException mismatch(String found, Schema expected) {
        return Checks.refusal(
                "%s, but %s were expected. Read the file with matching(train), or rename the columns with withFeatureNames",
                found, expected);
    }
}
