package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;

/**
 * How raw records become rows of features: the columns, with their categories, words and fills. A dataset has one, and a
 * model keeps that of its training rows. Immutable.
 */
public final class Schema {
    private final int dimension;
    private final List<Column> columns;
    private final boolean named;
    private final Encoding encoding;
    private final @Nullable Source source;
    // The first feature of each column. Null where each column is one number with no fill, as there may be millions.
    private final int @Nullable [] starts;
    // Made when first needed. Threads that race make equal ones.
    private volatile @Nullable List<String> featureNames;
    private volatile Names @Nullable [] values;

    private Schema(
            int dimension,
            List<Column> columns,
            boolean named,
            Encoding encoding,
            @Nullable Source source,
            int @Nullable [] starts) {
        this.dimension = dimension;
        this.columns = columns;
        this.named = named;
        this.encoding = encoding;
        this.source = source;
        this.starts = starts;
    }

    /** For rows that are features already. The names may be empty. */
    public static Schema of(int dimension, List<String> featureNames) {
        if (!featureNames.isEmpty() && featureNames.size() != dimension) {
            throw Checks.refusal(
                    "There are %d features but %d names; give one name per feature", dimension, featureNames.size());
        }
        List<String> names = List.copyOf(featureNames);
        List<Column> numbers = new AbstractList<>() {
            @Override
            public Column get(int j) {
                return new Column(
                        names.isEmpty() ? "x" + (Objects.checkIndex(j, dimension) + 1) : names.get(j),
                        Column.Kind.NUMBER);
            }

            @Override
            public int size() {
                return dimension;
            }
        };
        var schema = new Schema(dimension, numbers, !names.isEmpty(), Encoding.DEFAULT, null, null);
        schema.featureNames = names;
        return schema;
    }

    /** For records with these columns. Unless they are {@code named}, other data is matched to them by position. */
    public static Schema of(List<Column> columns, boolean named, Encoding encoding) {
        int[] starts = new int[columns.size() + 1];
        for (int c = 0; c < columns.size(); c++) {
            Column column = columns.get(c);
            require(
                    column.kind() != Column.Kind.NAMED || columns.size() == 1,
                    "Named features take the whole record; give no other column");
            starts[c + 1] = Checks.cells((long) starts[c] + column.width(), 1);
        }
        return new Schema(starts[columns.size()], List.copyOf(columns), named, encoding, null, starts);
    }

    static Schema ofNamedFeatures(List<String> names) {
        return of(List.of(new Column("", Column.Kind.NAMED, names, 0)), true, Encoding.DEFAULT);
    }

    /** The same, as read from this file. */
    public Schema withSource(Source file) {
        require(
                file.width() == 0 || file.featureColumns().size() == columns.size(),
                "There are %d columns; give the place of each",
                columns.size());
        return with(encoding, file);
    }

    /** The same columns under other choices. */
    public Schema withEncoding(Encoding other) {
        return with(other, source);
    }

    private Schema with(Encoding newEncoding, @Nullable Source file) {
        var schema = new Schema(dimension, columns, named, newEncoding, file, starts);
        schema.featureNames = featureNames;
        return schema;
    }

    /** The same, with each column changed as the function says. */
    Schema withColumns(IntFunction<Column> changed) {
        return of(IntStream.range(0, columns.size()).mapToObj(changed).toList(), named, encoding)
                .with(encoding, source);
    }

    /** The number of features that a record becomes. */
    public int dimension() {
        return dimension;
    }

    /** The columns that a record must have, in the order of their features. */
    public List<Column> columns() {
        return columns;
    }

    /** Whether the columns have names of their own. */
    public boolean isNamed() {
        return named;
    }

    /** Whether each column is one number with no fill, so that {@link #featureNames()} tells all about them. */
    public boolean isPlain() {
        return starts == null
                || columns.stream().allMatch(column -> column.kind() == Column.Kind.NUMBER && column.fill() == 0);
    }

