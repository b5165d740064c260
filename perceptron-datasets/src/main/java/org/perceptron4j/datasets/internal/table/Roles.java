package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Schema;
import org.perceptron4j.datasets.internal.text.BadInput;

/**
 * What the columns of a file are for.
 *
 * @param label the column of the labels, or -1
 * @param features for each column of the schema its place in the file, or -1
 * @param schema how those become features
 */
record Roles(int label, List<Integer> features, Schema schema) {
    /** For a training file: by the options, and else by the evidence. */
    static Roles chosen(Table table, Options options) {
        BitSet dropped = options.dropped.resolve(table);
        BitSet oneHot = options.oneHot.resolve(table);
        BitSet text = options.text.resolve(table);
        var asked = (BitSet) oneHot.clone();
        asked.or(text);
        asked.or(options.kept.resolve(table));
        BitSet features = options.picked.resolve(table);
        var notLabels = (BitSet) dropped.clone();
        notLabels.or(text);
        int label = options.label.isEmpty()
                ? defaultLabel(table, notLabels)
                : options.label.resolve(table).nextSetBit(0);
        if (features.get(label) || text.get(label)) {
            throw new BadInput(
                    0,
                    "%s is picked as a feature, but holds the labels; name another with withLabelColumn",
                    table.describe(label));
        }
        for (int column = 0; column < table.width() && options.picked.isEmpty(); column++) {
            features.set(
                    column, column != label && !dropped.get(column) && (asked.get(column) || isFeature(table, column)));
        }
        features.or(asked);
        features.clear(label);
        features.andNot(dropped);
        if (features.isEmpty()) {
            throw new BadInput(
                    0, "there is no column of features beside the labels; %s", adviceForNoFeatures(table, options));
        }
        var columns = new ArrayList<Column>();
        features.stream().forEach(j -> {
            String name = table.name(j).isEmpty() ? "x" + (columns.size() + 1) : table.name(j);
            List<String> declared = text.get(j) ? null : table.declared().get(j);
            Column.Kind kind = declared != null ? Column.Kind.DECLARED : kindOf(table, j, text, oneHot, options);
            columns.add(new Column(name, kind, Objects.requireNonNullElse(declared, List.of()), options.fill));
        });
        return new Roles(
                label,
                features.stream().boxed().toList(),
                Schema.of(columns, !table.header().isEmpty(), options.encoding()));
    }

    private static Column.Kind kindOf(Table table, int column, BitSet text, BitSet oneHot, Options options) {
        if (text.get(column)) {
            return Column.Kind.TEXT;
        }
        return oneHot.get(column)
                        || (options.oneHotText && table.evidence(column).holdsCategories())
                ? Column.Kind.CATEGORY
                : Column.Kind.NUMBER;
    }

    private static boolean isFeature(Table table, int column) {
        if (table.holdsRowNumbers(column)) {
            return false;
        }
        if (table.holdsIds(column)) {
            throw new BadInput(
                    0,
                    "%s looks like an ID, which a model can only learn by heart. Drop it with withoutColumns(%d), or keep it with withKeptColumns(%2$d)",
                    table.describe(column),
                    column);
        }
        return true;
    }

    private static String adviceForNoFeatures(Table table, Options options) {
        if (table.width() > 1) {
            return table.holdsRowNumbers(0)
                    ? "if the row numbers are one, use withKeptColumns(0)"
                    : "drop fewer columns";
        }
        return options.separator == null
                        && table.rows().stream().anyMatch(row -> row.get(0).matches("(?s).*\\w[^\\w.+-]+\\w.*"))
                ? "if the rows hold several values, name their separator with withSeparator"
                : "add one";
    }

    /** The column headed label, class or target, or else the last. */
    static int defaultLabel(Table table, BitSet ruledOut) {
        int last = Math.max(0, ruledOut.previousClearBit(table.width() - 1));
        int[] named = IntStream.range(0, table.header().size())
                .filter(j -> !ruledOut.get(j) && Table.isLabelName(table.name(j)))
                .toArray();
        if (named.length > 1 && named[named.length - 1] != last) {
            throw new BadInput(
                    0,
                    "both %s and %s could hold the labels; choose with withLabelColumn(%d) or withLabelColumn(%d)",
                    table.describe(named[0]),
                    table.describe(named[1]),
                    named[0],
                    named[1]);
        }
        return named.length == 1 ? named[0] : last;
    }
}
