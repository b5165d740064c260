package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.perceptron4j.datasets.Reading.read;
import static org.perceptron4j.datasets.Reading.refused;
import static org.perceptron4j.datasets.Reading.rows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.Dataset;

/** Files that are easy to misread. Where one is refused, each option that the message names is tried. */
class HardFilesTest {
    private static final Path FILES = Path.of("../cases/files");
    private static final DatasetReader READER = Datasets.reader();
    private static final Pattern ADVICE = Pattern.compile("\\b(with(?:out)?\\p{Upper}\\w*)\\((\\d+|true|false)\\)");

    @TempDir
    Path folder;

    private static Dataset file(DatasetReader reader, String name) throws IOException {
        return reader.read(FILES.resolve(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id.csv | 30 rows, 1 feature, classes [a, b]
            rownames.csv | 30 rows, 1 feature, classes [a, b]
            hash-label.csv | 3 rows, 1 feature, classes [Lot # A, Lot # B]
            yn.csv | 3 rows, 2 features, classes [n, y]
            neg.csv | 3 rows, 2 features, classes [-1, 1]
            neg2.csv | 3 rows, 2 features, classes [+, -]
            exact-num.arff | 2 rows, 1 feature, classes [1.1, 1.10]
            quoted-question.arff | 4 rows, 2 features, classes [x, y]
            case-names.arff | 2 rows, 4 features, classes [x, y]
            zero-weight.arff | 3 rows, 2 features, classes [x, y]
            sk-comment-unused.svm | 3 sparse rows, 3 features, classes [-1, 1]
            millions.csv | 2 rows, 1 feature, classes [a, b]
            """)
    void readsWithNoOptions(String name, String expected) throws IOException {
        assertThat(file(READER, name)).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            digits-first.csv | withLabelColumn(0) | 200 rows, 4 features
            class-first.arff | withLabelColumn(0) | 240 rows, 2 features, classes [0, 1]
            label-name.arff | withLabelColumn(2) | 4 rows, 5 features, classes [a, b]
            tweet-first.csv | withoutColumns(0) | 12 rows, 1 feature
            hash-in-quotes.csv | withOneHot(1) | 12 rows, 4 features
            notes.csv | withoutColumns(3) | 4 rows, 2 features
            header-123.csv | withHeader(true) | 12 rows, 3 features
            date.arff | withoutColumns(0) | 2 rows, 1 feature
            time.tsv | withoutColumns(1) | 7 rows, 1 feature
            stage.csv | withOneHot(0) | 7 rows, 8 features
            mixedcat.csv | withOneHot(0) | 4 rows, 4 features
            """)
    void theAdviceLeadsToTheRightReading(String name, String option, String expected) throws Exception {
        String message = catchThrowable(() -> file(READER, name)).getMessage();
        assertThat(message).contains(option).doesNotContain("units", "withSeparator");
        assertThat(file(following(READER, option), name).toString()).startsWith(expected);
    }

    static Stream<String> refusedTexts() throws IOException {
        var texts = new ArrayList<>(List.of(
                "user_id,x,label\n17,1.5,a\n4,2.5,b\n9,0.5,a",
                "kind,a,b\nx,1.5,2.5\ny,0.5,3.5\nx,2.5,1.5",
                "a,kind,b\n1.5,x,2.5\n0.5,y,3.5\n2.5,x,1.5",
                "1,2\n3,4,0\n5,6,1\n7,8,0",
                "class,target,x\n1,0,3\n0,1,4",
                "id,label\n1,a\n2,b",
                IntStream.range(0, 400)
                        .mapToObj(i -> i % 2 + "," + i + ".5," + (int) Math.sqrt(2 * i))
                        .collect(Collectors.joining("\n"))));
        for (String name : List.of(
                "yn-cat.csv",
                "years.csv",
                "digits-first.csv",
                "class-first.arff",
                "census.data",
                "census.test",
                "tweet-first.csv",
                "date.arff")) {
            texts.add(Files.readString(FILES.resolve(name)));
        }
        return texts.stream();
    }

    @ParameterizedTest
    @MethodSource("refusedTexts")
    void everyOptionThatIsNamedGetsPastTheRefusal(String text) throws Exception {
        String message = catchThrowable(() -> read(text)).getMessage();
        List<String> options = ADVICE.matcher(message)
                .results()
                .map(java.util.regex.MatchResult::group)
                .toList();
        assertThat(options).as(message).isNotEmpty();
        for (String option : options) {
            DatasetReader advised = following(READER, option);
            Throwable next = catchThrowable(() -> read(advised, text));
            assertThat(next == null ? "" : next.getMessage()).as(message).doesNotContain(option);
        }
    }

    private static DatasetReader following(DatasetReader reader, String option) throws Exception {
        Matcher call = ADVICE.matcher(option);
        assertThat(call.matches()).isTrue();
        if (call.group(1).equals("withHeader")) {
            return reader.withHeader(Boolean.parseBoolean(call.group(2)));
        }
        int number = Integer.parseInt(call.group(2));
        return (DatasetReader)
                (call.group(1).matches("withLabelColumn|withSkippedLines")
                        ? DatasetReader.class
                                .getMethod(call.group(1), int.class)
                                .invoke(reader, number)
                        : DatasetReader.class
                                .getMethod(call.group(1), int[].class)
                                .invoke(reader, (Object) new int[] {number}));
    }

    @Test
    void valuesAndCodes() throws IOException {
        assertThat(file(READER, "millions.csv").feature(0, 0)).isEqualTo(1_657_300);
        assertThat(file(READER.withExactLabels(), "exact-num.csv").classes().names())
                .containsExactly("1.1", "1.10", "1.2");
        assertThat(file(READER.withOneHotText(), "mixedcat.csv").featureNames())
                .containsExactly("doors=2", "doors=3", "doors=4", "doors=5more");
        assertThat(file(READER.withCharset(Charset.forName("windows-1252")), "latin.arff")
                        .size())
                .isEqualTo(2);
        assertThat(file(READER.withOneHotText().withHeader(true), "yn-cat.csv").size())
                .isEqualTo(4);

        String codes = "c,label\nUS,a\nus,b\n007,a\n7,b\n1.10,a\n1.1,b\n12345678901234567890,a\n12345678901234567891,b";
        assertThat(read(READER.withOneHot(0), codes).dimension()).isEqualTo(7);
        assertThat(read(READER.withOneHot(0), "c,label\ncafé,sí\ncafe\u0301,si\u0301\nｔｅａ,no\ntea,no"))
                .hasToString("4 rows, 2 features, classes [no, sí]");
        assertThat(read(READER.withOneHot(0).withExactLabels(), codes).dimension())
                .isEqualTo(8);
        assertThat(rows(
                        READER.withOneHot(0).withMissingMarkers("-999").withMissingFilled(5),
                        "c,x,label\nNA,-999.0,NA\nEU,1,b"))
                .isEqualTo("0 1 5 NA; 1 0 1 b");
    }

    @Test
    void asSpreadsheetsAndRSaveIt() throws IOException {
        DatasetReader reader = READER.withLabelColumn("kind").withMissingFilled(0);
        assertThat(rows(reader, "kind,x,y\na,1,2\n# checked,,\nb,3,4")).isEqualTo("1 2 a; 3 4 b");
        assertThat(rows(reader, "...1,kind,x\n1,a,1.5\n2,b,2.5")).isEqualTo("1.5 a; 2.5 b");
        assertThat(rows(READER.withOneHot(0), "deck,label\n3,a\n3.0,b\n3.10,a")).isEqualTo("1 0 a; 1 0 b; 0 1 a");
        refused("x,y,label\n1,2,a\n3,4,b\nx,y,label\n5,6,a", "line 4", "repeats the header");
    }

    @Test
    void adultAsUciShipsIt() throws IOException {
        DatasetReader reader = READER.withOneHotText();
        Dataset train = file(reader, "census.data");
        assertThat(file(reader.matching(train), "census.test").labels()).containsExactly(0, 1, 1);
        String both = Files.readString(FILES.resolve("census.data"))
                + Files.readString(FILES.resolve("census.test")).replaceFirst(".*\n", "");
        assertThat(read(reader, both).classes().size()).isEqualTo(2);
    }

    @Test
    void rowNumbersAndIds() throws IOException {
        assertThat(file(READER, "id.csv").schema().source().orElseThrow())
                .hasToString("Labels: column 2 ('Species')\nLeft out: [column 0 ('Id')]");
        assertThat(file(READER.withKeptColumns("id"), "id.csv").dimension()).isEqualTo(2);
        assertThat(rows(read("x,index,y,label\n1,0,5,a\n2,1,7,b\n3,2,6,a"))).isEqualTo("1 5 a; 2 7 b; 3 6 a");
        assertThat(read("paid,index,label\n3,0.5,a\n1,0.7,b").dimension()).isEqualTo(2);
        refused("customerID,x,label\n17,1,a\n4,2,b", "withoutColumns(0)", "withKeptColumns(0)");
        assertThat(rows(read("id,x,label\n1,5,a\n# 2,6,b\n2,7,b\n3,8,a"))).isEqualTo("5 a; 7 b; 8 a");
        assertThat(read(READER.withoutColumns(0), "ticket,v,y\n#101,1,a\n#102,2,b\n103,3,a")
                        .size())
                .isEqualTo(3);
        assertThat(rows(read(",Unnamed: 0.1,Unnamed: 0,x,y\n0,0,0,1.5,a\n1,1,1,2.5,b")))
                .isEqualTo("1.5 a; 2.5 b");
        assertThat(read(",x2,y\n0,0,0\n0,1,0\n1,0,0\n1,1,1").dimension()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",sky,wind,play\n0,s,w,no\n1,s,t,no\n2,r,w,yes\n3,r,t,yes",
                "\"sky\" \"wind\" \"play\"\n\"1\" \"s\" \"w\" \"no\"\n\"2\" \"s\" \"t\" \"no\"\n\"3\" \"r\" \"w\" \"yes\"\n\"4\" \"r\" \"t\" \"yes\"",
                "Weather,,\nsky,wind,play\ns,w,no\ns,t,no\nr,w,yes\nr,t,yes",
                "s,w,no\ns,t,no\nr,w,yes\nr,t,yes",
                "Size,,Mass,,\na,b,c,d,kind\n1,0,1,0,no\n1,0,0,1,no\n0,1,1,0,yes\n0,1,0,1,yes"
            })
    void tablesOfCategoriesInEveryDress(String text) throws IOException {
        assertThat(read(READER.withOneHotText(), text)).hasToString("4 rows, 4 features, classes [no, yes]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "good day,pos\nbad day,neg\nawful one,neg\nso bad,neg",
                "text,spam\nbuy now,spam\nhi mum,ham\nwin cash,spam\nsee you,ham",
                "age,smoker,sick\n30,smoker,sick\n40,nonsmoker,well\n35,smoker,well",
                "0,1,2\n0,0,0\n0,1,0\n1,0,0\n1,1,1",
                "2021,2020,status\n1,2,up\n3,4,down\n5,6,up\n1,3,up\n2,3,down\n7,3,up",
                "1.5,1.5,target\n2.5,3,clutter\n3.5,1,clutter",
                "-,-,a\n1,2,b\n2,3,a\n3,4,b",
                "kind,x,y\n# weather, from Mitchell, table 3\ns,h,no\nr,m,yes\ns,m,no\nr,h,yes",
                "o,t,play\ns,h,no\nr,m,yes\ns,m,no\no,t,play\nr,h,yes",
                "x1;x2;y\n0,5;0;0\n#NV;1;1\n1,5;1;1",
                "text,label\ngood day,pos\n#happy, so nice,pos\nbad day,neg",
                "salary;y\n54.000;0\n61.500;1"
            })
    void whatCouldBeReadInTwoWaysIsRefused(String text) {
        refused(text.startsWith("-") ? READER : READER.withOneHotText(), text, "line");
    }

    @Test
    void manyNumberedClassesAreLabelsButACountIsNot() throws IOException {
        assertThat(read(IntStream.range(0, 1000)
                                .mapToObj(i -> i + ".5," + i % 100)
                                .collect(Collectors.joining("\n")))
                        .classes()
                        .size())
                .isEqualTo(100);
        refused(
                IntStream.range(0, 1000)
                        .mapToObj(i -> i + ".5," + (int) Math.sqrt(i))
                        .collect(Collectors.joining("\n")),
                "32 different values",
                "withLabelColumn(1)");
    }

    @Test
    void aReadSaysWhatItDroppedAndRowsKeepTheirLines() throws IOException {
        Dataset data = read(READER.withMissingDropped(), "Title\n\nx,label\n1,a\nNA,a\n\n3,b\n4,\n5,a\n6,b");
        assertThat(data.schema().source().orElseThrow().toString()).endsWith("Dropped: 2 rows, at lines [5, 8]");
        Dataset.Split split =
                data.select(3, 2, 1).toSparse().withLabels(1, 0, 1).splitAt(1);
        assertThat(new long[] {
                    split.train().line(0), split.test().line(0), split.test().line(1)
                })
                .containsExactly(10, 9, 7);
        assertThat(Dataset.concat(List.of(data, data)).line(4)).isEqualTo(4);
    }

    @Test
    void whatIsNotTextIsToldSo() throws IOException {
        for (String start : List.of("PK\u0003\u0004\u0014\0\0", "BZh91AY&SY\0", "\0\0\u0008\u0003\0")) {
            assertThatThrownBy(() -> read(start + "1,2"))
                    .hasMessageContaining("not text")
                    .hasMessageNotContaining("withCharset");
        }
        var pipe = new ByteArrayInputStream("1,a\n2,b".getBytes(UTF_8)) {
            @Override
            public int available() {
                throw new UncheckedIOException(new IOException("Illegal seek"));
            }
        };
        assertThat(Datasets.read(pipe).size()).isEqualTo(2);
    }

    @Test
    void smallFilesThatStandForMuchStaySparseOrAreRefused() throws IOException {
        assertThat(file(READER.withOneHotText(), "onehot.csv.gz").isSparse()).isTrue();
        assertThatThrownBy(() -> file(READER, "nominal.arff.gz")).hasMessageContaining("limit of 50,000,000");
    }

    @Test
    void idx() throws IOException {
        Path images = Files.write(
                folder.resolve("images"), new byte[] {0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 2, 0, -1, 7, 8});
        Path labels = Files.write(folder.resolve("labels"), new byte[] {0, 0, 11, 1, 0, 0, 0, 2, 1, 0, -1, -1});
        assertThat(rows(Datasets.readIdx(images, labels))).isEqualTo("0 255 256; 7 8 -1");
        assertThatThrownBy(() -> Datasets.readIdx(labels, images)).hasMessageContaining("the images first");
        assertThatThrownBy(() -> Datasets.readIdx(FILES.resolve("id.csv"), labels))
                .hasMessageContaining("not an IDX file");
        Files.write(labels, new byte[] {0, 0, 8, 1, 0, 0, 0, 1, 5});
        assertThatThrownBy(() -> Datasets.readIdx(images, labels)).hasMessageContaining("1 labels for 2 images");
        Files.write(images, new byte[] {0, 0, 8, 2, 0, 100, 0, 0, 0, 0, 1, 0, 5});
        assertThatThrownBy(() -> Datasets.readIdx(images, labels)).hasMessageContaining("cut short");
        Files.write(images, new byte[] {0, 0, 8, 2, 127, 0, 0, 0, 127, 0, 0, 0, 5});
        assertThatThrownBy(() -> Datasets.readIdx(images, labels)).hasMessageContaining("limit");
    }

    @Test
    void writtenFilesReadBackOrAreRefused() throws IOException {
        Path file = folder.resolve("data.csv.gz");
        Datasets.writeCsv(Dataset.of(new double[][] {{2e23}}, new int[] {1}), file);
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(in).hasContent("\"x1\",\"label\"\n2.0E23,1\n");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Datasets.writeCsv(Dataset.of(new double[][] {{1}, {2}}, new String[] {"Cat", "cat"}), file))
                .withMessageContaining("read back as one");
    }
}
