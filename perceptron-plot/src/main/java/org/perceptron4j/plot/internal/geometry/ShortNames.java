package org.perceptron4j.plot.internal.geometry;

import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.Text;

/** Names short enough for an axis or a table. */
public final class ShortNames {
    private static final int LONGEST = 30;
    private static final int KEPT_AT_EACH_END = 11;

    private ShortNames() {}

    /** A long name loses its middle, and gains its column's number, so that no two read alike. */
    public static String ofFeature(Dataset data, int column) {
        int[] name = data.featureName(column).codePoints().toArray();
        return name.length <= LONGEST
                ? data.featureName(column)
                : Text.format(
                        "%s...%s [%d]",
                        new String(name, 0, KEPT_AT_EACH_END),
                        new String(name, name.length - KEPT_AT_EACH_END, KEPT_AT_EACH_END),
                        column);
    }
}
