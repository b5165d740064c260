package org.perceptron4j.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.perceptron4j.core.Dataset;

/** Random tables from another library's writer come back cell for cell. */
class TableProperties {
    private static final List<String> PIECES = List.of(
            "#",
            "# ",
            "% ",
            "//",
            " # a",
            "\"",
            "\"\"",
            "\",",
            ",\"",
            "\n",
            "\r\n",
            "\n# ",
            "\n1,2,a\n",
            ",",
            ";",
            "\t",
            "|",
            " ",
            "长度",
            "Класс",
            "😀",
            "a",
            "1",
            "1:2");

    private static String text(Random random) {
        // Outer spaces are not part of a cell.
        String start =
                random.nextInt(3) == 0 ? List.of("#", "# ", "% ", "//", "\"").get(random.nextInt(5)) : "";
        return start + "x"
                + random.ints(random.nextInt(6), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()) + "z";
    }

    @Property(tries = 250, seed = "7")
    void cellsComeBack(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        int size = random.nextInt(25) == 0 ? 30_000 : 4 + random.nextInt(150);
        int textAt = random.nextInt(3);
        List<String> texts = Stream.generate(() -> text(random)).limit(40).toList();
        var table = new ArrayList<List<String>>();
        for (int row = 0; row < size; row++) {
            var cells = new ArrayList<>(List.of(row + ".25", "-" + row, row % 2 == 0 ? "yes" : "no"));
            cells.add(textAt, texts.get(random.nextInt(texts.size())));
            table.add(cells);
        }
        var file = new StringBuilder();
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(",;\t|".charAt(random.nextInt(4)))
                .setRecordSeparator(random.nextBoolean() ? "\n" : "\r\n")
                .setQuoteMode(random.nextInt(3) == 0 ? QuoteMode.ALL : QuoteMode.MINIMAL)
                .get();
        try (var csv = new CSVPrinter(file, format)) {
            if (random.nextBoolean()) {
                csv.printRecord("a", "b", "c", "y");
            }
            csv.printRecords(table);
        }
        // Commons CSV quotes a leading #, which most writers leave bare.
        String text = file.toString().replaceAll("(?m)^\"(# ?x[\\w长度]*z)\"(?=[,;\t|]\\d+\\.25)", "$1");

        Dataset data = Reading.read(Datasets.reader().withOneHot(textAt).withExactLabels(), text);
        assertThat(data.size()).isEqualTo(size);
        List<String> categories = data.schema().columns().get(textAt).values();
        for (int row = 0; row < size; row++) {
            var cells = new ArrayList<String>();
            double[] features = data.features(row);
            for (int j = 0; j < features.length; j++) {
                if (j < textAt || j >= textAt + categories.size()) {
                    cells.add(
                            cells.size() == (textAt == 0 ? 1 : 0)
                                    ? Double.toString(features[j])
                                    : "-" + (int) -features[j]);
                } else if (features[j] == 1) {
                    cells.add(categories.get(j - textAt));
                }
            }
            cells.add(data.className(data.label(row)));
            assertThat(cells).isEqualTo(table.get(row));
        }
    }
}
