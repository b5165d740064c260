package org.perceptron4j.datasets.internal.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;
import org.perceptron4j.datasets.internal.text.Chunks;

/** Weka's format: declared attributes, then dense or sparse rows, each with an optional weight in braces. */
final class Arff implements Format {
    private static final Pattern DECLARATION = Pattern.compile("(?i)@(relation|attribute)\\s");
    private static final Set<String> NUMERIC_TYPES = Set.of("numeric", "real", "integer");

    private final List<String> names = new ArrayList<>();
    private final Map<Integer, List<String>> nominal = new TreeMap<>();
    private final Map<Integer, Set<String>> allowed = new HashMap<>();
    private final BitSet textual = new BitSet();
    private final Layout layout;

    Arff(Chunks chunks, Options options) {
        readHeader(chunks);
        Options declared = options.copy();
        declared.exactLabels |= nominal.values().stream()
                .anyMatch(all -> all.stream().map(Cells::key).distinct().count() < all.size());
        layout = new Layout(declared, List.copyOf(names), names.size(), 0, textual::get, nominal);
    }

    static boolean isDeclaration(String line) {
        return DECLARATION.matcher(line).lookingAt();
    }

    private void readHeader(Chunks chunks) {
        for (Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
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
                    chunks.putBack(chunk.from(line + 1));
                    return;
                } else if (!keyword.isEmpty() && !keyword.equalsIgnoreCase("@relation")) {
                    throw new BadInput(
                            line,
                            "%s is out of place; ARFF needs @relation, each @attribute, then @data",
                            BadInput.quote(keyword));
                }
            }
        }
        throw new BadInput(0, "there is no @data line; add it above the rows");
    }

    private void declare(ArffTokens tokens, long line) {
        int column = names.size();
        Layout.checkWidth(column + 1, line);
        names.add(tokens.next("the attribute's name"));
        if (tokens.skip('{')) {
            var categories = new LinkedHashSet<String>();
            do {
                categories.add(tokens.next("a category or the closing brace"));
                Layout.checkWidth(categories.size(), line);
            } while (!tokens.skip('}'));
            nominal.put(column, List.copyOf(categories));
            allowed.put(column, categories);
            return;
        }
        String type = tokens.next("the attribute's type").toLowerCase(Locale.ROOT);
        textual.set(column, type.equals("string") || type.equals("date"));
        if (!textual.get(column) && !NUMERIC_TYPES.contains(type)) {
            throw new BadInput(
                    line,
                    "the type %s cannot be read; use numeric, string, date or {a, b}, and quote a name with spaces",
                    BadInput.quote(type));
        }
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Block parse(Chunk chunk) {
        var block = new Block(
                layout,
                chunk.text().lines().anyMatch(line -> line.stripLeading().startsWith("{")),
                chunk);
        chunk.forEachLine((text, line) -> {
            var tokens = new ArffTokens(text, line);
            if (tokens.hasNext()) {
                block.startRow(line);
                if (tokens.skip('{')) {
                    parseSparseRow(tokens, line, block);
                } else {
                    for (int column = 0; column < names.size(); column++) {
                        cell(column, tokens.next("a value"), line, block);
                    }
                }
                block.endRow(weight(tokens, line));
            }
        });
        return block.finish();
    }

    /** A value that is left out is 0, or a nominal attribute's first category. */
    private void parseSparseRow(ArffTokens tokens, long line, Block block) {
        var values = new TreeMap<Integer, String>(Map.of(layout.labelColumn(), "0"));
        nominal.forEach((column, categories) -> values.put(column, categories.get(0)));
        for (int previous = -1; !tokens.skip('}'); ) {
            String index = tokens.next("an index or the closing brace");
            int column = Text.wholeNumber(index).orElse(-1);
            if (column <= previous || column >= names.size()) {
                throw new BadInput(
                        line,
                        "%s is not a rising index from 0 to %d; correct it",
                        BadInput.quote(index),
                        names.size() - 1);
            }
            values.put(column, tokens.next("a value"));
            previous = column;
        }
        values.forEach((column, value) -> cell(column, value, line, block));
    }

    private void cell(int column, String value, long line, Block block) {
        Set<String> categories = allowed.get(column);
        String declared = value;
        if (categories != null && layout.isText(column) && !categories.contains(value) && !value.equals("?")) {
            declared = categories.stream()
                    .filter(category -> Cells.key(category).equals(Cells.key(value.strip())))
                    .findFirst()
                    .orElseThrow(() -> new BadInput(
                            line,
                            "%s is not a category of %s; correct it, or add it to the @attribute line",
                            BadInput.quote(value),
                            BadInput.quote(names.get(column))));
        }
        block.text(column, declared);
    }

    private double weight(ArffTokens tokens, long line) {
        double weight = 1;
        if (tokens.skip('{')) {
            weight = Cells.number(tokens.next("the row's weight"));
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
