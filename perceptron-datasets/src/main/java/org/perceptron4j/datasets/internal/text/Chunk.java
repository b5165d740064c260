package org.perceptron4j.datasets.internal.text;

import java.util.Iterator;
import java.util.function.ObjLongConsumer;

/**
 * Some whole lines of a file.
 *
 * @param text the lines, with their line ends
 * @param firstLine the number of the first, counting from 1
 */
public record Chunk(String text, long firstLine) {
    /** The line that holds the character at this index. */
    public long lineAt(int index) {
        long line = firstLine;
        for (int at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        for (int at = text.indexOf('\r'); at >= 0 && at < index; at = text.indexOf('\r', at + 1)) {
            line += text.startsWith("\n", at + 1) ? 0 : 1;
        }
        return line;
    }

    /** The line after the last line end. */
    public long nextLine() {
        return lineAt(text.length());
    }

    /** The index at which a line starts, or the length if it is not here. */
    public int startOf(long line) {
        int at = 0;
        for (long current = firstLine; current < line && at < text.length(); at++) {
            char c = text.charAt(at);
            current += c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1)) ? 1 : 0;
        }
        return at;
    }

    /** The lines from this one on. */
    public Chunk from(long line) {
        int start = startOf(line);
        return new Chunk(text.substring(start), lineAt(start));
    }

    public void forEachLine(ObjLongConsumer<String> action) {
        long number = firstLine;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); number++) {
            action.accept(lines.next(), number);
        }
    }
}
