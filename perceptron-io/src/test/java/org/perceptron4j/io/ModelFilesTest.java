package org.perceptron4j.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.KernelPerceptron;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VisitOrder;

class ModelFilesTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/version-1");
    private static final Path VERSION_2 = Path.of("src/test/resources/version-2");
    private static final Dataset TWO = Dataset.of(
                    new double[][] {{0.1, 0}, {0, 2e-3}, {1.5, 0}, {1, 1}, {-0.7, 3}},
                    new String[] {"no", "no", "\"是\"", "\"是\"", "no"})
            .withFeatureNames(List.of("a", "b\n"))
            .withPositiveClass("\"是\"");
    private static final Perceptron P = Perceptron.annealed(0.3, 1e-5)
            .withEpochs(4)
            .withTieRule(TieRule.POSITIVE)
            .withOrder(VisitOrder.shuffledOnce(1));

    @TempDir
    Path folder;

    /** The files of version 1 hold these models. They are never written again: every later release must open them. */
    static Stream<Arguments> models() {
        return Stream.of(
                Arguments.of(
                        "linear",
                        P.withInitialWeights(0, 1e23, 4.9e-324).fit(TWO).model()),
                Arguments.of(
                        "multiclass",
                        P.multiclass()
                                .averaged()
                                .fit(TWO.withLabels(3, 5, 9, 9, 3))
                                .model()),
                Arguments.of("voted", P.voted().fit(TWO).model()),
                Arguments.of(
                        "voted-sparse",
                        P.withoutBias().voted().fit(TWO.toSparse()).model()),
                Arguments.of("kernel-rbf", P.kernel(Kernel.rbf(0.5)).fit(TWO).model()),
                Arguments.of(
                        "kernel-polynomial-sparse",
                        P.kernel(Kernel.polynomial(2, 1)).fit(TWO.toSparse()).model()),
                Arguments.of(
                        "scaled",
                        P.pocket()
                                .scaled(Scaling.polynomial(2), Scaling.standard())
                                .fit(TWO)
                                .model()));
    }

    /** The same for version 2, which adds these. */
    static Stream<Arguments> newestModels() {
        Dataset three = TWO.withLabels(3, 5, 9, 9, 3);
        var online = P.multiclass().averaged().online(2, three.classes());
        online.learn(three);
        online.nextEpoch();
        online.learn(three.select(1, 2));
        KernelPerceptron dual = P.kernel(Kernel.rbf(0.5));
        return Stream.concat(
                models(),
                Stream.of(
                        Arguments.of("online", online.model()),
                        Arguments.of(
                                "multiclass-kernel",
                                dual.multiclass().averaged().fit(three).model()),
                        Arguments.of(
                                "voted-multiclass",
                                P.multiclass().voted().fit(three).model()),
                        Arguments.of("voted-kernel", dual.voted().fit(TWO).model()),
                        Arguments.of(
                                "voted-multiclass-kernel",
                                dual.oneVsRest().voted().fit(three).model()),
                        Arguments.of(
                                "calibrated",
                                P.scaled(Scaling.standard())
                                        .calibrated(2, 1)
                                        .fit(TWO)
                                        .model())));
    }

    private static void assertSame(Classifier loaded, Classifier model) {
        assertThat(loaded).hasSameClassAs(model).hasToString(model.toString());
        assertThat(loaded.classes()).isEqualTo(model.classes());
        assertThat(loaded.info())
                .extracting(
                        ModelInfo::variant,
                        ModelInfo::checkpoint,
                        ModelInfo::featureNames,
                        ModelInfo::tieRule,
                        ModelInfo::settings)
                .containsExactly(
                        model.info().variant(),
                        model.info().checkpoint(),
                        model.info().featureNames(),
                        model.info().tieRule(),
                        model.info().settings());
        for (int label : model.classes().labels()) {
            for (int row = 0; row < TWO.size(); row++) {
                assertThat(loaded.predictions(TWO).score(row, label))
                        .isEqualTo(model.predictions(TWO).score(row, label));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void version1Opens(String name, Classifier model) throws IOException {
        assertSame(ModelFiles.load(VERSION_1.resolve(name + ".json")), model);
    }

    @ParameterizedTest
    @MethodSource("newestModels")
    void theBytesAreTheSameOnAnyJdkAndLocale(String name, Classifier model) throws IOException {
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            Path file = folder.resolve("model.json");
            ModelFiles.save(model, file);

            assertThat(file).hasSameBinaryContentAs(VERSION_2.resolve(name + ".json"));
            assertSame(ModelFiles.load(file), model);
            ModelFiles.save(ModelFiles.load(file), file);
            assertThat(file).hasSameBinaryContentAs(VERSION_2.resolve(name + ".json"));
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void everyDoubleComesBack() throws IOException {
        double[] weights = DoubleStream.concat(
                        DoubleStream.of(-0.0, Double.MAX_VALUE),
                        new Random(1).longs(20_000).mapToDouble(Double::longBitsToDouble))
                .filter(Double::isFinite)
                .toArray();
        ModelFiles.save(LinearModel.of(-0.0, weights), folder.resolve("m"));
        assertThat(ModelFiles.load(folder.resolve("m"), LinearModel.class)).isEqualTo(LinearModel.of(-0.0, weights));
        assertThatThrownBy(() -> ModelFiles.load(folder.resolve("m"), KernelModel.class))
                .hasMessageContaining("holds a LinearModel");
    }

    @Test
    void aSchemaAndSparseWeightsKeepTheirBytes() throws IOException {
        var encoding = new Encoding(Encoding.Missing.MEAN, List.of("-"), true, 2, true, false);
        List<String> words = IntStream.range(10, 47).mapToObj(i -> "w" + i).toList();
        Schema schema = Schema.of(
                        List.of(
                                new Column("n", Column.Kind.NUMBER, List.of(), 0.5),
                                new Column("c", Column.Kind.CATEGORY, List.of("", "a"), 0),
                                new Column("t", Column.Kind.TEXT, words, 0)),
                        true,
                        encoding)
                .withSource(
                        new Source(List.of("y", "n", "c", "t"), 4, 0, List.of(1, 2, 3), false, ",", 1, 0, List.of()));
        double[] weights = new double[40];
        weights[0] = 4;
        weights[39] = -0.25;
        LinearModel model = LinearModel.of(LinearModel.of(0, weights).info().withSchema(schema), 1, weights);
        var bytes = new ByteArrayOutputStream();
        ModelFiles.save(model, bytes);
        assertThat(VERSION_2.resolve("schema.json")).hasBinaryContent(bytes.toByteArray());

        LinearModel loaded = ModelFiles.load(new ByteArrayInputStream(bytes.toByteArray()), LinearModel.class);
        assertThat(loaded).isEqualTo(model);
        assertThat(loaded.info().schema())
                .extracting(Schema::columns, Schema::encoding, Schema::source)
                .containsExactly(schema.columns(), encoding, schema.source());
        assertThat(loaded.classify(Map.of("n", "-", "c", "A", "t", "W46 w46")).scores())
                .containsExactly(-2.5, 2.5);
        aCutOrMangledFileGivesOnlyTheDocumentedException("schema");
    }

    @Test
    void aShortFileNeverStandsForMuch() throws IOException {
        refused(Files.readString(Path.of("../cases/files/poly.json")), "damaged");
        var bytes = new ByteArrayOutputStream();
        ModelFiles.save(LinearModel.of(1, new double[40]), bytes);
        refused(bytes.toString(UTF_8).replace("\"features\": 40", "\"features\": 2000000000"), "too many");
    }

    @Test
    void aRefusedSaveLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("model.json"), "old");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        ModelFiles.save(P.kernel((a, b) -> a[0] * b[0]).fit(TWO).model(), file))
                .withMessageContaining("your own kernel");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("model.json");
    }

    @Test
    void foreignLyingAndNewerFilesAreRefused() throws IOException {
        String good = Files.readString(VERSION_1.resolve("linear.json"));
        refused(good.replace("\"version\": 1", "\"version\": 3"), "upgrade");
        refused(
                good.replace("\"features\": 2", "\"features\": 2147483647")
                        .replaceAll("\"featureNames\":.*", "\"featureNames\": [],"),
                "model.weights should have 2147483647 numbers, but has 2");
        refused(good.replace("\"linear\"", "\"java.lang.Runtime\""), "model.type");
        refused(good.replace("1.0E23", "1e999"), "Infinity");
        refused(good + good, "not a perceptron4j model");
        refused("{\"weights\": [1, 2]}", "not a perceptron4j model");
        refused("", "not a perceptron4j model");
        refused("{\"a\":" + "[".repeat(100_000), "not JSON");

        var serialized = new ByteArrayOutputStream();
        new ObjectOutputStream(serialized).writeObject(new double[2]);
        Path file = Files.write(folder.resolve("model.ser"), serialized.toByteArray());
        assertThatThrownBy(() -> ModelFiles.load(file)).isInstanceOf(ModelFileException.class);
    }

    @ParameterizedTest
    @MethodSource("newestModels")
    void aCutOrMangledFileGivesOnlyTheDocumentedException(String name) throws IOException {
        String good = Files.readString(VERSION_2.resolve(name + ".json"));
        for (int length = 0; length < good.length() - 1; length += 13) {
            refused(good.substring(0, length), "model.json");
        }
        Path file = folder.resolve("model.json");
        for (var value : Pattern.compile("-?\\d[\\d.E-]*|\"\\w+\"|\\[[^]{]*]")
                .matcher(good)
                .results()
                .toList()) {
            for (String lie : List.of("-1", "0", "2147483647", "null", "[]", "\"x\"")) {
                Files.writeString(file, good.substring(0, value.start()) + lie + good.substring(value.end()));
                Throwable thrown = catchThrowable(() -> ModelFiles.load(file));
                assertThat(thrown == null || thrown instanceof ModelFileException)
                        .as("%s for %s: %s", lie, value.group(), thrown)
                        .isTrue();
            }
        }
    }

    private void refused(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("model.json"), text);
        assertThatThrownBy(() -> ModelFiles.load(file))
                .isInstanceOf(ModelFileException.class)
                .hasMessageContaining(message);
    }
}
