package org.perceptron4j.datasets.internal.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** Text with a row per line and a separator between values, as spreadsheets, pandas, R, NumPy and people write it. */
final class Delimited implements Format {
    private final Layout layout;
    private final char separator;
    private final boolean decimalCommas;
    private final boolean groupsThousands;

    private Delimited(Layout layout, char separator, boolean decimalCommas, boolean groupsThousands) {
        this.layout = layout;
        this.separator = separator;
        this.decimalCommas = decimalCommas;
        this.groupsThousands = groupsThousands;
    }

    static Delimited open(Chunks chunks, Chunk head, Options options) {
        Sample sample = Sample.of(new Chunk(Comments.blanked(head.text()), head.firstLine()), options.separator);
        var start = new TableStart(sample, options, line -> Comments.cellsAbove(head, line, sample.separator));
        var layout = new Layout(
                options,
                start.header,
                start.width,
                start.indexColumns,
                column -> !sample.holdsNumbers(column, start.firstRow),
                Map.of());
        chunks.putBack(head.from(start.firstLine));
        Character mark = options.decimalMark;
        boolean commas = mark != null
                ? mark == ','
                : sample.hasDecimalCommas(start.firstRow, column -> layout.isNumeric(column) || layout.isText(column));
        return new Delimited(layout, sample.separator, commas, mark != null);
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Block parse(Chunk chunk) {
        var block = new Block(layout, false, chunk);
        new RowParser(
                        new Chunk(
                                layout.isNumeric(0)
                                        ? Comments.blanked(chunk.text())
                                        : Comments.blankedAmongText(chunk.text(), separator),
                                chunk.firstLine()),
                        block)
                .read(1);
        return block.finish();
    }

    /** Hands each cell to the block. */
    private final class RowParser extends Records<Object> {
        private final Block block;
        // The cells up to the last one that is not empty.
        private int filled;

        RowParser(Chunk chunk, Block block) {
            super(chunk, separator);
            this.block = block;
        }

        @Override
        void start() {
            filled = 0;
            block.startRow(line());
        }

        @Override
        void cell(int column, char[] text, int start, int length) {
            if (layout.isNumeric(column)) {
                int spaces = length > 1 && text[start] == ' ' ? 1 : 0;
                double value = number(text, start + spaces, length - spaces);
                if (!Double.isNaN(value)) {
                    filled = column + 1;
                    block.number(column, value);
                    return;
                }
            }
            untidyCell(column, Cells.clean(new String(text, start, length)));
        }

        private double number(char[] text, int start, int length) {
            if (!decimalCommas) {
                return Cells.number(text, start, length);
            }
            Cells.swapMarks(text, start, length);
            double value = Cells.number(text, start, length);
            Cells.swapMarks(text, start, length);
            return value;
        }

        private void untidyCell(int column, String cell) {
            filled = cell.isEmpty() ? filled : column + 1;
            String pointed = decimalCommas ? Cells.swapMarks(cell) : cell;
            String plain = groupsThousands && Cells.isGrouped(pointed) ? pointed.replace(",", "") : pointed;
            if (plain.equals(cell) || Cells.isNumber(plain)) {
                block.text(column, plain);
            } else if (layout.isNumeric(column)) {
                block.notANumber(column, cell);
            } else {
                block.text(column, cell);
            }
        }

        @Override
        @Nullable
        Object end(int width) {
            if (filled == 0) {
                return null;
            }
            if (width < layout.width() || filled > layout.width()) {
                throw new BadInput(
                        line(),
                        "this row has %s, but the table has %d columns. Correct or delete it%s",
                        Text.count(filled, "value"),
                        layout.width(),
                        block.size() == 0
                                ? "; for a title use withSkippedLines, and for another separator withSeparator"
                                : "");
            }
            block.endRow(1);
            return null;
        }
    }
}
