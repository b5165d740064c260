package org.perceptron4j.datasets.internal.table;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.internal.Text;

/**
 * The columns of a file, as far as its top shows them.
 *
 * @param header a name for each column, or none
 * @param width the number of columns
 * @param rows some of the first rows
 * @param declared the categories that the format declares for a column
 * @param encoding says which cells are missing
 */
public record Table(
        List<String> header,
        int width,
        List<List<String>> rows,
        Map<Integer, List<String>> declared,
        Encoding encoding) {
    private static final Pattern LABEL = Pattern.compile("(?i)label|class|target");
    private static final Pattern ROW_NAMES = Pattern.compile("(?i)|unnamed: [\\d.]+|row\\.?names|\\.\\.\\.1");
    private static final Pattern ID = Pattern.compile(
            "(?i:(.*[ _.-])?(uu|gu|row)?id|id[ _.-]?(no|nr|number)\\.?|index|idx|identifier)|.*\\p{Ll}I[dD]");
    private static final Pattern COUNTER =
            Pattern.compile("(?i)#|(s[lr]?|serial|row)?[ _.]*(no|nr|num|number)\\.?|.*id|row|obs|observation|level_0");

    public static boolean isLabelName(String name) {
        return LABEL.matcher(name).matches();
    }

    public Evidence evidence(int column) {
        return Evidence.of(rows.stream().map(row -> row.get(column)), encoding);
    }

    String name(int column) {
        return header.isEmpty() ? "" : header.get(column);
    }

    String describe(int column) {
        return Text.column(column, header);
    }

    /** pandas and R write theirs with no name, whatever their order. */
    boolean holdsRowNumbers(int column) {
        if (header.isEmpty() || declared.containsKey(column)) {
            return false;
        }
        String name = name(column);
        if (ROW_NAMES.matcher(name).matches() && (column == 0 || holdsRowNumbers(column - 1))) {
            Evidence names = evidence(column);
            return !names.hasFractions()
                    && (2 * names.distinct() > names.cells().size() || !name.isEmpty());
        }
        return Stream.of(ROW_NAMES, ID, COUNTER)
                        .anyMatch(heading -> heading.matcher(name).matches())
                && evidence(column).countsRows();
    }

    boolean holdsIds(int column) {
        if (!ID.matcher(name(column)).matches()) {
            return false;
        }
        Evidence evidence = evidence(column);
        return evidence.cells().size() > 1 && evidence.isKey();
    }
}
