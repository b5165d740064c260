package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Records;

/** Finds where the rows of delimited text begin, and the header above them. A line that could be a row is never passed over. */
final class Header {
    private static final Pattern NUMBER_LIKE = Pattern.compile("[-+.(]*\\d.*|.[.,]\\d+|#.+");
    private static final Pattern WORD_BREAK = Pattern.compile("[\\s,;|]+");

    /** The index in the sample of the first row of data. */
    final int firstRow;
    /** A name for each column, or none. */
    final List<String> names;

    private final Map<List<Integer>, Evidence> known = new HashMap<>();
    private final Sample sample;
    private final Options options;
    private final Encoding encoding;

    Header(Sample sample, Options options) {
        this.sample = sample;
        this.options = options;
        this.encoding = options.encoding();
        int index = 0;
        while (index + 1 < sample.rows.size() && isTitle(index)) {
            index++;
        }
        boolean present = index < sample.rows.size() && (options.header != null ? options.header : isHeader(index));
        firstRow = present ? index + 1 : index;
        if (firstRow >= sample.rows.size()) {
            throw new BadInput(0, "there are no rows of data, at most a header or title");
        }
        names = present ? completed(index) : List.of();
    }

    /** NumPy writes its header as a comment, and not always with the separator of the rows. */
    private List<String> namesIn(int index) {
        Sample.Row row = sample.rows.get(index);
        List<String> cells = row.cells().subList(0, row.filled());
        String line = String.join(sample.separator == ' ' ? " " : ",", cells);
        return !row.marked() || line.matches("(?s)#,.*")
                ? cells
                : Stream.of(line.substring(Cells.commentMark(line))
                                .strip()
                                .split(
                                        line.contains(",") ? "," : sample.separator == ' ' ? " " : ";",
                                        Records.MOST_COLUMNS))
                        .map(Cells::clean)
                        .toList();
    }

    private List<String> completed(int index) {
        var all = new ArrayList<>(namesIn(index));
        long line = sample.rows.get(index).line();
        if (lacksRowNames(index)) {
            Evidence first = below(index, 0);
            if (first.holdsNumbers()
                    && !first.countsRows()
                    && !sample.rows.get(index + 1).startsQuoted()) {
                throw new BadInput(
                        line,
                        "this line has one name fewer than the rows have values, so column 0 may be row names. Name every column, or use withSkippedLines(%d) and, if so, withoutColumns(0)",
                        line);
            }
            all.add(0, "");
        }
        // Among spaces, "two class problem" looks like a header. It may not move the label from a column that could be
        // it.
        int named = IntStream.range(
                        sample.rows.get(index).marked() ? 0 : all.get(0).isEmpty() ? 2 : 1, all.size() - 1)
                .filter(j -> Table.isLabelName(all.get(j)))
                .findFirst()
                .orElse(-1);
        if (named >= 0
                && sample.separator == ' '
                && options.header == null
                && options.label.isEmpty()
                && !below(index, sample.width - 1).hasFractions()) {
            throw new BadInput(
                    line,
                    "this may be a header or a sentence; say where the labels are with withLabelColumn(%d) or withLabelColumn(%d)",
                    named,
                    sample.width - 1);
        }
        all.addAll(Collections.nCopies(Math.max(0, sample.width - all.size()), ""));
        return List.copyOf(all);
    }

    /** R writes a first column of distinct names or whole numbers, and no name for it. */
    private boolean lacksRowNames(int index) {
        Sample.Row row = sample.rows.get(index);
        return row.cells().size() == sample.width - 1
                && !row.marked()
                && sample.width > 2
                && below(index, 0).isUnique()
                && !below(index, 0).hasFractions();
    }

