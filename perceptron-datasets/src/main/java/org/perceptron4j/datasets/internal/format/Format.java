package org.perceptron4j.datasets.internal.format;

import java.util.List;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** A file format, set up for one file. */
public interface Format {
    Layout layout();

    /** Parses a chunk of rows. It is called from several threads. */
    Block parse(Chunk chunk);

    /** Tells the format from the top of the file, and leaves the chunks at the first row. */
    static Format open(Chunks chunks, Options options) {
        chunks.skipTo(options.skippedLines + 1L);
        Chunk head = chunks.peek();
        List<String> lines = head.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && Cells.commentMark(line) == 0)
                .limit(50)
                .toList();
        if (lines.stream().limit(3).anyMatch(Arff::isDeclaration)) {
            return new Arff(chunks, options);
        }
        return options.separator == null && options.text.isEmpty() && Libsvm.fits(lines)
                ? new Libsvm(head, options)
                : new Delimited(chunks, head, options);
    }
}
