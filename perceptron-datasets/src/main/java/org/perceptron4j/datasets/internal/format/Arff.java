package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;
import org.perceptron4j.datasets.internal.text.Records;

/** Weka's format: declared attributes, then dense or sparse rows, each with an optional weight in braces. */
final class Arff implements Format {
    private static final Pattern DECLARATION = Pattern.compile("(?i)@(relation|attribute)\\s");
    private static final Set<String> TYPES = Set.of("numeric", "real", "integer", "string", "date");

    // A sparse row leaves out each first category, which is a 1 all the same. A tiny file could make billions.
    private static final long MOST_IMPLIED_VALUES = 50_000_000;

    private final List<String> names = new ArrayList<>();
    private final Map<Integer, List<String>> nominal = new TreeMap<>();
    private final Map<Integer, Names> categories = new HashMap<>();
    private final AtomicLong impliedValues = new AtomicLong();
    private final Layout layout;
    private final boolean keepsAllRows;

    Arff(Chunks chunks, Options options) {
        readHeader(chunks);
        Options declared = options.copy();
        declared.exactLabels |= nominal.values().stream()
                .anyMatch(all -> all.stream().map(Names::classKey).distinct().count() < all.size());
        keepsAllRows = !options.unlabelled;
        layout = Layout.of(
                new Table(List.copyOf(names), names.size(), firstRows(chunks.peek()), nominal, options.encoding()),
                declared);
    }

    /** Those that are dense and whole. Parsing will name the fault in any other. */
    private List<List<String>> firstRows(Chunk head) {
        var rows = new ArrayList<List<String>>();
        head.text().lines().limit(100).forEach(text -> {
            var tokens = new ArffTokens(text, 0);
            try {
                rows.add(names.stream().map(name -> tokens.next("a value")).toList());
            } catch (BadInput notWhole) {
                return;
            }
        });
        return rows;
    }

    static boolean isDeclaration(String line) {
        return DECLARATION.matcher(line).lookingAt();
    }

    private void readHeader(Chunks chunks) {
        for (Chunk chunk = chunks.peek(); !chunk.text().isEmpty(); chunk = chunks.peek()) {
            long line = chunk.firstLine();
            for (Iterator<String> lines = chunk.text().lines().iterator(); lines.hasNext(); line++) {
                var tokens = new ArffTokens(lines.next(), line);
                String keyword = tokens.hasNext() ? tokens.next("a keyword") : "";
                if (keyword.equalsIgnoreCase("@attribute")) {
                    declare(tokens, line);
                } else if (keyword.equalsIgnoreCase("@data") && !names.isEmpty()) {
                    if (tokens.hasNext()) {
                        throw new BadInput(line, "text follows @data; start the rows on the next line");
                    }
                    chunks.skipTo(line + 1);
                    return;
                } else if (!keyword.isEmpty() && !keyword.equalsIgnoreCase("@relation")) {
                    throw new BadInput(
                            line,
                            "%s is out of place; ARFF needs @relation, each @attribute, then @data",
                            Text.quote(keyword));
                }
            }
            chunks.skipTo(line);
        }
        throw new BadInput(0, "there is no @data line; add it above the rows");
    }

    private void declare(ArffTokens tokens, long line) {
        int column = names.size();
        Records.checkWidth(column + 1, line);
        names.add(tokens.next("the attribute's name"));
        if (tokens.skip('{')) {
            var values = new LinkedHashSet<String>();
            do {
                values.add(tokens.next("a category or the closing brace"));
                Records.checkWidth(values.size(), line);
            } while (!tokens.skip('}'));
            List<String> all = List.copyOf(values);
            nominal.put(column, all);
            categories.put(column, new Names(all, value -> Names.classKey(value.strip())));
            return;
        }
        String type = tokens.next("the attribute's type").toLowerCase(Locale.ROOT);
        if (!TYPES.contains(type)) {
            throw new BadInput(
                    line,
                    "the type %s cannot be read; use numeric, string, date or {a, b}, and quote a name with spaces",
                    Text.quote(type));
        }
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Block parse(Chunk chunk) {
        long sparseRows = chunk.text()
                .lines()
                .filter(line -> line.stripLeading().startsWith("{"))
                .count();
        long implied =
                sparseRows * nominal.keySet().stream().filter(layout::isUsed).count();
        if ((keepsAllRows ? impliedValues.addAndGet(implied) : implied) > MOST_IMPLIED_VALUES) {
            throw new BadInput(
                    0,
                    "the nominal attributes of its sparse rows make more values than the limit of %,d; declare those that are 0 or 1 as numeric",
                    MOST_IMPLIED_VALUES);
        }
        var block = new Block(layout, sparseRows > 0, chunk);
        chunk.forEachLine((text, line) -> {
            var tokens = new ArffTokens(text, line);
            if (tokens.hasNext()) {
                block.startRow(line);
                if (tokens.skip('{')) {
                    parseSparseRow(tokens, line, block);
                } else {
                    for (int column = 0; column < names.size(); column++) {
                        cell(column, tokens.value(), line, block);
                    }
                }
                block.endRow(weight(tokens, line));
            }
        });
        return block.finish();
    }

    /** A value that is left out is 0, or a nominal attribute's first category. */
    private void parseSparseRow(ArffTokens tokens, long line, Block block) {
        var values = new TreeMap<Integer, @Nullable String>();
        if (layout.labelColumn() >= 0) {
            values.put(layout.labelColumn(), "0");
        }
        nominal.forEach((column, all) -> values.put(column, all.get(0)));
        for (int previous = -1; !tokens.skip('}'); ) {
            String index = tokens.next("an index or the closing brace");
            int column = Text.wholeNumber(index).orElse(-1);
            if (column <= previous || column >= names.size()) {
                throw new BadInput(
                        line, "%s is not a rising index from 0 to %d; correct it", Text.quote(index), names.size() - 1);
            }
            values.put(column, tokens.value());
            previous = column;
        }
        values.forEach((column, value) -> cell(column, value, line, block));
    }

    private void cell(int column, @Nullable String value, long line, Block block) {
        Names declared = categories.get(column);
        if (!layout.isUsed(column)) {
            return;
        } else if (value == null) {
            block.missing(column, "?");
        } else if (declared == null) {
            block.cell(column, value, layout.isNumeric(column) ? Text.numberOrTruth(value) : Double.NaN);
        } else if (declared.indexOf(value) >= 0) {
            String category = Objects.requireNonNull(nominal.get(column)).get(declared.indexOf(value));
            block.cell(column, category, layout.isNumeric(column) ? Text.numberOrTruth(category) : Double.NaN);
        } else {
            throw new BadInput(
                    line,
                    "%s is not a category of %s; correct it, or add it to the @attribute line",
                    Text.quote(value),
                    Text.quote(names.get(column)));
        }
    }

    private double weight(ArffTokens tokens, long line) {
        double weight = 1;
        if (tokens.skip('{')) {
            weight = Text.number(tokens.next("the row's weight"));
            if (!(weight >= 0 && tokens.skip('}'))) {
                throw new BadInput(line, "the row's weight must be a number, 0 or more, in braces; correct it");
            }
        }
        if (tokens.hasNext()) {
            throw new BadInput(
                    line,
                    "this row has more values than the %d attributes; correct it, and quote values with spaces",
                    names.size());
        }
        return weight;
    }
}