    private boolean isTitle(int index) {
        Sample.Row row = sample.rows.get(index);
        Sample.Row next = sample.rows.get(index + 1);
        int following = IntStream.range(index + 1, sample.rows.size())
                .filter(i ->
                        sample.fits(sample.rows.get(i)) && !sample.rows.get(i).marked())
                .findFirst()
                .orElse(-1);
        boolean mayHead = !Boolean.FALSE.equals(options.header);
        if (row.marked() && next.marked() && !sample.fits(row)) {
            return true;
        }
        boolean couldBeRow = sample.fits(row) && !below(index, 0).holdsNumbers() && misfits(index, row.cells()) == 0;
        if (row.marked()) {
            List<String> cells = namesIn(index);
            boolean heads = mayHead
                    && following == index + 1
                    && cells.size() == sample.width
                    && cells.stream().noneMatch(Cells::isAnyNumber)
                    && (sample.separator != ' ' || namesLabel(cells));
            return !(couldBeRow || heads) || (mayHead && isClearHeader(following));
        }
        if (sample.fits(row) && (2 * row.filled() > sample.width || couldBeRow || namesLabel(row.cells()))) {
            boolean setApart =
                    next.line() > row.nextLine() || namesLabel(next.cells()) || 2 * row.filled() <= sample.width;
            boolean sentenceWithNumber = sample.separator == ' '
                    && options.header == null
                    && !couldBeRow
                    && row.cells().stream().anyMatch(Cells::isNumber)
                    && !namesLabel(row.cells());
            return isProse(index)
                    && (sentenceWithNumber
                            || (mayHead && setApart && !namesLabel(row.cells()) && isClearHeader(following)));
        }
        if (mayHead && isClearHeader(following)) {
            return true;
        }
        boolean heads = following == index + 1
                && (lacksRowNames(index)
                        || (row.filled() > sample.width && sample.separator != ' ' && next.line() == row.nextLine()));
        return isProse(index) && !(mayHead && heads);
    }

    /** Starts with a word, has more words than numbers under any separator, and shares no text with the rows. */
    private boolean isProse(int index) {
        Sample.Row row = sample.rows.get(index);
        List<String> words = WORD_BREAK
                .splitAsStream(String.join(" ", row.cells()))
                .filter(word -> !word.isEmpty())
                .toList();
        long numbers = words.stream().filter(Cells::isNumber).count();
        String last = row.cells().get(row.filled() - 1);
        return !words.isEmpty()
                && (isWord(words.get(0)) || words.size() > 2 + 2 * numbers)
                && (words.size() > 2 * numbers
                        || (words.size() == 2 * numbers && below(index, 0).holdsNumbers()))
                && !below(index, 0).has(row.cells().get(0))
                && (Cells.isNumber(last) || !below(index, sample.width - 1).has(last));
    }

    private boolean isClearHeader(int index) {
        if (index < 0) {
            return false;
        }
        List<String> cells = namesIn(index);
        int labelAt = IntStream.range(0, Math.min(cells.size(), sample.width))
                .filter(j -> Table.isLabelName(cells.get(j)))
                .findFirst()
                .orElse(-1);
        boolean repeated =
                sample.body(index + 1).stream().anyMatch(other -> other.cells().equals(cells));
        if ((labelAt >= 0 && (repeated || !below(index, labelAt).has(cells.get(labelAt))))
                || namesExpectedColumns(cells)) {
            return true;
        }
        long words = misfits(index, cells);
        boolean isShortRow =
                cells.size() < sample.width && below(index, sample.width - 1).has(cells.get(cells.size() - 1));
        return !isShortRow
                && cells.stream().noneMatch(Evidence::isValue)
                && (words > 1 || (words == 1 && (repeated || recurring(index, cells) == 0)));
    }

