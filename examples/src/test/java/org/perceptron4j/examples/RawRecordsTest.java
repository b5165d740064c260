package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.DatasetBuilder;
import org.perceptron4j.core.FeatureValue;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.OnlinePerceptron;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Prediction;
import org.perceptron4j.core.Predictions;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;

/** Schemas meet splits, folds, online learners and model files. */
class RawRecordsTest {
    private static final Perceptron P = Perceptron.classic().withEpochs(5);
    private static final DatasetReader READER = Datasets.reader();
    private static final DatasetReader MIXED =
            READER.withOneHot("colour").withText("note").withMissingFilledByMean();

    @TempDir
    Path folder;

    private static Dataset read(DatasetReader reader, String text) throws IOException {
        return reader.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static Classifier reloaded(Classifier model) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ModelFiles.save(model, bytes);
        return ModelFiles.load(new ByteArrayInputStream(bytes.toByteArray()));
    }

    private List<Prediction> classify(DatasetReader reader, String text, Classifier model) throws IOException {
        return reader.classify(Files.writeString(folder.resolve("rows.csv"), text), model);
    }

    private static List<String> randomRows(Random random, int count, int classes) {
        return IntStream.range(0, count)
                .mapToObj(row -> String.join(
                        ",",
                        row > 0 && random.nextInt(4) == 0 ? "?" : Double.toString(random.nextInt(80) / 8.0),
                        "c" + random.nextInt(1 + row / 4),
                        "w" + random.nextInt(3) + " w" + random.nextInt(2 * row + 1),
                        "k" + row % classes))
                .toList();
    }

    private static String table(List<String> rows) {
        return "size,colour,note,label\n" + String.join("\n", rows);
    }

    static List<Learner<?>> learners() {
        return List.of(
                P.multiclass(),
                P.oneVsRest().averaged().scaled(Scaling.standard()),
                P.multiclass().voted(),
                P.kernel(Kernel.rbf(0.3)).multiclass().pocket(),
                P.multiclass().calibrated(3, 1).scaled(Scaling.maxAbs()),
                P.multiclass().scaled(Scaling.minMax()).calibrated());
    }

    /** The reference is a model that has never been near the other rows, as they are not in its file. */
    @ParameterizedTest
    @MethodSource("learners")
    void everyWayToTheTrainingRowsAndToAPredictionAgrees(Learner<?> learner) throws IOException {
        for (int seed = 0; seed < 6; seed++) {
            List<String> rows = randomRows(new Random(seed), 40, 2 + seed % 2);
            DatasetReader reader = MIXED.withUnknownCategoriesIgnored();
            Dataset all = read(reader, table(rows));
            Classifier alone =
                    learner.fit(read(reader, table(rows.subList(0, 24)))).model();
            List<Prediction> expected = classify(READER, table(rows), alone);
            Classifier ofSplit = learner.fit(all.splitAt(24).train()).model();
            Classifier ofSelection =
                    learner.fit(all.select(IntStream.range(0, 24).toArray())).model();
            assertThat(ofSplit.info().schema().columns())
                    .isEqualTo(alone.info().schema().columns());
            assertThat(ofSelection.dimension()).isEqualTo(all.dimension());

            for (Classifier model : List.of(alone, ofSplit, ofSelection, reloaded(ofSplit), reloaded(ofSelection))) {
                Predictions ofDataset = model.predictions(all);
                Predictions ofMatched = model.predictions(read(READER.matching(model), table(rows)));
                Predictions ofTestPart = model.predictions(all.splitAt(24).test());
                for (int row = 0; row < rows.size(); row++) {
                    String[] cells = rows.get(row).split(",");
                    Prediction single =
                            model.classify(Map.of("NOTE", cells[2], "colour", cells[1], "size", cells[0], "id", row));
                    assertThat(List.of(
                                    single.scores(),
                                    ofDataset.scores(row),
                                    ofMatched.scores(row),
                                    row < 24 ? single.scores() : ofTestPart.scores(row - 24)))
                            .containsOnly(expected.get(row).scores());
                    assertThat(single.notes()).hasSameSizeAs(expected.get(row).notes());
                    assertThat(ofDataset.get(row).line())
                            .isEqualTo(row + 2)
                            .isEqualTo(expected.get(row).line());
                }
            }
        }
    }

