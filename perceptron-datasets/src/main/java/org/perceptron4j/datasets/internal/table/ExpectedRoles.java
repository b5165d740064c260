package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.text.BadInput;

/** Finds the columns that training had in a later file: by name, or else as they stood in the training file. */
final class ExpectedRoles {
    private final Table table;
    private final Options options;
    private final Options.Expected expected;
    private final Schema schema;
    private final @Nullable Source trained;

    private ExpectedRoles(Table table, Options options, Options.Expected expected) {
        this.table = table;
        this.options = options;
        this.expected = expected;
        this.schema = withOptions(expected, options);
        this.trained = options.trainingFile().filter(file -> file.width() > 0).orElse(null);
    }

    static Roles find(Table table, Options options, Options.Expected expected) {
        var finder = new ExpectedRoles(table, options, expected);
        // Columns that had no header are named x1, x2, ..., and a file may call them so.
        Names header = Names.ofColumns(table.header());
        boolean byName = expected.schema().isNamed()
                || expected.schema().columns().stream().allMatch(column -> header.indexOf(column.name()) >= 0);
        return !table.header().isEmpty() && byName ? finder.byName() : finder.byPosition();
    }

    /** Where training had no missing values, the reader's options may still say what to put for them. */
    static Schema withOptions(Options.Expected expected, Options options) {
        Schema schema = expected.schema();
        Encoding encoding = options.encoding();
        if (encoding.missing() == schema.encoding().missing()) {
            return schema.withEncoding(encoding);
        }
        double[] sums = new double[schema.dimension()];
        Dataset train = encoding.missing() == Encoding.Missing.MEAN ? expected.train() : null;
        for (int row = 0; train != null && row < train.size(); row++) {
            train.forEachNonZero(row, (feature, value) -> sums[feature] += value);
        }
        var columns = new ArrayList<Column>();
        int feature = 0;
        for (Column column : schema.columns()) {
            boolean number = column.kind() == Column.Kind.NUMBER;
            columns.add(
                    !number
                            ? column
                            : new Column(
                                    column.name(),
                                    column.kind(),
                                    List.of(),
                                    train == null ? options.fill : sums[feature] / train.size()));
            feature += number ? 1 : column.values().size();
        }
        return Schema.of(columns, schema.isNamed(), encoding);
    }

    private Roles byName() {
        if (trained != null && trained.header().equals(table.header())) {
            return new Roles(labelAmongOthers(trained.featureColumns()), trained.featureColumns(), schema);
        }
        Names header = Names.ofColumns(table.header());
        List<String> names = schema.columns().stream().map(Column::name).toList();
        List<Integer> places = placesOf(header, names);
        if (places.stream().anyMatch(place -> place < 0)) {
            // Categories and words may have been written out as a column each.
            List<Integer> ofFeatures = placesOf(header, schema.featureNames());
            if (ofFeatures.stream().allMatch(place -> place >= 0)) {
                return new Roles(
                        labelAmongOthers(ofFeatures), ofFeatures, Schema.of(schema.dimension(), schema.featureNames()));
            }
            checkAbsent(names, places);
        }
        return new Roles(labelAmongOthers(places), places, schema);
    }

    private static List<Integer> placesOf(Names header, List<String> names) {
        return IntStream.of(header.indexesOf(names)).boxed().toList();
    }

    private void checkAbsent(List<String> names, List<Integer> places) {
        if (places.contains(Names.AMBIGUOUS)) {
            throw new BadInput(
                    0,
                    "several columns could be %s; rename the others",
                    Text.quote(names.get(places.indexOf(Names.AMBIGUOUS))));
        }
        if (schema.columns().get(0).kind() == Column.Kind.NAMED) {
            throw new BadInput(
                    0,
                    "the model takes named features, and these columns are not all of them; pass each record to classify(Map)");
        }
        boolean none = places.stream().allMatch(place -> place < 0);
        if (none || !schema.encoding().missingColumnsIgnored()) {
            throw new BadInput(
                    0,
                    "the column %s is missing from %s. %s",
                    Text.quote(names.get(places.indexOf(Names.ABSENT))),
                    Text.list(table.width(), j -> Text.quote(table.name(j))),
                    none
                            ? "Name the columns as in training"
                            : "Add it, or count it as zeros with withMissingColumnsIgnored");
        }
    }

    private int labelAmongOthers(List<Integer> features) {
        if (options.unlabelled) {
            return -1;
        }
        var ruledOut = new BitSet();
        features.stream().filter(place -> place >= 0).forEach(ruledOut::set);
        int label;
        if (!options.label.isEmpty() && options.label.indexes().stream().noneMatch(ruledOut::get)) {
            label = options.label.resolve(table).nextSetBit(0);
        } else {
            Names header = Names.ofColumns(table.header());
            label = trained == null || trained.header().isEmpty()
                    ? -1
                    : header.indexOf(trained.header().get(Math.max(0, trained.labelColumn())));
            label = label >= 0 ? label : onlyOtherWithClasses(ruledOut);
        }
        if (label < 0 || ruledOut.get(label)) {
            throw new BadInput(
                    0,
                    "no column is known to hold the labels; name it with withLabelColumn, or if there is none, use classify");
        }
        return label;
    }