    private boolean isHeader(int index) {
        List<String> cells = namesIn(index);
        boolean alone = (sample.rows.size() == 1 || sample.width == 1)
                && cells.stream().noneMatch(Evidence::isValue)
                && options.expected == null;
        if (alone
                || isClearHeader(index)
                || (sample.rows.get(index).marked() && below(index, 0).holdsNumbers())) {
            return true;
        }
        double[] numbers = cells.stream()
                .mapToDouble(Text::number)
                .filter(Double::isFinite)
                .toArray();
        long strangers = columns(cells)
                .filter(j -> isStranger(cells.get(j), below(index, j)))
                .count();
        long recurring = recurring(index, cells);
        boolean doubtful;
        if (cells.stream().noneMatch(Evidence::isValue)) {
            boolean allText = IntStream.range(0, sample.width)
                    .noneMatch(j -> below(index, j).holdsNumbers());
            if (!allText || (strangers > 0 && recurring == 0)) {
                return allText;
            }
            doubtful = recurring > 0
                    ? strangers >= recurring
                    : options.trainingFile()
                            .filter(file -> file.header().isEmpty())
                            .isEmpty();
        } else {
            // Years, wavelengths and pandas' 0, 1, 2, ... are names that rise.
            boolean rising = numbers.length > 1
                    && IntStream.range(0, numbers.length)
                            .allMatch(
                                    k -> numbers[k] == (int) numbers[k] && numbers[k] > (k == 0 ? -1 : numbers[k - 1]));
            boolean counting = rising && numbers[numbers.length - 1] == numbers.length - 1;
            int last = Math.min(cells.size(), sample.width) - 1;
            boolean lastIsNew = !below(index, last).has(cells.get(last));
            if (counting
                    && (cells.get(0).isEmpty()
                            || (lastIsNew && numbers.length >= 5)
                            || (Cells.isNumber(cells.get(last))
                                    && !below(index, last).holdsNumbers()))) {
                return true;
            }
            doubtful = rising
                    && recurring == 0
                    && (strangers > 1 || (strangers > 0 && lastIsNew && sample.rows.size() > 10));
        }
        if (doubtful) {
            throw new BadInput(
                    sample.rows.get(index).line(),
                    "this line may be column names or a row of data; say which with withHeader(true) or withHeader(false)");
        }
        return false;
    }

    /** New among values that repeat, or a whole number among ones that all have decimals. */
    private static boolean isStranger(String cell, Evidence column) {
        return column.holdsNumbers()
                        && column.cells().stream().allMatch(other -> other.contains(".") || other.contains(","))
                ? cell.matches("\\d+")
                : !cell.isEmpty()
                        && !column.has(cell)
                        && 3 * column.distinct() <= 2 * column.cells().size()
                        && !column.cells().isEmpty();
    }

    private boolean namesExpectedColumns(List<String> cells) {
        Schema schema = options.expected == null ? null : options.expected.schema();
        if (schema == null || !schema.isNamed()) {
            return false;
        }
        Names known = Names.ofColumns(cells);
        return 2
                        * schema.columns().stream()
                                .filter(column -> known.indexOf(column.name()) >= 0)
                                .count()
                > schema.columns().size();
    }

    /** Words above columns of numbers. */
    private long misfits(int index, List<String> cells) {
        int shift = lacksRowNames(index) ? 1 : 0;
        return columns(cells)
                .filter(j -> isWord(cells.get(j)) && below(index, j + shift).holdsNumbers())
                .count();
    }

    /** Text that comes again in its column. */
    private long recurring(int index, List<String> cells) {
        return columns(cells)
                .filter(j -> !Cells.isAnyNumber(cells.get(j)) && below(index, j).has(cells.get(j)))
                .count();
    }

    private IntStream columns(List<String> cells) {
        return IntStream.range(0, Math.min(cells.size(), sample.width));
    }

    private boolean isWord(String cell) {
        return !encoding.isMissing(cell)
                && !Evidence.isValue(cell)
                && !NUMBER_LIKE.matcher(cell).matches();
    }

    private static boolean namesLabel(List<String> cells) {
        return cells.stream().anyMatch(Table::isLabelName);
    }

    private Evidence below(int index, int column) {
        return known.computeIfAbsent(
                List.of(index, column),
                unused -> Evidence.of(
                        sample.body(index + 1).stream().map(row -> row.cells().get(column)), encoding));
    }
}
