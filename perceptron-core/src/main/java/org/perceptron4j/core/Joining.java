package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.Rows;

/** Makes one set of features of what several encoders have collected, each with its own numbers for new values. */
final class Joining {
    // Past this many one-hot columns nearly all values are zeros, and past this many cells that starts to matter.
    private static final int MOST_DENSE_CATEGORIES = 1000;
    private static final long MOST_MOSTLY_EMPTY_CELLS = 20_000_000;

    private Joining() {}

    static Features features(List<Encoder> all) {
        List<Encoder> parts = all.stream().filter(part -> part.size() > 0).toList();
        boolean learns = parts.get(0).learns;
        Schema schema = learns ? learned(parts) : parts.get(0).schema;
        require(schema.dimension() > 0, "The rows are empty; give at least one feature");
        long size = parts.stream().mapToLong(Encoder::size).sum();
        boolean sparse = isWide(schema)
                || parts.stream().anyMatch(part -> part.sparse)
                || (schema.dimension() > 4L * schema.columns().size()
                        && size * schema.dimension() > MOST_MOSTLY_EMPTY_CELLS);
        Features joined = Features.joined(schema, Parallel.map(parts.size(), k -> {
            Encoder part = parts.get(k);
            int[] places = part.newValues.isEmpty() && part.schema.hasOnlyNumbers() ? null : places(part, schema);
            Rows rows = part.entries.toRows(schema.dimension(), places);
            Rows gaps = part.gaps.isEmpty() ? null : part.gaps.toRows(schema.dimension(), places);
            return new Features(sparse ? rows : rows.toDense(), schema, gaps, false);
        }));
        return learns ? joined.withOwnMeans() : joined;
    }

    static boolean isWide(Schema schema) {
        return schema.hasOpenColumn() || schema.dimension() > schema.columns().size() + MOST_DENSE_CATEGORIES;
    }

    private static Schema learned(List<Encoder> parts) {
        Schema blank = parts.get(0).schema;
        if (blank.columns().isEmpty()) {
            return Schema.of(parts.stream().mapToInt(part -> part.width).max().orElseThrow(), List.of());
        }
        if (blank.hasOnlyNumbers()) {
            return blank;
        }
        var usesByColumn = new HashMap<Integer, Map<String, Long>>();
        for (Encoder part : parts) {
            int[] uses = part.entries.uses(part.width);
            part.newValues.forEach((column, met) -> {
                Map<String, Long> sums =
                        usesByColumn.computeIfAbsent(column, unused -> new LinkedHashMap<>(2 * met.size()));
                met.forEach((value, feature) -> {
                    // A value of a discarded row has a number, but no use.
                    if (uses[feature] > 0) {
                        sums.merge(value, (long) uses[feature], Long::sum);
                    }
                });
            });
        }
        return blank.withColumns(c -> {
            Column column = blank.columns().get(c);
            Map<String, Long> uses = usesByColumn.get(c);
            if (uses == null) {
                return column;
            }
            column.values().forEach(known -> uses.put(known, Long.MAX_VALUE));
            return column.withValues(blank.valuesFrom(column, uses));
        });
    }

    private static int[] places(Encoder part, Schema schema) {
        int[] places = Arrays.copyOf(Matching.byPosition(part.schema, schema), part.width);
        part.newValues.forEach(
                (column, met) -> met.forEach((value, feature) -> places[feature] = schema.featureOf(column, value)));
        return places;
    }
}