    private int onlyOtherWithClasses(BitSet features) {
        int[] others =
                IntStream.range(0, table.width()).filter(j -> !features.get(j)).toArray();
        int usual = Roles.defaultLabel(table, features);
        boolean named = Table.isLabelName(table.name(usual));
        boolean wasLeftOut = trained != null && trained.header().contains(table.name(usual));
        return named || (others.length > 0 && !wasLeftOut && holdsClasses(usual)) ? usual : -1;
    }

    private Roles byPosition() {
        int count = schema.columns().size();
        BitSet dropped = table.header().isEmpty() ? new BitSet() : options.dropped.resolve(table);
        List<Integer> kept = IntStream.range(0, table.width())
                .filter(j -> !dropped.get(j) && !table.holdsRowNumbers(j))
                .boxed()
                .toList();
        if (options.unlabelled
                && (table.width() == count
                        || (kept.size() == count && !table.header().isEmpty()))) {
            return positional(
                    -1,
                    kept.size() == count
                            ? kept
                            : IntStream.range(0, count).boxed().toList());
        }
        if (trained != null && options.unlabelled && table.width() == trained.width() - 1) {
            int gone = trained.labelColumn();
            return positional(
                    -1,
                    trained.featureColumns().stream()
                            .map(j -> j > gone ? j - 1 : j)
                            .toList());
        }
        if (trained != null
                && table.width() == trained.width()
                && options.label.indexes().stream().allMatch(j -> j == trained.labelColumn())) {
            return positional(trained.labelColumn(), trained.featureColumns());
        }
        if (trained != null && !options.choosesColumns() && trained.labelColumn() != trained.width() - 1) {
            throw new BadInput(
                    0,
                    "there are %d columns, but the training file had %d; lay them out as there, or say where the labels are with withLabelColumn",
                    table.width(),
                    trained.width());
        }
        Roles own = Roles.chosen(table, options);
        if (own.features().size() != count) {
            throw new BadInput(
                    0,
                    "there are %s, but %d are expected; give the same columns as in training, or choose them with withColumns",
                    Text.count(own.features().size(), "feature"),
                    count);
        }
        boolean isGuess = trained == null
                && options.label.isEmpty()
                && table.header().isEmpty()
                && (options.unlabelled || schema.isNamed());
        if (isGuess && table.evidence(own.features().get(0)).cells().stream().allMatch(this::isClass)) {
            throw new BadInput(
                    0,
                    "the labels may be first or last; say which with withLabelColumn(%d) or withLabelColumn(%d)",
                    own.features().get(0),
                    own.label());
        }
        return positional(own.label(), own.features());
    }

    private Roles positional(int label, List<Integer> features) {
        if (options.unlabelled && label >= 0 && options.label.isEmpty() && !holdsClasses(label)) {
            throw new BadInput(
                    0,
                    "%s stands where the labels did, but does not hold %s. Lay the columns out as in training, or confirm it with withLabelColumn(%d)",
                    table.describe(label),
                    expected.classes(),
                    label);
        }
        for (int column : features) {
            if (column >= 0
                    && table.holdsRowNumbers(column)
                    && !options.kept.resolve(table).get(column)) {
                throw new BadInput(
                        0,
                        "%s stands where a feature did, but counts the rows. Lay the columns out as in training, or confirm it with withKeptColumns(%d)",
                        table.describe(column),
                        column);
            }
        }
        if (table.header().isEmpty() || !schema.featureNames().isEmpty() || features.contains(-1)) {
            return new Roles(options.unlabelled ? -1 : label, features, schema);
        }
        // Bare numbers take the file's names, so that an online learner can tell later files' columns apart.
        List<Column> named = IntStream.range(0, features.size())
                .mapToObj(c -> new Column(
                        table.name(features.get(c)),
                        Column.Kind.NUMBER,
                        List.of(),
                        schema.columns().get(c).fill()))
                .toList();
        return new Roles(options.unlabelled ? -1 : label, features, Schema.of(named, true, schema.encoding()));
    }

    /** Mostly, as a test file may have a class that training lacked. */
    private boolean holdsClasses(int column) {
        List<String> cells = table.evidence(column).cells();
        return 2 * cells.stream().filter(this::isClass).count() >= cells.size();
    }

    private boolean isClass(String cell) {
        return expected.classes().find(cell).isPresent() || cell.matches("0|-1");
    }
}
