package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.Splits;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.SparseRows;

/**
 * Rows of finite features, each with a label. Immutable: the factories copy what they are given. Rows and columns
 * count from 0.
 */
public final class Dataset {
    /**
     * The two parts of a dataset.
     *
     * @param train the rows to learn from
     * @param test the rows held out
     */
    public record Split(Dataset train, Dataset test) {}

    /** Receives one value of a row. */
    @FunctionalInterface
    public interface FeatureConsumer {
        /** Called with a column and its value. */
        void accept(int column, double value);
    }

    private final Features features;
    private final Rows rows;
    private final Labels labels;

    Dataset(Features features, Labels labels) {
        this.features = features;
        this.rows = features.rows();
        this.labels = labels;
        requireFilled(rows.size(), rows.dimension());
        if (rows.size() != labels.size()) {
            throw Checks.refusal("There are %d rows but %d labels; give one label per row", rows.size(), labels.size());
        }
    }

    private static void requireFilled(int size, int dimension) {
        require(size > 0, "The dataset is empty; give at least one row");
        require(dimension > 0, "The rows are empty; give at least one feature");
    }

    private static Dataset of(Rows rows, int[] labels) {
        require(labels.length > 0, "There are %d rows but 0 labels; give one label per row", rows.size());
        return new Dataset(Features.of(rows, List.of()), Labels.of(labels));
    }

    static Dataset unlabelled(Rows rows, Schema schema) {
        return new Dataset(new Features(rows, schema, null, false), Labels.any(rows.size()));
    }

    /** Starts a dataset whose rows give their features by name. */
    public static DatasetBuilder builder() {
        return new DatasetBuilder();
    }

    /** A dataset with a row of features per sample. Labels are any whole numbers, such as -1 and 1, or 0 and 1. */
    public static Dataset of(double[][] features, int[] labels) {
        requireFilled(features.length, 1);
        return of(DenseRows.copyOf(features), labels);
    }

    /** A dataset whose labels are text, coded as {@link Classes#parse} describes. */
    public static Dataset of(double[][] features, String[] labels) {
        requireFilled(features.length, 1);
        return new Dataset(Features.of(DenseRows.copyOf(features), List.of()), Labels.parse(List.of(labels)));
    }

    /** A dataset from an EJML matrix with a row per sample. */
    public static Dataset of(DMatrixRMaj features, int[] labels) {
        requireFilled(features.numRows, features.numCols);
        int cells = Checks.cells(features.numRows, features.numCols);
        require(
                features.data.length >= cells,
                "The matrix needs %d values, but its array has %d",
                cells,
                features.data.length);
        return of(
                new DenseRows(
                        DMatrixRMaj.wrap(features.numRows, features.numCols, Arrays.copyOf(features.data, cells))),
                labels);
    }

    /** A sparse dataset from an EJML matrix with a row per sample. It stays sparse. */
    public static Dataset of(DMatrixSparseCSC features, int[] labels) {
        requireFilled(features.numRows, features.numCols);
        return of(SparseRows.copyOf(features), labels);
    }

    /**
     * A sparse dataset in the layout of SciPy's CSR matrices: row i has the values from {@code rowStarts[i]} up to
     * {@code rowStarts[i + 1]}. Its columns may come in any order, and the values of repeated ones are added.
     */
    public static Dataset ofSparseRows(int dimension, int[] rowStarts, int[] columns, double[] values, int[] labels) {
        requireFilled(rowStarts.length - 1, dimension);
        return of(SparseRows.copyOf(dimension, rowStarts, rowStarts.length - 1, columns, values), labels);
    }

    /** The rows of several datasets, one after another. They need the same columns, and one name for each label. Their categories and words may differ. */
    public static Dataset concat(List<Dataset> parts) {
        requireFilled(parts.size(), 1);
        return new Dataset(
                Features.concat(parts.stream().map(part -> part.features).toList()),
                Labels.concat(parts.stream().map(part -> part.labels).toList()));
    }

    /** The number of rows. */
    public int size() {
        return rows.size();
    }

    /** The number of features in a row. */
    public int dimension() {
        return rows.dimension();
    }

    /** Whether only the non-zero features are stored. */
    public boolean isSparse() {
        return rows instanceof SparseRows;
    }

    /** A copy of a row's features. */
    public double[] features(int row) {
        return rows.copy(checked(row), new double[dimension()]);
    }