    /** How missing, unknown and differently spelled values are treated. */
    public Encoding encoding() {
        return encoding;
    }

    /** How the training file was read, if there was one. */
    public Optional<Source> source() {
        return Optional.ofNullable(source);
    }

    /**
     * A name for each feature: that of a number's column, or "column=value" for a category or word. Words of the only
     * column stand alone. The list is empty for numbers with no names.
     */
    public List<String> featureNames() {
        List<String> names = featureNames;
        if (names == null) {
            names = !named && hasOnlyNumbers()
                    ? List.of()
                    : isOpen()
                            ? columns.get(0).values()
                            : List.copyOf(
                                    columns.stream().flatMap(Schema::namesOf).toList());
            featureNames = names;
        }
        return names;
    }

    String featureName(int feature) {
        return featureNames().isEmpty() ? "x" + (feature + 1) : featureNames().get(feature);
    }

    private static Stream<String> namesOf(Column column) {
        return column.kind() == Column.Kind.NUMBER
                ? Stream.of(column.name())
                : column.values().stream().map(value -> column.name() + "=" + value);
    }

    List<String> columnNames() {
        return starts == null
                ? featureNames()
                : columns.stream().map(Column::name).toList();
    }

    boolean hasOnlyNumbers() {
        return starts == null || columns.stream().allMatch(column -> column.kind() == Column.Kind.NUMBER);
    }

    /** Whether all features are words or names of one column, so that more can be added at the end. */
    boolean isOpen() {
        return starts != null && columns.size() == 1 && columns.get(0).isOpen();
    }

    boolean hasOpenColumn() {
        for (int c = 0; starts != null && c < columns.size(); c++) {
            if (columns.get(c).isOpen()) {
                return true;
            }
        }
        return false;
    }

    /** Whether other training rows could give another schema. */
    boolean dependsOnRows() {
        return encoding.missing() == Encoding.Missing.MEAN
                || (starts != null && columns.stream().anyMatch(Column::learnsValues));
    }

    /** The first feature of a column. */
    int start(int column) {
        return starts == null ? column : starts[column];
    }

    /** The feature of a category, word or name, or a negative number if the column has none. */
    int featureOf(int column, String value) {
        Names[] known = values;
        if (known == null) {
            known = columns.stream()
                    .map(each -> new Names(each.values(), keyOf(each)))
                    .toArray(Names[]::new);
            values = known;
        }
        int index = known[column].indexOf(value);
        return index < 0 || (value.isEmpty() && columns.get(column).learnsValues())
                ? Names.ABSENT
                : start(column) + index;
    }

    private @Nullable UnaryOperator<String> keyOf(Column column) {
        return column.isOpen() || encoding.exactCategories() ? null : Names::categoryKey;
    }

    /** The values that a column learns from how often each text occurs: sorted, each in its commonest spelling. */
    List<String> valuesFrom(Column column, List<String> texts, IntToLongFunction uses) {
        UnaryOperator<String> key = keyOf(column);
        var commonest = new HashMap<String, Integer>();
        for (int i = 0; key != null && i < texts.size(); i++) {
            commonest.merge(key.apply(texts.get(i)), i, (a, b) -> uses.applyAsLong(b) > uses.applyAsLong(a) ? b : a);
        }
        String[] sorted =
                (key == null ? texts.stream() : commonest.values().stream().map(texts::get)).toArray(String[]::new);
        Arrays.sort(sorted, column.isOpen() ? Comparator.naturalOrder() : Text.ALPHABETICAL);
        return List.of(sorted);
    }

    @Override
    public String toString() {
        return Text.list(columns.size(), c -> {
            Column column = columns.get(c);
            return switch (column.kind()) {
                case NUMBER -> column.name();
                case CATEGORY, DECLARED -> column.name() + " " + Text.list(column.values());
                case TEXT -> column.name() + " (" + Text.count(column.width(), "word") + ")";
                case NAMED -> Text.count(column.width(), "name");
            };
        });
    }
}
