package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Text;

/** Reads text as a file would be read, and shows a dataset as text. */
final class Reading {
    private Reading() {}

    static Dataset read(DatasetReader reader, String text) throws IOException {
        return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    static Dataset read(String text) throws IOException {
        return read(Datasets.reader(), text);
    }

    /** Such as "1.5 2 no; 3 4 yes". */
    static String rows(Dataset data) {
        return IntStream.range(0, data.size())
                .mapToObj(row ->
                        DoubleStream.of(data.features(row))
                                        .mapToObj(Text::exact)
                                        .collect(Collectors.joining(" ")) + " " + data.className(data.label(row)))
                .collect(Collectors.joining("; "));
    }

    static String rows(DatasetReader reader, String text) throws IOException {
        return rows(read(reader, text));
    }

    static void refused(DatasetReader reader, String text, String... messages) {
        assertThatThrownBy(() -> read(reader, text))
                .as(text)
                .isInstanceOf(DataFileException.class)
                .hasMessageContainingAll(messages);
    }

    static void refused(String text, String... messages) {
        refused(Datasets.reader(), text, messages);
    }
}
