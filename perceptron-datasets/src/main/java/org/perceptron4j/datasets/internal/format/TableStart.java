package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/**
 * Where the rows of delimited text begin, and the header above them. A line is passed over only if it cannot be a row
 * with a slip in it.
 */
final class TableStart {
    private static final Pattern TOKEN_BREAK = Pattern.compile("[\\s,;|]+");
    private static final Pattern DECIMALS = Pattern.compile("\\d[.,]\\d");
    private static final Pattern NUMBER_LIKE = Pattern.compile("[-+.(]*\\d.*|.[.,]\\d+");

    /** The index in the sample of the first row of data. */
    final int firstRow;
    /** A name for each column, or none. */
    final List<String> header;

    final int width;
    final int indexColumns;
    /** The line from which rows are read. A row that starts with # is a comment to the sample, so it may be earlier. */
    final long firstLine;

    private final Sample sample;

    /** {@code commentAbove} gives the cells of a comment just above a line, which is where NumPy writes a header. */
    TableStart(Sample sample, Options options, LongFunction<List<String>> commentAbove) {
        Boolean given = options.header;
        this.sample = sample;
        int row = 0;
        while (row + 1 < sample.rows.size() && isTitle(row, given)) {
            row++;
        }
        boolean hasHeader = given != null ? given : row < sample.rows.size() && isHeader(row);
        firstRow = hasHeader ? row + 1 : row;
        if (firstRow >= sample.rows.size()) {
            throw new BadInput(0, "there are no rows of data, at most a header or title");
        }
        var names = new ArrayList<>(hasHeader ? sample.rows.get(row).cells() : commentedHeader(given, commentAbove));
        if (hasHeader && names.size() == sample.width - 1 && hasRowNames(firstRow)) {
            if (!sample.numbersItsRows(firstRow)) {
                throw new BadInput(
                        sample.rows.get(row).line(),
                        "this line has one name fewer than the rows have values, so column 0 may be row names. Name every column, or use withSkippedLines(%d) and, if so, withoutColumns(0)",
                        sample.rows.get(row).line());
            }
            names.add(0, "");
        }
        width = Math.max(sample.width, names.size());
        Layout.checkWidth(width, 0);
        while (!names.isEmpty() && names.size() < width) {
            names.add("");
        }
        header = List.copyOf(names);
        indexColumns = (int)
                IntStream.range(0, header.size() - 2).takeWhile(this::isIndex).count();
        boolean commented = !hasHeader && !header.isEmpty();
        firstLine = commented
                ? sample.rows.get(firstRow).line()
                : firstRow == 0 ? 0 : sample.rows.get(firstRow - 1).nextLine();
        if (sample.separator == ' ' && given == null && options.label.isEmpty()) {
            checkIsNoSentence(commented);
        }
    }

    /** pandas and R leave their index unnamed, and pandas names it so when it reads the file back. */
    private boolean isIndex(int column) {
        return (header.get(column).startsWith("Unnamed: ")
                        || (column == 0 && header.get(0).isEmpty()))
                && !hasFractions(column);
    }

    /** Among spaces, "two class problem" looks like a header. It may not move the label from a column that could be it. */
    private void checkIsNoSentence(boolean commented) {
        for (int column = commented ? 0 : indexColumns + 1; column < header.size() - 1; column++) {
            if (Layout.isLabelName(header.get(column)) && !hasFractions(width - 1)) {
                throw new BadInput(
                        0,
                        "%s may be a header or a sentence; say where the labels are with withLabelColumn(%d) or withLabelColumn(%d)",
                        BadInput.quote(String.join(" ", header)),
                        column,
                        width - 1);
            }
        }
    }

    private boolean hasFractions(int column) {
        return sample.rows.stream()
                .skip(firstRow)
                .map(row -> row.cell(column))
                .anyMatch(cell -> Sample.isNumber(cell)
                        && Text.wholeNumber(cell.replace(',', '.')).isEmpty()
                        && !cell.matches("\\d+"));
    }

    /** A comment counts as the header if it has a name for each column and, among spaces, names the label. */
    private List<String> commentedHeader(@Nullable Boolean given, LongFunction<List<String>> commentAbove) {
        List<String> cells =
                given == null ? commentAbove.apply(sample.rows.get(firstRow).line()) : List.of();
        boolean fits = cells.size() == sample.width
                && cells.stream().noneMatch(Sample::isNumber)
                && (sample.separator != ' ' || cells.stream().anyMatch(Layout::isLabelName));
        return fits ? cells : List.of();
    }

    private boolean isTitle(int index, @Nullable Boolean given) {
        Sample.Row row = sample.rows.get(index);
        Sample.Row next = sample.rows.get(index + 1);
        if (row.width() == sample.width) {
            boolean setApart = next.line() > row.nextLine() || namesTheLabel(next);
            boolean aboveHeader =
                    setApart && !namesTheLabel(row) && next.width() == sample.width && isHeader(index + 1);
            boolean sentenceWithNumber =
                    sample.separator == ' ' && given == null && !isHeader(index) && sample.holdsNumbers(0, index + 1);
            return (aboveHeader || sentenceWithNumber) && isProse(index);
        }
        boolean lastAboveRows = next.width() == sample.width && !Boolean.FALSE.equals(given) && !isHeader(index + 1);
        boolean headerOfRowNames = row.width() == sample.width - 1 && hasRowNames(index + 1);
        boolean widerHeader = row.width() > sample.width && sample.separator != ' ' && next.line() == row.nextLine();
        if (lastAboveRows && (headerOfRowNames || widerHeader)) {
            return false;
        }
        return isProse(index) || headerFollows(index);
    }

