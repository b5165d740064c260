package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/** Words the refusal of a cell, with only those ways out that apply to its column. */
record CellRefusals(Layout layout) {
    BadInput forBadCell(long line, int column, String cell) {
        Table table = layout.table;
        String found =
                Text.format("%s holds %s, which is not a finite number", table.describe(column), Text.quote(cell));
        if (Cells.isAnyNumber(cell)) {
            return new BadInput(line, "%s. Correct it, or name the decimal mark with withDecimalMark", found);
        }
        if (cell.equals(table.name(column))) {
            return new BadInput(line, "%s. This line repeats the header, as in joined files; delete it", found);
        }
        if (isRowOfWords(column, cell)) {
            return new BadInput(
                    line,
                    "%s. If this is a row of units, delete it; if it is the header, use withSkippedLines(%d)",
                    found,
                    line - 1);
        }
        boolean mayBeHeader = table.header().isEmpty()
                && layout.options.header == null
                && isInFirstRow(column, cell)
                && table.evidence(column).holdsNumbers();
        String header = mayBeHeader
                ? Text.format(
                        " If this line is the header, use withHeader(true), or if it is a title, withSkippedLines(%d).",
                        line)
                : "";
        if (!layout.isForTraining()) {
            return new BadInput(line, "%s. Correct it.%s", found, header);
        }
        Evidence evidence = table.evidence(column);
        boolean couldBeLabel =
                layout.guessesLabel() && !Table.isLabelName(table.name(layout.labelColumn)) && !evidence.holdsNumbers();
        Evidence labels = table.evidence(layout.labelColumn);
        if (couldBeLabel
                && labels.hasFractions()
                && (!evidence.isUnique() || evidence.cells().size() < 8)) {
            return new BadInput(
                    line,
                    "%s holds text such as %s, and %s holds measurements, so the text is likely the label; use withLabelColumn(%d)",
                    table.describe(column),
                    Text.quote(cell),
                    table.describe(layout.labelColumn),
                    column);
        }
        var ways = new ArrayList<String>();
        if (couldBeLabel && !evidence.isUnique()) {
            ways.add("withLabelColumn(%1$d) if it holds the labels");
        }
        if (evidence.cells().stream().anyMatch(text -> text.split(" ", 4).length == 4)) {
            ways.add("withText(%1$d) for its words");
        }
        ways.add("withOneHot(%1$d) for categories");
        if (layout.schema.columns().size() > 1) {
            ways.add("withoutColumns(%1$d) to drop it");
        }
        if (evidence.holdsNumbers() && cell.chars().noneMatch(Character::isDigit)) {
            ways.add("withMissingMarkers if it marks a missing value");
        }
        return new BadInput(
                line,
                "%s. %s %s.%s",
                found,
                evidence.holdsNumbers() ? "Correct it, or use" : "Use",
                Text.format(Text.either(ways), column),
                header);
    }

    private boolean isInFirstRow(int column, String cell) {
        return !layout.table.rows().isEmpty()
                && layout.table.rows().get(0).get(column).equals(cell);
    }

    /** Whether the first row under the header has no number, though its columns have. */
    private boolean isRowOfWords(int column, String cell) {
        Table table = layout.table;
        return !table.header().isEmpty()
                && isInFirstRow(column, cell)
                && table.rows().get(0).stream().noneMatch(Cells::isAnyNumber)
                && IntStream.range(0, table.width())
                                .filter(j -> table.evidence(j).holdsNumbers())
                                .count()
                        > 1;
    }

    BadInput forMissingLabel(long line, String cell) {
        return new BadInput(
                line,
                "the label in %s is missing (%s). Fill it in, or use withMissingDropped%s%s",
                layout.table.describe(layout.labelColumn),
                Text.quote(cell),
                cell.isEmpty() ? "" : ", or withMissingMarkers if that is a class",
                layout.guessesLabel() ? ", or withLabelColumn if the labels are elsewhere" : "");
    }
}
