package org.perceptron4j.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Writes the fields of indented JSON objects, with each array on one line. */
final class JsonWriter {
    /** Writes the fields that describe an item. */
    interface Fields<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    JsonWriter(JsonGenerator json) {
        this.json = json;
        var separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        json.setPrettyPrinter(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    <T> void document(T item, Fields<T> fields) throws IOException {
        json.writeStartObject();
        fields.write(item);
        json.writeEndObject();
        json.writeRaw('\n');
    }

    <T> void object(String name, T item, Fields<T> fields) throws IOException {
        json.writeObjectFieldStart(name);
        fields.write(item);
        json.writeEndObject();
    }

    <T> void optional(String name, Optional<T> item, Fields<T> fields) throws IOException {
        if (item.isPresent()) {
            object(name, item.get(), fields);
        }
    }

    <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    void text(String name, String value) throws IOException {
        json.writeStringField(name, value);
    }

    void flag(String name, boolean value) throws IOException {
        json.writeBooleanField(name, value);
    }

    void number(String name, double value) throws IOException {
        json.writeNumberField(name, value);
    }

    void integer(String name, long value) throws IOException {
        json.writeNumberField(name, value);
    }

    void texts(String name, List<String> values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values.toArray(String[]::new), 0, values.size());
    }

    void numbers(String name, double[] values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    void numberLists(String name, double[][] lists) throws IOException {
        json.writeArrayFieldStart(name);
        for (double[] values : lists) {
            json.writeArray(values, 0, values.length);
        }
        json.writeEndArray();
    }

    void integers(String name, LongStream stream) throws IOException {
        long[] values = stream.toArray();
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }
}
