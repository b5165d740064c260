package org.perceptron4j.core.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Text that is the same on every JDK and in every locale. */
public final class Text {
    public static final Comparator<String> ALPHABETICAL =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private static final int SHOWN_ITEMS = 12;

    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Text() {}

    public static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }

    /** Few digits that read back as this value. The text of {@code Double.toString} changed in JDK 19. */
    public static String exact(double value) {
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
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal decimal =
                new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
        return Math.abs(value) < 1e15 && decimal.scale() < 0 ? decimal.toPlainString() : decimal.toString();
    }

    /** "1 row", "1,200 rows". */
    public static String count(long count, String noun) {
        return format("%,d %s%s", count, noun, count == 1 ? "" : "s");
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
        if (!DECIMAL.matcher(text).matches()) {
            return OptionalInt.empty();
        }
        double value = Double.parseDouble(text);
        return value == (int) value ? OptionalInt.of((int) value) : OptionalInt.empty();
    }
}
