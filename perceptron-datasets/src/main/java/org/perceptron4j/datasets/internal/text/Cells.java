package org.perceptron4j.datasets.internal.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Text;

/** What the text of one cell means. */
public final class Cells {
    // Excel's errors, and its #### for a narrow column, are spoiled values.
    private static final Pattern COMMENT_MARK =
            Pattern.compile("[ \\t]*+(#(?!N/A|N[VDB]\\b|[\\p{Lu}/0]++[!?]|#{3,}+(?![^,;\\t]))#*+|%++|//|```)");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d*+)?");
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(16).toArray();

    private Cells() {}

    /** The finite decimal number in this range, or NaN. Java's own forms, such as 1d and 0x1p3, are not numbers here. */
    public static double number(char[] text, int start, int length) {
        double value =
                length > 0 && length < POWERS_OF_TEN.length ? shortDecimal(text, start, start + length) : Double.NaN;
        return Double.isNaN(value) && length > 0 ? anyDecimal(text, start, length) : value;
    }

    /** Most cells are a sign, a few digits and a point. Both parts of this quotient are exact, so it is rounded rightly. */
    private static double shortDecimal(char[] text, int start, int end) {
        int minus = text[start] == '-' ? 1 : 0;
        long digits = 0;
        int point = -1;
        for (int at = start + minus; at < end; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = 10 * digits + digit;
            } else if (text[at] == '.' && point < 0) {
                point = at;
            } else {
                return Double.NaN;
            }
        }
        boolean hasDigits = end - start - minus > (point < 0 ? 0 : 1);
        return hasDigits ? digits / POWERS_OF_TEN[point < 0 ? 0 : end - 1 - point] * (1 - 2 * minus) : Double.NaN;
    }

    private static double anyDecimal(char[] text, int start, int length) {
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

    public static boolean isNumber(String text) {
        // Only an exponent or great length can take it past the doubles.
        return Text.isDecimal(text)
                && ((text.length() < 300 && text.indexOf('e') < 0 && text.indexOf('E') < 0)
                        || !Double.isNaN(Text.number(text)));
    }

    /** With either decimal mark, and with or without groups of thousands. */
    public static boolean isAnyNumber(String text) {
        return isNumber(text)
                || (text.length() < 40
                        && (text.indexOf(',') >= 0 || text.indexOf('.') >= 0)
                        && !text.endsWith(",")
                        && (isNumber(swapMarks(text)) || isGrouped(text) || isGrouped(swapMarks(text))));
    }

    /** How many characters at the start of this text could mark a comment; 0 if none. */
    public static int commentMark(CharSequence text) {
        Matcher mark = COMMENT_MARK.matcher(text);
        return mark.lookingAt() ? mark.end() : 0;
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
        return text.indexOf(',') > 0 && GROUPED.matcher(text).matches();
    }

    /** Without stray spaces of any kind, single quotes around it, or the apostrophe of {@link Text#forSpreadsheet}. */
    public static String clean(String text) {
        String bare = text.replace('\u00A0', ' ')
                .replace('\uFEFF', ' ')
                .replace('\u200B', ' ')
                .strip();
        if (bare.length() < 2 || bare.charAt(0) != '\'') {
            return bare;
        }
        if (bare.endsWith("'")) {
            return bare.substring(1, bare.length() - 1);
        }
        return Text.startsFormula(bare.charAt(1)) ? bare.substring(1) : bare;
    }
}
