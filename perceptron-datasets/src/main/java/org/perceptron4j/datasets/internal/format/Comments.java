package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Layout;
import org.perceptron4j.datasets.internal.text.Cells;
import org.perceptron4j.datasets.internal.text.Chunk;

/** Comments in delimited text. A line is blanked to a space, so that line numbers and line ends stay as they are. */
final class Comments {
    // Excel's errors and its #### for a narrow column are data. Its "sep=" line and Markdown's fences are not.
    private static final String WHOLE_LINE =
            "(?<![^\\r\\n])[ \\t]*+(?:[#%%](?!N/A|DIV/0|VALUE!|REF!|NAME\\?|NUM!|NULL!|#++[,;\\t])%s|//|```|sep=.(?![^\\r\\n]))[^\\r\\n]*+";
    private static final String AFTER_A_ROW = "| # \\p{L}[^\\r\\n\",;\\t]*+(?![^\\r\\n])";
    private static final Pattern ANY = Pattern.compile(Text.format(WHOLE_LINE, "") + AFTER_A_ROW);

    private Comments() {}

    static String blanked(String text) {
        return hasMarks(text) ? ANY.matcher(text).replaceAll(" ") : text;
    }

    /** Where rows may start with text such as #1, a line with a separator is a comment only with a space after its mark. */
    static String blankedAmongText(String text, char separator) {
        String notARow = "(?=[\\s#%]|[^\\r\\n" + Pattern.quote(String.valueOf(separator)) + "]*+(?![^\\r\\n]))";
        return hasMarks(text) ? text.replaceAll(Text.format(WHOLE_LINE, notARow) + AFTER_A_ROW, " ") : text;
    }

    /** The names in the comment just above a line, where NumPy writes a header, under whatever separator it uses. */
    static List<String> cellsAbove(Chunk head, long line, char separator) {
        String above = line > head.firstLine()
                ? head.text()
                        .substring(head.startOf(line - 1), head.startOf(line))
                        .strip()
                : "";
        if (!above.startsWith("#") && !above.startsWith("%")) {
            return List.of();
        }
        String split = separator != ' ' && above.indexOf(separator) >= 0
                ? Pattern.quote(String.valueOf(separator))
                : above.contains(",") ? "," : separator == ' ' ? "\\s+" : ";";
        return Stream.of(above.substring(1).strip().split(split, Layout.MOST_COLUMNS))
                .map(cell -> Cells.clean(cell.replace("\"", "")))
                .toList();
    }

    private static boolean hasMarks(String text) {
        return "#%/`=".chars().anyMatch(mark -> text.indexOf(mark) >= 0);
    }
}
