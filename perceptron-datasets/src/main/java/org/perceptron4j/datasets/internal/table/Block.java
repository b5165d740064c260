package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Encoder;
import org.perceptron4j.core.Prediction;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunk;

/** The rows of one chunk, as a parser hands them over cell by cell. */
public final class Block {
    static final int MOST_DROPPED_LINES = 100;

    final Encoder encoder;
    final Spellings labelSpellings = new Spellings();
    final IntStream.Builder labelCodes = IntStream.builder();
    final Map<Integer, Double> weightsByRow = new HashMap<>();
    /** Under withClasses, every label that was met, and whether it is kept. */
    final Map<String, Boolean> keptByLabel = new HashMap<>();

    final List<Long> droppedLines = new ArrayList<>();
    long droppedRows;

    private final Layout layout;
    private final Options options;
    private final Set<String> keptKeys;
    private final List<List<String>> copies = new ArrayList<>();
    private final String[] copy;
    // A bad cell waits for the row's label, as the row may not be wanted.
    private int badColumn = -1;
    private String badCell = "";
    private String label = "";
    private boolean labelIsMissing;
    private long line;

    public Block(Layout layout, boolean sparse, Chunk chunk) {
        this.layout = layout;
        this.options = layout.options;
        this.encoder = layout.isForTraining() || options.learnsWords
                ? Encoder.learning(layout.schema, sparse)
                : Encoder.following(layout.schema, sparse);
        // A row takes a line at least, and two characters for each value.
        encoder.reserve((int)
                Math.min(chunk.nextLine() - chunk.firstLine(), chunk.text().length() / (2L * layout.width() + 1)));
        this.keptKeys = options.keptClasses.stream().map(options::labelKey).collect(Collectors.toSet());
        this.copy = new String[layout.copiedColumns.length];
        Arrays.fill(copy, "");
    }

    public void startRow(long lineNumber) {
        badColumn = -1;
        label = "";
        labelIsMissing = true;
        line = lineNumber;
    }

    /** A value of a format that numbers its features itself. */
    public void entry(int feature, double value) {
        encoder.number(feature, value);
    }

    /** A finite value of a numeric column. */
    public void number(int column, double value) {
        encoder.number(layout.slots[column], value);
    }

    /** A cell of any column, as clean text and as the number that it is, or NaN. */
    public void cell(int column, String text, double number) {
        copy(column, text);
        if (column == layout.labelColumn) {
            label = text;
            labelIsMissing = !labelSpellings.has(text)
                    && !layout.table.declared().containsKey(column)
                    && layout.schema.encoding().isMissing(text);
        } else if (layout.isNumeric(column) && !Double.isNaN(number)) {
            number(column, number);
        } else if (layout.isNumeric(column) && !layout.schema.encoding().isMissing(text)) {
            badCell = badColumn < 0 ? text : badCell;
            badColumn = badColumn < 0 ? column : badColumn;
        } else if (layout.slots[column] >= 0) {
            encoder.text(layout.slots[column], text);
        }
    }

    /** A cell that the format itself marks as missing. */
    public void missing(int column, String marker) {
        copy(column, marker);
        if (column == layout.labelColumn) {
            label = marker;
        } else if (layout.slots[column] >= 0) {
            encoder.missing(layout.slots[column], marker);
        }
    }

    private void copy(int column, String text) {
        for (int i = 0; i < copy.length; i++) {
            copy[i] = layout.copiedColumns[i] == column ? text : copy[i];
        }
    }

    /** Forgets the cells of a line that turned out to be no row. */
    public void discardRow() {
        encoder.discardRow();
    }

    public void endRow(double weight) {
        if (!options.unlabelled && !isWanted()) {
            if (droppedRows++ < MOST_DROPPED_LINES) {
                droppedLines.add(line);
            }
            discardRow();
            return;
        }
        if (badColumn >= 0) {
            throw new CellRefusals(layout).forBadCell(line, badColumn, badCell);
        }
        for (int slot : layout.absentSlots) {
            encoder.absent(slot);
        }
        if (weight != 1) {
            weightsByRow.put(size(), weight);
        }
        try {
            encoder.endRow(line);
        } catch (IllegalArgumentException refused) {
            throw new BadInput(line, "%s", String.valueOf(refused.getMessage()));
        }

        if (options.unlabelled) {
            copies.add(List.of(copy));
        } else {
            labelCodes.add(labelSpellings.add(label, line, 1));
            LabelCheck.checkCount(labelSpellings.all().size(), layout, line);
        }
    }

    private boolean isWanted() {
        if ((labelIsMissing || encoder.rowHasMissing()) && options.dropsMissing) {
            return false;
        }
        if (labelIsMissing) {
            throw badColumn >= 0
                    ? new CellRefusals(layout).forBadCell(line, badColumn, badCell)
                    : new CellRefusals(layout).forMissingLabel(line, label);
        }
        return keptKeys.isEmpty()
                || keptByLabel.computeIfAbsent(label, text -> keptKeys.contains(options.labelKey(text)));
    }

    /** Frees what the block no longer needs, once its chunk is parsed. */
    public Block finish() {
        encoder.trim();
        return this;
    }

    public int size() {
        return encoder.size();
    }

    /** Passes on what the model says of each row, with the row's copied cells. */
    public void classify(Classifier model, BiConsumer<Prediction, List<String>> action) {
        List<Prediction> predictions = encoder.classify(model);
        for (int row = 0; row < size(); row++) {
            action.accept(predictions.get(row), copies.get(row));
        }
    }
}
