package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/**
 * Where the rows of delimited text begin. A line that could be a row is never passed over.
 *
 * @param firstRow the index in the sample of the first row of data
 * @param names a name for each column, or none
 */
record Header(int firstRow, List<String> names) {
    static Header of(Sample sample, Options options) {
        Line line = new Line(sample, sample.pastComments(0), options.encoding());
        while (line.index + 1 < sample.rows.size() && isTitle(line, sample, options)) {
            line = new Line(sample, sample.pastComments(line.index + 1), options.encoding());
        }
        int index = line.index;
        Verdict verdict = options.header == null ? Verdict.on(line, options) : null;
        if (verdict == Verdict.EITHER) {
            throw new BadInput(
                    line.row.line(),
                    "this line may be column names or a row of data; say which with withHeader(true) or withHeader(false), or for a title, withSkippedLines(%d)",
                    line.row.nextLine() - 1);
        }
        if (verdict != Verdict.HEADER && !Boolean.TRUE.equals(options.header)) {
            return new Header(index, List.of());
        }
        if (index + 1 == sample.rows.size()) {
            throw new BadInput(0, "there are no rows of data, only a header or title");
        }
        check(line, sample.rows.get(index + 1), sample.separator, options);
        var names = new ArrayList<>(line.names);
        names.addAll(Collections.nCopies(Math.max(0, sample.width - names.size()), ""));
        return new Header(index + 1, List.copyOf(names));
    }

    private static void check(Line line, Sample.Row next, char separator, Options options) {
        if (line.lacksRowNames && line.first.holdsNumbers() && !line.first.countsRows() && !next.startsQuoted()) {
            throw new BadInput(
                    line.row.line(),
                    "this line has one name fewer than the rows have values, so column 0 may be row names. Name every column, or use withSkippedLines(%d) and, if so, withoutColumns(0)",
                    line.row.line());
        }
        // Among spaces, "two class problem" looks like a header. It may not take the label from the last column.
        boolean amongSpaces = separator == ' ' || (line.row.marked() && line.row.filled() == 1);
        boolean mayBeSentence = amongSpaces && options.header == null && options.label.isEmpty();
        for (int j = line.row.marked() ? 0 : line.lacksRowNames ? 2 : 1; j < line.names.size() - 1; j++) {
            if (mayBeSentence && Table.isLabelName(line.names.get(j)) && !line.last.hasFractions()) {
                String advice = "say where the labels are with withLabelColumn(%d) or withLabelColumn(%d)";
                throw new BadInput(
                        line.row.line(), "this may be a header or a sentence; " + advice, j, line.below.size() - 1);
            }
        }
    }

    private static boolean isTitle(Line line, Sample sample, Options options) {
        Sample.Row row = line.row;
        Sample.Row next = sample.rows.get(line.index + 1);
        // With no header to expect, the table's next line tells nothing.
        int following = Boolean.FALSE.equals(options.header) ? -1 : sample.nextOfTable(line.index);
        BooleanSupplier aboveHeader = () -> following >= 0
                && Verdict.on(new Line(sample, following, options.encoding()), options) == Verdict.HEADER;
        boolean couldBeRow = sample.fits(row) && !line.first.holdsNumbers() && line.wordsOverNumbers() == 0;
        boolean namesLabel = line.names.stream().anyMatch(Table::isLabelName);
        boolean spaces = sample.separator == ' ';
        boolean touches = next.line() == row.nextLine();
        if (row.marked()) {
            boolean heads = following == line.index + 1
                    && line.names.size() == sample.width
                    && (namesLabel || (!spaces && row.filled() > 1))
                    && Verdict.on(line, options) == Verdict.HEADER;
            return !(couldBeRow || heads) || aboveHeader.getAsBoolean();
        }
        if (sample.fits(row) && (2 * row.filled() > sample.width || couldBeRow || namesLabel)) {
            boolean setApart = !touches
                    || next.cells().stream().anyMatch(Table::isLabelName)
                    || row.cells().subList(1, sample.width).contains("");
            boolean hasNumber = line.names.stream().anyMatch(Cells::isNumber);
            boolean sentence = spaces && options.header == null && hasNumber && !couldBeRow;
            return !namesLabel && line.isProse() && (sentence || (setApart && aboveHeader.getAsBoolean()));
        }
        boolean heads = line.lacksRowNames || (row.filled() > sample.width && !spaces && touches);
        return aboveHeader.getAsBoolean() || (line.isProse() && !(heads && following == line.index + 1));
    }
}