    /** One feature of a row. */
    public double feature(int row, int column) {
        return rows.get(checked(row), Checks.index("Column", column, dimension()));
    }

    /** Passes on a row's non-zero features, left to right, without copying the row. */
    public void forEachNonZero(int row, FeatureConsumer consumer) {
        rows.forEachNonZero(checked(row), consumer::accept);
    }

    /** A copy of the features, with a row per sample. */
    public DMatrixRMaj matrix() {
        return rows.toDense().matrix().copy();
    }

    /** A sparse copy of the features, with a row per sample. */
    public DMatrixSparseCSC sparseMatrix() {
        return rows.toSparse().matrix();
    }

    /** The label of a row. */
    public int label(int row) {
        return labels.values()[checked(row)];
    }

    /** A copy of all labels. */
    public int[] labels() {
        return labels.values().clone();
    }

    /** The y of the rule: +1 for a row of the positive class, otherwise -1. Needs two classes. */
    public int target(int row) {
        return targets()[checked(row)];
    }

    /** The classes that occur. If only one does, those of the dataset that these rows came from. */
    public Classes classes() {
        return labels.classes();
    }

    /** The name of the class with this label. */
    public String className(int label) {
        return labels.known().name(label);
    }

    /** The names of the columns, or an empty list if they have none. */
    public List<String> featureNames() {
        return schema().featureNames();
    }

    /** How raw records became these features, and how their file was read. */
    public Schema schema() {
        return features.schema();
    }

    /** The line of its file at which a row starts, counting from 1; 0 if it came from no file. */
    public long line(int row) {
        return labels.line(checked(row));
    }

    /** The name of a column; x1, x2, ... if they have none. */
    public String featureName(int column) {
        return schema().featureName(Checks.index("Column", column, dimension()));
    }

    /** The factor on the step of this row's updates; 1 unless set. */
    public double sampleWeight(int row) {
        return labels.weight(checked(row));
    }

    /** The same rows with a name for each column. An empty list removes the names. Categories and words become plain columns of numbers. */
    public Dataset withFeatureNames(List<String> names) {
        return with(features.named(names));
    }

    /**
     * The rows as a model with this schema takes them: in its order of columns, with its categories, words and fills.
     *
     * @throws IllegalArgumentException if the columns are others
     */
    public Dataset withSchema(Schema expected) {
        return with(features.as(expected));
    }

    /** The same rows with other labels, each named by its number. */
    public Dataset withLabels(int... newLabels) {
        return with(labels.withValuesOf(Labels.of(newLabels)));
    }

    /** The same rows with these classes, which must cover every label. */
    public Dataset withClasses(Classes classes) {
        IntStream.of(Classes.of(labels.values()).labels()).forEach(classes::indexOf);
        return with(labels.withKnown(classes));
    }

    /** The same rows with this class as the positive one. By default the larger label is. */
    public Dataset withPositiveClass(int label) {
        return with(labels.withPositive(label));
    }

    /** The same rows with the class of this name as the positive one. */
    public Dataset withPositiveClass(String name) {
        return withPositiveClass(labels.known().label(name));
    }

    /**
     * The same rows with a factor on the step of each. Training passes over a row with a weight of 0. The weights
     * follow their rows into splits.
     */
    public Dataset withSampleWeights(double... weights) {
        require(
                weights.length == size(),
                "There are %d rows but %d sample weights; give one per row",
                size(),
                weights.length);
        double[] copy = Checks.finiteCopy("Sample weight", weights);
        for (int row = 0; row < copy.length; row++) {
            if (copy[row] < 0) {
                throw Checks.refusal("The weight of row %d is %s; make it 0 or more", row, copy[row]);
            }
        }
        return new Dataset(features.borrowed(), labels.withWeights(copy));
    }

    /** The rows that training takes: those with a sample weight above 0. */
    public Dataset withoutZeroWeights() {
        int[] counted = hasSampleWeights() ? countedRows() : null;
        return counted == null || counted.length == size() ? this : select(counted);
    }

    int[] countedRows() {
        int[] counted = IntStream.range(0, size()).toArray();
        if (hasSampleWeights()) {
            counted =
                    IntStream.of(counted).filter(row -> labels.weight(row) > 0).toArray();
        }
        require(counted.length > 0, "Every row has a sample weight of 0; give some a weight above 0");
        return counted;
    }

