package org.perceptron4j.core.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Text that is the same on every JDK and in every locale. */
public final class Text {
    public static final Comparator<String> ALPHABETICAL =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private static final int SHOWN_ITEMS = 12;

    private static final int QUOTED_CHARACTERS = 40;

    private Text() {}

    public static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }

    /** Few digits that read back as this value. The text of {@code Double.toString} changed in JDK 19. */
    public static String exact(double value) {
        if (value == (int) value) {
            return Integer.toString((int) value);
        }
        for (int digits = 15; digits < 17; digits++) {
            String text = rounded(value, digits);
            if (Double.parseDouble(text) == value) {
                return text;
            }
        }
        return rounded(value, 17);
    }

    /** Six significant digits, for people to read. */
    public static String brief(double value) {
        return rounded(value, 6);
    }

    public static String rounded(double value, int digits) {
        return rounded(value, digits, RoundingMode.HALF_UP);
    }

    public static String rounded(double value, int digits, RoundingMode mode) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal decimal =
                new BigDecimal(value).round(new MathContext(digits, mode)).stripTrailingZeros();
        return Math.abs(value) < 1e15 && decimal.scale() < 0 ? decimal.toPlainString() : decimal.toString();
    }

    /** "1 row", "1,200 rows". */
    public static String count(long count, String noun) {
        return format("%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** As "a, b or c". */
    public static String either(List<String> all) {
        int last = all.size() - 1;
        return (last > 0 ? String.join(", ", all.subList(0, last)) + " or " : "") + all.get(last);
    }

    /** A list in brackets, cut short when it is long. */
    public static String list(int size, IntFunction<?> item) {
        var text = new StringJoiner(", ", "[", size > SHOWN_ITEMS ? format(", ... %,d in all]", size) : "]");
        for (int i = 0; i < Math.min(size, SHOWN_ITEMS); i++) {
            text.add(String.valueOf(item.apply(i)));
        }
        return text.toString();
    }

    public static String list(List<?> items) {
        return list(items.size(), items::get);
    }

    /** The value of text such as "2", "+1" or "1.0e+00", if it is a whole number in the range of int. */
    public static OptionalInt wholeNumber(String text) {
        double value = number(text);
        return value == (int) value ? OptionalInt.of((int) value) : OptionalInt.empty();
    }

    /** The finite decimal number that this is, or NaN. Java's own forms, such as 1d and 0x1p3, are not numbers here. */
    public static double number(String text) {
        double value = isDecimal(text) ? Double.parseDouble(text.replace('\u2212', '-')) : Double.NaN;
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Whether this has the form of a number. It is much quicker than the parser, which builds an exception for a word. */
    public static boolean isDecimal(String text) {
        String plain = text.replace('\u2212', '-');
        int digits = 0;
        boolean point = false;
        boolean exponent = false;

        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (c >= '0' && c <= '9') {
                digits++;
            } else if (c == '.' && !point && !exponent) {
                point = true;
            } else if ((c == 'e' || c == 'E') && digits > 0 && !exponent) {
                exponent = true;
                digits = 0;
            } else if ((c != '+' && c != '-') || (i > 0 && (plain.charAt(i - 1) | ' ') != 'e')) {
                return false;
            }
        }
        return digits > 0;
    }

    /** As {@link #number}, with true as 1 and false as 0. */
    public static double numberOrTruth(String text) {
        return text.equalsIgnoreCase("true") ? 1 : text.equalsIgnoreCase("false") ? 0 : number(text);
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe in front, and so does one that starts with that. */
    public static String forSpreadsheet(String text) {
        String bare = text.stripLeading();
        if (bare.isEmpty() || !startsFormula(bare.charAt(0)) || !Double.isNaN(number(bare))) {
            return text;
        }
        // Readers take a pair of apostrophes for quotes.
        return text.endsWith("'") ? "'" + text + "'" : "'" + text;
    }

    public static boolean startsFormula(char first) {
        return "=+-@'".indexOf(first) >= 0;
    }

    /** A user's text in quotes, on one line, and cut short if it is long. */
    public static String quote(String text) {
        String shown = text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", " ") + "'";
    }

    /** "column 2 ('age')". The header may be empty. */
    public static String column(int column, List<String> header) {
        return "column " + column + (header.isEmpty() ? "" : " (" + quote(header.get(column)) + ")");
    }
}
