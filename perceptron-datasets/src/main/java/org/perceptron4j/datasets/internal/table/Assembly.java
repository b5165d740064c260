package org.perceptron4j.datasets.internal.table;

import java.util.List;
import java.util.stream.IntStream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoder;
import org.perceptron4j.core.Source;
import org.perceptron4j.datasets.internal.text.BadInput;

/** Joins parsed blocks into one dataset. */
public final class Assembly {
    private Assembly() {}

    public static Dataset assemble(Layout layout, List<Block> blocks) {
        var coding = new LabelCoding(layout, blocks);
        Source source = layout.source(
                blocks.stream().mapToLong(block -> block.droppedRows).sum(),
                blocks.stream()
                        .flatMap(block -> block.droppedLines.stream())
                        .limit(Block.MOST_DROPPED_LINES)
                        .toList());
        int[] labels = blocks.stream()
                .flatMapToInt(block -> IntStream.of(coding.labels(block)))
                .toArray();
        Dataset data;
        try {
            data = Encoder.join(blocks.stream().map(block -> block.encoder).toList(), labels, source);
        } catch (IllegalArgumentException refused) {
            throw new BadInput(0, "%s", String.valueOf(refused.getMessage()));
        }
        int dimension = layout.options.dimension;
        if (dimension > 0 && data.dimension() != dimension) {
            throw new BadInput(
                    0, "there are %d features, but withDimension asks for %d; correct it", data.dimension(), dimension);
        }
        if (layout.isForTraining()) {
            new LabelCheck(layout, coding.distinct, data).check();
        }
        data = coding.named(data);
        return blocks.stream().allMatch(block -> block.weightsByRow.isEmpty())
                ? data
                : data.withSampleWeights(blocks.stream()
                        .flatMapToDouble(block -> IntStream.range(0, block.size())
                                .mapToDouble(row -> block.weightsByRow.getOrDefault(row, 1.0)))
                        .toArray());
    }
}
