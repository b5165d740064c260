package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.Cells;

/**
 * Weighs whether one line is the header, by how each of its cells stands to the column below.
 *
 * @param cells the line's cells
 * @param columns what lies below each
 * @param options the reader's
 */
record Heading(List<String> cells, List<Evidence> columns, Options options) {
    private static final Pattern NUMBER_LIKE =
            Pattern.compile("[-+.(]*\\d.*|.[.,]\\d+|#.+|[^\\p{L}\\p{N}]+|(?i)-?inf(inity)?|n\\.a\\.");
    private static final Pattern USUAL_NAME =
            Pattern.compile("(?i)y|text|message|review|sentence|sentiment|name|category|type");

    /** What a line is. */
    enum Verdict {
        HEADER,
        ROW,
        EITHER
    }

    Verdict verdict() {
        double[] numbers = cells.stream()
                .mapToDouble(Text::number)
                .filter(Double::isFinite)
                .toArray();
        long recurring = count((cell, column) -> !Evidence.isValue(cell) && column.has(cell));
        boolean namesLabel = count((cell, column) -> Table.isLabelName(cell) && !column.has(cell)) > 0;
        if (namesExpectedColumns()
                || (namesLabel
                        && (numbers.length == 0
                                || (isOrdered(numbers)
                                        && DoubleStream.of(numbers).allMatch(number -> number == (int) number))))) {
            return Verdict.HEADER;
        }
        if (count((cell, column) ->
                        Evidence.isValue(cell) || (column.holdsNumbers() && !cell.isEmpty() && !isWord(cell)))
                > 0) {
            return namesLabel ? Verdict.EITHER : withNumbers(numbers, recurring);
        }
        long overNumbers =
                wordsOverNumbers() + (cells.get(0).isEmpty() && columns.get(0).countsRows() ? 1 : 0);
        if (overNumbers > 0) {
            return recurring == 0 || wordsOverNumbers() > 1 ? Verdict.HEADER : Verdict.EITHER;
        }
        return columns.stream().anyMatch(Evidence::holdsNumbers) ? Verdict.ROW : amongText(recurring);
    }

    /** Years, wavelengths and pandas' 0, 1, 2, ... are names too. */
    private Verdict withNumbers(double[] numbers, long recurring) {
        String last = cells.get(cells.size() - 1);
        Evidence lastColumn = columns.get(cells.size() - 1);
        boolean counts =
                numbers.length > 1 && IntStream.range(0, numbers.length).allMatch(k -> numbers[k] == k);
        boolean lastIsNew = !lastColumn.has(last);
        if (counts
                && (cells.get(0).isEmpty()
                        || (lastIsNew && numbers.length >= 5)
                        || (Cells.isNumber(last) && !lastColumn.holdsNumbers()))) {
            return Verdict.HEADER;
        }
        long strangers = count((cell, column) ->
                column.isAllDecimals() ? cell.matches("\\d+") : column.repeats() && !column.has(cell));
        int rows = lastColumn.cells().size();
        boolean odd = counts && numbers.length > 2
                ? lastIsNew || columns.stream().anyMatch(Evidence::isAllDecimals) || rows > 10
                : lastIsNew
                        && isOrdered(numbers)
                        && (!Cells.isNumber(last)
                                || (numbers[0] >= 0 && numbers[1] > numbers[0] && numbers[0] == (int) numbers[0]))
                        && (strangers > 1 || (lastColumn.repeats() && rows > (Cells.isNumber(last) ? 10 : 5)));
        return odd && recurring == 0 ? Verdict.EITHER : Verdict.ROW;
    }

    /** A name is new among values that repeat, one word above sentences, or a usual one. Any one sign may be chance. */
    private Verdict amongText(long recurring) {
        long usual = count((cell, column) -> USUAL_NAME.matcher(cell).matches() && !column.has(cell));
        if (options.trainingFile().filter(file -> file.header().isEmpty()).isPresent()) {
            return usual > 0 ? Verdict.EITHER : Verdict.ROW;
        }
        long names = usual
                + count((cell, column) ->
                        !column.has(cell) && (column.repeats() || (column.holdsSentences() && !cell.contains(" "))));
        if (recurring == 0
                && (names > 1
                        || ((columns.size() == 1 || columns.get(0).cells().isEmpty()) && options.expected == null))) {
            return Verdict.HEADER;
        }
        return recurring > 2 * names ? Verdict.ROW : Verdict.EITHER;
    }

    private static boolean isOrdered(double[] numbers) {
        return numbers.length > 1
                && IntStream.range(1, numbers.length)
                        .allMatch(k -> (numbers[k] - numbers[k - 1]) * (numbers[1] - numbers[0]) > 0);
    }

    private boolean namesExpectedColumns() {
        Names known = Names.ofColumns(cells);
        List<Column> expected =
                options.expected == null ? List.of() : options.expected.schema().columns();
        return 2L * cells.size() > expected.size()
                && 2
                                * expected.stream()
                                        .filter(column -> known.indexOf(column.name()) >= 0)
                                        .count()
                        > expected.size();
    }

    long wordsOverNumbers() {
        return count((cell, column) -> isWord(cell) && column.holdsNumbers());
    }

    boolean isWord(String cell) {
        return !options.encoding().isMissing(cell)
                && !Evidence.isValue(cell)
                && !NUMBER_LIKE.matcher(cell).matches();
    }

    private long count(BiPredicate<String, Evidence> test) {
        return IntStream.range(0, cells.size())
                .filter(j -> test.test(cells.get(j), columns.get(j)))
                .count();
    }
}
