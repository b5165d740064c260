package org.perceptron4j.plot.internal.chart;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Round numbers along an axis. */
public final class Ticks {
    private Ticks() {}

    /** At least two and about {@code most} evenly spaced values, or fewer if they must be whole. */
    public static double[] even(double low, double high, int most, boolean whole) {
        double step = Math.max(whole ? 1 : 0, roundUp((high - low) / most));
        double[] values = LongStream.rangeClosed(
                        (long) Math.ceil(low / step - 1e-9), (long) Math.floor(high / step + 1e-9))
                .mapToDouble(k -> k * step)
                .toArray();
        return values.length >= 2 || (whole && step == 1) || most > 9 ? values : even(low, high, most + 1, whole);
    }

    /** Powers of ten, with 2 and 5 between them if there is room. */
    static double[] logarithmic(double low, double high, int most, boolean whole) {
        double decades = Math.log10(high) - Math.log10(low);
        if (decades < 0.75) {
            return even(low, high, most, whole);
        }
        int stride = (int) Math.ceil(decades / most);
        double[] factors = 3 * decades <= most + 1 || decades < 2 ? new double[] {1, 2, 5} : new double[] {1};
        return IntStream.rangeClosed((int) Math.floor(Math.log10(low)), (int) Math.ceil(Math.log10(high)))
                .filter(power -> power % stride == 0)
                .boxed()
                .flatMapToDouble(power -> DoubleStream.of(factors).map(factor -> factor * Math.pow(10, power)))
                .filter(value -> value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9) && (!whole || value >= 1))
                .toArray();
    }

    /** To 1, 2 or 5 times a power of ten. */
    public static double roundUp(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(round -> round >= value)
                .findFirst()
                .orElse(10 * power);
    }
}
