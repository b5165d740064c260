package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;
import org.perceptron4j.datasets.internal.text.Dialect;
import org.perceptron4j.datasets.internal.text.Records;

/** Text with a row per record and a separator between values, as spreadsheets, pandas, R, NumPy and people write it. */
final class Delimited implements Format {
    private final Layout layout;
    private final Dialect dialect;
    private final Numbers numbers;
    private final Encoding encoding;
    private final boolean startsWithNumbers;
    private final boolean hasOnlyText;
    private final Evidence labels;
    private final long firstLine;

    Delimited(Chunks chunks, Chunk head, Options options) {
        Sample sample = Sample.of(head, options);
        var header = Header.of(sample, options);
        int width = Math.max(sample.width, header.names().size());
        List<Sample.Row> body = sample.body(header.firstRow()).stream()
                .filter(row -> row.cells().size() >= width)
                .toList();
        encoding = options.encoding();
        var table = new Table(
                header.names(), width, body.stream().map(Sample.Row::cells).toList(), Map.of(), encoding);
        Layout columns = Layout.of(table, options);
        numbers = Numbers.of(
                options,
                sample.separator,
                body.stream()
                        .flatMap(row -> IntStream.range(0, width)
                                .filter(j -> columns.isNumeric(j) || j == columns.labelColumn())
                                .mapToObj(row.cells()::get))
                        .toList(),
                cell -> body.stream()
                        .filter(row -> row.cells().contains(cell))
                        .findFirst()
                        .orElseThrow()
                        .line());
        layout = columns.withDecimalMark(numbers.decimalCommas() ? "," : numbers.groupsThousands() ? "." : "");
        startsWithNumbers = table.evidence(0).holdsNumbers();
        hasOnlyText = IntStream.range(0, width).noneMatch(layout::isNumeric);
        labels = table.evidence(Math.max(0, layout.labelColumn()));
        dialect = new Dialect(
                sample.separator,
                options.hasQuotes(),
                startsWithNumbers && (layout.isNumeric(0) || layout.labelColumn() == 0));
        firstLine = sample.rows.get(header.firstRow()).line();
        // Not to the first row itself, as the sample passes over marked lines with a fault in their quotes.
        chunks.skipTo(
                header.firstRow() > 0
                        ? sample.rows.get(header.firstRow() - 1).nextLine()
                        : dialect.marksComments() ? firstLine : 0);
        chunks.cutAt(dialect::recordsEnd);
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Block parse(Chunk chunk) {
        var block = new Block(layout, false, chunk);
        for (var record = new Records(chunk, dialect); record.next(); ) {
            if (!(record.isMarked() && isComment(record))) {
                parseRow(record, block);
            }
        }
        return block.finish();
    }

    /** A line with a comment's mark is one only if it is not a row, nor looks like one with a slip in it. */
    private boolean isComment(Records record) {
        List<String> cells = record.texts();
        String rest = cells.get(0).substring(Cells.commentMark(cells.get(0)));
        boolean setApart = rest.startsWith(" ") || dialect.separator() == ' ';
        // A spreadsheet pads a comment with separators.
        boolean isPadded = cells.size() > 2 && cells.stream().skip(1).allMatch(String::isEmpty);
        if (dialect.marksComments()
                || (setApart && (isPadded || (startsWithNumbers && Cells.isAnyNumber(rest.strip()))))) {
            return true;
        }
        boolean isRow = cells.size() >= layout.width()
                && cells.stream().skip(layout.width()).allMatch(String::isEmpty)
                && IntStream.range(0, layout.width())
                        .filter(layout::isNumeric)
                        .mapToObj(cells::get)
                        .allMatch(cell -> Evidence.isValue(cell) || encoding.isMissing(cell));
        boolean mayBeEither = isRow && setApart && hasOnlyText && layout.labelColumn() >= 0;
        if (mayBeEither && labels.repeats() && !labels.has(cells.get(layout.labelColumn()))) {
            throw new BadInput(
                    record.line(),
                    "this line may be a comment or a row of a new class; delete it, or put its first value in quotes");
        }
        return !isRow
                && (setApart || (cells.size() < layout.width() && cells.stream().noneMatch(Cells::isAnyNumber)));
    }

    private void parseRow(Records record, Block block) {
        block.startRow(record.line());
        // The cells up to the last one that is not empty.
        int filled = 0;
        for (int column = 0; column < record.width(); column++) {
            double value =
                    layout.needsOnlyTheNumber(column) ? record.number(column, numbers.decimalCommas()) : Double.NaN;
            if (!Double.isNaN(value)) {
                block.number(column, value);
                filled = column + 1;
            } else if (parseCell(column, record.text(column), block)) {
                filled = column + 1;
            }
        }
        if (filled == 0
                && !(layout.takesEmptyRows()
                        && record.width() == layout.width()
                        && (record.width() > 1 || record.startsQuoted()))) {
            block.discardRow();
        } else if (record.width() < layout.width() || filled > layout.width()) {
            throw new BadInput(
                    record.line(),
                    "this row has %s, but the table has %d columns. Correct or delete it%s",
                    Text.count(record.width() < layout.width() ? record.width() : filled, "value"),
                    layout.width(),
                    record.line() == firstLine && !layout.hasHeader()
                            ? Text.format(", or if it is a title, use withSkippedLines(%d)", firstLine)
                            : "");
        } else {
            block.endRow(1);
        }
    }

    /** Returns whether the cell holds anything. */
    private boolean parseCell(int column, String text, Block block) {
        if (column == layout.labelColumn()
                && numbers.decimalCommas()
                && text.contains(",")
                && Cells.isNumber(Cells.swapMarks(text))) {
            block.cell(column, Cells.swapMarks(text), Double.NaN);
        } else if (layout.isUsed(column)) {
            block.cell(column, text, layout.isNumeric(column) ? numbers.read(text) : Double.NaN);
        }
        return !text.isEmpty();
    }
}
