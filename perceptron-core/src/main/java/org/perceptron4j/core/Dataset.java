package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.HashMap;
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
import org.perceptron4j.core.internal.rows.RowsBuilder;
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

    private static final Labels ANY_LABEL = new Labels(new int[] {1}, Classes.SIGNS, null);

    private final Rows rows;
    private final Labels labels;
    private final List<String> featureNames;

    private Dataset(Rows rows, Labels labels, List<String> featureNames) {
        requireFilled(rows.size(), rows.dimension());
        require(
                rows.size() == labels.size(),
                "There are %d rows but %d labels; give one label per row",
                rows.size(),
                labels.size());
        this.rows = rows;
        this.labels = labels;
        this.featureNames = featureNames;
    }

    private static void requireFilled(int size, int dimension) {
        require(size > 0, "The dataset is empty; give at least one row");
        require(dimension > 0, "The rows are empty; give at least one feature");
    }

    private static Dataset of(Rows rows, int[] labels) {
        require(labels.length > 0, "There are %d rows but 0 labels; give one label per row", rows.size());
        return new Dataset(rows, new Labels(labels.clone(), Classes.of(labels), null), List.of());
    }

    static Dataset ofOneRow(Rows row) {
        return new Dataset(row, ANY_LABEL, List.of());
    }

    /** A dataset with a row of features per sample. Labels are any whole numbers, such as -1 and 1, or 0 and 1. */
    public static Dataset of(double[][] features, int[] labels) {
        requireFilled(features.length, 1);
        return of(DenseRows.copyOf(features), labels);
    }

    /** A dataset whose labels are text, coded as {@link Classes#parse} describes. */
    public static Dataset of(double[][] features, String[] labels) {
        requireFilled(features.length, 1);
        Classes classes = Classes.parse(List.of(labels));
        var codes = new HashMap<String, Integer>();
        int[] coded = Stream.of(labels)
                .mapToInt(name -> codes.computeIfAbsent(name, classes::label))
                .toArray();
        return of(features, coded).withClasses(classes);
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

    /** The rows of several datasets, one after another. They need the same columns, and one name for each label. */
    public static Dataset concat(List<Dataset> parts) {
        requireFilled(parts.size(), 1);
        Dataset first = parts.get(0);
        for (Dataset part : parts) {
            part.requireColumns(first.dimension(), first.featureNames);
        }
        int size = Checks.cells(parts.stream().mapToLong(Dataset::size).sum(), 1);
        List<Rows> all = parts.stream().map(Dataset::rows).toList();
        Rows joined =
                parts.stream().anyMatch(Dataset::isSparse) ? SparseRows.concat(all, size) : DenseRows.concat(all, size);
        return new Dataset(
                joined, Labels.concat(parts.stream().map(part -> part.labels).toList()), first.featureNames);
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
        return featureNames;
    }

    /** The name of a column; x1, x2, ... if they have none. */
    public String featureName(int column) {
        Checks.index("Column", column, dimension());
        return featureNames.isEmpty() ? "x" + (column + 1) : featureNames.get(column);
    }

    /** The factor on the step of this row's updates; 1 unless set. */
    public double sampleWeight(int row) {
        return labels.weight(checked(row));
    }

    /** The same rows with a name for each column. An empty list removes the names. */
    public Dataset withFeatureNames(List<String> names) {
        return new Dataset(rows, labels, ModelInfo.checkedNames(names, dimension()));
    }

    /** The same rows with other labels, each named by its number. */
    public Dataset withLabels(int... newLabels) {
        Dataset plain = of(rows, newLabels);
        return with(plain.labels.withWeights(labels.weights()));
    }

    /** The same rows with these classes, which must cover every label. */
    public Dataset withClasses(Classes classes) {
        IntStream.of(Classes.of(labels.values()).labels()).forEach(classes::indexOf);
        return with(new Labels(labels.values(), classes, labels.weights()));
    }

    /** The same rows with this class as the positive one. By default the larger label is. */
    public Dataset withPositiveClass(int label) {
        return withClasses(labels.known().atLeastTwo().withPositive(label));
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
        return with(labels.withWeights(copy));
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

    /** These rows, in this order. A row may be named more than once. */
    public Dataset select(int... chosen) {
        int[] valid = IntStream.of(chosen).map(this::checked).toArray();
        return new Dataset(rows.select(valid), labels.select(valid), featureNames);
    }

    /** The rows of the classes with these names. */
    public Dataset selectClasses(String... names) {
        Set<Integer> kept = Stream.of(names).map(labels.known()::label).collect(Collectors.toSet());
        return select(IntStream.range(0, size())
                .filter(row -> kept.contains(label(row)))
                .toArray());
    }

    /** These columns, in this order. */
    public Dataset selectColumns(int... columns) {
        List<String> names = IntStream.of(columns).mapToObj(this::featureName).toList();
        RowsBuilder picked = RowsBuilder.of(isSparse(), size(), columns.length);
        for (int row = 0; row < size(); row++) {
            for (int j = 0; j < columns.length; j++) {
                picked.add(j, rows.get(row, columns[j]));
            }
            picked.endRow();
        }

        return withRows(picked.build(columns.length), featureNames.isEmpty() ? featureNames : names);
    }

    /** Shuffles the rows and holds out this fraction of them, rounded to the nearest row. */
    public Split split(double testFraction, long seed) {
        int[][] parts = Splits.of(size(), 1, row -> 0, testFraction, seed);
        return new Split(select(parts[0]), select(parts[1]));
    }

    /** Like {@link #split}, with each class in both parts in the proportion that it has in the whole. */
    public Split stratifiedSplit(double testFraction, long seed) {
        int[][] parts = Splits.of(size(), classes().size(), row -> classes().indexOf(label(row)), testFraction, seed);
        // Rows left over from the quotas gather at the end, sorted by class, unless shuffled again.
        new SeededRandom(seed, "stratified").shuffle(parts[0]);
        return new Split(select(parts[0]), select(parts[1]));
    }

    /** The same dataset, storing only its non-zero features. */
    public Dataset toSparse() {
        return withRows(rows.toSparse(), featureNames);
    }

    /** The same dataset, storing every feature. */
    public Dataset toDense() {
        return withRows(rows.toDense(), featureNames);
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

    Dataset withRows(Rows newRows, List<String> names) {
        return new Dataset(newRows, labels, names);
    }

    /** Refuses data whose columns are not the expected ones. */
    void requireColumns(int dimension, List<String> names) {
        Checks.sameWidth(dimension, dimension());
        for (int j = 0; j < Math.min(names.size(), featureNames.size()); j++) {
            if (!names.get(j).equalsIgnoreCase(featureNames.get(j))) {
                throw Checks.refusal(
                        "Column %d is '%s' here, but '%s' was expected. Read the file with matching(train),"
                                + " or rename the columns with withFeatureNames",
                        j, featureNames.get(j), names.get(j));
            }
        }
    }

    private Dataset with(Labels newLabels) {
        return new Dataset(rows, newLabels, featureNames);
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
