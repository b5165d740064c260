package org.perceptron4j.datasets.internal.text;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole lines, which can be parsed side by side or one after another. */
public final class Chunks {
    public static final int LONGEST_LINE = 16_000_000;
    private static final int SIZE = 1 << 18;
    // No data file holds this character, so it marks where bytes were invalid.
    private static final char INVALID = 0;

    private final Reader reader;
    private final Charset charset;
    private char[] buffer = new char[1 << 13];
    private int filled;
    private long line = 1;
    private boolean ended;
    private @Nullable Chunk returned;

    public Chunks(InputStream in, Charset unlessMarked) {
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(unzipped(new BufferedInputStream(in, 1 << 16)))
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

    private static InputStream unzipped(InputStream in) throws IOException {
        in.mark(2);
        boolean gzip = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        in.reset();
        return gzip ? new GZIPInputStream(in, 1 << 16) : in;
    }

    /** Makes this the next chunk again. */
    public synchronized void putBack(Chunk chunk) {
        returned = chunk.text().isEmpty() ? null : chunk;
    }

    /** Whether all of the stream has been read. */
    public synchronized boolean hasEnded() {
        return ended;
    }

    /** The next chunk, or null at the end. */
    public synchronized @Nullable Chunk next() {
        if (returned != null) {
            Chunk chunk = returned;
            returned = null;
            return chunk;
        }
        int end = 0;
        for (int wanted = filled + SIZE;
                end == 0 && !(ended && filled == 0);
                wanted = Math.min(2 * wanted, LONGEST_LINE + SIZE)) {
            ended = ended || !fill(wanted);
            end = ended ? filled : lineStart(filled - 1);
            if (end == 0) {
                checked(new String(buffer, Math.max(0, filled - SIZE), Math.min(filled, SIZE)));
            }
            if (filled > LONGEST_LINE && lineStart(LONGEST_LINE) == 0) {
                throw new BadInput(
                        line,
                        "the line is longer than the limit of %,d characters; put each row on a line of its own",
                        LONGEST_LINE);
            }
        }
        String text = new String(buffer, 0, end);
        return end == 0 ? null : take(checked(ended ? text : withoutOpenQuote(text)));
    }

    private Chunk checked(String text) {
        var chunk = new Chunk(text, line);
        int invalid = text.indexOf(INVALID);
        if (invalid >= 0) {
            throw new BadInput(
                    chunk.lineAt(invalid),
                    "this is not %s text. Name its encoding with withCharset, or save it as CSV in UTF-8",
                    charset);
        }
        return chunk;
    }

    private Chunk take(Chunk chunk) {
        filled -= chunk.text().length();
        System.arraycopy(buffer, chunk.text().length(), buffer, 0, filled);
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

    /** Leaves a quoted value that runs over several lines for the next chunk. */
    private String withoutOpenQuote(String text) {
        int lastQuote = -1;
        boolean open = false;
        for (int at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
            lastQuote = at;
            open = !open;
        }
        return open && lineStart(lastQuote) > 0 ? text.substring(0, lineStart(lastQuote)) : text;
    }

    /** Where the line starts that holds this character of the buffer. */
    private int lineStart(int index) {
        int start = index;
        while (start > 0 && buffer[start - 1] != '\n' && (buffer[start - 1] != '\r' || buffer[start] == '\n')) {
            start--;
        }
        return start;
    }

    private static RuntimeException unchecked(IOException failure, long line) {
        return failure instanceof ZipException || failure instanceof EOFException
                ? new BadInput(line, "the compressed data is damaged or cut short (%s); get a whole copy", failure)
                : new UncheckedIOException(failure);
    }
}
