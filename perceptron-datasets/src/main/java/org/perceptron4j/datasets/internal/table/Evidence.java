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
    private static final Pattern WITH_UNIT = Pattern.compile("[-$€£]?\\d[\\d .,']*\\D{0,4}");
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
        boolean hasUnits = distinct() > FEW
                && cells.stream().allMatch(cell -> WITH_UNIT.matcher(cell).matches());
        return numbers < cells.size() && !hasUnits && (!holdsNumbers() || (distinct() <= FEW && !hasFractions()));
    }

    public boolean repeats() {
        return !cells.isEmpty() && 3 * distinct() <= 2 * cells.size();
    }

    public boolean isAllDecimals() {
        return holdsNumbers() && cells.stream().allMatch(cell -> cell.contains(".") || cell.contains(","));
    }

    /** Whether a cell is new among values that repeat, or one word above sentences. */
    public boolean standsOut(String cell) {
        long sentences = cells.stream().filter(each -> each.contains(" ")).count();
        return !has(cell) && (repeats() || (2 * sentences > cells.size() && !cell.contains(" ")));
    }

    /** Whether the cells could identify their rows. */
    public boolean isKey() {
        return isUnique() && !hasFractions();
    }

    public boolean hasFractions() {
        Stream<String> numeric = cells.stream().filter(Cells::isAnyNumber);
        return numeric.anyMatch(
                cell -> !WHOLE.matcher(cell).matches() && Text.wholeNumber(cell).isEmpty());
    }

    public int distinct() {
        return new HashSet<>(cells).size();
    }

    public boolean has(String cell) {
        return cells.stream().anyMatch(cell::equalsIgnoreCase);
    }

    boolean isUnique() {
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
