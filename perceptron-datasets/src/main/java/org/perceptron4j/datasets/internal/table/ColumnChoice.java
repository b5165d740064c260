package org.perceptron4j.datasets.internal.table;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.text.BadInput;

/**
 * Columns that a user named.
 *
 * @param indexes those given by position
 * @param names those given by name
 */
public record ColumnChoice(List<Integer> indexes, List<String> names) {
    static final ColumnChoice NONE = new ColumnChoice(List.of(), List.of());

    public static ColumnChoice of(int... indexes) {
        IntStream.of(indexes).forEach(index -> Checks.atLeast("A column", index, 0));
        return new ColumnChoice(IntStream.of(indexes).boxed().toList(), List.of());
    }

    public static ColumnChoice of(String... names) {
        return new ColumnChoice(List.of(), List.of(names));
    }

    public ColumnChoice and(ColumnChoice more) {
        return new ColumnChoice(
                Stream.concat(indexes.stream(), more.indexes.stream()).toList(),
                Stream.concat(names.stream(), more.names.stream()).toList());
    }

    public boolean isEmpty() {
        return indexes.isEmpty() && names.isEmpty();
    }

    BitSet resolve(Table table) {
        var columns = new BitSet();
        IntStream.of(inOrder(table)).forEach(columns::set);
        return columns;
    }

    /** Those given by position come first. */
    int[] inOrder(Table table) {
        for (int index : indexes) {
            if (index >= table.width()) {
                throw new BadInput(0, "there is no column %d; use 0 to %d", index, table.width() - 1);
            }
        }
        Names header = Names.ofColumns(names.isEmpty() ? names : table.header());
        for (String name : names) {
            if (table.header().isEmpty()) {
                throw new BadInput(
                        0,
                        "there is no header in which to find %s; choose by number instead, from 0, or use withHeader(true)",
                        Text.quote(name));
            }
            if (header.indexOf(name) < 0) {
                throw new BadInput(
                        0,
                        "%s named %s in the header %s; choose by number instead, from 0",
                        header.indexOf(name) == Names.ABSENT ? "no column is" : "several columns are",
                        Text.quote(name),
                        Text.list(table.header()));
            }
        }
        return IntStream.concat(
                        indexes.stream().mapToInt(index -> index),
                        names.stream().mapToInt(header::indexOf))
                .toArray();
    }
}
