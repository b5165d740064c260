package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
    record Row(long line, List<String> cells, int filled, boolean marked, boolean startsQuoted, long nextLine) {
        String cell(int column) {
            return cells.get(column);
        }
    }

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
                    boolean marked = records.isMarked();
                    rows.add(
                            new Row(records.line(), texts, filled, marked, records.startsQuoted(), records.nextLine()));
                    plain += marked ? 0 : 1;
                    cells += texts.size();
                }
            }
        } catch (BadInput bad) {
            // Under the wrong separator this is no fault. Under the right one, parsing will meet it again.
            failure = bad;
        }
        var votes = new HashMap<Integer, Integer>();
        var filled = new HashMap<Integer, Integer>();
        for (Row row : unmarked(rows)) {
            // Titles seldom hold numbers.
            votes.merge(row.cells.size(), row.cells.stream().anyMatch(Cells::isAnyNumber) ? 3 : 2, Integer::sum);
            filled.merge(row.cells.size(), row.filled, Math::max);
        }
        Comparator<Integer> byVotes =
                Comparator.<Integer, Integer>comparing(votes::get).thenComparing(size -> size);
        width = votes.keySet().stream().max(byVotes).map(filled::get).orElse(0);
    }

    /** The sample under the given separator, or else under the one that makes the best table. */
    static Sample of(Chunk head, Options options) {
        boolean hasWords = options.hasText();
        String usual = hasWords ? SEPARATORS.replace(" ", "") : SEPARATORS;
        String candidates = Objects.toString(options.separator, usual);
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
        if (best.rows.isEmpty()) {
            throw new BadInput(0, "there are no rows of data");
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
        Stream<String> cells = even.stream().flatMap(row -> row.cells.stream());
        return even.size() + (double) cells.filter(Cells::isAnyNumber).count() / width;
    }

    boolean fits(Row row) {
        return row.cells.size() >= width && row.filled <= width;
    }

    /** The rows of the table's width, from this one on. */
    List<Row> body(int first) {
        return unmarked(rows.stream().skip(first).filter(this::fits).toList());
    }

    /** Of a run of comments that are no rows, only the last can be a header. */
    int pastComments(int from) {
        IntPredicate isPassed = i -> rows.get(i).marked && rows.get(i + 1).marked && !fits(rows.get(i));
        return from
                + (int) IntStream.range(from, rows.size() - 1)
                        .takeWhile(isPassed)
                        .count();
    }

    /** The index of the next row of the table's width that has no comment mark, or -1. */
    int nextOfTable(int index) {
        IntStream later = IntStream.range(index + 1, rows.size());
        return later.filter(i -> fits(rows.get(i)) && !rows.get(i).marked)
                .findFirst()
                .orElse(-1);
    }

    private static List<Row> unmarked(List<Row> some) {
        List<Row> unmarked = some.stream().filter(row -> !row.marked).toList();
        return unmarked.isEmpty() ? some : unmarked;
    }
}
