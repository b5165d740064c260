package org.perceptron4j.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.perceptron4j.datasets.Reading.read;
import static org.perceptron4j.datasets.Reading.refused;
import static org.perceptron4j.datasets.Reading.rows;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Dataset;

class SparseFormatsTest {
    private static final DatasetReader READER = Datasets.reader();
    private static final String ARFF = """
            % A comment
            @RELATION 'toy data'
            @attribute 'wind speed' REAL
            @Attribute sky{sun, 'light rain', "it's, NA"}
            @attribute note string
            @attribute play {yes,no}
            @data
            """;

    @Test
    void libsvm() throws IOException {
        Dataset data = read("# top\n+1 qid:4 1:0.5\t3:-2 # why\n-1\n\n1  2:1e1 \n");
        assertThat(rows(data)).isEqualTo("0.5 0 -2 1; 0 0 0 -1; 0 10 0 1");
        assertThat(data.isSparse()).isTrue();
        assertThat(read("1 99999999:1").dimension()).isEqualTo(99_999_999);
    }

    @Test
    void libsvmWidthAndBaseAreNeverGuessed() throws IOException {
        Dataset train = read("1 3:1");
        assertThat(rows(READER.matching(train), "-1 1:1")).isEqualTo("1 0 0 -1");
        assertThat(rows(READER.withDimension(2), "1 1:7")).isEqualTo("7 0 1");
        refused(READER.matching(train), "1 4:1", "'4:1'", "3 features");
        refused("1 0:5 1:7", "line 1", "withIndexBase(0)");
        assertThat(rows(READER.withIndexBase(0), "1 1:7")).isEqualTo("0 7 1");
    }

    @Test
    void badLibsvm() {
        refused("1 1:1\n1 2:1 2:1", "line 2", "rising");
        refused("1 1:1\n1 1:1 2:x", "line 2", "'2:x'");
        refused("1 1:1\n1 1:1\n1:1 2:1", "line 3", "one label");
        refused("1 99999999999999999999:1", "limit of 100,000,000");
        refused(READER.withLabelColumn(1), "1 1:1", "LIBSVM");
    }

    @Test
    void arff() throws IOException {
        DatasetReader reader = READER.withoutColumns("note");
        Dataset dense = read(reader, ARFF + "1.5, 'light rain', 'a b', no % why\n\n2,'it\\'s, NA',x,YES,{3}");
        assertThat(rows(dense)).isEqualTo("1.5 0 1 0 no; 2 0 0 1 yes");
        assertThat(dense.featureNames()).containsExactly("wind speed", "sky=sun", "sky=light rain", "sky=it's, NA");
        assertThat(dense.sampleWeight(1)).isEqualTo(3);

        Dataset sparse = read(reader, ARFF + "{}\n{0 4, 1 'light rain', 3 no}\n1,sun,x,no");
        assertThat(rows(sparse)).isEqualTo("0 1 0 0 yes; 4 0 1 0 no; 1 1 0 0 no");
        assertThat(sparse.isSparse()).isTrue();
        assertThat(rows(reader, ARFF.replace("yes,no", "a,A") + "1,sun,x,a\n2,sun,x,A"))
                .isEqualTo("1 1 0 0 a; 2 1 0 0 A");
    }

    @Test
    void badArff() {
        DatasetReader reader = READER.withoutColumns("note");
        refused(ARFF + "1,sun,x,no", "line 8", "'note'", "withoutColumns(2)");
        refused(reader, ARFF + "1,fog,x,no", "line 8", "'fog'");
        refused(reader, ARFF + "?,sun,x,no", "line 8", "missing");
        refused(reader, ARFF + "1,sun,x", "line 8", "a value is missing");
        refused(reader, ARFF + "1,sun,x,no,5", "line 8", "more values");
        refused(reader, ARFF + "{4 1}", "line 8", "rising index");
        refused(ARFF.replace("@data", ""), "@data");
        refused(ARFF.replace("@data", "@data 1,sun,x,no"), "line 7");
        refused(ARFF.replace("REAL", "relational"), "line 3");
    }
}