    /** These rows, in this order. A row may be named more than once. They keep their features; a fit on them learns its fills, categories and words from them alone. */
    public Dataset select(int... chosen) {
        int[] valid = IntStream.of(chosen).map(this::checked).toArray();
        return new Dataset(features.select(valid), labels.select(valid));
    }

    /** The rows of the classes with these names. */
    public Dataset selectClasses(String... names) {
        Set<Integer> kept = Stream.of(names).map(labels.known()::label).collect(Collectors.toSet());
        return select(IntStream.range(0, size())
                .filter(row -> kept.contains(label(row)))
                .toArray());
    }

    /** These features, in this order. Categories and words become plain columns of numbers, which no split learns anew. */
    public Dataset selectColumns(int... columns) {
        IntStream.of(columns).forEach(column -> Checks.index("Column", column, dimension()));
        return with(features.selectColumns(columns));
    }

    /**
     * These rows to train on and those to test on. Fills, categories and words are learned from the training rows alone,
     * and both parts get those features. A category that only the test rows have counts as zeros.
     */
    public Split split(int[] trainRows, int[] testRows) {
        Dataset train = select(trainRows);
        Dataset test = select(testRows);
        if (!schema().dependsOnRows()) {
            return new Split(train, test);
        }
        Schema learned = train.features.learn(train.countedRows(), false);
        return new Split(train.with(train.features.under(learned).own()), test.with(test.features.under(learned)));
    }

    /** The first so many rows to train on, and the rest to test on. */
    public Split splitAt(int trainingRows) {
        require(
                trainingRows > 0 && trainingRows < size(),
                "Training on %d of %d rows leaves a part empty; give 1 to %d",
                trainingRows,
                size(),
                size() - 1);
        return split(
                IntStream.range(0, trainingRows).toArray(),
                IntStream.range(trainingRows, size()).toArray());
    }

    /** Shuffles the rows and holds out this fraction of them, rounded to the nearest row. */
    public Split split(double testFraction, long seed) {
        int[][] parts = Splits.of(size(), 1, row -> 0, testFraction, seed);
        return split(parts[0], parts[1]);
    }

    /** Like {@link #split}, with each class in both parts in the proportion that it has in the whole. Every class keeps a training row. */
    public Split stratifiedSplit(double testFraction, long seed) {
        int[][] parts = Splits.of(size(), classes().size(), row -> classes().indexOf(label(row)), testFraction, seed);
        // Rows left over from the quotas gather at the end, sorted by class, unless shuffled again.
        new SeededRandom(seed, "stratified").shuffle(parts[0]);
        return split(parts[0], parts[1]);
    }

    /** The same dataset, storing only its non-zero features. */
    public Dataset toSparse() {
        return with(features.withRows(rows.toSparse()));
    }

    /** The same dataset, storing every feature. */
    public Dataset toDense() {
        return with(features.withRows(rows.toDense()));
    }

    boolean hasSampleWeights() {
        return labels.weights() != null;
    }

    Classes knownClasses() {
        return labels.known();
    }

    Rows rows() {
        return rows;
    }

    /** The live array, for reading only. */
    byte[] targets() {
        return labels.targets();
    }

    Dataset withRows(Rows newRows, Schema schema) {
        return with(new Features(newRows, schema, null, false));
    }

    Dataset withOwnMeans() {
        return features.isOwn() ? this : with(features.withMeansOf(countedRows()));
    }

    Dataset placed(Schema target, int[] places) {
        return with(features.placed(target, places, false));
    }

    /** With a schema from these rows alone. It keeps the width, so that weights stay in line with the features. */
    Dataset forTraining() {
        return features.isOwn() || !schema().dependsOnRows()
                ? this
                : with(features.under(features.learn(countedRows(), true)).own());
    }

    Dataset withoutIdleClasses() {
        return hasSampleWeights() ? with(labels.withoutIdleClasses(countedRows())) : this;
    }

    @SuppressWarnings("ReferenceEquality") // Spares a copy.
    private Dataset with(Features others) {
        return others == features ? this : new Dataset(others, labels);
    }

    private Dataset with(Labels newLabels) {
        return new Dataset(features, newLabels);
    }

    private int checked(int row) {
        return Checks.index("Row", row, size());
    }

    @Override
    public String toString() {
        return Text.count(size(), isSparse() ? "sparse row" : "row") + ", " + Text.count(dimension(), "feature")
                + ", classes " + classes();
    }
}
