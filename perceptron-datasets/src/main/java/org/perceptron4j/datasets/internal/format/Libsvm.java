package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;

/** LIBSVM's sparse format: a label, then index:value pairs with rising indexes. As in SVMlight, # starts a comment. */
final class Libsvm implements Format {
    // The widest public LIBSVM set, KDD Cup 2012, has about 55 million features.
    private static final int LARGEST_INDEX = 100_000_000;
    private static final Pattern LABEL = Pattern.compile("[^\\s,;:\"]++|\\d++(,\\d++)++");
    private static final Pattern PAIR = Pattern.compile("(qid|[-+]?\\d++):[^,;:]*+");
    // As scikit-learn writes it.
    private static final Pattern ZERO_BASED = Pattern.compile("(?m)^# Column indices are zero-based");

    private final Options options;
    private final Layout layout;
    private final int indexBase;
    // 0 if a row may be any width.
    private final int dimension;

    Libsvm(Chunk head, Options options) {
        if (options.choosesColumns() || !options.copied.isEmpty()) {
            throw new BadInput(
                    0,
                    "this is LIBSVM, which has no columns to choose, and its label comes first; leave out the column options");
        }
        this.options = options;
        int unlessGiven = ZERO_BASED.matcher(head.text()).find()
                ? 0
                : options.trainingFile().map(Source::indexBase).orElse(1);
        indexBase = Objects.requireNonNullElse(options.indexBase, unlessGiven);
        dimension = options.expected == null
                ? options.dimension
                : options.encoding().unknownCategoriesIgnored()
                        ? 0
                        : options.expected.schema().dimension();
        layout = Layout.ofEntries(options, indexBase);
    }

    /** Whether most of these lines are a label and nothing but pairs, and some have a pair. */
    static boolean fits(List<String> lines) {
        List<List<String>> rows = lines.stream()
                .map(line -> Stream.of(line.split("\\s+", 12))
                        .limit(11)
                        .takeWhile(token -> !token.startsWith("#"))
                        .toList())
                .filter(tokens -> !tokens.isEmpty()
                        && tokens.stream()
                                .skip(LABEL.matcher(tokens.get(0)).matches() ? 1 : 0)
                                .allMatch(PAIR.asMatchPredicate()))
                .toList();
        return 2 * rows.size() > lines.size()
                && rows.stream()
                        .anyMatch(tokens ->
                                PAIR.matcher(tokens.get(tokens.size() - 1)).matches());
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public Block parse(Chunk chunk) {
        var block = new Block(layout, true, chunk);
        chunk.forEachLine((line, number) -> {
            int comment = line.indexOf('#');
            char[] text =
                    (comment < 0 ? line : line.substring(0, comment)).strip().toCharArray();
            if (text.length > 0 && (Character.isDigit(text[0]) || Cells.commentMark(line) == 0)) {
                parseRow(text, number, block);
            }
        });
        return block.finish();
    }

    private void parseRow(char[] text, long line, Block block) {
        int end = tokenEnd(text, 0);
        String label = new String(text, 0, end);
        if (options.unlabelled && label.contains(":")) {
            end = -1;
        } else if (!options.unlabelled && (label.contains(":") || label.contains(","))) {
            throw new BadInput(line, "the row starts with %s; start it with one label", Text.quote(label));
        }
        block.startRow(line);
        block.cell(0, label, Double.NaN);
        int previous = -1;
        for (int start = end + 1; start < text.length; start = end + 1) {
            end = tokenEnd(text, start);
            if (end > start && !(text[start] == 'q' && new String(text, start, end - start).startsWith("qid:"))) {
                previous = parsePair(text, start, end, previous, line, block);
            }
        }
        block.endRow(1);
    }

    /** Returns the pair's slot. */
    private int parsePair(char[] text, int start, int end, int previous, long line, Block block) {
        long index = 0;
        int colon = start;
        for (; colon < end && text[colon] >= '0' && text[colon] <= '9'; colon++) {
            index = Math.min(10 * index + text[colon] - '0', Integer.MAX_VALUE);
        }
        double value = colon > start && colon < end && text[colon] == ':'
                ? Cells.number(text, colon + 1, end - colon - 1)
                : Double.NaN;
        int slot = (int) index - indexBase;
        String problem = null;
        if (Double.isNaN(value)) {
            problem = "is not index:value with a finite number; correct it";
        } else if (slot < 0) {
            problem = "has index 0, but LIBSVM counts from 1; if this file counts from 0, use withIndexBase(0)";
        } else if (slot <= previous) {
            problem = "does not rise above the index before it; list each index once, in rising order";
        } else if (index > LARGEST_INDEX) {
            problem =
                    Text.format("has an index past the limit of %,d; number the features without gaps", LARGEST_INDEX);
        } else if (dimension > 0 && slot >= dimension) {
            problem = Text.format(
                    "lies past the %d features expected; read the training file with withDimension and the full width%s",
                    dimension,
                    options.expected == null ? "" : ", or count it as zero with withUnknownCategoriesIgnored");
        }
        if (problem != null) {
            throw new BadInput(line, "%s %s", Text.quote(new String(text, start, end - start)), problem);
        }
        block.entry(slot, value);
        return slot;
    }

    private static int tokenEnd(char[] text, int start) {
        int end = start;
        while (end < text.length && text[end] > ' ') {
            end++;
        }
        return end;
    }
}
