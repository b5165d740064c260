package org.perceptron4j.datasets.internal.format;

import java.util.List;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** A file format, set up for one file. */
public interface Format {
    Layout layout();

    /** Parses a chunk of rows. It is called from several threads. */
    Block parse(Chunk chunk);

    /** Tells the format from the top of the file, and leaves the chunks at the first row. */
    static Format open(Chunks chunks, Options options) {
        Chunk head = Head.read(chunks, options.skippedLines);
        List<String> lines = Comments.blanked(head.text())
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(50)
                .toList();
        chunks.putBack(head);
        if (lines.stream().anyMatch(Arff::isDeclaration)) {
            return new Arff(chunks, options);
        }
        return options.separator == null && Libsvm.fits(lines)
                ? new Libsvm(options)
                : Delimited.open(chunks, head, options);
    }
}
