package org.perceptron4j.metrics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;

/**
 * Cells of text under headings, printed in several formats. In each, the cells stay text.
 *
 * @param headings one for each column
 * @param rows the cells of each row
 */
public record TextTable(List<String> headings, List<List<String>> rows) {
    private static final Map<Character, String> LATEX = Map.ofEntries(
            Map.entry('\\', "\\textbackslash{}"),
            Map.entry('~', "\\textasciitilde{}"),
            Map.entry('^', "\\textasciicircum{}"),
            Map.entry('<', "\\textless{}"),
            Map.entry('>', "\\textgreater{}"),
            Map.entry('|', "\\textbar{}"),
            Map.entry('[', "{[}"),
            Map.entry('*', "{*}"),
            Map.entry('α', "$\\alpha$"));

    private Stream<List<String>> all(UnaryOperator<String> escape) {
        return Stream.concat(Stream.of(headings), rows.stream())
                .map(row -> row.stream()
                        .map(cell -> escape.apply(cell.replaceAll("\\p{Cntrl}", " ")))
                        .toList());
    }

    private static String lines(Stream<String> lines) {
        return lines.collect(Collectors.joining("\n", "", "\n"));
    }

    public String toText() {
        int[] widths = new int[headings.size()];
        all(cell -> cell)
                .forEach(row -> Arrays.setAll(
                        widths, j -> Math.max(widths[j], row.get(j).length())));
        return lines(all(cell -> cell)
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(j -> " ".repeat(widths[j] - row.get(j).length()) + row.get(j))
                        .collect(Collectors.joining("  "))
                        .stripTrailing()));
    }

    public String toMarkdown() {
        var lines = new ArrayList<>(all(cell -> cell.replaceAll("[\\\\|*_`<>\\[\\]&$~]", "\\\\$0"))
                .map(row -> "| " + String.join(" | ", row) + " |")
                .toList());
        lines.add(1, "|" + "---:|".repeat(headings.size()));
        return lines(lines.stream());
    }

    /** A tabular, which needs no package. */
    public String toLatex() {
        var lines = new ArrayList<>(all(TextTable::latex)
                .map(row -> String.join(" & ", row) + " \\\\")
                .toList());
        lines.add(1, "\\hline");
        lines.add(0, "\\begin{tabular}{" + "r".repeat(headings.size()) + "}");
        lines.add("\\end{tabular}");
        return lines(lines.stream());
    }

    private static String latex(String cell) {
        if (Text.isDecimal(cell)) {
            return "$" + cell.replaceFirst("E\\+?(-?\\d+)", "\\\\cdot 10^{$1}") + "$";
        }
        return cell.chars()
                .mapToObj(c -> "#$%&_{}".indexOf(c) >= 0
                        ? "\\" + (char) c
                        : LATEX.getOrDefault((char) c, String.valueOf((char) c)))
                .collect(Collectors.joining());
    }

    public String toCsv() {
        return lines(all(cell -> cell.isEmpty() || Text.isDecimal(cell)
                        ? cell
                        : '"' + Text.forSpreadsheet(cell).replace("\"", "\"\"") + '"')
                .map(row -> String.join(",", row)));
    }
}