    @Test
    void meansComeFromTheTrainingRows() throws IOException {
        Dataset data = read(READER.withMissingFilledByMean(), "x,label\n1,a\n?,a\n3,b\n1000,b");
        assertThat(data.feature(1, 0)).isCloseTo(334.67, within(0.01));
        assertThat(data.split(new int[] {1, 2}, new int[] {0, 3}).train().feature(0, 0))
                .isEqualTo(3);
        assertThat(data.split(new int[] {0, 2}, new int[] {1}).test().feature(0, 0))
                .isEqualTo(2);
        assertThat(P.fit(data.select(1, 2)).data().feature(0, 0)).isEqualTo(3);
        assertThat(P.fit(data.withSampleWeights(0, 1, 1, 0)).data().feature(1, 0))
                .isEqualTo(3);
        assertThat(P.fit(data.selectColumns(0).withFeatureNames(List.of("z")).select(1, 2))
                        .data()
                        .feature(0, 0))
                .isEqualTo(3);

        var seen = new TreeSet<Double>();
        Learner<LinearModel> spy = (train, listener) -> {
            synchronized (seen) {
                seen.add(train.feature(0, 0));
            }
            return P.fit(train);
        };
        CrossValidation.given(0, 1, 1, 0).evaluate(spy, data);
        assertThat(seen).containsExactly(1.0, 3.0);
    }

