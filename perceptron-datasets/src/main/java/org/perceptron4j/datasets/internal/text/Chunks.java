package org.perceptron4j.datasets.internal.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.InputFiles;

/** Cuts a stream into chunks of whole records, which can be parsed side by side or one after another. */
public final class Chunks {
    public static final int LONGEST_LINE = 16_000_000;
    private static final int SIZE = 1 << 18;
    private static final int LINES_TO_JUDGE = 30;
    // No data file holds this character, so it marks where bytes were invalid.
    private static final char INVALID = 0;
    private static final Pattern NOT_TEXT = Pattern.compile("^BZh|[\\x01-\\x08\\x0E-\\x19]");

    private final Reader reader;
    private final Charset charset;
    private char[] buffer = new char[1 << 13];
    private int filled;
    private long line = 1;
    private boolean ended;
    private ToIntFunction<String> recordsEnd = String::length;

    public Chunks(InputStream in, Charset unlessMarked) {
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(InputFiles.unzipped(in))
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : unlessMarked;
            reader = new InputStreamReader(
                    bytes,
                    charset.newDecoder()
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE)
                            .replaceWith(String.valueOf(INVALID)));
        } catch (IOException failure) {
            throw unchecked(failure, 1);
        }
    }

    /** For a format whose records may run over several lines: where the whole ones among some lines end. */
    public void cutAt(ToIntFunction<String> endOfWholeRecords) {
        recordsEnd = endOfWholeRecords;
    }

    /** The lines ahead, enough to judge the file by even after a long run of comments. They stay to be read. */
    public Chunk peek() {
        for (int wanted = SIZE; ; wanted *= 2) {
            String text = lines(wanted);
            long telling = text.lines()
                    .filter(each -> !each.isBlank() && Cells.commentMark(each) == 0)
                    .limit(LINES_TO_JUDGE)
                    .count();
            if (ended || telling == LINES_TO_JUDGE || wanted > (telling < 2 ? LONGEST_LINE : LONGEST_LINE / 4)) {
                return new Chunk(text, line);
            }
        }
    }

    /** Passes over all lines before this one. */
    public void skipTo(long first) {
        while (line < first && !(ended && filled == 0)) {
            var ahead = new Chunk(lines(SIZE), line);
            take(ahead.text().substring(0, ahead.startOf(first)));
        }
    }

    /** Whether all of the stream has been read. */
    public synchronized boolean hasEnded() {
        return ended;
    }

    /** The next chunk, or null at the end. */
    public synchronized @Nullable Chunk next() {
        for (int wanted = SIZE; ; wanted *= 2) {
            String text = lines(wanted);
            // A record that never ends is handed on, for its parser to name the fault.
            int end = ended || wanted > LONGEST_LINE ? text.length() : recordsEnd.applyAsInt(text);
            if (end > 0 || ended) {
                return end == 0 ? null : take(text.substring(0, end));
            }
        }
    }

    /** The whole lines among about so many characters ahead; at least one, unless the text has ended. */
    private String lines(int characters) {
        for (int wanted = characters; ; wanted = Math.min(2 * wanted, LONGEST_LINE + SIZE)) {
            ended = ended || !fill(wanted);
            int end = ended ? filled : lineStart(filled - 1);
            String text = checked(new String(buffer, 0, end > 0 ? end : Math.min(filled, SIZE)));
            if (filled > LONGEST_LINE && lineStart(LONGEST_LINE) == 0) {
                throw new BadInput(
                        line,
                        "the line is longer than the limit of %,d characters; put each row on a line of its own",
                        LONGEST_LINE);
            }
            if (end > 0 || ended) {
                return text;
            }
        }
    }

    private String checked(String text) {
        int invalid = text.indexOf(INVALID);
        if (invalid < 0) {
            return text;
        }
        if (line == 1 && NOT_TEXT.matcher(text).find()) {
            throw new BadInput(
                    0,
                    "this is not text. Delimited text, LIBSVM and ARFF are read, gzipped or not, and IDX by readIdx; unpack an archive first, and save a spreadsheet as CSV");
        }
        throw new BadInput(
                new Chunk(text, line).lineAt(invalid),
                "this is not %s text. Name its encoding with withCharset, such as windows-1252 or UTF-16LE, or save it in UTF-8",
                charset);
    }

    private Chunk take(String text) {
        var chunk = new Chunk(text, line);
        filled -= text.length();
        System.arraycopy(buffer, text.length(), buffer, 0, filled);
        line = chunk.nextLine();
        return chunk;
    }

    /** Returns false if the text ends first. */
    private boolean fill(int wanted) {
        try {
            while (filled < wanted) {
                if (filled == buffer.length) {
                    buffer = Arrays.copyOf(buffer, Math.min(4 * filled, wanted + 1024));
                }
                int read = reader.read(buffer, filled, Math.min(buffer.length, wanted) - filled);
                if (read < 0) {
                    return false;
                }
                filled += read;
            }
            return true;
        } catch (IOException failure) {
            throw unchecked(failure, line);
        }
    }

    /** Where the line starts that holds this character of the buffer. */
    private int lineStart(int index) {
        int start = index;
        while (start > 0 && buffer[start - 1] != '\n' && (buffer[start - 1] != '\r' || buffer[start] == '\n')) {
            start--;
        }
        return start;
    }

    public static RuntimeException unchecked(IOException failure, long line) {
        return failure instanceof ZipException || failure instanceof EOFException
                ? new BadInput(line, "the compressed data is damaged or cut short (%s); get a whole copy", failure)
                : new UncheckedIOException(failure);
    }
}
