package org.perceptron4j.datasets.internal.text;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The records of delimited text, one at a time, as FastCSV splits them. */
public final class Records extends AbstractBaseCsvCallbackHandler<Records> {
    public static final int MOST_COLUMNS = 250_000;

    private static final int REMEMBERED = 512;
    private static final int LONGEST_REMEMBERED = 24;

    // Labels and categories come again and again, so each is cleaned once.
    private final char[][] rawCells = new char[REMEMBERED][];
    private final String[] cleanCells = new String[REMEMBERED];
    private final Dialect dialect;
    private final boolean spaces;
    private Chunk chunk;
    private Iterator<Records> parser;
    // The cells of the current record, one after another. FastCSV's own buffer is valid only during a call.
    private char[] characters = new char[256];
    private int[] ends = new int[64];
    private int width;
    private boolean startsQuoted;

    public Records(Chunk chunk, Dialect dialect) {
        this.dialect = dialect;
        this.spaces = dialect.separator() == ' ';
        this.chunk = chunk;
        this.parser = parser(this, chunk.text(), dialect);
    }

    private static Iterator<Records> parser(
            AbstractBaseCsvCallbackHandler<Records> handler, String text, Dialect dialect) {
        boolean spaces = dialect.separator() == ' ';
        return CsvReader.builder()
                .fieldSeparator(dialect.separator())
                // No text holds this character.
                .quoteCharacter(dialect.quotes() ? '"' : 0)
                .allowUnclosedQuote(false)
                // This option takes a slower parser, so it is set only where it could matter.
                .trimWhitespacesAroundQuotes(!spaces
                        && dialect.quotes()
                        && text.indexOf('"') >= 0
                        && (text.contains(" \"") || text.contains("\" ")))
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(handler, spaces ? text.replace('\t', ' ') : text)
                .iterator();
    }

    public static void checkWidth(int width, long line) {
        if (width > MOST_COLUMNS) {
            throw new BadInput(
                    line, "there are more columns than the limit of %,d; write wider data as LIBSVM", MOST_COLUMNS);
        }
    }

    /** Moves on to the next record, and returns whether there is one. */
    public boolean next() {
        while (true) {
            try {
                if (!parser.hasNext()) {
                    return false;
                }
                parser.next();
                if (!dialect.marksComments() || !isMarked() || nextLine() == line() + 1) {
                    return true;
                }
            } catch (CsvParseException failure) {
                if (failure.getCause() instanceof BadInput bad) {
                    throw bad;
                }
                if (!dialect.isComment(chunk.text(), chunk.startOf(line()))) {
                    throw new BadInput(
                            line(),
                            "a quote is not closed, or text follows it. Close it and write a quote inside a value as two, or if quotes are plain characters here, use withoutQuotes");
                }
            }
            // A comment ends with its line, whatever quotes it has.
            chunk = chunk.from(line() + 1);
            parser = parser(this, chunk.text(), dialect);
        }
    }

    /** The line after the record's last. */
    public long nextLine() {
        return new Chunk(new String(characters, 0, start(width)), line() + 1).nextLine();
    }

    public long line() {
        return chunk.firstLine() + getStartingLineNumber() - 1;
    }

    /** The number of cells, empty ones included. */
    public int width() {
        return width;
    }

    /** Whether the record starts as a comment does. */
    public boolean isMarked() {
        return width > 0
                && end(0) > 0
                && !startsQuoted
                && Dialect.mayStartAComment(characters[0])
                && Cells.commentMark(text(0)) > 0;
    }

    public boolean startsQuoted() {
        return startsQuoted;
    }

    public String text(int column) {
        int start = start(column);
        int end = end(column);
        if (end - start > LONGEST_REMEMBERED) {
            return Cells.clean(new String(characters, start, end - start));
        }
        int hash = 0;
        for (int at = start; at < end; at++) {
            hash = 31 * hash + characters[at];
        }
        int slot = hash & (REMEMBERED - 1);
        char[] raw = rawCells[slot];
        if (raw == null || !Arrays.equals(raw, 0, raw.length, characters, start, end)) {
            rawCells[slot] = Arrays.copyOfRange(characters, start, end);
            cleanCells[slot] = Cells.clean(new String(characters, start, end - start));
        }
        return cleanCells[slot];
    }

    public List<String> texts() {
        return IntStream.range(0, width).mapToObj(this::text).toList();
    }

    /** The cell's number if it is a tidy one, which takes no string; otherwise NaN. */
    public double number(int column, boolean decimalCommas) {
        int start = start(column);
        start += end(column) - start > 1 && characters[start] == ' ' ? 1 : 0;
        int length = end(column) - start;
        if (!decimalCommas) {
            return Cells.number(characters, start, length);
        }
        Cells.swapMarks(characters, start, length);
        double value = Cells.number(characters, start, length);
        Cells.swapMarks(characters, start, length);
        return value;
    }

    private int start(int column) {
        return ends[column];
    }

    private int end(int column) {
        return ends[column + 1];
    }

    @Override
    protected void handleBegin(long startingLine) {
        width = 0;
        startsQuoted = false;
    }

    @Override
    protected void handleField(int index, char[] text, int start, int length, boolean quoted) {
        if (!spaces || length > 0 || quoted) {
            int at = ends[width];
            if (width + 1 == ends.length || at + length > characters.length) {
                grow(at + length);
            }
            System.arraycopy(text, start, characters, at, length);
            if (quoted && width == 0) {
                startsQuoted = true;
            }
            ends[++width] = at + length;
        }
    }

    private void grow(int length) {
        checkWidth(width + 1, line());
        ends = width + 1 < ends.length ? ends : Arrays.copyOf(ends, Math.min(2 * width, MOST_COLUMNS) + 1);
        characters = length <= characters.length ? characters : Arrays.copyOf(characters, 2 * length);
    }

    @Override
    protected Records buildRecord() {
        // MATLAB ends the rows of a matrix with semicolons.
        if (spaces && width > 0 && end(width - 1) > start(width - 1) && characters[end(width - 1) - 1] == ';') {
            ends[width]--;
            width -= end(width - 1) == start(width - 1) ? 1 : 0;
        }
        return this;
    }
}
