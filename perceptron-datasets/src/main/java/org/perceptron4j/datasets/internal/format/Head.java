package org.perceptron4j.datasets.internal.format;

import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** The top of a file, from which its format and columns are told. */
final class Head {
    private static final int LINES = 30;
    private static final int CHARACTERS = 4_000_000;

    private Head() {}

    /** Enough lines to judge by, after those to skip and any long run of comments. */
    static Chunk read(Chunks chunks, int skippedLines) {
        Chunk head = new Chunk("", 1);
        long lines = 0;
        while (lines < LINES && (lines < 2 || head.text().length() < CHARACTERS)) {
            Chunk next = chunks.next();
            if (next == null) {
                break;
            }
            next = next.from(skippedLines + 1L);
            head = lines == 0 ? next : new Chunk(head.text() + next.text(), head.firstLine());
            lines += Comments.blanked(next.text())
                    .lines()
                    .filter(line -> !line.isBlank())
                    .limit(LINES)
                    .count();
            if (head.text().length() > Chunks.LONGEST_LINE) {
                break;
            }
        }
        if (lines == 0) {
            throw new BadInput(0, "there are no rows; the file is empty or holds only comments");
        }
        return head;
    }
}
