package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.ops.DConvertMatrixStruct;
import org.junit.jupiter.api.Test;

class DatasetTest {
    private static final Dataset ABC = Dataset.of(
                    new double[][] {{1, 0}, {2, 5}, {3, 0}, {4, 6}}, new String[] {"c", "a", "B", "a"})
            .withFeatureNames(List.of("left", "right"));

    @Test
    void badDataNamesThePlace() {
        int[] two = {0, 1};
        refused(() -> Dataset.of(new double[][] {{1, 2}, {3, Double.NaN}}, two), "row 1, column 1 is NaN");
        refused(() -> Dataset.of(new double[][] {{1, 2}, {3}}, two), "Row 1 has 1 values, but row 0 has 2");
        refused(() -> Dataset.of(new double[0][], new int[0]), "empty");
        refused(() -> Dataset.of(new double[2][0], two), "at least one feature");
        refused(() -> Dataset.of(new double[3][1], two), "3 rows but 2 labels");
        var sparse = new DMatrixSparseCSC(2, 3);
        sparse.set(1, 2, Double.NEGATIVE_INFINITY);
        refused(() -> Dataset.of(sparse, two), "row 1, column 2 is -Infinity");
        refused(() -> AND.select(4), "Row 4 does not exist; use 0 to 3");
        refused(() -> AND.select(), "empty");
        refused(() -> AND.feature(0, 2), "Column 2");
        refused(() -> AND.withSampleWeights(1, 1, -1, 1), "row 2");
        refused(() -> Cases.MISTAKE.fit(AND.withSampleWeights(0, 0, 0, 0)), "Every row has a sample weight of 0");
        refused(() -> AND.withSampleWeights(1), "4 rows but 1 sample weights");
        refused(() -> AND.withFeatureNames(List.of("a")), "2 features but 1 names");
        refused(() -> AND.withClasses(Classes.of(0, 1)), "no label -1");
        refused(() -> ABC.selectClasses("d"), "no class 'd'");
        refused(() -> Classes.named(Map.of(0, "a", 1, "a")), "share a name");
    }

    @Test
    void nothingIsSharedWithTheCaller() {
        double[][] x = {{1, 2}, {3, 4}};
        int[] y = {0, 1};
        var dense = new DMatrixRMaj(x);
        DMatrixSparseCSC sparse = DConvertMatrixStruct.convert(dense, (DMatrixSparseCSC) null, 0);
        List<Dataset> all = List.of(Dataset.of(x, y), Dataset.of(dense, y), Dataset.of(sparse, y));
        x[0][1] = 9;
        y[0] = 9;
        dense.set(0, 1, 9);
        sparse.set(0, 1, 9);
        for (Dataset data : all) {
            data.features(0)[1] = 9;
            data.labels()[0] = 9;
            data.matrix().set(0, 1, 9);
            data.sparseMatrix().set(0, 1, 9);
            assertThat(data.features(0)).containsExactly(1, 2);
            assertThat(data.matrix().data).containsExactly(1, 2, 3, 4);
            assertThat(data.sparseMatrix().get(1, 0)).isEqualTo(3);
            assertThat(data.label(0)).isZero();
        }
        assertThat(all).extracting(Dataset::isSparse).containsExactly(false, false, true);
    }

    @Test
    void textLabels() {
        assertThat(ABC.labels()).containsExactly(2, 0, 1, 0);
        assertThat(ABC).hasToString("4 rows, 2 features, classes [a, B, c]");
        assertThat(Dataset.of(Cases.SQUARE, new String[] {"+1", "1.0e+00", "-1", "1"})
                        .labels())
                .containsExactly(1, 1, -1, 1);
        assertThat(AND.className(-1)).isEqualTo("-1");
    }

