package org.perceptron4j.datasets.internal.table;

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

/** Turns the spellings in the label column into classes. */
final class LabelCoding {
    /** One for each class, in its commonest spelling. */
    final List<Spellings.Spelling> distinct;

    private final Options options;
    private final List<String> seen;
    private final Classes own;
    private final Map<String, Integer> labelsByKey = new HashMap<>();

    LabelCoding(Layout layout, List<Block> blocks) {
        options = layout.options;
        seen = blocks.stream()
                .flatMap(block -> block.keptByLabel.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        if (layout.isForTraining()) {
            checkKeptClasses();
        }
        distinct = List.copyOf(Spellings.merged(blocks.stream().map(block -> block.labelSpellings))
                .commonest(options::labelKey)
                .values());
        if (distinct.isEmpty()) {
            throw new BadInput(0, "there are no rows of data, or the options drop them all");
        }
        LabelCheck.checkCount(distinct.size(), layout, 0);
        List<String> names = distinct.stream()
                .map(each -> each.text)
                .sorted(Text.ALPHABETICAL)
                .toList();
        Classes parsed = Classes.parse(names);
        // Exact labels such as 1 and 1.0 are names, as their numbers cannot tell them apart.
        own = parsed.size() == names.size()
                ? parsed
                : Classes.named(IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(i -> i, names::get)));
        names.forEach(name -> labelsByKey.put(options.labelKey(name), own.label(name)));
    }

    private void checkKeptClasses() {
        for (String name : options.keptClasses) {
            if (seen.stream().map(options::labelKey).noneMatch(options.labelKey(name)::equals)) {
                throw new BadInput(
                        0, "no row has the class %s; give withClasses some of %s", Text.quote(name), Text.list(seen));
            }
        }
    }

    int[] labels(Block block) {
        int[] labelOfCode = block.labelSpellings.translate(
                each -> Objects.requireNonNull(labelsByKey.get(options.labelKey(each.text))));
        return block.labelCodes.build().map(code -> labelOfCode[code]).toArray();
    }

    /** The rows with their classes: their own, or those that they must match. */
    Dataset named(Dataset rows) {
        // Numbered classes that were dropped stay known, so that a -1 among -1, 0 and 1 never passes for a 0.
        boolean numbered = own.size() > 1
                && !seen.isEmpty()
                && !options.exactLabels
                && seen.stream().allMatch(text -> Text.wholeNumber(text).isPresent());
        Dataset data = rows.withClasses(numbered ? Classes.parse(seen) : own);
        if (options.expected != null) {
            return matched(data, withPartner(options.expected.classes()));
        }
        String positive = options.positiveClass;
        if (positive != null && own.find(positive).isEmpty()) {
            throw new BadInput(
                    0, "no row has the class %s; give withPositiveClass one of %s", Text.quote(positive), own);
        }
        return positive == null ? data : data.withClasses(own.withPositive(own.label(positive)));
    }

    private Dataset matched(Dataset data, Classes expected) {
        int[] indexes = expected.match(data);
        int[] labels = expected.labels();
        for (Spellings.Spelling each : distinct) {
            if (indexes[data.classes().indexOf(own.label(each.text))] < 0) {
                throw new BadInput(
                        each.line,
                        "the class %s is not among the expected %s. Correct it%s",
                        Text.quote(each.text),
                        expected,
                        IntStream.of(indexes).anyMatch(index -> index >= 0)
                                ? ", or keep only those with withClasses"
                                : "");
            }
        }
        return data.withLabels(IntStream.of(data.labels())
                        .map(label -> labels[indexes[data.classes().indexOf(label)]])
                        .toArray())
                .withClasses(expected);
    }

    /** Training rows of one numbered class leave the other open, and numbers need no coding. */
    private Classes withPartner(Classes expected) {
        List<String> all =
                Stream.concat(expected.names().stream(), own.names().stream()).toList();
        boolean open = expected.size() == 1
                && all.stream().allMatch(text -> Text.wholeNumber(text).isPresent());
        Classes both = open ? Classes.parse(all) : expected;
        return both.size() == 2 ? both : expected;
    }
}
