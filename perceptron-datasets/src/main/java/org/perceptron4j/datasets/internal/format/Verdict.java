package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.records.Names;
import org.perceptron4j.datasets.internal.table.Evidence;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.table.Table;
import org.perceptron4j.datasets.internal.text.Cells;

/** Whether a line is the header, by how each of its cells stands to the column below. */
enum Verdict {
    HEADER,
    ROW,
    EITHER;

    private static final Pattern USUAL_NAME =
            Pattern.compile("(?i)(\\w+,)?(y|text|message|review|sentence|sentiment|name|category|type)");

    static Verdict on(Line line, Options options) {
        double[] numbers = line.names.stream()
                .mapToDouble(Text::number)
                .filter(Double::isFinite)
                .toArray();
        long recurring = line.count((cell, column) -> !Evidence.isValue(cell) && column.has(cell));
        boolean namesLabel = line.count((cell, column) -> Table.isLabelName(cell) && !column.has(cell)) > 0;
        boolean areNames = numbers.length == 0
                || (isOrdered(numbers) && DoubleStream.of(numbers).allMatch(number -> number == (int) number));
        if ((namesLabel && areNames) || namesExpectedColumns(line.names, options)) {
            return HEADER;
        }
        long words = line.wordsOverNumbers();
        boolean hasValues = line.names.stream().anyMatch(Evidence::isValue)
                || line.count((cell, column) -> column.holdsNumbers() && !cell.isEmpty()) > words;
        if (line.names.size() < line.below.size() && (hasValues || line.endsInKnownText())) {
            return namesLabel ? EITHER : ROW;
        }
        if (hasValues) {
            return namesLabel ? EITHER : withNumbers(line, numbers, recurring);
        }
        if (words > 0 || (line.names.get(0).isEmpty() && line.first.countsRows())) {
            return recurring == 0 || words > 1 ? HEADER : EITHER;
        }
        return line.below.stream().anyMatch(Evidence::holdsNumbers) ? ROW : amongText(line, recurring, options);
    }

    /** Years, wavelengths and pandas' 0, 1, 2, ... are names too. */
    private static Verdict withNumbers(Line line, double[] numbers, long recurring) {
        String last = line.names.get(line.names.size() - 1);
        boolean isNew = !line.last.has(last);
        boolean counts =
                numbers.length > 1 && IntStream.range(0, numbers.length).allMatch(k -> numbers[k] == k);
        boolean overText = Cells.isNumber(last) && !line.last.holdsNumbers();
        if (counts && (line.names.get(0).isEmpty() || (isNew && numbers.length >= 5) || overText)) {
            return HEADER;
        }
        int rows = line.last.cells().size();
        boolean odd = isNew || line.below.stream().anyMatch(Evidence::isAllDecimals) || rows > 10;
        if (!counts || numbers.length <= 2) {
            long strangers = line.count((cell, column) ->
                    column.isAllDecimals() ? cell.matches("\\d+") : column.repeats() && !column.has(cell));
            odd = isNew
                    && isOrdered(numbers)
                    && (!Cells.isNumber(last) || (numbers[1] > numbers[0] && numbers[0] == Math.abs((int) numbers[0])))
                    && (strangers > 1 || (line.last.repeats() && rows > (Cells.isNumber(last) ? 10 : 5)));
        }
        return odd && recurring == 0 ? EITHER : ROW;
    }

    /** A name is new among values that repeat, one word above sentences, or a usual one. Any one sign may be chance. */
    private static Verdict amongText(Line line, long recurring, Options options) {
        long usual = line.count((cell, column) -> USUAL_NAME.matcher(cell).matches() && !column.has(cell));
        if (options.trainingFile().filter(file -> file.header().isEmpty()).isPresent()) {
            return usual > 0 ? EITHER : ROW;
        }
        long signs = usual + line.count((cell, column) -> column.standsOut(cell));
        boolean alone = line.below.size() == 1 || line.first.cells().isEmpty();
        if (recurring == 0 && (signs > 1 || (alone && options.expected == null))) {
            return HEADER;
        }
        return recurring > 2 * signs ? ROW : EITHER;
    }

    private static boolean isOrdered(double[] numbers) {
        IntPredicate keepsCourse = k -> (numbers[k] - numbers[k - 1]) * (numbers[1] - numbers[0]) > 0;
        return numbers.length > 1 && IntStream.range(1, numbers.length).allMatch(keepsCourse);
    }

    private static boolean namesExpectedColumns(List<String> names, Options options) {
        Names known = Names.ofColumns(names);
        List<Column> expected = options.expectedColumns();
        Stream<Column> found = expected.stream().filter(column -> known.indexOf(column.name()) >= 0);
        return 2L * names.size() > expected.size() && 2 * found.count() > expected.size();
    }
}
