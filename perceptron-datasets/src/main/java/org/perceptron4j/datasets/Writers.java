package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.perceptron4j.core.internal.Checks.require;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.History;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.text.Cells;

/** The text of each format that the library writes. */
final class Writers {
    private static final QuoteStrategy QUOTE_TEXT = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return line == 1 || !Cells.isNumber(value);
        }
    };

    private Writers() {}

    static void csv(Dataset data, OutputStream out) throws IOException {
        List<String> classNames =
                data.classes().names().stream().map(Writers::name).toList();
        var byKey = new HashMap<String, String>();
        for (String name : data.classes().names()) {
            String other = byKey.put(Names.classKey(name), name);
            require(
                    other == null,
                    "The classes '%s' and '%s' would be read back as one; rename one with withClasses",
                    other,
                    name);
            require(
                    !Encoding.DEFAULT.isMissing(name),
                    "The class '%s' would be read back as missing; rename it with withClasses",
                    name);
        }
        try (CsvWriter csv = csvWriter().quoteStrategy(QUOTE_TEXT).build(out, UTF_8)) {
            csv.writeRecord(Stream.concat(
                            IntStream.range(0, data.dimension())
                                    .mapToObj(data::featureName)
                                    .map(Writers::name),
                            Stream.of("label"))
                    .toList());
            for (int row = 0; row < data.size(); row++) {
                var record = csv.writeRecord();
                DoubleStream.of(data.features(row)).forEach(value -> record.writeField(number(value)));
                record.writeField(classNames.get(data.classes().indexOf(data.label(row))))
                        .endRecord();
            }
        }
    }

    static void csv(History history, OutputStream out) throws IOException {
        try (CsvWriter csv = csvWriter().quoteStrategy(QUOTE_TEXT).build(out, UTF_8)) {
            csv.writeRecord("epoch", "updates", "rate", "error rate", "mse", "rmse", "perceptron loss");
            for (History.Figures e : history.figures()) {
                csv.writeRecord(Stream.of(
                                e.epoch(), e.updates(), e.rate(), e.errorRate(), e.mse(), e.rmse(), e.perceptronLoss())
                        .map(figure -> figure instanceof Double real ? number(real) : figure.toString())
                        .toList());
            }
        }
    }

    static CsvWriter.CsvWriterBuilder csvWriter() {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF);
    }

    /** The shortest text with this value. That of {@code Double.toString} changed in JDK 19. */
    static String number(double value) {
        return NumberOutput.toString(value, true);
    }

    private static String name(String name) {
        require(
                !name.isEmpty() && Cells.clean(Text.forSpreadsheet(name)).equals(name),
                "The name '%s' would be read back as missing or without its outer spaces; rename it",
                name);
        return Text.forSpreadsheet(name);
    }

    static void libsvm(Dataset data, OutputStream out) throws IOException {
        int last = data.dimension() - 1;
        for (int row = 0; row < data.size(); row++) {
            var line = new StringBuilder().append(data.label(row));
            data.forEachNonZero(
                    row,
                    (column, value) ->
                            line.append(' ').append(column + 1).append(':').append(number(value)));
            if (row == 0 && data.feature(0, last) == 0) {
                // The format has no other way to state its width.
                line.append(' ').append(last + 1).append(":0");
            }
            out.write(line.append('\n').toString().getBytes(UTF_8));
        }
    }
}
