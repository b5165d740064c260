package org.perceptron4j.datasets.internal.table;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.datasets.internal.text.BadInput;

/** Joins parsed blocks into one dataset. */
public final class Assembly {
    private Assembly() {}

    /** Empties the list as it goes, so that each block can be freed once it is copied. */
    public static Dataset assemble(Layout layout, List<Block> blocks) {
        var labels = new LabelCoding(layout, blocks);

        blocks.removeIf(block -> block.size() == 0);
        var features = new FeatureCoding(layout, blocks);
        IntToDoubleFunction fills = fills(layout.options, features, blocks);
        Classes classes = labels.classes();
        List<AtomicReference<Block>> held =
                blocks.stream().map(AtomicReference::new).toList();
        blocks.clear();
        List<Dataset> parts = Parallel.map(held.size(), k -> {
            Block block = Objects.requireNonNull(held.get(k).getAndSet(null));
            Dataset part = features.place(block, fills).toDataset(features.width(), labels.labels(block));
            if (!block.weightsByRow.isEmpty()) {
                part = part.withSampleWeights(IntStream.range(0, block.size())
                        .mapToDouble(row -> block.weightsByRow.getOrDefault(row, 1.0))
                        .toArray());
            }
            return features.staysSparse(block) ? part : part.toDense();
        });
        Dataset data = (parts.size() == 1 ? parts.get(0) : Dataset.concat(parts))
                .withClasses(classes)
                .withFeatureNames(features.names());
        labels.checkIsNotLabelFirst(data);
        return data;
    }

    private static IntToDoubleFunction fills(Options options, FeatureCoding features, List<Block> blocks) {
        if (options.missing != Options.Missing.MEAN || blocks.stream().noneMatch(block -> block.hasMissing)) {
            return column -> options.fill;
        }
        double[] sums = new double[features.width()];
        long[] missing = new long[sums.length];
        Dataset train = options.matchedRows;
        if (train != null) {
            IntStream.range(0, train.size())
                    .forEach(row -> train.forEachNonZero(row, (column, value) -> sums[column] += value));
            return column -> sums[column] / train.size();
        }
        if (options.matchedClasses != null) {
            throw new BadInput(0, "the training means are not known here; use matching(train) or withMissingFilled");
        }
        blocks.forEach(block -> addUp(block.entries, features, sums, missing));
        long rows = blocks.stream().mapToLong(Block::size).sum();
        return column -> {
            double mean = sums[column] / (rows - missing[column]);
            if (!Double.isFinite(mean)) {
                throw new BadInput(
                        0,
                        "feature %d has no mean, as all its values are missing or too large; drop it with withoutColumns",
                        column);
            }
            return mean;
        };
    }

    private static void addUp(Entries entries, FeatureCoding features, double[] sums, long[] missing) {
        for (int row = 0; row < entries.rows; row++) {
            for (int i = entries.starts[row]; i < entries.starts[row + 1]; i++) {
                int column = features.column(entries.slot(row, i));
                if (column >= 0 && Double.isNaN(entries.values[i])) {
                    missing[column]++;
                } else if (column >= 0) {
                    sums[column] += entries.values[i];
                }
            }
        }
    }
}
