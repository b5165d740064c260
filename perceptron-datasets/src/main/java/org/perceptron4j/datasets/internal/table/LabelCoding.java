package org.perceptron4j.datasets.internal.table;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/** Turns the spellings in the label column into classes, and refuses a column that does not look like labels. */
final class LabelCoding {
    private static final int MOST_CLASSES = 10_000;
    private static final String WAY_OUT =
            "Name the column of the classes with withLabelColumn, or accept these with withExactLabels";

    private final Layout layout;
    private final Options options;
    private final Classes classes;
    private final Map<String, Integer> labelsByKey = new HashMap<>();

    LabelCoding(Layout layout, List<Block> blocks) {
        this.layout = layout;
        this.options = layout.options;
        Spellings spellings = Spellings.merged(blocks.stream().map(block -> block.labelSpellings));
        Collection<Spellings.Spelling> distinct =
                spellings.commonest(options::labelKey).values();
        if (options.matchedClasses == null) {
            checkKeptClasses(blocks);
        }
        if (distinct.isEmpty()) {
            throw new BadInput(0, "there are no rows of data, or the options drop them all");
        }
        if (options.matchedClasses != null) {
            classes = withPartner(options.matchedClasses, distinct);
        } else {

            checkCount(distinct.size(), layout, 0);
            if (!options.exactLabels && !layout.declared.containsKey(layout.labelColumn)) {
                checkLooksLikeLabels(
                        distinct, blocks.stream().mapToLong(Block::size).sum());
                checkEnds(
                        List.copyOf(distinct),
                        blocks.stream().mapToLong(block -> block.lastLine).max().orElseThrow());
            }
            classes = Classes.parse(distinct.stream()
                    .map(spelling -> Cells.isNumber(spelling.text) ? Cells.key(spelling.text) : spelling.text)
                    .toList());
        }
        IntStream.of(classes.labels()).forEach(label -> labelsByKey.put(options.labelKey(classes.name(label)), label));
    }

    /** Training rows of one numbered class leave the other open, and numbers need no coding. */
    private static Classes withPartner(Classes matched, Collection<Spellings.Spelling> distinct) {
        List<String> all = Stream.concat(
                        matched.names().stream(), distinct.stream().map(spelling -> spelling.text))
                .toList();
        boolean open = matched.size() == 1
                && all.stream().allMatch(text -> Text.wholeNumber(text).isPresent());
        Classes both = open ? Classes.parse(all) : matched;
        return both.size() == 2 ? both : matched;
    }

    static void checkCount(int count, Layout layout, long line) {
        if (count > MOST_CLASSES) {
            throw new BadInput(
                    line,
                    "%s has more different labels than the limit of %,d, so it looks like a measurement. Name the column of the classes with withLabelColumn",
                    layout.describe(layout.labelColumn),
                    MOST_CLASSES);
        }
    }

    private void checkKeptClasses(List<Block> blocks) {
        List<String> seen = blocks.stream()
                .flatMap(block -> block.seenLabels().stream())
                .distinct()
                .sorted()
                .toList();
        for (String name : options.keptClasses) {
            if (seen.stream().map(options::labelKey).noneMatch(options.labelKey(name)::equals)) {
                throw new BadInput(
                        0,
                        "no row has the class %s; give withClasses some of %s",
                        BadInput.quote(name),
                        Text.list(seen));
            }
        }
    }