    @Test
    void selectionKeepsNamesLabelsAndWeights() {
        for (Dataset stored : List.of(ABC, ABC.toSparse())) {
            Dataset some = stored.withSampleWeights(1, 2, 3, 4).select(2, 0, 2).selectColumns(1, 0);
            assertThat(some.matrix().data).containsExactly(0, 3, 0, 1, 0, 3);
            assertThat(some.classes().names()).containsExactly("B", "c");
            assertThat(some.className(0)).isEqualTo("a");
            assertThat(some.featureNames()).containsExactly("right", "left");
            assertThat(some.sampleWeight(0)).isEqualTo(3);
            assertThat(some.target(1)).isEqualTo(1);
            assertThat(some.isSparse()).isEqualTo(stored.isSparse());
        }
        assertThat(ABC.withPositiveClass("a").selectClasses("a", "b").target(0)).isEqualTo(1);
        assertThat(AND.withLabels(1, 1, 1, 2).select(0).target(0)).isEqualTo(-1);
    }

    @Test
    void concatJoinsRows() {
        Dataset joined = Dataset.concat(
                List.of(AND.select(3).withSampleWeights(5), AND.toSparse().withLabels(0, 0, 0, 1)));
        assertThat(joined.matrix().data).containsExactly(1, 1, 0, 0, 0, 1, 1, 0, 1, 1);
        assertThat(joined.labels()).containsExactly(1, 0, 0, 0, 1);
        assertThat(joined.sampleWeight(0) + joined.sampleWeight(1)).isEqualTo(6);
        assertThat(Dataset.concat(List.of(ABC, ABC)).features(5)).containsExactly(2, 5);
        refused(() -> Dataset.concat(List.of(ABC, AND)), "Label 1 is 'B' in one part and '1' in another");
    }

    @Property(tries = 100, seed = "6")
    void splitsAreSeededPartitions(
            @ForAll @IntRange(min = 10, max = 200) int size,
            @ForAll @IntRange(min = 1, max = 9) int tenths,
            @ForAll boolean stratified,
            @ForAll long seed) {
        double[][] ids =
                IntStream.range(0, size).mapToObj(i -> new double[] {i}).toArray(double[][]::new);
        Dataset data = Dataset.of(
                ids,
                IntStream.range(0, size).map(i -> i * i * 3 / (size * size)).toArray());
        double fraction = tenths / 10.0;
        LongFunction<Dataset.Split> split =
                s -> stratified ? data.stratifiedSplit(fraction, s) : data.split(fraction, s);
        Dataset test = split.apply(seed).test();
        // Each of the three classes keeps a training row.
        assertThat(test.size()).isEqualTo(Math.min(Math.round(size * fraction), stratified ? size - 3 : size));
        double[] both = Dataset.concat(List.of(split.apply(seed).train(), test)).matrix().data;
        assertThat(both).containsExactlyInAnyOrder(data.matrix().data).isNotEqualTo(data.matrix().data);
        for (int label = 0; stratified && label < 3; label++) {
            assertThat(count(test, label)).isCloseTo(count(data, label) * test.size() / size, within(0.999));
            assertThat(count(test, label)).isLessThan(count(data, label));
        }
    }

    private static double count(Dataset data, int label) {
        return IntStream.of(data.labels()).filter(other -> other == label).count();
    }

    @Test
    void splitsNeedTwoParts() {
        refused(() -> AND.split(40, 1), "between 0 and 1");
        refused(() -> AND.split(0.01, 1), "leaves a part empty");
        refused(() -> AND.split(0.99, 1), "leaves a part empty");
    }

    @Test
    void modelsRefuseOtherColumns() {
        LinearModel model = Cases.MISTAKE.fit(ABC.selectClasses("a", "c")).model();
        refused(() -> model.predict(1, 2, 3), "takes 2 features, but was given 3");
        refused(() -> model.predict(1, Double.NaN), "Feature 1 is NaN");
        assertThat(model.scores(ABC.selectColumns(1, 0))).isEqualTo(model.scores(ABC));
        refused(() -> model.predict(ABC.withFeatureNames(List.of("left", "up"))), "Column 1 is 'up' here");
    }
}