    private static boolean namesTheLabel(Sample.Row row) {
        return row.cells().stream().anyMatch(Layout::isLabelName);
    }

    private boolean headerFollows(int index) {
        return IntStream.range(index + 1, sample.rows.size())
                .filter(later -> sample.rows.get(later).width() == sample.width)
                .limit(1)
                .anyMatch(this::isHeader);
    }

    /** Starts with a word and has more words than numbers, under any separator. */
    private boolean isProse(int index) {
        List<String> tokens = TOKEN_BREAK
                .splitAsStream(String.join(" ", sample.rows.get(index).cells()))
                .filter(token -> !token.isEmpty())
                .toList();
        long numbers = tokens.stream().filter(Cells::isNumber).count();
        if (tokens.isEmpty() || NUMBER_LIKE.matcher(tokens.get(0)).matches() || Cells.isMissing(tokens.get(0))) {
            return false;
        }
        boolean couldBeARow =
                IntStream.range(0, sample.rows.get(index).width()).anyMatch(column -> recurs(index, column))
                        || endsInALabel(index);
        return !couldBeARow
                && (tokens.size() > 2 * numbers || (tokens.size() == 2 * numbers && sample.holdsNumbers(0, index + 1)));
    }

    /** Whether a line of the wrong width ends in the text that other rows end in. */
    private boolean endsInALabel(int index) {
        Sample.Row row = sample.rows.get(index);
        String last = row.cell(row.width() - 1);
        return row.width() != sample.width
                && !Sample.isNumber(last)
                && sample.rows.stream()
                        .skip(index + 1L)
                        .anyMatch(other -> other.width() == sample.width
                                && other.cell(sample.width - 1).equalsIgnoreCase(last));
    }

    private boolean isHeader(int index) {
        Sample.Row row = sample.rows.get(index);
        List<Integer> named = IntStream.range(0, row.width())
                .filter(column -> !row.cell(column).isEmpty())
                .boxed()
                .toList();
        List<Integer> words = named.stream()
                .filter(column -> !Sample.isNumber(row.cell(column)))
                .toList();
        if (endsInALabel(index) || words.stream().anyMatch(column -> recurs(index, column))) {
            return false;
        }
        if (namesTheLabel(row)) {
            return true;
        }
        if (words.size() < named.size()) {
            return isCountingHeader(
                    index,
                    named.stream()
                            .filter(column -> Sample.isNumber(row.cell(column)))
                            .toList(),
                    row.width());
        }
        List<String> overNumbers = words.stream()
                .filter(column -> sample.holdsNumbers(column, index + 1))
                .map(row::cell)
                .toList();
        return overNumbers.isEmpty()
                || overNumbers.stream()
                        .anyMatch(cell -> !Cells.isMissing(cell)
                                && !NUMBER_LIKE.matcher(cell).matches());
    }

    /** pandas names columns 0, 1, 2, ..., which may also be a row of data. */
    private boolean isCountingHeader(int index, List<Integer> numbers, int rowWidth) {
        Sample.Row row = sample.rows.get(index);
        int count = numbers.size();
        if (count < 2
                || IntStream.range(0, count)
                        .anyMatch(k -> !row.cell(numbers.get(k)).equals(Integer.toString(k)))) {
            return false;
        }
        boolean othersHaveDecimals = index + 1 < sample.rows.size()
                && sample.rows.subList(index + 1, sample.rows.size()).stream()
                        .allMatch(other -> numbers.stream()
                                .anyMatch(column ->
                                        DECIMALS.matcher(other.cell(column)).find()));
        boolean lastRecurs = recurs(index, rowWidth - 1);
        // That a label never comes again tells little in a few rows, unless it is a number above names.
        boolean telling = sample.rows.size() > 10
                || (numbers.contains(rowWidth - 1) && !sample.holdsNumbers(rowWidth - 1, index + 1));
        if (row.cell(0).isEmpty()
                ? hasRowNames(index + 1)
                : !lastRecurs && (count >= 5 || (othersHaveDecimals && telling))) {
            return true;
        }
        if (!othersHaveDecimals && count < 5 && (lastRecurs || count == 2)) {
            return false;
        }
        throw new BadInput(
                row.line(),
                "0, 1, ... may be column names or a row of data; say which with withHeader(true) or withHeader(false)");
    }

    /** Whether a cell's text comes again in its column, other than in a repeat of the whole line. */
    private boolean recurs(int index, int column) {
        Sample.Row row = sample.rows.get(index);
        String cell = row.cell(column);
        return !cell.isEmpty()
                && sample.rows.subList(index + 1, sample.rows.size()).stream()
                        .anyMatch(other -> other.cell(column).equalsIgnoreCase(cell)
                                && (Sample.isNumber(cell) || !other.cells().equals(row.cells())));
    }

    /** R writes a first column of distinct whole numbers or names, and no name for it in the header. */
    private boolean hasRowNames(int from) {
        List<String> first = sample.rows.subList(from, sample.rows.size()).stream()
                .map(row -> row.cell(0))
                .toList();
        return sample.width > 2
                && new HashSet<>(first).size() == first.size()
                && (first.stream().noneMatch(Sample::isNumber)
                        || first.stream().allMatch(cell -> cell.matches("\\d+")));
    }
}
