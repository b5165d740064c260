package org.perceptron4j.datasets.internal.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.perceptron4j.datasets.internal.text.BadInput;

/** What each column of a table is for. Each feature column has a slot: its position among the feature columns. */
public final class Layout {
    public static final int MOST_COLUMNS = 250_000;
    private static final Set<String> LABEL_NAMES = Set.of("label", "class", "target");

    final Options options;
    final int labelColumn;
    /** For each column its slot, or -1. */
    final int[] slots;
    /** For each slot its column. */
    final int[] columns;
    /** The categories that the format declares for a column. */
    final Map<Integer, List<String>> declared;

    private final List<String> header;
    private final BitSet oneHot;

    /** A table with no columns of its own: each entry names its slot. */
    public Layout(Options options) {
        this.options = options;
        labelColumn = 0;
        slots = new int[0];
        columns = slots;
        declared = Map.of();
        header = List.of();
        oneHot = new BitSet();
    }

    /** The header may be empty. The index columns at the left are ignored unless they are asked for. */
    public Layout(
            Options options,
            List<String> header,
            int width,
            int indexColumns,
            IntPredicate holdsText,
            Map<Integer, List<String>> declared) {
        this.options = options;
        this.header = header;
        this.declared = declared;
        BitSet dropped = options.dropped.resolve(header, width);
        labelColumn = options.label.isEmpty()
                ? defaultLabel(dropped, width)
                : options.label.resolve(header, width).nextSetBit(0);
        BitSet features = options.picked.resolve(header, width);
        if (features.get(labelColumn)) {
            throw new BadInput(
                    0,
                    "%s is picked as a feature, but holds the labels; name another with withLabelColumn",
                    describe(labelColumn));
        }
        if (options.picked.isEmpty()) {
            features.set(indexColumns, width);
            features.clear(labelColumn);
        }
        features.andNot(dropped);
        if (features.isEmpty()) {
            throw new BadInput(
                    0,
                    "there is no column of features beside the labels; if the rows hold several values, name their separator with withSeparator");
        }
        columns = features.stream().toArray();
        slots = new int[width];
        Arrays.fill(slots, -1);
        IntStream.range(0, columns.length).forEach(slot -> slots[columns[slot]] = slot);
        oneHot = options.oneHot.resolve(header, width);
        features.stream()
                .filter(j -> declared.containsKey(j) || (options.oneHotText && holdsText.test(j)))
                .forEach(oneHot::set);
        oneHot.and(features);
    }

    private int defaultLabel(BitSet dropped, int width) {
        int last = Math.max(0, dropped.previousClearBit(width - 1));
        int[] named = IntStream.range(0, header.size())
                .filter(j -> !dropped.get(j) && isLabelName(header.get(j)))
                .toArray();
        if (named.length > 1 && named[named.length - 1] != last) {
            throw new BadInput(
                    0,
                    "both %s and %s could hold the labels; choose with withLabelColumn",
                    describe(named[0]),
                    describe(named[1]));
        }
        return named.length == 1 ? named[0] : last;
    }

    public static boolean isLabelName(String name) {
        return LABEL_NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    public static void checkWidth(int width, long line) {
        if (width > MOST_COLUMNS) {
            throw new BadInput(
                    line, "there are more columns than the limit of %,d; write wider data as LIBSVM", MOST_COLUMNS);
        }
    }

    public int labelColumn() {
        return labelColumn;
    }

    public int width() {
        return slots.length;
    }

    /** Whether a column is a feature that holds numbers. */
    public boolean isNumeric(int column) {
        return column < slots.length && slots[column] >= 0 && !oneHot.get(column);
    }

    /** Whether a column is the label or a category. */
    public boolean isText(int column) {
        return column == labelColumn || oneHot.get(column);
    }

    /** Whether the label is the last column only because nothing says otherwise. */
    boolean guessesLabel() {
        return width() > 0 && options.label.isEmpty() && !(hasHeader() && isLabelName(header.get(labelColumn)));
    }

    boolean hasHeader() {
        return !header.isEmpty();
    }

    boolean hasCategories() {
        return !oneHot.isEmpty();
    }

    String name(int column) {
        return hasHeader() && !header.get(column).isEmpty() ? header.get(column) : "x" + (slots[column] + 1);
    }

    String describe(int column) {
        return "column " + column + (hasHeader() ? " (" + BadInput.quote(header.get(column)) + ")" : "");
    }
}