    @Test
    void whatAModelDoesNotKnowIsAnErrorOrANote() throws IOException {
        String text = "size,colour,label\n1,red,a\n3,blue,b\n2,red,a";
        Classifier strict = P.fit(read(READER.withOneHotText(), text)).model();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> strict.classify(Map.of("size", 1, "colour", "green")))
                .withMessageContainingAll("'colour'", "'green'", "withUnknownCategoriesIgnored");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> strict.classify(Map.of("size", 1)))
                .withMessageContainingAll("'colour'", "withMissingColumnsIgnored");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> strict.classify(Map.of("size", Double.NaN, "colour", "red")))
                .withMessageContainingAll("'size'", "withMissingFilled");
        assertThatThrownBy(() -> classify(READER.withMissingDropped(), "size,colour\n1,red\n,red", strict))
                .hasMessageContainingAll("line 3", "'size'");
        assertThatThrownBy(() -> classify(
                        READER,
                        "size,colour\n1,red\n1e308,red\n",
                        P.scaled(Scaling.polynomial(2))
                                .fit(read(READER.withOneHotText(), text))
                                .model()))
                .hasMessageContaining("line 3");

        DatasetReader lenient = READER.withUnknownCategoriesIgnored()
                .withMissingColumnsIgnored()
                .withMissingFilled(7);
        assertThat(classify(lenient, "colour,size\ngreen,?", strict).get(0)).satisfies(one -> {
            assertThat(one.scores()).isEqualTo(strict.scores(7, 0, 0));
            assertThat(one.notes()).singleElement().asString().contains("'green'");
        });
        Prediction partial =
                reloaded(P.fit(read(lenient.withOneHotText(), text)).model()).classify(Map.of("colour", "RED"));
        assertThat(partial.scores()).isEqualTo(strict.scores(0, 0, 1));
        assertThat(partial.notes()).singleElement().asString().contains("'size'");

        Dataset respelled = read(READER.withOneHotText(), text.replace("red", "rot"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> strict.predict(respelled))
                .withMessageContaining("'rot'");
    }

    @Test
    void columnsMatchByNameOrAsInTheTrainingFile() throws IOException {
        Dataset train = read(READER, "label,r,R\n1,5,0\n0,0,5\n1,4,1\n0,1,4");
        Classifier model = reloaded(P.fit(train).model());
        for (String same : List.of("R,label,r\n0,1,5\n5,0,0", "1,5,0\n0,0,5")) {
            assertThat(Evaluation.of(model, read(READER.matching(model), same)).accuracy())
                    .isOne();
        }
        for (String unlabelled : List.of("R,note,r\n0,x,5\n5,y,0", "5,0\n0,5", "1,5,0\n0,0,5")) {
            assertThat(classify(READER, unlabelled, model))
                    .extracting(Prediction::className)
                    .containsExactly("1", "0");
        }
        assertThatThrownBy(() -> classify(READER, "17,5,0\n18,0,5", model)).hasMessageContaining("withLabelColumn(0)");
        assertThatThrownBy(() -> classify(READER, "r,x\n1,2", model)).hasMessageContaining("'R' is missing");

        OnlinePerceptron online = P.online(2, train.classes());
        READER.feed(new ByteArrayInputStream("a,b,label\n5,0,1\n0,5,0".getBytes(UTF_8)), online);
        assertThat(online.learn(read(READER, "b,a,label\n0,5,1\n5,0,0"))).isZero();
        READER.feed(new ByteArrayInputStream("b,a,label\n0,5,1\n5,0,0".getBytes(UTF_8)), online);
        assertThat(online.updates()).isEqualTo(2);
    }

    @Test
    void classesMatchInOneWayEverywhere() throws IOException {
        Dataset three = Dataset.of(new double[][] {{-1}, {-2}, {1}, {2}, {-1}, {-3}}, new int[] {0, 0, 1, 1, -1, -1});
        LinearModel model = P.fit(three.selectClasses("0", "1")).model();
        assertThat(Evaluation.of(model, three.selectClasses("1", "-1")).errors())
                .isEqualTo(2);
        assertThat(model.predictions(three.select(4, 5)).errorRate()).isOne();
        assertThat(Evaluation.of(model, read(READER.withClasses("1", "-1"), "-1,0\n1,1\n-3,-1"))
                        .errors())
                .isOne();

        Dataset signs = LogicGate.AND.dataset();
        Dataset bits = signs.withLabels(0, 0, 0, 1);
        OnlinePerceptron online = P.online(2);
        online.learn(bits);
        assertThat(online.model()).isEqualTo(P.withEpochs(1).fit(signs).model());
        assertThat(read(READER.matching(signs), "0,0,0\n1,1,1").labels()).containsExactly(-1, 1);
        LinearModel separator = LinearModel.of(-4, 3, 2);
        assertThat(Separability.of(bits.withPositiveClass(0)).onePassBound(separator))
                .isEqualTo(Separability.of(signs).onePassBound(separator));
        assertThat(P.fit(Datasets.iris().selectClasses("setosa", "versicolor").select(0, 1))
                        .model()
                        .classes()
                        .size())
                .isEqualTo(2);
    }

    @Test
    void namedFeatures() throws IOException {
        Dataset named = Dataset.builder()
                .add(Map.of("free", 2, "win", true, "to", List.of("a", "b")), "spam")
                .add(Map.of("lunch", 1, "to", "a"), "ham")
                .build();
        assertThat(named.featureNames()).containsExactly("free", "lunch", "to=a", "to=b", "win");
        assertThat(named.features(0)).containsExactly(2, 0, 1, 1, 1);
        Classifier model = reloaded(P.fit(named).model());
        assertThat(model.topFeatures("spam", 2))
                .containsExactly(new FeatureValue("free", 2), new FeatureValue("to=b", 1));
        assertThat(model.topFeatures("ham", 5)).containsExactly(new FeatureValue("lunch", 1));
        assertThat(model.shares(Map.of("free", 3, "lunch", 1, "new", 9)))
                .containsExactly(new FeatureValue("free", 6), new FeatureValue("lunch", -1));
        assertThat(Dataset.concat(List.of(
                                named,
                                Dataset.builder()
                                        .add(Map.of("hi", 1), "ham")
                                        .add(Map.of(), "spam")
                                        .build()))
                        .featureNames())
                .contains("hi", "win");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dataset.builder().add(Map.of("x", Double.NaN), 1))
                .withMessageContaining("'x'");
        assertThatThrownBy(() -> P.voted().fit(named).model().topFeatures("ham", 1))
                .isInstanceOf(UnsupportedOperationException.class);
    }

    /** Whole numbers make each sum exact, so the order of the features cannot matter. */
    @Property(tries = 30, seed = "3")
    void anOnlineLearnerTakesUpNewNames(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        Classes classes = Classes.parse(List.of("a", "b", "c"));
        var steady = P.multiclass().averaged().online(classes);
        var resumed = P.multiclass().averaged().online(classes);
        var history = new History();
        resumed.addListener(history);
        DatasetBuilder all = Dataset.builder();
        for (int row = 0; row < 60; row++) {
            Map<String, ?> record =
                    Map.of("word", "w" + random.nextInt(row + 1), "n" + random.nextInt(9), 1 + random.nextInt(3));
            String name = classes.name(row < 3 ? row : random.nextInt(3));
            all.add(record, name);
            assertThat(resumed.classify(record).scores())
                    .isEqualTo(steady.model().classify(record).scores());
            steady.learn(record, name);
            if (random.nextBoolean()) {
                resumed.learn(record, name);
            } else {
                resumed.learn(Dataset.builder().add(record, name).build());
            }
            if (row > 20 && random.nextInt(9) == 0) {
                resumed = P.multiclass().averaged().online((MulticlassModel) reloaded(resumed.model()));
            }
        }
        assertThat(resumed.model()).isEqualTo(steady.model());
        Classifier fitted =
                P.withEpochs(1).multiclass().averaged().fit(all.build()).model();
        assertThat(steady.model().topFeatures("b", 999))
                .containsExactlyInAnyOrderElementsOf(fitted.topFeatures("b", 999));
        assertThat(history.updates())
                .isNotEmpty()
                .allSatisfy(update -> assertThat(update.after().info().featureNames())
                        .hasSize(update.after().dimension()));
    }

    @Test
    void anOnlineLearnerTakesUpTheWordsOfItsOwnRows() throws IOException {
        Dataset texts = read(READER.withText("text"), "label,text\nspam,win\nham,lunch\nham,secret");
        OnlinePerceptron online = P.online(texts.classes());
        online.learn(texts.select(0, 1));
        assertThat(online.classify(Map.of("text", "WIN")).className()).isEqualTo("spam");
        READER.feed(new ByteArrayInputStream("text,label\nzebra,spam\nyak,ham".getBytes(UTF_8)), online);
        assertThat(online.model().info().featureNames()).containsExactly("lunch", "win", "yak", "zebra");

        Dataset gaps = read(READER.withMissingFilledByMean(), "x,label\n1,a\n?,b\n3,a\n1000,b")
                .select(1, 2);
        OnlinePerceptron filling = P.online(1, gaps.classes());
        filling.learn(gaps);
        assertThat(filling.model()).isEqualTo(P.withEpochs(1).fit(gaps).model());
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> P.fit(read(READER.withText(1).withNgrams(2), "label,text\nspam,not good\nham,good not"))
                                .model()
                                .predict(texts))
                .withMessageContaining("matching(model)");
    }

    @Test
    void noRowOfALaterFileIsLostOrShifted() throws IOException {
        Classifier words = P.fit(read(READER.withText(1).withLabelColumn(0).withHeader(false), "spam,win free\nham,ok"))
                .model();
        assertThat(classify(READER, "spam,Win now\nham,at noon\nham,see you", words))
                .hasSize(3);
        assertThat(classify(READER, "win free\nok\n\"\"\n\nok", words))
                .extracting(Prediction::line)
                .containsExactly(1L, 2L, 3L, 5L);

        Dataset labelFirst = read(READER.withMissingFilledByMean(), "label,a,b\n0,1,5\n1,5,1\n0,2,6\n1,6,2");
        Classifier model = P.fit(labelFirst.selectColumns(0, 1).withFeatureNames(List.of("p", "q")))
                .model();
        assertThat(classify(READER, "0,1,1\n1,5,0", model))
                .extracting(Prediction::scores)
                .containsExactly(model.scores(1, 1), model.scores(5, 0));
        assertThat(classify(READER, "p,q\n1,5\n,\n5,1", model)).hasSize(3);
        assertThat(classify(READER, "id,p,q\n#1,1,5\n#2,5,1\n4,2,2\n,,", model)).hasSize(3);

        Classifier unnamed = P.fit(read(READER, "1,5,0\n5,1,1")).model();
        for (String text : List.of("x2,x1\n1,5", "id,u,v\n1,5,1")) {
            assertThat(classify(READER, text, unnamed).get(0).scores()).isEqualTo(unnamed.scores(5, 1));
        }
        Dataset commas = read(READER, "a;y\n1,5;p\n2.300,5;q");
        assertThat(read(READER.matching(commas), "a;y\n1.200;p").feature(0, 0)).isEqualTo(1200);
    }

    @Test
    void predictionsAsCsvStayText() throws IOException {
        Classifier model = P.fit(read(READER, "x,kind\n1,=up\n-1,down")).model();
        Path rows = Files.writeString(folder.resolve("in.csv"), "x,id,note\n2,007,\"=1+1, b\"\n\n-3,008,@c\n");
        var out = new StringWriter();
        READER.predictionCsv(model).withColumns("note", "id").write(rows, out);
        assertThat(out.toString().lines())
                .containsExactly(
                        "note,id,kind,line,score of =up,score of down,notes",
                        "\"'=1+1, b\",007,'=up,2,1.0,-1.0,",
                        "'@c,008,down,4,-4.0,4.0,");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> READER.predictionCsv(model).write(rows, rows));
    }

    @Test
    void aReleasedModelKeepsItsCategories() throws IOException {
        Classifier model =
                ModelFiles.load(Inputs.ROOT.resolve("perceptron-io/src/test/resources/version-1/one-hot.json"));
        assertThat(model.info().featureNames()).containsExactly("size", "colour=blue", "colour=red");
        assertThat(read(READER.withOneHot("colour").matching(model), "colour,size,label\nRED,2,a")
                        .features(0))
                .containsExactly(2, 0, 1);
        assertThat(read(READER.matching(model), "colour=red,size,colour=blue,label\n1,2,0,a")
                        .features(0))
                .containsExactly(2, 0, 1);
        assertThat(model.classify(Map.of("size", 2, "colour", "red")).scores()).isEqualTo(model.scores(2, 0, 1));
    }
}
