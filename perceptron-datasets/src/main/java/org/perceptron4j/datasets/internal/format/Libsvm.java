package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Block;
import org.perceptron4j.datasets.internal.table.ColumnChoice;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;

/** LIBSVM's sparse format: a label, then index:value pairs with rising indexes. As in SVMlight, # starts a comment. */
final class Libsvm implements Format {
    // The widest public LIBSVM set, KDD Cup 2012, has about 55 million features.
    private static final int LARGEST_INDEX = 100_000_000;
    private static final Pattern WITH_PAIR = Pattern.compile("[^\\s;:]++\\s++(?:qid|[-+]?\\d++):[^\\s,;:]*+(?!\\S)");
    private static final Pattern LABEL_ONLY = Pattern.compile("[^\\s,;:]++");

    private final Options options;
    private final Layout layout;

    Libsvm(Options options) {
        if (!Stream.of(options.label, options.picked, options.dropped, options.oneHot)
                .allMatch(ColumnChoice::isEmpty)) {
            throw new BadInput(
                    0,
                    "this is LIBSVM, whose label comes first; leave out the column options, and use Dataset.selectColumns");
        }
        this.options = options;
        this.layout = new Layout(options);
    }

    /** Whether some of these lines have pairs, and most of the rest are a label alone. */
    static boolean fits(List<String> lines) {
        long withPairs = lines.stream()
                .filter(line -> WITH_PAIR.matcher(line).lookingAt())
                .count();
        return withPairs > 0
                && 2
                                * (withPairs
                                        + lines.stream()
                                                .filter(line ->
                                                        LABEL_ONLY.matcher(line).matches())
                                                .count())
                        > lines.size();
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
            if (text.length > 0) {
                parseRow(text, number, block);
            }
        });
        return block.finish();
    }

    private void parseRow(char[] text, long line, Block block) {
        int end = tokenEnd(text, 0);
        String label = new String(text, 0, end);
        if (label.contains(":") || label.contains(",")) {
            throw new BadInput(line, "the row starts with %s; start it with one label", BadInput.quote(label));
        }
        block.startRow(line);
        block.text(0, label);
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
        int slot = (int) index - options.indexBase;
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
        } else if (options.dimension > 0 && slot >= options.dimension) {
            problem = Text.format(
                    "lies past the %d features expected; read both files with withDimension and the full width",
                    options.dimension);
        }
        if (problem != null) {
            throw new BadInput(line, "%s %s", BadInput.quote(new String(text, start, end - start)), problem);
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
