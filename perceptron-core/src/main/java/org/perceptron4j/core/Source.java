package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Text;

/**
 * How a file was read. A model keeps this, so that later files are read alike even if they have no header.
 *
 * @param header a name for each column of the file, or none
 * @param width the number of columns in the file; 0 for a format without columns
 * @param labelColumn the column of the labels, or -1 if the file has none
 * @param featureColumns the place in the file of each column of the schema, or -1 for one that it lacks
 * @param quotes whether quotes group a value, or are plain characters
 * @param decimalMark "." or ",", or empty if the file's numbers left no doubt to settle
 * @param indexBase the first index in LIBSVM
 * @param droppedRows how many rows the options dropped. A model file does not keep this
 * @param droppedLines the lines of the first of those, up to a hundred
 */
public record Source(
        List<String> header,
        int width,
        int labelColumn,
        List<Integer> featureColumns,
        boolean quotes,
        String decimalMark,
        int indexBase,
        long droppedRows,
        List<Long> droppedLines) {
    /** Checks the parts, and copies the lists. */
    public Source {
        header = List.copyOf(header);
        featureColumns = List.copyOf(featureColumns);
        droppedLines = List.copyOf(droppedLines);
        require(header.isEmpty() || header.size() == width, "There are %d columns; name each or none", width);
        require(indexBase == 0 || indexBase == 1, "The index base must be 0 or 1, but is %d", indexBase);
        require(
                labelColumn >= -1
                        && labelColumn < Math.max(1, width)
                        && featureColumns.stream().allMatch(column -> column >= -1 && column < width),
                "There are %d columns; give places among those",
                width);
    }

    /** For a choice among the schema's columns. */
    Source selecting(IntUnaryOperator column, int count) {
        List<Integer> chosen = IntStream.range(0, width == 0 ? 0 : count)
                .map(column)
                .mapToObj(featureColumns::get)
                .toList();
        return new Source(
                header, width, labelColumn, chosen, quotes, decimalMark, indexBase, droppedRows, droppedLines);
    }

    /** The columns that are neither features nor the labels. */
    public List<Integer> leftOutColumns() {
        var used = new HashSet<>(featureColumns);
        used.add(labelColumn);
        return IntStream.range(0, width)
                .filter(column -> !used.contains(column))
                .boxed()
                .toList();
    }

    /** A line each for the label column, the columns left out and the rows dropped. */
    @Override
    public String toString() {
        var text = new StringBuilder("Labels: ").append(labelColumn < 0 ? "none" : Text.column(labelColumn, header));
        List<Integer> leftOut = leftOutColumns();
        if (!leftOut.isEmpty()) {
            text.append("\nLeft out: ").append(Text.list(leftOut.size(), i -> Text.column(leftOut.get(i), header)));
        }
        if (droppedRows > 0) {
            int shown = Math.min(droppedLines.size(), 12);
            text.append(Text.format(
                    "\nDropped: %s, %s lines %s",
                    Text.count(droppedRows, "row"),
                    droppedRows > shown ? "the first at" : "at",
                    droppedLines.subList(0, shown)));
        }
        return text.toString();
    }
}
