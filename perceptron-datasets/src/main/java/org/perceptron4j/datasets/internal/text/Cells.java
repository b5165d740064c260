package org.perceptron4j.datasets.internal.text;

import static org.perceptron4j.core.internal.Checks.require;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.perceptron4j.core.internal.Text;

/** What the text of one cell means. */
public final class Cells {
    private static final Set<String> MISSING = Set.of("", "?", "na", "n/a", "#n/a", "nan", "null", "<na>");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d*+)?");
    private static final String FORMULA_STARTS = "=+-@'";

    private Cells() {}

    /** The finite decimal number in this range, or NaN. Java's own forms, such as 1d and 0x1p3, are not numbers here. */
    public static double number(char[] text, int start, int length) {
        if (length == 0) {
            return Double.NaN;
        }
        char last = text[start + length - 1];
        boolean hexadecimal = length > 4 && ((text[start + 1] | ' ') == 'x' || (text[start + 2] | ' ') == 'x');
        if (((last < '0' || last > '9') && last != '.') || text[start] > '9' || text[start] <= ' ' || hexadecimal) {
            return Double.NaN;
        }
        try {
            double value = JavaDoubleParser.parseDouble(text, start, length);
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    public static double number(String text) {
        char[] characters = text.replace('\u2212', '-').toCharArray();
        // Most text that is no number is told here, as the parser would build an exception for it.
        for (char c : characters) {
            if ((c < '0' || c > '9') && "+-.eE".indexOf(c) < 0) {
                return Double.NaN;
            }
        }
        return number(characters, 0, characters.length);
    }

    public static boolean isNumber(String text) {
        return !Double.isNaN(number(text));
    }

    /** Turns decimal commas into points, and points into commas, which no number has. */
    public static void swapMarks(char[] text, int start, int length) {
        for (int i = start; i < start + length; i++) {
            if (text[i] == ',' || text[i] == '.') {
                text[i] ^= ',' ^ '.';
            }
        }
    }

    public static String swapMarks(String text) {
        char[] characters = text.toCharArray();
        swapMarks(characters, 0, characters.length);
        return new String(characters);
    }

    /** Whether the commas could group thousands, as in 1,234. */
    public static boolean isGrouped(String text) {
        return GROUPED.matcher(text).matches();
    }

    public static boolean isMissing(String text) {
        return text.length() <= 4 && MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Without stray spaces of any kind, single quotes around it, or the apostrophe of {@link #escape}. */
    public static String clean(String text) {
        String bare = text.replace('\u00A0', ' ')
                .replace('\uFEFF', ' ')
                .replace('\u200B', ' ')
                .strip();
        if (bare.length() < 2 || bare.charAt(0) != '\'') {
            return bare;
        }
        return FORMULA_STARTS.indexOf(bare.charAt(1)) >= 0
                ? bare.substring(1)
                : bare.endsWith("'") ? bare.substring(1, bare.length() - 1) : bare;
    }

    /** A name as a cell that a spreadsheet shows as text, and that reads back as the name. */
    public static String escape(String name) {
        require(
                !isMissing(name)
                        && clean("x" + name).length() == name.length() + 1
                        && !Character.isWhitespace(name.charAt(0)),
                "The name '%s' would be read back as missing or without its outer spaces; rename it",
                name);
        return FORMULA_STARTS.indexOf(name.charAt(0)) >= 0 && !isNumber(name) ? "'" + name : name;
    }

    /** The same for all spellings of one label or category: 1 and +1.0, or yes and Yes. */
    public static String key(String text) {
        double number = number(text);
        return Double.isNaN(number) ? text.toLowerCase(Locale.ROOT) : Text.exact(number);
    }
}
