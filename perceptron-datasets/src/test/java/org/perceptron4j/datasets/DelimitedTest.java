package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.datasets.Reading.read;
import static org.perceptron4j.datasets.Reading.refused;
import static org.perceptron4j.datasets.Reading.rows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.OnlinePerceptron;
import org.perceptron4j.core.Perceptron;

class DelimitedTest {
    private static final DatasetReader READER = Datasets.reader();
    private static final String CLEAN = "1.5 -2 no; 3 4.25 yes; 5 6 no";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,-2,no\n3,4.25,yes\n5,6,no",
                "a,b,y\r\n1.5,-2,no\r\n3,4.25,yes\r5,6,no\n\n",
                "\uFEFF1.5,-2,no\n3,4.25,yes\n5,6,no\n",
                "sep=;\na;b;y\n1,5;-2;no\n3;4,25;yes\n5;6;no\n;;\n",
                "\"1,5\",-2,no\n3,\"4,25\",yes\n5,6,no",
                "1,5\t-2\tno\n3\t4,25\tyes\n5\t6\tno",
                "  1.5000e+00  -2.0   no\n\n  3 4.25\tyes\n 5. +6 no \n",
                "1.5 | -2 | no\n3 | 4.25 | yes\n5 | 6 | no",
                "Homework 3: the data\n\n1.5,-2,no\n3,4.25,yes\n5,6,no",
                "Survey,,\nRows,3\n2027\n,,\na,b,y,\n1.5,-2,no,\n   \n3,4.25,yes,\n5,6,no,",
                "My toy data\n\na b y\n1.5 -2 no\n3 4.25 yes\n5 6 no",
                "# it's, \"odd\n% more\n1.5,-2,no\n# 7,8,yes\n3,4.25,yes\n5,6,no",
                "# label,a,b\nno,1.5,-2\nyes,3,4.25\nno,5,6",
                ",a,b,y\n0,1.5,-2,no\n1,3,4.25,yes\n2,5,6,no",
                ",0,1,2\n0,1.5,-2,no\n1,3,4.25,yes\n2,5,6,no",
                "0,1,2\n1.5,-2.0,no\n3.0,4.25,yes\n5.0,6.0,no",
                "\"a\" \"b\" \"y\"\n\"7\" 1.5 -2 \"no\"\n\"2\" 3 4.25 \"yes\"\n\"9\" 5 6 \"no\"",
                "\"first\nvalue\", \"b, c\", y\n1.5, -2, \"no\"\n3, 4.25, \"yes\"\n5, 6, \"no\"",
                "长度,Класс,TARGET\n1.5,\u22122,no\n3,4.25,yes\n5,6,no",
                "a, Class ,b\n1.5,no ,-2\n3,yes,4.25\n5,\u00A0NO,6",
                "1.5 -2 'no';\n3 4.25 'yes';\n5 6 'no';",
                "Homework 1 data\n1.5 -2 no\n3 4.25 yes\n5 6 no",
                "# label, a, b\nno 1.5 -2\nyes 3 4.25\nno 5 6",
                ",Unnamed: 0,a,b,y\n0,0,1.5,-2,no\n1,1,3,4.25,yes\n2,2,5,6,no",
                "     a     b    y\n0  1.5 -2.00   no\n1  3.0  4.25  yes\n2  5.0  6.00   no",
                "```csv\n1.5,-2,no\n3,4.25,yes\n5,6,no\n```"
            })
    void everyWayOfWritingItGivesTheCleanRows(String text) throws IOException {
        assertThat(rows(read(text))).isEqualTo(CLEAN);
    }

    @Test
    void encodingsAndGzip() throws IOException {
        String text = "长,宽,类\n1.5,-2,no\n3,4.25,yes\n5,6,no";
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            var zipped = new ByteArrayOutputStream();
            try (var out = new GZIPOutputStream(zipped)) {
                out.write(("\uFEFF" + text).getBytes(charset));
            }
            Dataset data = Datasets.read(new ByteArrayInputStream(zipped.toByteArray()));
            assertThat(data.featureNames()).containsExactly("长", "宽");
            assertThat(rows(data)).isEqualTo(CLEAN);
            assertThatThrownBy(() -> Datasets.read(new ByteArrayInputStream(zipped.toByteArray(), 0, 30)))
                    .isInstanceOf(DataFileException.class)
                    .hasMessageContaining("cut short");
        }
        byte[] gbk = ("# one\n" + text).getBytes("GBK");
        assertThatThrownBy(() -> Datasets.read(new ByteArrayInputStream(gbk)))
                .hasMessageContainingAll("line 2", "withCharset");
        assertThat(READER.withCharset(Charset.forName("GBK"))
                        .read(new ByteArrayInputStream(gbk))
                        .featureName(1))
                .isEqualTo("宽");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.o,2,1",
                "x,2,1",
                "1,2",
                "1;2;1",
                "1 2 1",
                "1,2,1,4",
                "#DIV/0!,2,1",
                "NA,NA,NA",
                "1,2,l",
                "1,2,",
                "\"1,2,1"
            })
    void aSlipInTheFirstRowIsNotAHeader(String first) {
        refused(first + "\n3,4,0\n5,6,1\n7,8,0\n", "line 1");
        refused("a,b,y\n" + first + "\n3,4,0\n5,6,1\n7,8,0\n", "line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2020-01-02", "1d", "0x1p3", "1e999", "Infinity", "12%", "(3)"})
    void textInAFeatureNamesThePlace(String cell) {
        refused(
                "a,b,y\n1,2,0\n\n3," + cell + ",1\n5,6,0",
                "line 4",
                "column 1 ('b')",
                "'" + cell + "'",
                "withOneHot(1)");
    }

    @Test
    void whatIsAmbiguousNamesTheOptionThatSettlesIt() throws IOException {
        String thousands = "1,234\t5\t0\n2,500\t6\t1";
        refused(thousands, "line 1", "withDecimalMark");
        assertThat(rows(READER.withDecimalMark('.'), thousands)).isEqualTo("1234 5 0; 2500 6 1");
        assertThat(rows(READER.withDecimalMark(','), thousands)).isEqualTo("1.234 5 0; 2.5 6 1");
        refused("1,5;2,5;0\n1.234;6,5;1", "line 2", "withDecimalMark");

        String counting = "0,1,2\n0.5,1.5,2\n2.5,3.5,1";
        refused(counting, "withHeader");
        assertThat(read(READER.withHeader(true), counting).size()).isEqualTo(2);
        assertThat(read(READER.withHeader(false), counting).size()).isEqualTo(3);
        assertThat(read("0,1,2\n1,1,2\n1,0,1").size()).isEqualTo(3);
        refused("400,410,species\n" + "1,2,a\n3,4,b\n".repeat(10), "line 1", "withHeader");
        refused("class,target,x\n1,2,3", "withLabelColumn");
        refused("1,1.5\n0,2.5", "line 1", "measurement", "withLabelColumn");
        refused(
                IntStream.range(0, 30).mapToObj(i -> "1," + i).collect(Collectors.joining("\n")),
                "30 different values",
                "withLabelColumn");
        assertThat(rows(READER.withExactLabels(), "1,1.5\n0,a\n2,A")).isEqualTo("1 1.5; 0 a; 2 A");
        assertThat(rows(READER.withSkippedLines(1).withSeparator(':'), "1 2 3\n1:2:0\n3:4:1"))
                .isEqualTo("1 2 0; 3 4 1");
    }

    @Test
    void noRowOrColumnIsLostSilently() throws IOException {
        String rows = "3.6,8.5,cat\n1.2,4.5,dog\n".repeat(20);
        for (String first : List.of("1.5 2.5,cat", "1.5.2.5,cat", "l.5,cat", "NA,cat", "########,2.5,cat")) {
            refused(first + "\n" + rows, "line 1");
        }
        refused("0,1,cat\n1.5,2.5,dog\n3.5,0.5,dog", "withHeader");
        refused("l.5,bird\n2.5,dog\n3.5,cat", "line 1");
        refused(rows + "\n480.2,510.7,Total", "line 42", "total");
        refused("1,2,3\n" + "0.5,1.5,0\n2.5,3.5,1\n".repeat(20), "line 1", "withHeader");
        refused("1.5,-2,no # first\n3,4.25,yes\n5,6,no", "line 1", "comment", "withExactLabels");
        refused("x;y;label\n1.200;2;0\n950;4;1", "withDecimalMark");
        refused("x,y,label\ncm,kg,\n" + rows, "line 2", "units");
        for (String sentence : List.of("# two class problem", "Two class problem", "# target is last")) {
            refused(sentence + "\n0 0 0\n0 1 0\n1 0 0\n1 1 1", "withLabelColumn(2)");
        }
        assertThat(rows(READER.withoutColumns("id"), "id,x,label\n#1 fan,1.5,0\n#note\n2,2.5,1"))
                .isEqualTo("1.5 0; 2.5 1");
        assertThat(rows(read(",y,label\n2.1,7.8,0\n3.3,1,1"))).isEqualTo("2.1 7.8 0; 3.3 1 1");
        assertThat(rows(read("a,b,y\nTrue,1,0\nFALSE,2,1"))).isEqualTo("1 1 0; 0 2 1");
    }

    @Test
    void nothingToRead() {
        refused("", "no rows");
        refused("a,b,y\n", "no rows");
        refused("1\n2\n", "no column of features");
        refused("1/2/0\n3/4/1\n", "withSeparator");
        assertThatThrownBy(() -> Datasets.read(Path.of("absent.csv")))
                .isInstanceOf(NoSuchFileException.class)
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> Datasets.read(Path.of("."))).isInstanceOf(DataFileException.class);
    }

    @Test
    void choosingColumnsAndClasses() throws IOException {
        String text = "id,kind,a,b\nr1,x,1,2\nr2,y,3,4\nr3,z,?,6";
        DatasetReader reader = READER.withLabelColumn("KIND").withClasses("x", "y");
        assertThat(rows(reader.withoutColumns(0), text)).isEqualTo("1 2 x; 3 4 y");
        assertThat(read(reader.withColumns("b").withPositiveClass("x"), text).target(0))
                .isEqualTo(1);
        assertThat(rows(READER.withLabelColumn(1).withColumns(3), text)).isEqualTo("2 x; 4 y; 6 z");
        refused(reader.withoutColumns("c"), text, "'c'", "[id, kind, a, b]");
        refused(reader.withColumns(4), text, "no column 4");
        refused(reader.withoutColumns("id").withClasses("x", "w"), text, "'w'", "[x, y, z]");
        refused(reader.withoutColumns("id").withPositiveClass("w"), text, "withPositiveClass");
        assertThat(rows(READER.withLabelColumn(0), "# note\n#1,5\nb,6\nb,7")).isEqualTo("5 #1; 6 b; 7 b");
    }

    @Test
    void missingValuesAndCategories() throws IOException {
        String text = "size,colour,y\n1,red,0\n?,Blue,1\n5,,1\n3,Red,0\n3,red,0";
        DatasetReader reader = READER.withOneHot("colour");
        refused(reader, text, "line 3", "column 0 ('size')", "'?'", "withMissingDropped");
        assertThat(rows(reader.withMissingDropped(), text)).isEqualTo("1 1 0; 3 1 0; 3 1 0");
        assertThat(rows(READER.withOneHotText().withMissingFilled(-1), text))
                .startsWith("1 0 1 0; -1 1 0 1; 5 0 0 1; 3 0 1 0");

        DatasetReader byMean = reader.withMissingFilledByMean();
        Dataset train = read(byMean, text);
        assertThat(train.featureNames()).containsExactly("size", "colour=Blue", "colour=red");
        assertThat(train.feature(1, 0)).isEqualTo(3);
        assertThat(rows(byMean.matching(train), "Colour,size,y\nRED,9,1\nred,NA,1"))
                .isEqualTo("9 0 1 1; 3 0 1 1");
        refused(byMean.matching(train), "size,colour,y\n1,red,0\n2,green,1", "line 3", "'green'");
        refused(byMean.matching(train), "size,colour,y\n1,red,2", "line 2", "class '2'");
        refused(byMean.matching(train), "width,colour,y\n1,red,0", "'width'");
        refused(byMean.matching(train), "colour,y\nred,0", "'size' is missing");
        assertThat(rows(READER.matching(train), "2,blue,0")).isEqualTo("2 1 0 0");
        refused(READER.matching(train), "1,0", "1 feature, but 2");
    }

    @Test
    void aTestFileKeepsTheTrainingCodes() throws IOException {
        Dataset test = read(READER.matching(read("1,cat\n2,dog")), "3,DOG");
        assertThat(test.label(0)).isEqualTo(1);
    }

    @Test
    void longFilesKeepTheirOrderAndLineNumbers() throws IOException {
        String text = IntStream.range(0, 60_000)
                .mapToObj(i -> i + ",0.5,\"" + (i % 2 == 0 ? "a\r\nb" : "c") + "\"\r\n")
                .collect(Collectors.joining());
        Dataset data = read(text);
        assertThat(data.selectColumns(0).matrix().data)
                .isEqualTo(IntStream.range(0, 60_000).asDoubleStream().toArray());
        assertThatThrownBy(() -> read(text + "x,1,c\n" + text + "y,1,c")).hasMessageContaining("line 90001:");

        OnlinePerceptron online = Perceptron.classic().online(2, data.classes());
        assertThat(READER.feed(new ByteArrayInputStream(text.getBytes(UTF_8)), online))
                .isEqualTo(60_000);
        assertThat(online.model())
                .isEqualTo(Perceptron.classic().withEpochs(1).fit(data).model());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# it's \"odd\n"})
    void aChunkNeverEndsInsideQuotes(String between) throws IOException {
        // Nearly every line end is inside the quotes, and is followed by what looks like a row or a comment.
        String row = "1.5,\"" + "a\"\"\n2.5,b,no\n# c\n".repeat(40) + "z\",yes\n" + between + "3.5,6\" nail,no\n";
        Dataset data = read(READER.withOneHot(1).withExactLabels(), "x,text,label\n" + row.repeat(3000));
        assertThat(data).hasToString("6,000 rows, 3 features, classes [no, yes]");
    }

    @Test
    void optionsThatMeanNothingAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> READER.withSkippedLines(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> READER.withSeparator('"'));
        assertThatIllegalArgumentException().isThrownBy(() -> READER.withDecimalMark(';'));
        assertThatIllegalArgumentException().isThrownBy(() -> READER.withIndexBase(2));
        assertThatIllegalArgumentException().isThrownBy(() -> READER.withDimension(0));
    }

    @Test
    void limitsAreRefusedBeforeTheStreamEnds() throws IOException {
        for (String unit : List.of("1", "1,")) {
            var endless = new InputStream() {
                private long count;

                @Override
                public int read() {
                    return unit.charAt((int) (count++ % unit.length()));
                }
            };
            assertThatThrownBy(() -> Datasets.read(endless))
                    .isInstanceOf(DataFileException.class)
                    .hasMessageContaining("16,000,000 characters");
        }
        assertThatThrownBy(() -> read("1,".repeat(300_000) + "1")).hasMessageContaining("limit of 250,000");
        assertThat(read(("1,".repeat(100_000) + "1\n").repeat(3)).dimension()).isEqualTo(100_000);
    }

    @Test
    void iris() {
        Dataset iris = Datasets.iris();
        assertThat(iris).hasToString("150 rows, 4 features, classes [setosa, versicolor, virginica]");
        // The column sums of R's iris.
        assertThat(CommonOps_DDRM.sumCols(iris.matrix(), null).data)
                .containsExactly(new double[] {876.5, 458.6, 563.7, 179.9}, within(1e-9));
    }
}
