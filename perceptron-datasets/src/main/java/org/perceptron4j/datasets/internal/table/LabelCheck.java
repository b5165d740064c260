package org.perceptron4j.datasets.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/** Refuses a column that does not look like labels, and names those that do. */
record LabelCheck(Layout layout, List<Spellings.Spelling> distinct, Dataset data) {
    private static final int MOST_CLASSES = 10_000;
    private static final int DOZENS = 24;
    private static final int SAMPLED_ROWS = 300;

    static void checkCount(int count, Layout layout, long line) {
        if (count > MOST_CLASSES) {
            throw new BadInput(
                    line,
                    "%s has more different labels than the limit of %,d, so it looks like a measurement. Name the column of the classes with withLabelColumn",
                    layout.table.describe(layout.labelColumn),
                    MOST_CLASSES);
        }
    }

    void check() {
        boolean declared = layout.table.declared().containsKey(layout.labelColumn);
        if (!declared && !layout.options.exactLabels) {
            checkValues();
            checkStrays();
        }
        if (layout.guessesLabel()) {
            checkDefault(declared);
        }
    }

    private void checkValues() {
        List<Spellings.Spelling> numbers =
                distinct.stream().filter(each -> Cells.isNumber(each.text)).toList();
        List<Spellings.Spelling> names =
                distinct.stream().filter(each -> !Cells.isNumber(each.text)).toList();
        if (!numbers.isEmpty() && !names.isEmpty()) {
            Spellings.Spelling odd =
                    (2 * numbers.stream().mapToLong(each -> each.count).sum() < data.size() ? numbers : names).get(0);
            throw stray(odd, "is among labels that mix numbers and text");
        }
        for (Spellings.Spelling number : numbers) {
            if (Text.wholeNumber(number.text).isEmpty()) {
                throw refusal(
                        number.line,
                        "holds " + Text.quote(number.text) + ", which looks like a measurement, not a class",
                        "withExactLabels");
            }
        }
        if ((distinct.size() > 20 && distinct.size() > data.size() / 4)
                || (data.size() >= 8 && distinct.size() == data.size())) {
            throw refusal(0, countOfValues() + ", so it looks like a measurement or an ID", "withExactLabels");
        }
    }

    /** A lone label at either end is more likely a header or a total, and another label with a mark is a comment. */
    private void checkStrays() {
        List<Spellings.Spelling> rare =
                distinct.stream().filter(each -> each.count < 5).toList();
        if (layout.width() > 0
                && distinct.size() > 2
                && data.size() >= 20
                && rare.size() == 1
                && rare.get(0).count == 1) {
            Spellings.Spelling lone = rare.get(0);
            if (lone.line == data.line(0) && layout.table.header().isEmpty() && layout.options.header == null) {
                throw new BadInput(
                        lone.line,
                        "only this first row has the label %s, so it may be a header or a typo. Correct it, or say which with withHeader(true) or withHeader(false)",
                        Text.quote(lone.text));
            }
            if (lone.line == data.line(data.size() - 1)) {
                throw stray(lone, "is only in this last row, so it may be a total or a typo");
            }
        }
        boolean hasNoNumbers = data.schema().columns().stream()
                .limit(layout.width())
                .noneMatch(column -> column.kind() == Column.Kind.NUMBER);
        Set<String> all = distinct.stream().map(each -> each.text).collect(Collectors.toSet());
        for (Spellings.Spelling each : distinct) {
            String bare = each.text
                    .substring(Cells.commentMark(each.text))
                    .replaceFirst("\\s+(#|%|//)\\s.*", "")
                    .strip();

            if (layout.hasHeader()
                    && each.text.equals(layout.table.name(layout.labelColumn))
                    && distinct.size() > 2
                    && hasNoNumbers) {
                throw stray(each, "repeats the heading, so this line may be a second header");
            }
            if (!bare.equals(each.text) && all.contains(bare)) {
                throw stray(each, "may be a class, or the class " + Text.quote(bare) + " with a comment");
            }
        }
    }

    private BadInput stray(Spellings.Spelling label, String why) {
        boolean mayBeHeader = label.line == data.line(0)
                && label.count == 1
                && !label.text.contains(" ")
                && layout.table.header().isEmpty()
                && layout.options.header == null
                && layout.width() > 0;
        return new BadInput(
                label.line,
                "the label %s in %s %s. Correct it, or accept it with withExactLabels%s",
                Text.quote(label.text),
                layout.table.describe(layout.labelColumn),
                why,
                mayBeHeader ? "; if this line is the header, use withHeader(true)" : "");
    }

