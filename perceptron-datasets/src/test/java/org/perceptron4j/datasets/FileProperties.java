package org.perceptron4j.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;

class FileProperties {
    private static final List<String> NAMES = List.of(
            "=1+1",
            "+a",
            "-b",
            "@c",
            "'d",
            "'=e",
            "a,b",
            "say \"hi\"",
            "two\nlines",
            "#1",
            "% x",
            "长度",
            "a;b",
            "'q'",
            "a # b",
            "class");

    private static Dataset random(Random random) {
        int size = 1 + random.nextInt(12);
        var matrix = new DMatrixRMaj(size, 1 + random.nextInt(4));
        Arrays.setAll(matrix.data, i -> switch (random.nextInt(3)) {
            case 0 -> 0;
            case 1 -> random.nextInt(4);
            default -> Double.longBitsToDouble(random.nextLong() & ~(1L << (52 + random.nextInt(11))));
        });
        return Dataset.of(matrix, random.ints(size, -1, 2).toArray());
    }

    @Property(tries = 300, seed = "1")
    void filesRoundTrip(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Dataset numbered = random(random);
        var names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        Dataset named = numbered.withFeatureNames(names.subList(0, numbered.dimension()))
                .withClasses(Classes.named(Map.of(-1, names.get(5), 0, names.get(6), 1, names.get(7))));
        Path file = Path.of("target", "round-trip");
        for (Dataset data : List.of(numbered, named)) {
            Datasets.writeCsv(data, file);
            Dataset back = Datasets.read(file);
            assertThat(back.matrix().data).isEqualTo(data.matrix().data);
            assertThat(Reading.rows(back)).isEqualTo(Reading.rows(data));
            assertThat(back.featureNames())
                    .isEqualTo(IntStream.range(0, data.dimension())
                            .mapToObj(data::featureName)
                            .toList());
            assertThat(Files.readString(file)).doesNotContainPattern("(?m)(^|,)\"[=+@-]");
        }
        Datasets.writeLibsvm(numbered, file);
        assertThat(Reading.rows(Datasets.read(file))).isEqualTo(Reading.rows(numbered));
    }

    @Property(tries = 200, seed = "3")
    void numbersGetTheBitsThatTheJdkGivesThem(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        List<String> cells = Stream.generate(
                        () -> new StringBuilder(Long.toString(random.nextLong() >>> 1 + random.nextInt(63))))
                .map(digits -> digits.insert(random.nextInt(digits.length() + 1), random.nextInt(4) == 0 ? "" : ".")
                        .insert(0, random.nextBoolean() ? "-" : "")
                        .toString())
                .limit(100)
                .toList();
        assertThat(Reading.read("x,label\n" + String.join(",a\n", cells) + ",a").matrix().data)
                .isEqualTo(cells.stream().mapToDouble(Double::parseDouble).toArray());
    }

    @Property(tries = 6000, seed = "2")
    void mangledTextGivesOnlyTheDocumentedException(@ForAll long seed) {
        var random = new Random(seed);
        var text = new StringBuilder(List.of(
                        "Title\n,a,b,label\n0,1.5,\"red\",x\n1,?,blue,y\n2,3,red,x\n",
                        "1,5;2;0\r\n3;4,5;1\r\n",
                        "0 1 2\n1.5 2 1\n3.5 4 0\n",
                        "+1 1:0.5 3:2\n-1 2:1 # c\n",
                        "@relation r\n@attribute a real\n@attribute b {u,'v w'}\n@attribute c {0,1}\n@data\n1,u,0\n{0 2,2 1},{2}\n")
                .get(random.nextInt(5)));
        String pieces = ",;\t \n\r\"'{}:#%?-.e019a=\\|\u0130\uFEFF";
        for (int edits = random.nextInt(6); edits >= 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(random.nextInt(9) == 0 ? 30 : 2),
                    random.nextInt(4) == 0 ? "" : "" + pieces.charAt(random.nextInt(pieces.length())));
        }
        DatasetReader plain = Datasets.reader();
        DatasetReader reader = List.of(
                        plain,
                        plain.withOneHotText().withMissingFilledByMean(),
                        plain.withMissingDropped().withExactLabels(),
                        plain.withHeader(true).withLabelColumn(0).withOneHot(1),
                        plain.matching(LogicGate.AND.dataset().withFeatureNames(List.of("a", "b"))))
                .get(random.nextInt(5));
        Throwable thrown = catchThrowable(() -> Reading.read(reader, text.toString()));
        if (thrown != null) {
            assertThat(thrown)
                    .as(text.toString())
                    .isInstanceOf(DataFileException.class)
                    .hasMessageNotContaining("\n");
        }
    }
}
