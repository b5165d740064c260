package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Records;

/** One line at the top of a table, set against the columns below it. */
final class Line {
    private static final Pattern NUMBER_LIKE =
            Pattern.compile("[-+(]*\\.?\\d.*|.[.,]\\d+|#.+|[^\\p{L}\\p{N}]+|(?i)-?inf(inity)?|n\\.a\\.");

    final int index;
    final Sample.Row row;
    /** The line's cells, read as column names. */
    final List<String> names;
    /** For each column, what the rows below hold. */
    final List<Evidence> below;

    final Evidence first;
    final Evidence last;
    /** R has no name for its row names. */
    final boolean lacksRowNames;

    private final Encoding encoding;

    Line(Sample sample, int index, Encoding encoding) {
        this.index = index;
        this.encoding = encoding;
        row = sample.rows.get(index);
        // Joined files repeat their header, which says nothing about the columns.
        boolean mayRecur = row.cells().size() < 3 || row.cells().stream().anyMatch(Evidence::isValue);
        var rows = new ArrayList<>(sample.body(index + 1));
        rows.removeIf(other -> !mayRecur && other.cells().equals(row.cells()));
        below = IntStream.range(0, Math.max(1, sample.width))
                .mapToObj(j -> Evidence.of(rows.stream().map(other -> other.cell(j)), encoding))
                .toList();
        first = below.get(0);
        last = below.get(below.size() - 1);
        lacksRowNames = !row.marked() && row.cells().size() == sample.width - 1 && sample.width > 2 && first.isKey();
        names = new ArrayList<>(lacksRowNames ? List.of("") : List.of());
        names.addAll(namesIn(row, sample.separator));
    }

    /** NumPy writes its header as a comment, and not always with the rows' separator. */
    private static List<String> namesIn(Sample.Row row, char separator) {
        List<String> cells = row.cells().subList(0, row.filled());
        String line = String.join(separator == ' ' ? " " : ",", cells);
        if (!row.marked() || line.startsWith("#,")) {
            return cells;
        }
        String between = line.contains(",") ? "," : line.contains(";") ? ";" : " +";
        String[] parts = line.substring(Cells.commentMark(line)).strip().split(between, Records.MOST_COLUMNS);
        return Stream.of(parts).map(Cells::clean).toList();
    }

    /** Starts with a word, has more words than numbers under any separator, and shares no text with the rows. */
    boolean isProse() {
        String[] words = String.join(" ", row.cells()).strip().split("[\\s,;|]+");
        long surplus =
                words.length - 2 * Stream.of(words).filter(Cells::isNumber).count();
        boolean startsWithWord = words.length > 0 && isWord(words[0]);
        boolean isWordy = surplus > 2 || (startsWithWord && surplus >= (first.holdsNumbers() ? 0 : 1));
        return isWordy && !first.has(row.cell(0)) && !endsInKnownText();
    }

    boolean endsInKnownText() {
        return !Cells.isNumber(row.cell(row.filled() - 1)) && last.has(row.cell(row.filled() - 1));
    }

    boolean isWord(String cell) {
        return !encoding.isMissing(cell)
                && !Evidence.isValue(cell)
                && !NUMBER_LIKE.matcher(cell).matches();
    }

    long wordsOverNumbers() {
        return count((cell, column) -> isWord(cell) && column.holdsNumbers());
    }

    long count(BiPredicate<String, Evidence> test) {
        return IntStream.range(0, Math.min(names.size(), below.size()))
                .filter(j -> test.test(names.get(j), below.get(j)))
                .count();
    }
}
