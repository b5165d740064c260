package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/** Places each slot's values in the dataset's columns: one for a number, one per category, in a matched order. */
final class FeatureCoding {
    // Past this many one-hot columns, nearly all values are zeros.
    private static final int MOST_DENSE_CATEGORIES = 1000;

    private final Layout layout;
    private final Options options;
    private final List<String> names;
    private final int width;
    private final Map<String, Integer> columnsByName = new HashMap<>();
    /** For each numeric slot its column. Empty when each slot is its own column. */
    private final int[] numericColumns;

    FeatureCoding(Layout layout, List<Block> blocks) {
        this.layout = layout;
        this.options = layout.options;
        boolean named = layout.hasHeader() || layout.hasCategories();
        List<String> own = named ? ownNames(blocks) : List.of();
        boolean byName = named
                && !options.matchedNames.isEmpty()
                && (layout.hasCategories() || !own.equals(options.matchedNames));
        names = options.matchedNames.isEmpty() ? own : options.matchedNames;
        if (layout.width() == 0) {
            width = options.dimension > 0
                    ? options.dimension
                    : 1
                            + blocks.stream()
                                    .mapToInt(block -> block.largestSlot)
                                    .max()
                                    .orElseThrow();
        } else {
            width = byName || layout.hasCategories() ? names.size() : layout.columns.length;
        }
        if (options.matchedClasses != null && layout.hasCategories() && options.matchedNames.isEmpty()) {
            throw new BadInput(
                    0, "there are no known categories to match; read a sample of the rows, and pass it to matching");
        }
        if (width == 0 || (options.dimension > 0 && width != options.dimension)) {
            throw new BadInput(
                    0,
                    "there are %d features, but %s are expected; use the same options as for the training file",
                    width,
                    width == 0 ? "some" : options.dimension);
        }
        numericColumns = byName || layout.hasCategories() ? placeByName() : new int[0];
    }

    private List<String> ownNames(List<Block> blocks) {
        var own = new ArrayList<String>();
        for (int column : layout.columns) {
            if (layout.isNumeric(column)) {
                own.add(layout.name(column));
            } else {
                categories(column, blocks).forEach(category -> own.add(layout.name(column) + "=" + category));
            }
            if (own.size() > Layout.MOST_COLUMNS) {
                throw new BadInput(
                        0,
                        "the categories of %s make over %,d features; drop it with withoutColumns",
                        layout.describe(column),
                        Layout.MOST_COLUMNS);
            }
        }
        return own;
    }

    private List<String> categories(int column, List<Block> blocks) {
        List<String> declared = layout.declared.get(column);
        if (declared != null) {
            return declared;
        }
        Spellings all = Spellings.merged(
                blocks.stream().map(block -> block.categories.getOrDefault(layout.slots[column], new Spellings())));
        return all.commonest(Cells::key).values().stream()
                .map(spelling -> spelling.text)
                .sorted(Text.ALPHABETICAL)
                .toList();
    }

    private int[] placeByName() {
        var unclaimed = new TreeMap<String, Integer>();
        for (int j = 0; j < width; j++) {
            if (columnsByName.put(names.get(j), j) != null) {
                throw new BadInput(
                        0,
                        "two features are named %s; rename one, or drop it with withoutColumns",
                        BadInput.quote(names.get(j)));
            }
            unclaimed.put(names.get(j).toLowerCase(Locale.ROOT), j);
        }
        int[] placed = new int[layout.columns.length];
        for (int slot = 0; slot < placed.length; slot++) {
            int column = layout.columns[slot];
            String name = layout.name(column).toLowerCase(Locale.ROOT);
            Integer found = unclaimed.remove(name);
            if (layout.isNumeric(column) && found == null) {
                throw new BadInput(
                        0,
                        "%s is not among the expected features %s; use the same options as for the training file",
                        layout.describe(column),
                        Text.list(names));
            }
            placed[slot] = found == null ? -1 : found;
        }
        for (int slot = 0; slot < placed.length; slot++) {
            if (!layout.isNumeric(layout.columns[slot])) {
                String name = layout.name(layout.columns[slot]).toLowerCase(Locale.ROOT);
                // '>' follows '=', so these are the names that start with "name=".
                SortedMap<String, Integer> own = unclaimed.subMap(name + "=", name + ">");
                for (int j : own.values()) {
                    columnsByName.put(
                            categoryKey(
                                    slot,
                                    names.get(j)
                                            .substring(layout.name(layout.columns[slot])
                                                            .length()
                                                    + 1)),
                            j);
                }
                own.clear();
                placed[slot] = -1;
            }
        }
        if (!unclaimed.isEmpty()) {
            throw new BadInput(
                    0,
                    "the expected feature %s is missing; use the same options as for the training file",
                    BadInput.quote(unclaimed.firstKey()));
        }
        return placed;
    }

    private static String categoryKey(int slot, String category) {
        return "\0" + slot + "=" + Cells.key(category);
    }

    List<String> names() {
        return names;
    }

    int width() {
        return width;
    }

    /** The column of a numeric slot, or -1 for a slot of categories. */
    int column(int slot) {
        return numericColumns.length == 0 ? slot : numericColumns[slot];
    }

    /** The block's rows in the dataset's columns. A missing number is taken from {@code fills}, by column. */
    Entries place(Block block, IntToDoubleFunction fills) {
        Entries raw = block.entries;
        if (numericColumns.length == 0 && !block.hasMissing) {
            return raw;
        }
        var columnsOfCodes = new HashMap<Integer, int[]>();
        block.categories.forEach((slot, spellings) ->
                columnsOfCodes.put(slot, spellings.translate(spelling -> categoryColumn(slot, spelling))));
        var placed = new Entries(true, raw.values.length);
        for (int row = 0; row < raw.rows; row++) {
            for (int i = raw.starts[row]; i < raw.starts[row + 1]; i++) {
                int slot = raw.slot(row, i);
                double value = raw.values[i];
                if (column(slot) >= 0) {
                    placed.add(column(slot), Double.isNaN(value) ? fills.applyAsDouble(column(slot)) : value);
                } else if (!Double.isNaN(value)) {
                    placed.add(Objects.requireNonNull(columnsOfCodes.get(slot))[(int) value], 1);
                }
            }
            placed.endRow();
        }
        return placed;
    }

    boolean staysSparse(Block block) {
        return block.entries.sparse || width > layout.columns.length + MOST_DENSE_CATEGORIES;
    }

    private int categoryColumn(int slot, Spellings.Spelling spelling) {
        int column = layout.columns[slot];
        Integer found = columnsByName.getOrDefault(
                layout.name(column) + "=" + spelling.text, columnsByName.get(categoryKey(slot, spelling.text)));
        if (found == null) {
            throw new BadInput(
                    spelling.line,
                    "%s holds the category %s, which the training data does not have. Correct it, or read both files as one and split them",
                    layout.describe(column),
                    BadInput.quote(spelling.text));
        }
        return found;
    }
}
