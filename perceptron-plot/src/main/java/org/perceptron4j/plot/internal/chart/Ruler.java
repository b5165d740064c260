package org.perceptron4j.plot.internal.chart;

import java.util.function.LongFunction;
import org.perceptron4j.core.internal.Text;

/**
 * The numbers along one axis. XChart cannot label very large or very fine ranges, so those are drawn from an offset
 * and in a power of ten, which the title then states.
 */
final class Ruler {
    private final Axis axis;
    private final double offset;
    private final int power;
    private final double unit;
    private final double middle;

    Ruler(Axis axis, double low, double high) {
        double span = high - low;
        int magnitude = (int) Math.floor(Math.log10(span));
        boolean plain = axis.wholeLabels() != null;
        this.axis = axis;
        this.middle = low + span / 2;
        this.offset = plain || Math.abs(low) < 1e6 * span
                ? 0
                : Math.floor(low / Math.pow(10, magnitude + 1)) * Math.pow(10, magnitude + 1);
        this.power = plain || (magnitude >= -3 && magnitude <= 6) ? 0 : magnitude;
        this.unit = Math.pow(10, power);
    }

    double place(double value) {
        return (value - offset) / unit;
    }

    boolean isInUpperHalf(double place) {
        return place > place(middle);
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

    String label(double place) {
        LongFunction<String> whole = axis.wholeLabels();
        if (whole == null) {
            return Text.rounded(Math.abs(place) < 1e-12 ? 0 : place, 12);
        }
        return Math.abs(place - Math.rint(place)) < 1e-9 ? whole.apply(Math.round(place)) : "";
    }

    /** The least distance between ticks in pixels: for whole numbers, about one unit. */
    int tickSpacing(int usual, double pixelsPerUnit) {
        return axis.wholeLabels() == null
                ? usual
                : (int) Math.max(pixelsPerUnit > 22 ? 0 : usual, 0.85 * pixelsPerUnit);
    }
}
