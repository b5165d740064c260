package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Column;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Dialect;
import org.perceptron4j.datasets.internal.text.Records;

/** The first records of delimited text under one separator. */
final class Sample {
    private static final int ROWS = 100;
    private static final int CELLS = 200_000;
    // In the order that wins a tie.
    private static final String SEPARATORS = "\t;,| ";

    /** {@code filled} counts the cells up to the last that is not empty; {@code marked} is to start as a comment does. */
    record Row(long line, List<String> cells, int filled, boolean marked, boolean startsQuoted, long nextLine) {}

    final char separator;
    final List<Row> rows = new ArrayList<>();
    /** The commonest number of cells, without columns at the end that are always empty. */
    final int width;

    private @Nullable BadInput failure;

    private Sample(Chunk head, char separator, boolean quotes) {
        this.separator = separator;
        var records = new Records(head, new Dialect(separator, quotes, true));
        try {
            for (int plain = 0, cells = 0; plain < ROWS && (cells < CELLS || plain < 3) && records.next(); ) {
                List<String> texts = records.texts();
                int filled = texts.size();
                while (filled > 0 && texts.get(filled - 1).isEmpty()) {
                    filled--;
                }
                if (filled > 0) {
                    rows.add(new Row(
                            records.line(),
                            texts,
                            filled,
                            records.isMarked(),
                            records.startsQuoted(),
                            records.nextLine()));
                    plain += records.isMarked() ? 0 : 1;
                    cells += texts.size();
                }
            }
        } catch (BadInput bad) {
            // Under the wrong separator this is no fault. Under the right one, parsing will meet it again.
            failure = bad;
        }
        // Titles seldom hold numbers, and they come first.
        var votes = new TreeMap<Integer, Integer>(Comparator.reverseOrder());
        unmarked(rows)
                .forEach(row -> votes.merge(
                        row.cells.size(), row.cells.stream().anyMatch(Cells::isAnyNumber) ? 3 : 2, Integer::sum));
        int commonest = votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
        width = unmarked(rows).stream()
                .filter(row -> row.cells.size() == commonest)
                .mapToInt(Row::filled)
                .max()
                .orElse(0);
    }

    /** The sample under the given separator, or else under the one that makes the best table. */
    static Sample of(Chunk head, Options options) {
        boolean hasWords = !options.text.isEmpty()
                || (options.expected != null
                        && options.expected.schema().columns().stream()
                                .limit(Records.MOST_COLUMNS)
                                .anyMatch(column -> column.kind() == Column.Kind.TEXT));
        String candidates = options.separator != null
                ? options.separator.toString()
                : hasWords ? SEPARATORS.replace(" ", "") : SEPARATORS;
        var best = new Sample(head, candidates.charAt(0), options.hasQuotes());
        double bestScore = best.score(hasWords && options.unlabelled);
        for (char separator : candidates.substring(1).toCharArray()) {
            if (head.text().indexOf(separator) >= 0
                    || (separator == ' ' && head.text().contains("\t"))) {
                var sample = new Sample(head, separator, options.hasQuotes());
                double score = sample.score(false);
                best = score > bestScore ? sample : best;
                bestScore = Math.max(score, bestScore);
            }
        }
        if (best.failure != null && best.rows.size() < 2) {
            throw best.failure;
        }
        return best;
    }

    /** The rows of one width, and up to as much again for the share of numbers in them. */
    private double score(boolean mayBeOneColumn) {
        List<Row> even = body(0);
        if (failure != null && rows.size() < 2) {
            // Better than a table of one column, so that the user hears of the open quote or the limit.
            return separator == '\t' ? 0.4 : 0.5;
        }
        if (width < 2) {
            return mayBeOneColumn ? 0.9 * even.size() : 0;
        }
        long numbers = even.stream()
                .flatMap(row -> row.cells.stream())
                .filter(Cells::isAnyNumber)
                .count();
        return even.size() + (double) numbers / width;
    }

    boolean fits(Row row) {
        return row.cells.size() >= width && row.filled <= width;
    }

    /** The rows of the table's width, from this one on. */
    List<Row> body(int first) {
        return unmarked(rows.stream().skip(first).filter(this::fits).toList());
    }

    private static List<Row> unmarked(List<Row> some) {
        return some.stream().allMatch(Row::marked)
                ? some
                : some.stream().filter(row -> !row.marked).toList();
    }
}
