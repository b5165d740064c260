package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Records;

/** Finds where the rows of delimited text begin, and the header above them. A line that could be a row is never passed over. */
final class Header {
    /** The index in the sample of the first row of data. */
    final int firstRow;
    /** A name for each column, or none. */
    final List<String> names;

    private final Sample sample;
    private final Options options;
    private final Map<Integer, List<Evidence>> evidence = new HashMap<>();
    private final Map<Integer, Heading> headings = new HashMap<>();

    Header(Sample sample, Options options) {
        this.sample = sample;
        this.options = options;
        int index = 0;
        while (index + 1 < sample.rows.size() && isTitle(index)) {
            index++;
        }
        Heading.Verdict verdict = options.header != null || sample.rows.isEmpty()
                ? null
                : heading(index).verdict();
        if (verdict == Heading.Verdict.EITHER) {
            throw new BadInput(
                    sample.rows.get(index).line(),
                    "this line may be column names or a row of data; say which with withHeader(true) or withHeader(false), or for a title, withSkippedLines(%d)",
                    sample.rows.get(index).nextLine() - 1);
        }
        boolean present = verdict == Heading.Verdict.HEADER || Boolean.TRUE.equals(options.header);
        firstRow = present ? index + 1 : index;
        if (firstRow >= sample.rows.size()) {
            throw new BadInput(0, "there are no rows of data, at most a header or title");
        }
        names = present ? checkedNames(index) : List.of();
    }

    /** NumPy writes its header as a comment, and not always with the rows' separator. R has no name for its row names. */
    private List<String> namesIn(int index) {
        Sample.Row row = sample.rows.get(index);
        List<String> cells = row.cells().subList(0, row.filled());
        String line = String.join(sample.separator == ' ' ? " " : ",", cells);
        if (row.marked() && !line.startsWith("#,")) {
            String between = line.contains(",") ? "," : line.contains(";") ? ";" : " +";
            return Stream.of(line.substring(Cells.commentMark(line)).strip().split(between, Records.MOST_COLUMNS))
                    .map(Cells::clean)
                    .toList();
        }
        return lacksRowNames(index)
                ? Stream.concat(Stream.of(""), cells.stream()).toList()
                : cells;
    }

    private boolean lacksRowNames(int index) {
        if (sample.rows.get(index).cells().size() != sample.width - 1 || sample.width <= 2) {
            return false;
        }
        return below(index, 0).isUnique() && !below(index, 0).hasFractions();
    }

    private List<String> checkedNames(int index) {
        var all = new ArrayList<>(namesIn(index));
        Sample.Row row = sample.rows.get(index);
        if (lacksRowNames(index)
                && !row.marked()
                && below(index, 0).holdsNumbers()
                && !below(index, 0).countsRows()
                && !sample.rows.get(index + 1).startsQuoted()) {
            throw new BadInput(
                    row.line(),
                    "this line has one name fewer than the rows have values, so column 0 may be row names. Name every column, or use withSkippedLines(%d) and, if so, withoutColumns(0)",
                    row.line());
        }
        // Among spaces, "two class problem" looks like a header. It may not move the label from a column that could be
        // it.
        int named = IntStream.range(row.marked() ? 0 : all.get(0).isEmpty() ? 2 : 1, all.size() - 1)
                .filter(j -> Table.isLabelName(all.get(j)))
                .findFirst()
                .orElse(-1);
        boolean amongSpaces = sample.separator == ' ' || (row.marked() && row.filled() == 1);
        if (named >= 0
                && amongSpaces
                && options.header == null
                && options.label.isEmpty()
                && !below(index, sample.width - 1).hasFractions()) {
            throw new BadInput(
                    row.line(),
                    "this may be a header or a sentence; say where the labels are with withLabelColumn(%d) or withLabelColumn(%d)",
                    named,
                    sample.width - 1);
        }
        all.addAll(Collections.nCopies(Math.max(0, sample.width - all.size()), ""));
        return List.copyOf(all);
    }

