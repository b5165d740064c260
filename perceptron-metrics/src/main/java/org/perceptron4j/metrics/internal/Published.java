package org.perceptron4j.metrics.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.internal.Text;

/**
 * Weights as someone printed them, bias first.
 *
 * @param values the numbers
 * @param tolerances how far each may be from the true one
 */
@SuppressWarnings("ArrayRecordComponent")
public record Published(double[] values, double[] tolerances) {
    /**
     * Printing keeps a number of decimals or of digits, and may drop zeros at the end. So the longest of the numbers tell
     * how far all were rounded. Whole numbers alone are taken as exact, and so are single digits, which too much would fit.
     */
    public static Published of(List<BigDecimal> printed) {
        int decimals = printed.stream().mapToInt(BigDecimal::scale).max().orElseThrow();
        int digits = printed.stream().mapToInt(BigDecimal::precision).max().orElseThrow();
        double largest = printed.stream()
                .mapToDouble(each -> Math.abs(each.doubleValue()))
                .max()
                .orElseThrow();
        double[] tolerances = printed.stream()
                .mapToInt(each -> each.signum() == 0
                        ? decimals
                        : Math.max(each.scale(), Math.min(decimals, digits - each.precision() + each.scale())))
                .mapToDouble(scale -> (decimals > 0 && digits > 1 ? 0.5 * Math.pow(10, -scale) : 0) + 1e-12 * largest)
                .toArray();
        return new Published(
                printed.stream().mapToDouble(BigDecimal::doubleValue).toArray(), tolerances);
    }

    /** Whether these weights times the factor print as the published ones. */
    public boolean matches(LinearModel model, double factor) {
        if (Math.abs(factor * model.bias() - values[0]) > tolerances[0]) {
            return false;
        }
        double[] weights = model.weights();
        return IntStream.range(1, values.length)
                .allMatch(j -> Math.abs(factor * weights[j - 1] - values[j]) <= tolerances[j]);
    }

    /** A factor of at most two digits with which the weights match, or 0. */
    public double roundFactor(LinearModel model) {
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double[] weights = model.weights();
        for (int j = 0; j < values.length && low <= high; j++) {
            double weight = j == 0 ? model.bias() : weights[j - 1];
            if (weight != 0) {
                double value = Math.signum(weight) * values[j];
                low = Math.max(low, (value - tolerances[j]) / Math.abs(weight));
                high = Math.min(high, (value + tolerances[j]) / Math.abs(weight));
            }
        }
        if (low > high || Double.isInfinite(high)) {
            return 0;
        }
        // A second digit is a 5, as in 0.25: with any, some rate would fit few digits by chance.
        return Stream.of("1", Text.rounded((low + high) / 2, 1), Text.rounded((low + high) / 2, 2))
                .filter(text -> new BigDecimal(text)
                        .stripTrailingZeros()
                        .unscaledValue()
                        .toString()
                        .matches("\\d5?"))
                .mapToDouble(Double::parseDouble)
                .filter(factor -> factor > 0 && matches(model, factor))
                .findFirst()
                .orElse(0);
    }
}
