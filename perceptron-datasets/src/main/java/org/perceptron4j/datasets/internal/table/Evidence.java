package org.perceptron4j.datasets.internal.table;

import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.Cells;

/**
 * What some cells of one column say about it.
 *
 * @param cells those that are not missing, in order
 * @param numbers how many of them are numbers
 */
public record Evidence(List<String> cells, int numbers) {
    private static final int FEW = 20;
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d+([.,]0*(e\\+00)?)?");

    public static Evidence of(Stream<String> all, Encoding encoding) {
        List<String> cells = all.filter(cell -> !encoding.isMissing(cell)).toList();
        return new Evidence(
                cells, (int) cells.stream().filter(Evidence::isValue).count());
    }

    /** Whether a column of numbers takes this cell. */
    public static boolean isValue(String cell) {
        return Cells.isAnyNumber(cell) || cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
    }

    /** Whether enough are numbers that the others look like slips. */
    public boolean holdsNumbers() {
        return 3 * numbers > cells.size();
    }

    /** Mostly text, or a few codes that include text, as in 2, 3, 4, 5more. */
    boolean holdsCategories() {
        return numbers < cells.size() && (!holdsNumbers() || (distinct() <= FEW && !hasFractions()));
    }

    public boolean hasFractions() {
        return cells.stream()
                .anyMatch(cell -> Cells.isAnyNumber(cell)
                        && !WHOLE.matcher(cell).matches()
                        && Text.wholeNumber(cell).isEmpty());
    }

    public int distinct() {
        return new HashSet<>(cells).size();
    }

    public boolean has(String cell) {
        return cells.stream().anyMatch(cell::equalsIgnoreCase);
    }

    public boolean isUnique() {
        return distinct() == cells.size();
    }

    public boolean countsRows() {
        double first = cells.isEmpty() ? Double.NaN : Text.number(cells.get(0));
        return (cells.size() > 1 || first == 0 || first == 1)
                && IntStream.range(0, cells.size()).allMatch(k -> Text.number(cells.get(k)) == first + k);
    }

    boolean couldBeLabels() {
        return distinct() >= 2 && distinct() <= Math.min(FEW + 10, cells.size() / 2) && !hasFractions();
    }
}
