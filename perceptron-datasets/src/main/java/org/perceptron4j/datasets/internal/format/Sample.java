package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;

/** The first rows of delimited text under one separator, and what they suggest. */
final class Sample {
    private static final int ROWS = 100;
    private static final int CELLS = 200_000;
    // In the order that wins a tie.
    private static final String SEPARATORS = "\t;,| ";

    /** A row without the empty cells at its end. */
    record Row(long line, long nextLine, List<String> cells) {
        int width() {
            return cells.size();
        }

        String cell(int column) {
            return column < width() ? cells.get(column) : "";
        }
    }

    final char separator;
    final List<Row> rows = new ArrayList<>();
    /** The commonest width. */
    final int width;

    private final Chunk head;
    private @Nullable BadInput failure;

    private Sample(Chunk head, char separator) {
        this.head = head;
        this.separator = separator;
        try {
            new Records<Row>(head, separator) {
                private final List<String> cells = new ArrayList<>();
                private int total;
                private long breaks;

                @Override
                void cell(int column, char[] text, int start, int length) {
                    var cell = new String(text, start, length);
                    breaks += new Chunk(cell, 0).nextLine();
                    cells.add(Cells.clean(cell));
                }

                @Override
                @Nullable
                Row end(int count) {
                    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                        cells.remove(cells.size() - 1);
                    }
                    var row = new Row(line(), line() + breaks + 1, List.copyOf(cells));
                    breaks = 0;
                    total += cells.size();
                    if (!cells.isEmpty()) {
                        rows.add(row);
                    }
                    cells.clear();
                    return rows.size() >= ROWS || (total > CELLS && rows.size() > 2) ? row : null;
                }
            }.read(1);
        } catch (BadInput bad) {
            // Under the wrong separator this is no fault. Under the right one, parsing will meet it again.
            failure = bad;
        }
        var counts = new TreeMap<Integer, Integer>(Comparator.reverseOrder());
        List<Row> withNumbers = rows.stream()
                .filter(row -> row.cells().stream().anyMatch(Sample::isNumber))
                .toList();
        (withNumbers.isEmpty() ? rows : withNumbers).forEach(row -> counts.merge(row.width(), 1, Integer::sum));
        width = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The sample under the given separator, or else under the one that makes the best table. */
    static Sample of(Chunk head, @Nullable Character given) {
        String candidates = given == null ? SEPARATORS : given.toString();
        Sample best = null;
        long bestScore = -1;
        for (char separator : candidates.toCharArray()) {
            if (head.text().indexOf(separator) >= 0
                    || (best == null && separator == candidates.charAt(candidates.length() - 1))
                    || (separator == ' ' && head.text().contains("\t"))) {
                var sample = new Sample(head, separator);
                long score = sample.score();
                if (score > bestScore) {
                    best = sample;
                    bestScore = score;
                }
            }
        }
        Objects.requireNonNull(best);
        if (best.failure != null && best.rows.size() < 2) {
            throw best.failure;
        }
        return best;
    }

    /** Numbers count most, then rows of equal width. */
    private long score() {
        if (failure != null && rows.size() < 2) {
            // Better than a table of one column, so that the user hears of the open quote or the limit.
            return 1;
        }
        List<Row> even =
                rows.stream().filter(row -> row.width() == width && width > 1).toList();
        long numbers = even.stream()
                .flatMap(row -> row.cells().stream())
                .filter(Sample::isNumber)
                .count();
        return 2 * (numbers * (ROWS + 1) + even.size());
    }

    /** With either decimal mark. */
    static boolean isNumber(String cell) {
        return Cells.isNumber(cell)
                || (cell.indexOf(',') >= 0
                        && !cell.endsWith(",")
                        && cell.length() < 40
                        && (Cells.isNumber(Cells.swapMarks(cell))
                                || Cells.isGrouped(cell)
                                || Cells.isGrouped(Cells.swapMarks(cell))));
    }

    /** Whether most values of a column are numbers, in the rows from this one on. */
    boolean holdsNumbers(int column, int firstRow) {
        int lead = 0;
        for (Row row : rows.subList(Math.min(firstRow, rows.size()), rows.size())) {
            String cell = row.cell(column);
            lead += isNumber(cell) ? 2 : Cells.isMissing(cell) || row.width() < width ? 0 : -1;
        }
        return lead > 0;
    }

    /** Whether the first column can only be row names: text, numbers in quotes, or a count. */
    boolean numbersItsRows(int firstRow) {
        long line = rows.get(firstRow).line();
        boolean quoted = head.text().startsWith("\"", head.startOf(line));
        return quoted
                || !holdsNumbers(0, firstRow)
                || IntStream.range(firstRow, rows.size())
                        .allMatch(k -> rows.get(k)
                                .cell(0)
                                .equals(Integer.toString(k
                                        - firstRow
                                        + (rows.get(firstRow).cell(0).equals("0") ? 0 : 1))));
    }

    /** Tells from the used columns, in the rows from this one on, whether commas are decimal marks. */
    boolean hasDecimalCommas(int firstRow, IntPredicate used) {
        int lead = 0;
        BadInput doubt = null;
        for (Row row : rows.subList(firstRow, rows.size())) {
            for (int column = 0; column < row.width(); column++) {
                String cell = row.cell(column);
                if (!used.test(column) || !isNumber(cell)) {
                    continue;
                }
                if (cell.indexOf(',') < 0) {
                    lead -= cell.indexOf('.') < 0 ? 0 : 1;
                } else if (separator == ';' || !Cells.isGrouped(cell)) {
                    lead++;
                } else if (doubt == null) {
                    doubt = new BadInput(
                            row.line(),
                            "the comma in %s may mark decimals or group thousands; say which with withDecimalMark(',') or withDecimalMark('.')",
                            BadInput.quote(cell));
                }
            }
        }
        if (lead <= 0 && doubt != null) {
            throw doubt;
        }
        if (lead < 0 && separator == ';') {
            checkPointsAreDecimal(rows.stream()
                    .skip(firstRow)
                    .flatMap(row -> row.cells().stream())
                    .filter(Sample::isNumber)
                    .toList());
        }
        return lead > 0;
    }

    /** Where semicolons separate, 1.200 beside 950 is more likely a thousand and two hundred. */
    private static void checkPointsAreDecimal(List<String> numbers) {
        List<String> pointed =
                numbers.stream().filter(cell -> cell.contains(".")).toList();
        if (pointed.stream().allMatch(cell -> Cells.isGrouped(Cells.swapMarks(cell)))
                && numbers.stream().anyMatch(cell -> cell.matches("-?\\d{3}"))) {
            throw new BadInput(
                    0,
                    "the point in %s may mark decimals or group thousands; say which with withDecimalMark('.') or withDecimalMark(',')",
                    BadInput.quote(pointed.get(0)));
        }
    }
}
