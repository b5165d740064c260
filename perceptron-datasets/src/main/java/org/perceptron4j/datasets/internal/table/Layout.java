package org.perceptron4j.datasets.internal.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Source;

/** What each column of a file is for, arranged for parsing. Each feature column has a slot: its place in the schema. */
public final class Layout {
    final Options options;
    final Table table;
    final Schema schema;
    final int labelColumn;
    /** For each column its slot, or -1. */
    final int[] slots;

    final int[] absentSlots;
    final int[] copiedColumns;

    private final Roles roles;
    private final int indexBase;
    private final String decimalMark;
    private final boolean[] numeric;
    private final BitSet used = new BitSet();

    private Layout(Options options, Table table, Roles roles, int indexBase, String decimalMark) {
        this.decimalMark = decimalMark;
        this.options = options;
        this.table = table;
        this.roles = roles;
        this.indexBase = indexBase;
        labelColumn = roles.label();
        schema = roles.schema().withSource(source(0, List.of()));
        List<Integer> features = roles.features();
        slots = new int[table.width()];
        numeric = new boolean[table.width()];
        Arrays.fill(slots, -1);
        for (int slot = 0; slot < features.size(); slot++) {
            if (features.get(slot) >= 0) {
                slots[features.get(slot)] = slot;
                numeric[features.get(slot)] = schema.columns().get(slot).kind() == Column.Kind.NUMBER;
            }
        }
        absentSlots = IntStream.range(0, features.size())
                .filter(slot -> features.get(slot) < 0)
                .toArray();
        copiedColumns = options.copied.inOrder(table);
        IntStream.concat(IntStream.of(copiedColumns), IntStream.of(labelColumn))
                .filter(column -> column >= 0)
                .forEach(used::set);
    }

    public static Layout of(Table table, Options options) {
        Roles roles = options.expected == null || (options.learnsWords && !options.text.isEmpty())
                ? Roles.chosen(table, options)
                : ExpectedRoles.find(table, options, options.expected);
        return new Layout(options, table, roles, 1, "");
    }

    public Layout withDecimalMark(String mark) {
        return mark.isEmpty() ? this : new Layout(options, table, roles, indexBase, mark);
    }

    /** Where every column is a feature that may be missing, a row of empty cells is a record to classify. */
    public boolean takesEmptyRows() {
        return options.unlabelled
                && IntStream.of(slots).allMatch(slot -> slot >= 0)
                && (schema.encoding().missing() != Encoding.Missing.REFUSED
                        || schema.columns().stream().allMatch(column -> column.kind() == Column.Kind.TEXT));
    }

    /** For a format with no columns of its own: a label, and then entries that name their feature. */
    public static Layout ofEntries(Options options, int indexBase) {
        Options.Expected expected = options.expected;
        Schema schema = expected == null
                ? Schema.of(options.dimension, List.of())
                : Schema.of(expected.schema().dimension(), expected.schema().featureNames())
                        .withEncoding(options.encoding());
        var table = new Table(List.of(), 0, List.of(), Map.of(), schema.encoding());
        return new Layout(options, table, new Roles(0, List.of(), schema), indexBase, "");
    }

    Source source(long droppedRows, List<Long> droppedLines) {
        return new Source(
                table.header(),
                table.width(),
                labelColumn,
                roles.features(),
                options.hasQuotes(),
                decimalMark,
                indexBase,
                droppedRows,
                droppedLines);
    }

    public int labelColumn() {
        return labelColumn;
    }

    public boolean hasHeader() {
        return !table.header().isEmpty();
    }

    public int width() {
        return slots.length;
    }

    /** Whether a column is a feature that holds numbers. */
    public boolean isNumeric(int column) {
        return column < numeric.length && numeric[column];
    }

    /** Whether nothing but its number is wanted of a cell. */
    public boolean needsOnlyTheNumber(int column) {
        return isNumeric(column) && (copiedColumns.length == 0 || !used.get(column));
    }

    public boolean isUsed(int column) {
        return column < slots.length && (slots[column] >= 0 || used.get(column));
    }

    /** The headings of the columns whose cells are handed on. */
    public List<String> copiedNames() {
        return IntStream.of(copiedColumns)
                .mapToObj(j -> table.name(j).isEmpty() ? "column " + j : table.name(j))
                .toList();
    }

    boolean isForTraining() {
        return options.expected == null;
    }

    /** Whether no option says where the labels are. */
    boolean guessesLabel() {
        return width() > 0 && options.label.isEmpty() && isForTraining();
    }
}
