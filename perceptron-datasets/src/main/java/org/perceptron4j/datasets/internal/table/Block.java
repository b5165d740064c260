package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;

/**
 * The rows of one chunk, as a parser hands them over cell by cell. A missing value is held as NaN, and a category as a
 * code that only this block knows.
 */
public final class Block {
    final Entries entries;
    final Spellings labelSpellings = new Spellings();
    final Map<Integer, Spellings> categories = new HashMap<>();
    final IntStream.Builder labelCodes = IntStream.builder();
    final Map<Integer, Double> weightsByRow = new HashMap<>();
    boolean hasMissing;
    long lastLine;
    int largestSlot = -1;

    private final Layout layout;
    private final Options options;
    private final Set<String> keptKeys;
    private final Map<String, Boolean> keptByText = new HashMap<>();
    // A row's categories and problems wait for its label, as the row may not be wanted.
    private final List<Runnable> whenKept = new ArrayList<>();
    private boolean rowHasMissing;
    private String label = "";
    private long line;

    public Block(Layout layout, boolean sparse, Chunk chunk) {
        this.layout = layout;
        this.options = layout.options;
        this.entries = new Entries(sparse, chunk.text().length() / 8);
        this.keptKeys = options.keptClasses.stream().map(options::labelKey).collect(Collectors.toSet());
    }

    public void startRow(long lineNumber) {
        entries.discardRow();
        whenKept.clear();
        rowHasMissing = false;
        label = "";
        line = lineNumber;
    }

    /** A value of a format that numbers its features itself. */
    public void entry(int slot, double value) {
        largestSlot = Math.max(largestSlot, slot);
        if (value != 0) {
            entries.add(slot, value);
        }
    }

    /** A finite value of a numeric column. */
    public void number(int column, double value) {
        entries.add(layout.slots[column], value);
    }

    /** A cell of any column, as clean text. */
    public void text(int column, String text) {
        if (column == layout.labelColumn) {
            label = text;
        } else if (layout.isText(column)) {
            category(column, text);
        } else if (layout.isNumeric(column)) {
            double value = text.equalsIgnoreCase("true") ? 1 : text.equalsIgnoreCase("false") ? 0 : Cells.number(text);
            if (Double.isNaN(value)) {
                notANumber(column, text);
            } else {
                number(column, value);
            }
        }
    }

    public void notANumber(int column, String text) {
        if (Cells.isMissing(text)) {
            missing(column, text);
            return;
        }
        entries.add(layout.slots[column], Double.NaN);
        String remedy = Cells.isNumber(text.replaceAll("[,.]", ""))
                ? "Correct it, or name the decimal mark with withDecimalMark"
                : Text.format(
                        "Correct it, or use withOneHot(%1$d), withoutColumns(%1$d) or withLabelColumn(%1$d)", column);

        whenKept.add(() -> {
            throw new BadInput(
                    line,
                    "%s holds %s, which is not a finite number. %s%s",
                    layout.describe(column),
                    BadInput.quote(text),
                    remedy,
                    adviceForFirstRow());
        });
    }

    private String adviceForFirstRow() {
        if (entries.rows > 0) {
            return "";
        }
        return layout.hasHeader()
                ? "; delete a row of units"
                : "; for a header or title, withHeader(true) or withSkippedLines";
    }

    private void missing(int column, String text) {
        rowHasMissing = true;
        entries.add(layout.slots[column], Double.NaN);
        if (options.missing == Options.Missing.REFUSE) {
            whenKept.add(() -> {
                throw new BadInput(
                        line,
                        "%s has a missing value (%s). Fill it in, or use withMissingDropped, withMissingFilled or withMissingFilledByMean",
                        layout.describe(column),
                        BadInput.quote(text));
            });
        }
    }

    private void category(int column, String text) {
        if (isMissing(column, text)) {
            missing(column, text);
            return;
        }
        int slot = layout.slots[column];
        entries.add(slot, 0);
        whenKept.add(() -> entries.setInOpenRow(
                slot,
                categories.computeIfAbsent(slot, unused -> new Spellings()).add(text, line, 1)));
    }

    /** A format that declares its categories has only ? for a missing one. */
    private boolean isMissing(int column, String text) {
        return layout.declared.containsKey(column) ? text.equals("?") : Cells.isMissing(text);
    }

    public void endRow(double weight) {
        boolean noLabel = isMissing(layout.labelColumn, label);
        if ((noLabel || rowHasMissing) && options.missing == Options.Missing.DROP) {
            return;
        }
        if (noLabel) {
            throw new BadInput(
                    line,
                    "the label in %s is missing (%s). Fill it in, or use withMissingDropped or withLabelColumn%s",
                    layout.describe(layout.labelColumn),
                    BadInput.quote(label),
                    adviceForFirstRow());
        }
        if (!keptKeys.isEmpty()
                && !keptByText.computeIfAbsent(label, text -> keptKeys.contains(options.labelKey(text)))) {
            return;
        }
        whenKept.forEach(Runnable::run);
        if (weight != 1) {
            weightsByRow.put(entries.rows, weight);
        }
        hasMissing |= rowHasMissing;
        lastLine = line;
        labelCodes.add(labelSpellings.add(label, line, 1));
        LabelCoding.checkCount(labelSpellings.all().size(), layout, line);
        entries.endRow();
    }

    /** Frees what the block no longer needs, once its chunk is parsed. */
    public Block finish() {
        entries.discardRow();
        entries.trim();
        return this;
    }

    public int size() {
        return entries.rows;
    }

    /** Under withClasses, every label that was met, kept or not. */
    Set<String> seenLabels() {
        return keptByText.keySet();
    }
}