    private void checkLooksLikeLabels(Collection<Spellings.Spelling> distinct, long rows) {
        String column = layout.describe(layout.labelColumn);
        Map<Boolean, List<Spellings.Spelling>> byKind =
                distinct.stream().collect(Collectors.partitioningBy(spelling -> Cells.isNumber(spelling.text)));
        List<Spellings.Spelling> numbers = Objects.requireNonNull(byKind.get(true));
        List<Spellings.Spelling> names = Objects.requireNonNull(byKind.get(false));
        if (!numbers.isEmpty() && !names.isEmpty()) {
            Spellings.Spelling odd = (uses(numbers) < uses(names) ? numbers : names).get(0);
            throw new BadInput(
                    odd.line,
                    "the labels in %s mix numbers and text, such as %s here. Correct it, or accept them with withExactLabels",
                    column,
                    BadInput.quote(odd.text));
        }
        for (Spellings.Spelling number : numbers) {
            if (Text.wholeNumber(Cells.key(number.text)).isEmpty()) {
                throw new BadInput(
                        number.line,
                        "%s holds %s, which looks like a measurement, not a class. %s",
                        column,
                        BadInput.quote(number.text),
                        WAY_OUT);
            }
        }
        if ((distinct.size() > 20 && distinct.size() > rows / 4) || (rows >= 8 && distinct.size() == rows)) {
            throw new BadInput(
                    0,
                    "%s has %,d different values in %,d rows, so it looks like a measurement or an ID. %s",
                    column,
                    distinct.size(),
                    rows,
                    WAY_OUT);
        }
    }

    /** A label that only the first or the last row has, beside common ones, is more likely a header, a total or a typo. */
    private void checkEnds(List<Spellings.Spelling> distinct, long lastLine) {
        List<Spellings.Spelling> rare =
                distinct.stream().filter(spelling -> spelling.count < 5).toList();
        if (layout.width() == 0
                || distinct.size() < 3
                || rare.size() != 1
                || rare.get(0).count > 1
                || uses(distinct) < 20) {
            return;
        }
        Spellings.Spelling lone = rare.get(0);
        if (lone == distinct.get(0) && !layout.hasHeader() && options.header == null) {
            throw new BadInput(
                    lone.line,
                    "only this first row has the label %s, so it may be a header or a typo. Correct it, or say which with withHeader",
                    BadInput.quote(lone.text));
        }
        if (lone.line == lastLine) {
            throw new BadInput(
                    lone.line,
                    "only this last row has the label %s, so it may be a total or a typo. Delete it, or accept it with withExactLabels",
                    BadInput.quote(lone.text));
        }
    }

    /** A last column that never changes, beside a first one with two values, is more likely a feature than the label. */
    void checkIsNotLabelFirst(Dataset data) {
        if (layout.guessesLabel()
                && options.matchedClasses == null
                && options.keptClasses.isEmpty()
                && classes.size() == 1
                && data.size() >= 100
                && Cells.isNumber(classes.names().get(0))
                && IntStream.range(0, data.size())
                                .mapToDouble(row -> data.feature(row, 0))
                                .distinct()
                                .limit(3)
                                .count()
                        == 2) {
            throw new BadInput(
                    0,
                    "%s has one value in every row, and the first column has two; say which holds the labels with withLabelColumn",
                    layout.describe(layout.labelColumn));
        }
    }

    private static long uses(List<Spellings.Spelling> spellings) {
        return spellings.stream().mapToLong(spelling -> spelling.count).sum();
    }

    Classes classes() {
        String positive = options.positiveClass;
        if (positive == null || options.matchedClasses != null) {
            return classes;
        }
        return classes.withPositive(classes.find(positive)
                .orElseThrow(() -> new BadInput(
                        0,
                        "no row has the class %s; give withPositiveClass one of %s",
                        BadInput.quote(positive),
                        classes)));
    }

    int[] labels(Block block) {
        int[] labelOfCode = block.labelSpellings.translate(spelling -> {
            Integer label = labelsByKey.get(options.labelKey(spelling.text));
            if (label == null) {
                throw new BadInput(
                        spelling.line,
                        "the class %s is not among the expected %s. Correct it, or keep only those with withClasses",
                        BadInput.quote(spelling.text),
                        classes);
            }
            return label;
        });
        return block.labelCodes.build().map(code -> labelOfCode[code]).toArray();
    }
}
