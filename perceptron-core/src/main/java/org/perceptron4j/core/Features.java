package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.RowsBuilder;
import org.perceptron4j.core.internal.rows.SparseBuilder;
import org.perceptron4j.core.internal.rows.SparseRows;

/**
 * A dataset's rows with the schema that made them. As they note where a value was filled, they can be put under any other
 * schema, or learn one anew, without the raw records.
 *
 * @param gaps a 1 wherever a missing number was filled, or null if none was
 * @param isOwn whether the schema is known to come from just these rows
 */
record Features(Rows rows, Schema schema, @Nullable Rows gaps, boolean isOwn) {
    static Features of(Rows rows, List<String> names) {
        return new Features(rows, Schema.of(rows.dimension(), names), null, true);
    }

    /** Parts with any categories or words, under a schema that has them all. */
    static Features concat(List<Features> parts) {
        // A part with gaps knows how to fill them anew, which a first part without may not.
        Schema leading = parts.get(0).schema;
        Schema first = parts.stream()
                .filter(part -> part.gaps != null && part.schema.columnNames().equals(leading.columnNames()))
                .map(Features::schema)
                .findFirst()
                .orElse(leading);
        Schema all = first.hasOnlyNumbers()
                        || parts.stream().allMatch(part -> part.schema.columns().equals(first.columns()))
                ? first
                : first.withColumns(c -> withValuesOfAll(first, c, parts));
        return joined(all, parts.stream().map(part -> part.as(all, false)).toList());
    }

    private static Column withValuesOfAll(Schema first, int c, List<Features> parts) {
        Column column = first.columns().get(c);
        var texts = new LinkedHashSet<String>();
        for (Features part : parts) {
            int there = first.isNamed() && part.schema.isNamed() && !first.isOpen()
                    ? Names.ofColumns(part.schema.columnNames()).indexOf(column.name())
                    : c;
            if (there >= 0 && there < part.schema.columns().size()) {
                texts.addAll(part.schema.columns().get(there).values());
            }
        }
        texts.remove(Column.UNSEEN);
        return column.kind() == Column.Kind.NUMBER
                ? column
                : column.withValues(first.valuesFrom(column, List.copyOf(texts), i -> 1));
    }

    static Features joined(Schema schema, List<Features> parts) {
        Rows gaps = parts.stream().allMatch(part -> part.gaps == null)
                ? null
                : Rows.concat(parts.stream()
                        .map(part ->
                                part.gaps == null ? SparseRows.empty(part.rows.size(), schema.dimension()) : part.gaps)
                        .toList());
        return new Features(Rows.concat(parts.stream().map(Features::rows).toList()), schema, gaps, false);
    }

    Features select(int[] chosen) {
        return new Features(rows.select(chosen), schema, gaps == null ? null : gaps.select(chosen), false);
    }

    Features withRows(Rows sameValues) {
        return new Features(sameValues, schema, gaps, isOwn);
    }

    /** These features as columns of numbers, which keep their fills. */
    Features selectColumns(int[] chosen) {
        List<String> names = schema.featureNames();
        return numbers(
                rows.selectColumns(chosen),
                gaps == null ? null : gaps.selectColumns(chosen),
                names.isEmpty()
                        ? names
                        : IntStream.of(chosen).mapToObj(names::get).toList(),
                j -> chosen[j]);
    }

    /** The same features as columns of numbers with these names, or none. */
    Features named(List<String> names) {
        return numbers(rows, gaps, names, j -> j);
    }

    private Features numbers(Rows newRows, @Nullable Rows newGaps, List<String> names, IntUnaryOperator origin) {
        Schema plain = Schema.of(newRows.dimension(), names);
        Schema result = plain;
        if (schema.encoding().missing() != Encoding.Missing.REFUSED) {
            double[] fills = fills(schema);
            result = plain.withEncoding(schema.encoding())
                    .withColumns(j -> new Column(
                            plain.featureName(j), Column.Kind.NUMBER, List.of(), fills[origin.applyAsInt(j)]));
        }
        Source file = schema.hasOnlyNumbers() ? schema.source().orElse(null) : null;
        return new Features(
                newRows,
                file == null ? result : result.withSource(file.selecting(origin, newRows.dimension())),
                newGaps,
                false);
    }

    /** The rows as a model with this schema takes them. */
    Features as(Schema expected) {
        return as(expected, expected.encoding().missing() != Encoding.Missing.REFUSED);
    }