    /** A heading such as "class" vouches for all but a column that differs in every row. */
    private void checkDefault(boolean declared) {
        String heading = layout.table.name(layout.labelColumn);
        String confirm = "withLabelColumn(" + layout.labelColumn + ")";
        boolean isObvious = layout.labelColumn == layout.width() - 1
                && (declared || Table.isLabelName(heading) || heading.equalsIgnoreCase("y"))
                && data.size() < 8;
        if (distinct.size() == data.size()
                && distinct.size() > 1
                && !isObvious
                && !candidates().isEmpty()) {
            throw refusal(0, "differs in every row", confirm);
        }
        if (declared || heading.equalsIgnoreCase("label") || heading.equalsIgnoreCase("class")) {
            return;
        }
        if (distinct.size() >= DOZENS
                && Cells.isNumber(distinct.get(0).text)
                && !areNumberedClasses()
                && !layout.options.exactLabels) {
            throw refusal(0, countOfValues() + ", so it looks like a count or a measurement", confirm);
        }
        if (!Table.isLabelName(heading)
                && !layout.table.declared().isEmpty()
                && !candidates().isEmpty()) {
            throw refusal(0, "is not declared as nominal", confirm);
        }
        if (!Table.isLabelName(heading)
                && distinct.size() == 1
                && layout.options.keptClasses.isEmpty()
                && !candidates().isEmpty()) {
            throw refusal(0, "has one value in every row", confirm);
        }
    }

    /** Many classes are numbered from 0 or 1 without gaps, and unlike a count's values, none is rare. */
    private boolean areNumberedClasses() {
        var range =
                distinct.stream().mapToDouble(each -> Text.number(each.text)).summaryStatistics();
        return (range.getMin() == 0 || range.getMin() == 1)
                && range.getMax() - range.getMin() == distinct.size() - 1
                && distinct.stream().allMatch(each -> 4 * each.count * distinct.size() >= data.size());
    }

    private String countOfValues() {
        return Text.format("has %,d different values in %,d rows", distinct.size(), data.size());
    }

    private BadInput refusal(long line, String why, String toAccept) {
        List<Integer> others = layout.guessesLabel() ? candidates() : List.of();
        String instead = others.isEmpty()
                ? "Name the column of the classes with withLabelColumn"
                : others.stream()
                        .map(column -> Text.format("withLabelColumn(%d) for %s", column, layout.table.describe(column)))
                        .collect(Collectors.joining(" or ", "Use ", ""));
        return layout.width() == 0
                ? new BadInput(line, "the label %s. Correct it, or accept it with %s", why, toAccept)
                : new BadInput(
                        line,
                        "%s %s. %s, or accept it with %s",
                        layout.table.describe(layout.labelColumn),
                        why,
                        instead,
                        toAccept);
    }

    /** Up to three columns that could hold the labels. Numbers are judged on rows from all over the file. */
    private List<Integer> candidates() {
        var found = new ArrayList<Integer>();
        List<Column> columns = data.schema().columns();
        for (int column = 0, feature = 0; column < layout.width() && found.size() < 3; column++) {
            if (layout.slots[column] >= 0) {
                Column known = columns.get(layout.slots[column]);
                int values = known.values().size();
                boolean fits = switch (known.kind()) {
                    case NUMBER ->
                        layout.table.declared().isEmpty() && evidenceOf(feature).couldBeLabels();
                    case CATEGORY, DECLARED ->
                        values >= 2
                                && (values <= data.size() / 2 || known.kind() == Column.Kind.DECLARED)
                                && values < Math.max(3, data.size());
                    case TEXT, NAMED -> false;
                };
                if (fits) {
                    found.add(column);
                }
                feature += known.kind() == Column.Kind.NUMBER ? 1 : values;
            }
        }
        return found;
    }

    private Evidence evidenceOf(int feature) {
        // Random rows, as evenly spaced ones could keep step with labels that come in turn.
        IntStream rows = data.size() <= SAMPLED_ROWS
                ? IntStream.range(0, data.size())
                : new Random(0).ints(SAMPLED_ROWS, 0, data.size());
        return Evidence.of(rows.mapToObj(row -> Text.exact(data.feature(row, feature))), layout.table.encoding());
    }
}
