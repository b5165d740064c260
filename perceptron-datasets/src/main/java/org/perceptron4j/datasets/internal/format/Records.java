package org.perceptron4j.datasets.internal.format;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunk;

/** Splits delimited text into cells, with FastCSV. A space as separator stands for any run of spaces and tabs. */
abstract class Records<T> extends AbstractBaseCsvCallbackHandler<T> {
    private final Chunk chunk;
    private final char separator;
    // Given a string, FastCSV parses in one buffer that it never moves, so a cell is just its start and length there.
    private char[] characters = {};
    private int[] spans = new int[128];
    private int cells;

    Records(Chunk chunk, char separator) {
        this.chunk = chunk;
        this.separator = separator;
    }

    /** The characters may be changed in place. */
    abstract void cell(int column, char[] text, int start, int length);

    /** Returns what the record makes, or null to go on without a result. */
    abstract @Nullable T end(int width);

    void start() {}

    final long line() {
        return chunk.firstLine() + getStartingLineNumber() - 1;
    }

    /** Runs through the chunk until it ends or has made so many results. */
    final List<T> read(int limit) {
        String text = separator == ' ' ? withoutRowEnds(chunk.text().replace('\t', ' ')) : chunk.text();
        CsvReader<T> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(this, withoutSpacesAroundQuotes(text));
        try {
            return reader.stream().limit(limit).toList();
        } catch (CsvParseException failure) {
            throw failure.getCause() instanceof BadInput bad
                    ? bad
                    : new BadInput(
                            line(),
                            "a quote is not closed, or text follows it; close it, and write a quote inside a value as two");
        }
    }

    /** MATLAB ends the rows of a matrix with semicolons. */
    private static String withoutRowEnds(String text) {
        return text.indexOf(';') < 0 ? text : text.replaceAll(";(?= *+(?![^\\r\\n]))", "");
    }

    /** FastCSV has an option for this, but it switches to a slower parser with a moving buffer. */
    private String withoutSpacesAroundQuotes(String text) {
        if (separator == ' ' || text.indexOf('"') < 0 || !(text.contains(" \"") || text.contains("\" "))) {
            return text;
        }
        return text.replaceAll(
                "(?<![^\\r\\n" + Pattern.quote(String.valueOf(separator)) + "]) *+((?:\"[^\"]*+\")++) *+", "$1");
    }

    @Override
    protected final void handleBegin(long startingLine) {
        cells = 0;
    }

    /** Only notes where the cell is. The JIT copies this method into FastCSV's loop many times, so it must stay small. */
    @Override
    protected final void handleField(int index, char[] text, int start, int length, boolean quoted) {
        if (length > 0 || quoted || separator != ' ') {
            if (2 * cells == spans.length) {
                grow();
            }
            spans[2 * cells] = start;
            spans[2 * cells++ + 1] = length;
            if (characters != text) {
                characters = text;
            }
        }
    }

    private void grow() {
        Layout.checkWidth(cells + 1, line());
        spans = Arrays.copyOf(spans, 2 * Math.min(2 * cells, Layout.MOST_COLUMNS));
    }

    @Override
    protected final @Nullable T buildRecord() {
        start();
        for (int column = 0; column < cells; column++) {
            cell(column, characters, spans[2 * column], spans[2 * column + 1]);
        }
        return end(cells);
    }
}