    @SuppressWarnings("ReferenceEquality") // The usual case, which must cost nothing.
    private Features as(Schema expected, boolean refills) {
        return expected == schema ? this : placed(expected, Matching.places(schema, expected), refills);
    }

    /** Under a schema that {@link #learn} made of this one. */
    Features under(Schema learned) {
        return placed(learned, Matching.byPosition(schema, learned), true);
    }

    Features placed(Schema target, int @Nullable [] places, boolean refills) {
        int width = target.dimension();
        boolean stay = places == null
                || (places.length == width && IntStream.range(0, width).allMatch(j -> places[j] == j));
        if (stay && (gaps == null || !refills)) {
            return new Features(rows, target, gaps, false);
        }
        IntUnaryOperator place = j -> places == null ? j : places[j];
        RowsBuilder moved = RowsBuilder.of(rows instanceof SparseRows || Joining.isWide(target), rows.size(), width);
        var movedGaps = new SparseBuilder();
        double[] fills = gaps == null ? new double[0] : fills(target);
        int[] lastGap = new int[fills.length];
        for (int row = 0; row < rows.size(); row++) {
            int mark = row + 1;
            if (gaps != null) {
                gaps.forEachNonZero(row, (j, one) -> {
                    int there = place.applyAsInt(j);
                    movedGaps.add(there, 1);
                    if (refills) {
                        lastGap[there] = mark;
                        moved.add(there, fills[there]);
                    }
                });
            }
            rows.forEachNonZero(row, (j, value) -> {
                int there = place.applyAsInt(j);
                if (there >= 0 && (gaps == null || lastGap[there] != mark)) {
                    moved.add(there, value);
                }
            });
            moved.endRow();
            movedGaps.endRow();
        }
        return new Features(moved.build(width), target, gaps == null ? null : movedGaps.build(width), false);
    }

    private static double[] fills(Schema schema) {
        double[] fills = new double[schema.dimension()];
        for (int c = 0; c < schema.columns().size(); c++) {
            if (schema.columns().get(c).kind() == Column.Kind.NUMBER) {
                fills[schema.start(c)] = schema.columns().get(c).fill();
            }
        }
        return fills;
    }

    /** With the means of these rows. The categories and words stay as they are. */
    Features withMeansOf(int[] counted) {
        if (schema.encoding().missing() != Encoding.Missing.MEAN) {
            return this;
        }
        Schema learned = learn(counted, true);
        return under(schema.withColumns(c -> (schema.columns().get(c).learnsValues() ? schema : learned)
                .columns()
                .get(c)));
    }

    Features borrowed() {
        return new Features(rows, schema, gaps, false);
    }

    Features own() {
        return new Features(rows, schema, gaps, true);
    }

    /** The schema of just these rows. If it keeps the width, a value that none of them has loses only its name. */
    Schema learn(int[] counted, boolean keepsWidth) {
        var used = new BitSet();
        double[] sums = new double[schema.dimension()];
        int[] missing = new int[sums.length];
        int[] lastGap = new int[sums.length];
        for (int row : counted) {
            if (gaps != null) {
                gaps.forEachNonZero(row, (j, one) -> {
                    lastGap[j] = row + 1;
                    missing[j]++;
                });
            }
            rows.forEachNonZero(row, (j, value) -> {
                used.set(j);
                sums[j] += lastGap[j] == row + 1 ? 0 : value;
            });
        }
        Schema learned = schema.withColumns(c -> {
            Column column = schema.columns().get(c);
            int start = schema.start(c);
            if (column.kind() == Column.Kind.NUMBER && schema.encoding().missing() == Encoding.Missing.MEAN) {
                require(
                        Double.isFinite(sums[start]),
                        "The values of '%s' are too large to have a mean; scale them down",
                        column.name());
                return new Column(
                        column.name(),
                        column.kind(),
                        List.of(),
                        sums[start] / Math.max(1, counted.length - missing[start]));
            }
            return !column.learnsValues()
                    ? column
                    : column.withValues(IntStream.range(0, column.width())
                            .filter(i -> keepsWidth || used.get(start + i))
                            .mapToObj(i -> used.get(start + i) ? column.values().get(i) : Column.UNSEEN)
                            .toList());
        });
        return learned.dimension() > 0 ? learned : learn(counted, true);
    }
}