    private boolean isTitle(int index) {
        Sample.Row row = sample.rows.get(index);
        Sample.Row next = sample.rows.get(index + 1);
        if (row.marked() && next.marked() && !sample.fits(row)) {
            return true;
        }
        int following = IntStream.range(index + 1, sample.rows.size())
                .filter(i ->
                        sample.fits(sample.rows.get(i)) && !sample.rows.get(i).marked())
                .findFirst()
                .orElse(-1);
        boolean mayHead = !Boolean.FALSE.equals(options.header);
        BooleanSupplier aboveHeader =
                () -> mayHead && following >= 0 && heading(following).verdict() == Heading.Verdict.HEADER;
        boolean couldBeRow = sample.fits(row)
                && !below(index, 0).holdsNumbers()
                && heading(index).wordsOverNumbers() == 0;
        boolean namesLabel = namesIn(index).stream().anyMatch(Table::isLabelName);
        if (row.marked()) {
            boolean heads = mayHead
                    && following == index + 1
                    && namesIn(index).size() == sample.width
                    && (namesLabel || (sample.separator != ' ' && row.filled() > 1));
            return !(couldBeRow || (heads && heading(index).verdict() == Heading.Verdict.HEADER))
                    || aboveHeader.getAsBoolean();
        }
        if (sample.fits(row) && (2 * row.filled() > sample.width || couldBeRow || namesLabel)) {
            boolean setApart = next.line() > row.nextLine()
                    || next.cells().stream().anyMatch(Table::isLabelName)
                    || row.cells().subList(1, sample.width).contains("");
            boolean sentenceWithNumber = sample.separator == ' '
                    && options.header == null
                    && !couldBeRow
                    && row.cells().stream().anyMatch(Cells::isNumber);
            return !namesLabel && isProse(index) && (sentenceWithNumber || (setApart && aboveHeader.getAsBoolean()));
        }
        boolean isWider = row.filled() > sample.width && sample.separator != ' ' && next.line() == row.nextLine();
        return aboveHeader.getAsBoolean()
                || (isProse(index) && !(mayHead && following == index + 1 && (isWider || lacksRowNames(index))));
    }

    /** Starts with a word, has more words than numbers under any separator, and shares no text with the rows. */
    private boolean isProse(int index) {
        List<String> cells = sample.rows.get(index).cells();
        List<String> words = Stream.of(String.join(" ", cells).split("[\\s,;|]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        long numbers = words.stream().filter(Cells::isNumber).count();
        String last = cells.get(sample.rows.get(index).filled() - 1);
        return !words.isEmpty()
                && (heading(index).isWord(words.get(0)) || words.size() > 2 + 2 * numbers)
                && (words.size() > 2 * numbers
                        || (words.size() == 2 * numbers && below(index, 0).holdsNumbers()))
                && !below(index, 0).has(cells.get(0))
                && (Cells.isNumber(last) || !below(index, sample.width - 1).has(last));
    }

    /** A short line that ends in a label is set against the last columns, where it may be a row with a slip. */
    private Heading heading(int index) {
        return headings.computeIfAbsent(index, unused -> {
            List<String> cells =
                    namesIn(index).stream().limit(Math.max(1, sample.width)).toList();
            int shift =
                    below(index, sample.width - 1).has(cells.get(cells.size() - 1)) ? sample.width - cells.size() : 0;
            return new Heading(
                    cells,
                    IntStream.range(0, sample.width)
                            .mapToObj(j -> below(index, (j + shift) % sample.width))
                            .toList(),
                    options);
        });
    }

    private Evidence below(int index, int column) {
        return evidence.computeIfAbsent(index, this::columnsBelow).get(column);
    }

    /** Without repeats of the line itself, which joined files have of their header. */
    private List<Evidence> columnsBelow(int index) {
        List<String> own = sample.rows.get(index).cells();
        boolean mayRecur = own.size() < 3 || own.stream().anyMatch(Evidence::isValue);
        List<List<String>> rows = sample.body(index + 1).stream()
                .map(Sample.Row::cells)
                .filter(cells -> mayRecur || !cells.equals(own))
                .toList();
        return IntStream.range(0, Math.max(1, sample.width))
                .mapToObj(j -> Evidence.of(rows.stream().map(cells -> cells.get(j)), options.encoding()))
                .toList();
    }
}
