package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;

/** Hands the Java values of a record to an encoder. */
final class RecordValues {
    private RecordValues() {}

    /** An encoder that holds just this record. */
    static Encoder encoded(Schema schema, Map<String, ?> record) {
        var encoder = new Encoder(schema, false, false, !Joining.isWide(schema));
        addTo(encoder, record);
        encoder.endRow(0);
        return encoder;
    }

    /** Leaves the row open. */
    static void addTo(Encoder encoder, Map<String, ?> record) {
        List<Column> columns = encoder.schema.columns();
        if (columns.get(0).kind() == Column.Kind.NAMED) {
            record.forEach((name, value) -> addNamed(encoder, name, value));
            return;
        }
        if (columns.size() == 1 && record.size() == 1 && !encoder.schema.isNamed()) {
            add(encoder, 0, record.values().iterator().next());
            return;
        }
        List<String> keys = null;
        int[] places = null;
        for (int c = 0; c < columns.size(); c++) {
            String name = columns.get(c).name();
            Object value = record.get(name);
            if (value == null && !record.containsKey(name)) {
                if (keys == null || places == null) {
                    keys = record.keySet().stream().filter(Objects::nonNull).toList();
                    places = Names.ofColumns(keys)
                            .indexesOf(columns.stream().map(Column::name).toList());
                }
                require(
                        places[c] != Names.AMBIGUOUS,
                        "Several names of the record could be '%s'; spell one exactly so",
                        name);
                if (places[c] == Names.ABSENT) {
                    encoder.absent(c);
                    continue;
                }
                value = record.get(keys.get(places[c]));
            }
            add(encoder, c, value instanceof Optional<?> optional ? optional.orElse(null) : value);
        }
    }

    private static void add(Encoder encoder, int c, @Nullable Object value) {
        Column column = encoder.schema.columns().get(c);
        if (value == null) {
            encoder.missing(c, "null");
        } else if (!(value instanceof Number number)) {
            encoder.text(c, value.toString());
        } else if (column.kind() == Column.Kind.NUMBER || Double.isNaN(number.doubleValue())) {
            encoder.number(c, number.doubleValue());
        } else {
            encoder.text(c, spelling(encoder.schema, c, number));
        }
    }

    /** A Java number has no spelling of its own, so it stands for the only category with its value. */
    private static String spelling(Schema schema, int column, Number number) {
        // A float's digits mean what they say, which its value as a double does not.
        double value = number instanceof Float
                ? Double.parseDouble(Text.rounded(number.doubleValue(), 7))
                : number.doubleValue();
        String text = number instanceof Double || number instanceof Float ? Text.exact(value) : number.toString();
        if (schema.featureOf(column, text) >= 0 || Math.abs(value) >= 1e15) {
            return text;
        }
        List<String> equal = schema.columns().get(column).values().stream()
                .filter(category -> Text.number(category) == value)
                .toList();
        return equal.size() == 1 ? equal.get(0) : text;
    }

    private static void addNamed(Encoder encoder, @Nullable String name, @Nullable Object value) {
        if (name == null || name.isEmpty()) {
            throw Checks.refusal("A feature's name is empty; give each a name");
        } else if (value instanceof String text) {
            encoder.add(0, name, text, 1);
        } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            encoder.add(0, name, null, number.doubleValue());
        } else if (value instanceof Boolean truth) {
            encoder.add(0, name, null, truth ? 1 : 0);
        } else if (value instanceof Collection<?> items) {
            // Sorted, as the order of a set may change from run to run.
            items.stream().map(String::valueOf).sorted().forEach(item -> encoder.add(0, name, item, 1));
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum<?>) {
            encoder.add(0, name, value.toString(), 1);
        } else {
            throw Checks.refusal(
                    "The feature '%s' is %s; give a finite number, true or false, text or a list of texts, or leave it out",
                    name, String.valueOf(value));
        }
    }
}
