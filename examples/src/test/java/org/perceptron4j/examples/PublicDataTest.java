package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.examples.Inputs.data;
import static org.perceptron4j.examples.Inputs.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.datasets.DataFileException;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.metrics.Separability;

/** Files as people distribute them. Margins are from SciPy's HiGHS and NNLS. */
class PublicDataTest {
    @ParameterizedTest
    @CsvSource({
        "iris.data, 150, 4, 3",
        "sonar.csv, 208, 60, 2",
        "banknote_authentication.csv, 1372, 4, 2",
        "ionosphere.csv, 351, 34, 2",
        "haberman.csv, 306, 3, 2",
        "heart_scale, 270, 13, 2",
        "a1a-labels01, 1605, 119, 2",
        "hw1_15_train.dat, 400, 4, 2",
        "hw1_18_train.dat, 500, 4, 2",
        "hw1_18_test.dat, 500, 4, 2",
        "linearSmoke.dat, 100, 3, 2",
        "iris.arff, 150, 4, 3",
        "weather.numeric.arff, 14, 7, 2",
        "votingMissingValuesReplaced.arff, 461, 32, 2",
        "data_banknote_authentication.arff, 1372, 4, 2",
        "winequality-red.csv, 1599, 11, 6",
        "banknote-utah-train.csv, 872, 4, 2",
        "banknote-utah-test.csv, 500, 4, 2"
    })
    void readsWithNoOptions(String name, int rows, int features, int classes) throws IOException {
        assertShape(read(name), rows, features, classes);
    }

    @ParameterizedTest
    @CsvSource({
        "wine.data, 178, 13, 3",
        "a1a-dense.csv, 1605, 123, 2",
        "toy_data.tsv, 200, 2, 2",
        "ds5_train.csv, 200, 2, 2",
        "ds5_test.csv, 200, 2, 2"
    })
    void readsWithTheLabelFirst(String name, int rows, int features, int classes) throws IOException {
        assertShape(Datasets.reader().withLabelColumn(0).read(data(name)), rows, features, classes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wine.data", "wdbc.data", "toy_data.tsv", "ds5_train.csv", "a1a-dense.csv"})
    void aWrongLabelColumnIsNeverSilent(String name) {
        Path file = data(name);
        assertThatThrownBy(() -> Datasets.read(file))
                .isInstanceOf(DataFileException.class)
                .hasMessageContaining("withLabelColumn");
    }

    @Test
    void readsWithAnId() throws IOException {
        DatasetReader reader = Datasets.reader().withoutColumns(0);
        assertShape(reader.withLabelColumn(1).read(data("wdbc.data")), 569, 30, 2);
        assertShape(reader.withMissingFilledByMean().read(data("breast-cancer-wisconsin.data")), 699, 9, 2);
        assertShape(reader.withMissingDropped().read(data("breast-cancer-wisconsin.data")), 683, 9, 2);
    }

    @Test
    void readsWithCategoriesAndText() throws IOException {
        DatasetReader reader = Datasets.reader().withOneHotText().withMissingDropped();
        assertShape(reader.read(data("adult.data")), 30_162, 104, 2);
        assertShape(reader.withLabelColumn("species").read(data("penguins.csv")), 333, 10, 3);
        assertThatThrownBy(() -> read("penguins.csv")).hasMessageContaining("withLabelColumn(0)");
        assertThatThrownBy(
                        () -> Datasets.reader().withLabelColumn(0).withText(1).read(data("sms.tsv")))
                .hasMessageContaining("withoutQuotes");
        assertThat(reader.withLabelColumn(3)
                        .withColumns(0)
                        .withMissingMarkers()
                        .withoutQuotes()
                        .withOneHot(0)
                        .withSeparator('\t')
                        .withClasses("NOUN", "VERB")
                        .read(data("en_ewt-ud-dev.conllu"))
                        .classes()
                        .size())
                .isEqualTo(2);
    }

    @Test
    void margins() throws IOException {
        assertMargin(LogicGate.AND.dataset(), 1.73205081, 0.242535625, 51);
        assertMargin(Inputs.known("ten-points.csv"), 1.59152253, 0.1155261477, 189.78636);
        assertMargin(
                read("iris.data").selectClasses("Iris-setosa", "Iris-versicolor"), 9.19130023, 0.7491173321, 150.5408);
        assertMargin(read("hw1_15_train.dat"), 2.05052997, 0.06645797081, 952.0025);
        assertMargin(read("sonar.csv"), 4.05347042, 0.001079313387, 14_104_539);
        assertThat(Separability.of(Datasets.reader()
                                .withLabelColumn(1)
                                .withoutColumns(0)
                                .read(data("wdbc.data")))
                        .verdict())
                .isEqualTo(Separability.Verdict.SEPARABLE);
    }

    @Test
    void conflicts() throws IOException {
        for (Dataset data : List.of(
                read("iris.data").selectClasses("Iris-versicolor", "Iris-virginica"),
                read("banknote_authentication.csv"),
                read("ionosphere.csv"),
                read("heart_scale"),
                read("a1a-labels01"),
                read("haberman.csv"))) {
            assertThat(Separability.of(data).verdict()).isEqualTo(Separability.Verdict.NOT_SEPARABLE);
        }
    }

    @Test
    void sonarConvergesInTheEnd() throws IOException {
        assertThat(Inputs.MISTAKE.withMaxEpochs(300_000).fit(read("sonar.csv")).toString())
                .startsWith("Converged after 2,729,231 updates in 275,227 epochs");
    }

    private static void assertShape(Dataset data, int... expected) {
        assertThat(new int[] {data.size(), data.dimension(), data.classes().size()})
                .isEqualTo(expected);
    }

    private static void assertMargin(Dataset data, double radius, double margin, double bound) {
        Separability s = Separability.of(data);
        assertThat(new double[] {s.radius() / radius, s.margin() / margin, s.mistakeBound() / bound})
                .containsExactly(new double[] {1, 1, 1}, within(1e-6));
    }
}
