package org.perceptron4j.datasets.internal;

import java.io.InputStream;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.datasets.internal.format.Format;
import org.perceptron4j.datasets.internal.table.Assembly;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** Runs a format over a stream: all at once on every core, or a chunk at a time. */
public final class Loader {

    private Loader() {}

    public static Dataset load(InputStream in, Options options) {
        var chunks = new Chunks(in, options.charset);
        Format format = Format.open(chunks, options);
        var parsed = new ConcurrentSkipListMap<Long, Block>();
        var problems = new ConcurrentSkipListMap<Long, BadInput>();

        Parallel.map(chunks.hasEnded() ? 1 : Runtime.getRuntime().availableProcessors(), worker -> {
            try {
                for (Chunk chunk = chunks.next(); chunk != null; chunk = problems.isEmpty() ? chunks.next() : null) {
                    parsed.put(chunk.firstLine(), format.parse(chunk));
                }
            } catch (BadInput problem) {
                // Every earlier chunk is already taken, so the first problem in the file is among those found.
                problems.put(problem.line(), problem);
            }
            return worker;
        });
        if (!problems.isEmpty()) {
            throw problems.firstEntry().getValue();
        }
        return Assembly.assemble(format.layout(), List.copyOf(parsed.values()));
    }

    /** Hands over the layout, and then the rows of each chunk. Returns their number. */
    public static long eachBlock(
            InputStream in, Options options, Consumer<Layout> start, BiConsumer<Layout, Block> action) {
        var chunks = new Chunks(in, options.charset);
        Format format = Format.open(chunks, options);
        start.accept(format.layout());
        long rows = 0;
        for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
            Block block = format.parse(chunk);
            if (block.size() > 0) {
                rows += block.size();
                action.accept(format.layout(), block);
            }
        }
        return rows;
    }
}
