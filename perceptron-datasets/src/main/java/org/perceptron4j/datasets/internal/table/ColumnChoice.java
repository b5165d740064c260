package org.perceptron4j.datasets.internal.table;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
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

    BitSet resolve(List<String> header, int width) {
        var columns = new BitSet();
        for (int index : indexes) {
            if (index >= width) {
                throw new BadInput(0, "there is no column %d; use 0 to %d", index, width - 1);
            }
            columns.set(index);
        }
        for (String name : names) {
            int[] found = IntStream.range(0, header.size())
                    .filter(j -> header.get(j).equalsIgnoreCase(name.strip()))
                    .toArray();
            if (found.length != 1) {
                throw new BadInput(
                        0,
                        "%d columns are named %s in the header %s; choose by number instead, from 0",
                        found.length,
                        BadInput.quote(name),
                        Text.list(header));
            }
            columns.set(found[0]);
        }
        return columns;
    }
}
