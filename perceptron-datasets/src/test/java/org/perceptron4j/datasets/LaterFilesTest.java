package org.perceptron4j.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.perceptron4j.datasets.Reading.read;
import static org.perceptron4j.datasets.Reading.refused;
import static org.perceptron4j.datasets.Reading.rows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;

/** Where the columns of training are found in a file that is laid out otherwise. */
class LaterFilesTest {
    private static final DatasetReader READER = Datasets.reader();

    private static List<double[]> scores(DatasetReader reader, String text, Classifier model) throws IOException {
        var all = new ArrayList<double[]>();
        reader.classify(new ByteArrayInputStream(text.getBytes(UTF_8)), model, one -> all.add(one.scores()));
        return all;
    }

    @Test
    void aGapThatTrainingNeverHadGetsTheTrainingMeanOfItsOwnColumn() throws IOException {
        Dataset train = read(READER.withOneHot("c"), "a,c,b,label\n1,x,10,no\n3,y,30,yes\n2,x,50,no");
        assertThat(rows(READER.withMissingFilledByMean().matching(train), "a,c,b,label\n?,y,?,yes"))
                .isEqualTo("2 0 1 30 yes");
        assertThat(rows(READER.withMissingFilled(7).matching(train), "a,c,b,label\n?,y,?,yes"))
                .isEqualTo("7 0 1 7 yes");
        // A model that was trained without gaps knows no mean.
        Classifier model = Perceptron.classic().withEpochs(1).fit(train).model();
        refused(READER.withMissingFilledByMean().matching(model), "a,c,b,label\n?,y,1,yes", "line 2", "missing");
    }

    @Test
    void theLabelsMayHaveAnotherHeading() throws IOException {
        DatasetReader reader = READER.matching(read(READER.withoutColumns("note"), "a,note,kind\n1,p,no\n2,q,yes"));
        assertThat(rows(reader, "truth,a\nyes,5\nno,6")).isEqualTo("5 yes; 6 no");
        assertThat(rows(reader.withLabelColumn(0), "first,a,second\nyes,5,no")).isEqualTo("5 yes");
        refused(reader, "a,note\n5,yes\n6,no", "no column is known to hold the labels");
        refused(reader, "a,other\n5,p\n6,q", "no column is known to hold the labels");
    }

    @Test
    void aColumnMayBeMissingOnlyByOptionAndNeverAll() throws IOException {
        DatasetReader reader = READER.matching(read("a,b,label\n1,2,no\n3,4,yes"));
        refused(reader, "b,label\n5,yes", "'a' is missing", "withMissingColumnsIgnored");
        assertThat(rows(reader.withMissingColumnsIgnored(), "b,label\n5,yes")).isEqualTo("0 5 yes");
        refused(reader.withMissingColumnsIgnored(), "p,q,label\n5,6,yes", "Name the columns as in training");
    }

    @Test
    void withoutAHeaderTheColumnsCloseUpWhereTheLabelsWere() throws IOException {
        DatasetReader reader = READER.withLabelColumn(1).withoutColumns(2);
        Classifier model = Perceptron.classic()
                .fit(read(reader, "1.5,no,77,2.5\n3.5,yes,88,0.5"))
                .model();
        assertThat(scores(READER, "4.5,99,6.5", model)).containsExactly(model.scores(4.5, 6.5));
        refused(READER.matching(model), "1.5,no,2.5", "the training file had 4");
    }

    @Test
    void rowNumbersDoNotStandInForAFeature() throws IOException {
        DatasetReader reader = READER.matching(read("1.5,2.5,no\n3.5,0.5,yes"));
        String numbered = "id,b,label\n1,2.5,no\n2,0.5,yes";
        refused(reader, numbered, "counts the rows", "withKeptColumns(0)");
        assertThat(rows(reader.withKeptColumns(0), numbered)).isEqualTo("1 2.5 no; 2 0.5 yes");
    }

    @Test
    void dataFromArraysDoesNotTellWhereTheLabelsStand() throws IOException {
        Dataset train = LogicGate.AND.dataset().withFeatureNames(List.of("a", "b"));
        refused(READER.matching(train), "1,0.5,1\n-1,0.5,1", "first or last");
        assertThat(rows(READER.matching(train), "0.5,0.5,1")).isEqualTo("0.5 0.5 1");
    }

    @Test
    void aStrayFirstLabelMayBeAHeader() throws IOException {
        String rows = "1,1,0\n2,1,1\n1,2,0\n".repeat(7);
        refused("2,1,5\n" + rows, "line 1", "may be a header or a typo");
        assertThat(read(READER.withHeader(false), "2,1,5\n" + rows).size()).isEqualTo(22);
        assertThat(read(IntStream.range(0, 300)
                                .mapToObj(i -> i + ".5," + (1 + i % 30))
                                .collect(Collectors.joining("\n")))
                        .classes()
                        .size())
                .isEqualTo(30);
    }

    @Test
    void aModelRemembersHowItsFileWroteNumbersAndQuotes() throws IOException {
        Classifier commas =
                Perceptron.classic().fit(read("x;label\n1,5;1,0\n2,25;2,0")).model();
        assertThat(commas.classes().names()).containsExactly("1", "2");
        assertThat(rows(READER.matching(commas), "x;label\n1.200;2")).isEqualTo("1200 2");
        Dataset plain = read(READER.withoutQuotes().withOneHot(0), "c\tlabel\n\"a\tno\nb\tyes");
        assertThat(rows(READER.matching(plain), "c\tlabel\n\"a\tyes")).isEqualTo("1 0 yes");
    }

    @Test
    void rowsToClassifyNeedNoLabelsInAnyFormat() throws IOException {
        Classifier model = Perceptron.classic().fit(read("+1 1:2 3:1\n-1 2:1")).model();
        assertThat(scores(READER, "1:4 2:5\n3:6", model)).containsExactly(model.scores(4, 5, 0), model.scores(0, 0, 6));
        assertThat(READER.classify(new ByteArrayInputStream("1:4\n2:5".getBytes(UTF_8)), model, one -> {}))
                .isEqualTo(2);
    }
}
