package org.perceptron4j.plot.internal.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Text;

/**
 * The numbers along one axis. Very large or very fine ranges would need long labels, so those are drawn from an offset
 * and in a power of ten, which the title then states.
 */
final class Ruler {
    /** A label at a place in the chart's units. */
    record Tick(double place, String label) {}

    final Axis axis;
    private final double offset;
    private final int power;
    private final double unit;

    Ruler(Axis axis, double low, double high, boolean isLogarithmic) {
        double span = high - low;
        int magnitude = (int) Math.floor(Math.log10(span));
        boolean plain = axis.isWhole() || isLogarithmic;
        this.axis = axis;
        this.offset = plain || Math.abs(low) < 1e6 * span
                ? 0
                : Math.floor(low / Math.pow(10, magnitude + 1)) * Math.pow(10, magnitude + 1);
        this.power = plain || (magnitude >= -3 && magnitude <= 6) ? 0 : magnitude;
        this.unit = Math.pow(10, power);
    }

    double place(double value) {
        return (value - offset) / unit;
    }

    double perUnit() {
        return 1 / unit;
    }

    String title() {
        String shifted = offset == 0
                ? axis.name()
                : axis.name() + (offset > 0 ? " - " : " + ") + Text.rounded(Math.abs(offset), 15);
        return power == 0 ? shifted : shifted + " (in units of 1e" + power + ")";
    }

    /** About so many ticks between two places. */
    List<Tick> ticks(double low, double high, boolean isLogarithmic, int most) {
        double[] places = isLogarithmic
                ? Ticks.logarithmic(low, high, most, axis.isWhole())
                : Ticks.even(low, high, most, axis.isWhole());
        return DoubleStream.of(places)
                .mapToObj(place -> new Tick(place, label(place)))
                .filter(tick -> !tick.label().isEmpty())
                .toList();
    }

    private String label(double place) {
        List<String> names = axis.categories();
        if (!names.isEmpty()) {
            return place >= 0 && place < names.size() ? names.get((int) place) : "";
        }
        if (place != 0 && (Math.abs(place) < 1e-4 || Math.abs(place) >= 1e10)) {
            return new DecimalFormat("0.###########E0", DecimalFormatSymbols.getInstance(Locale.ROOT))
                    .format(new BigDecimal(place, new MathContext(12)))
                    .replace('E', 'e');
        }
        return axis.isWhole() && place == Math.rint(place) ? Text.format("%,d", (long) place) : Text.rounded(place, 12);
    }
}
