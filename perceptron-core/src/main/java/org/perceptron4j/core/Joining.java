package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.records.Vocabulary;
import org.perceptron4j.core.internal.rows.Rows;

/** Makes one set of features of what several encoders have collected, each with its own numbers for new values. */
final class Joining {
    // Past this many one-hot columns nearly all values are zeros, and past this many cells that starts to matter.
    private static final int MOST_DENSE_CATEGORIES = 1000;
    private static final long MOST_MOSTLY_EMPTY_CELLS = 20_000_000;

    /** The new values of one column in all parts, each with its uses, and where each part's stand among them. */
    private static final class Merged {
        final Vocabulary all = new Vocabulary();
        final Map<Integer, int[]> indexesByPart = new HashMap<>();
        List<String> texts = List.of();
        int[] features = {};
    }

    private final List<Encoder> parts;
    private final Map<Integer, Merged> byColumn = new HashMap<>();

    private Joining(List<Encoder> parts) {
        this.parts = parts;
    }

    static Features features(List<Encoder> all) {
        return new Joining(all.stream().filter(part -> part.size() > 0).toList()).joined();
    }

    static boolean isWide(Schema schema) {
        return schema.hasOpenColumn() || schema.dimension() > schema.columns().size() + MOST_DENSE_CATEGORIES;
    }

    private Features joined() {
        boolean learns = parts.get(0).learns;
        Schema schema = learns ? learned(parts.get(0).schema) : parts.get(0).schema;
        require(schema.dimension() > 0, "The rows are empty; give at least one feature");
        long size = parts.stream().mapToLong(Encoder::size).sum();
        boolean sparse = isWide(schema)
                || parts.stream().anyMatch(part -> part.sparse)
                || (schema.dimension() > 4L * schema.columns().size()
                        && size * schema.dimension() > MOST_MOSTLY_EMPTY_CELLS);
        Features joined = Features.joined(schema, Parallel.map(parts.size(), k -> {
            Encoder part = parts.get(k);
            int[] places = !learns || part.schema.hasOnlyNumbers() ? null : places(k, schema);
            Rows rows = part.entries.toRows(schema.dimension(), places);
            Rows gaps = part.gaps.isEmpty() ? null : part.gaps.toRows(schema.dimension(), places);
            return new Features(sparse ? rows : rows.toDense(), schema, gaps, false);
        }));
        return learns
                ? joined.withMeansOf(IntStream.range(0, joined.rows().size()).toArray())
                        .own()
                : joined;
    }

    private Schema learned(Schema blank) {
        if (blank.columns().isEmpty()) {
            return Schema.of(parts.stream().mapToInt(part -> part.width).max().orElseThrow(), List.of());
        }
        if (blank.hasOnlyNumbers()) {
            return blank;
        }
        IntStream.range(0, parts.size()).forEach(this::merge);
        Schema schema = blank.withColumns(c -> {
            Column column = blank.columns().get(c);
            Merged merged = byColumn.get(c);
            if (merged == null) {
                return column;
            }
            merged.texts = IntStream.range(0, merged.all.size())
                    .mapToObj(merged.all::text)
                    .toList();
            List<String> added = blank.valuesFrom(column, merged.texts, merged.all::number);
            return column.withValues(
                    Stream.concat(column.values().stream(), added.stream()).toList());
        });
        byColumn.forEach((column, merged) -> merged.features = merged.texts.stream()
                .mapToInt(text -> schema.featureOf(column, text))
                .toArray());
        return schema;
    }

    private void merge(int k) {
        Encoder part = parts.get(k);
        int[] uses = part.entries.uses(part.width);
        for (int column = 0; column < part.newValues.length; column++) {
            Vocabulary met = part.newValues[column];
            if (met != null) {
                Merged merged = byColumn.computeIfAbsent(column, unused -> new Merged());
                int[] indexes = new int[met.size()];
                for (int i = 0; i < indexes.length; i++) {
                    int count = uses[(int) met.number(i)];
                    // A value of a discarded row has a feature, but no use.
                    indexes[i] = count == 0 ? -1 : merged.all.add(met, i);
                    if (count > 0) {
                        merged.all.setNumber(indexes[i], merged.all.number(indexes[i]) + count);
                    }
                }
                merged.indexesByPart.put(k, indexes);
            }
        }
    }

    private int[] places(int k, Schema schema) {
        Encoder part = parts.get(k);
        int[] places = Arrays.copyOf(Matching.byPosition(part.schema, schema), part.width);
        byColumn.forEach((column, merged) -> {
            Vocabulary met = part.newValues[column];
            int[] indexes = merged.indexesByPart.getOrDefault(k, new int[0]);
            for (int i = 0; met != null && i < indexes.length; i++) {
                places[(int) met.number(i)] = indexes[i] < 0 ? -1 : merged.features[indexes[i]];
            }
        });
        return places;
    }
}
