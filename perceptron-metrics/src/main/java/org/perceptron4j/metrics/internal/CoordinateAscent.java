package org.perceptron4j.metrics.internal;

import java.util.stream.IntStream;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * Hildreth's method for the shortest w with w·z ≥ 1: it corrects one row at a time, as the perceptron does, and takes
 * corrections back when they overshoot. It needs no matrix, so it serves data that is both long and wide.
 */
final class CoordinateAscent {
    private static final double MOST_WORK = 3e9;
    private static final int MOST_PASSES = 2000;
    private static final int PASSES_PER_CHECK = 20;

    private CoordinateAscent() {}

    static void search(Points points, Certificate certificate) {
        Rows rows = points.rows;
        double[] w = new double[points.dimension()];
        double[] multipliers = new double[points.size()];
        double[] squaredLengths =
                IntStream.range(0, points.size()).mapToDouble(rows::squaredNorm).toArray();
        int[] all = IntStream.range(0, points.size()).toArray();
        int[] order = all.clone();
        var random = new SeededRandom(0, "separability");
        for (int pass = 0;
                pass < MOST_PASSES
                        && (double) pass * rows.stored() < MOST_WORK
                        && !certificate.isTight()
                        && !Thread.currentThread().isInterrupted();
                pass += PASSES_PER_CHECK) {
            for (int i = 0; i < PASSES_PER_CHECK; i++) {
                random.shuffle(order);
                for (int row : order) {
                    double change = Math.max(-multipliers[row], (1 - rows.dot(row, w)) / squaredLengths[row]);
                    if (change != 0 && Double.isFinite(change)) {
                        multipliers[row] += change;
                        rows.addTo(w, row, change);
                    }
                }
            }
            certificate.offerSeparator(w);
            certificate.offerMean(all, multipliers);
        }
    }
}
