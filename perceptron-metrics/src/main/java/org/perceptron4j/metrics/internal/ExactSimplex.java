package org.perceptron4j.metrics.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.rows.Rows;

/**
 * Looks for λ ≥ 0 with Σ λ·z = 0 and Σ λ = 1 in whole numbers, by phase one of the simplex method with Bareiss's
 * exact division. It settles what rounding cannot, such as a point that lies exactly on a line between two others.
 */
final class ExactSimplex {
    /** The rows whose hull holds the origin, or else a separating direction. Both are empty if the work ran out. */
    record Outcome(int[] conflict, double[] separator) {}

    private static final int MOST_EQUATIONS = 1500;
    // In products of 32-bit words: some tens of seconds.
    private static final double MOST_WORK = 2e10;
    private static final int CANDIDATES = 50;
    private static final int ARTIFICIAL = -1;

    private final Rows points;
    private final int last;
    // Column j times 2^-lowestBit[j] is whole in every row.
    private final int[] lowestBit;
    // The inverse of the basis, times the determinant. Its last column holds the basic variables' values.
    private final BigInteger[][] inverse;
    private final int[] basis;
    private BigInteger determinant = BigInteger.ONE;
    private int nextRow;
    private double work;

    private ExactSimplex(Rows points) {
        this.points = points;
        last = points.dimension();
        lowestBit = new int[last];
        Arrays.fill(lowestBit, Double.MAX_EXPONENT);
        for (int row = 0; row < points.size(); row++) {
            points.forEachNonZero(
                    row,
                    (j, value) -> lowestBit[j] =
                            Math.min(lowestBit[j], unitExponent(value) + Long.numberOfTrailingZeros(mantissa(value))));
        }
        basis = new int[last + 1];
        Arrays.fill(basis, ARTIFICIAL);
        inverse = new BigInteger[last + 1][last + 1];
        for (int i = 0; i <= last; i++) {
            Arrays.fill(inverse[i], BigInteger.ZERO);
            inverse[i][i] = BigInteger.ONE;
        }
    }

    /** Starts from rows that are thought to conflict, which usually leaves few steps or none. */
    static Outcome solve(Rows points, int[] suspects) {
        if (points.dimension() > MOST_EQUATIONS) {
            return new Outcome(new int[0], new double[0]);
        }
        var simplex = new ExactSimplex(points);
        simplex.startFrom(suspects);
        return simplex.solve();
    }

    private void startFrom(int[] suspects) {
        for (int k = 0; k < suspects.length && canGoOn(); k++) {
            int row = suspects[k];
            BigInteger[] column = inBasis(row);
            IntStream.iterate(last, i -> i >= 0, i -> i - 1)
                    .filter(i -> basis[i] == ARTIFICIAL && column[i].signum() != 0)
                    .findFirst()
                    .ifPresent(i -> pivot(i, row, column));
        }
        for (int i = 0; i <= last; i++) {
            if (value(i).signum() < 0) {
                // Its column is replaced by the opposite one, an artificial variable that has to reach 0.
                inverse[i] = Stream.of(inverse[i]).map(BigInteger::negate).toArray(BigInteger[]::new);
                basis[i] = ARTIFICIAL;
            }
        }
    }

    private Outcome solve() {
        while (canGoOn()) {
            BigInteger[] prices = prices();
            if (prices[last].signum() == 0) {
                return new Outcome(
                        IntStream.rangeClosed(0, last)
                                .filter(i -> value(i).signum() > 0)
                                .map(i -> basis[i])
                                .toArray(),
                        new double[0]);
            }
            int entering = entering(prices);
            if (entering < 0) {
                return new Outcome(new int[0], separator(prices));
            }
            BigInteger[] column = inBasis(entering);
            int leaving = IntStream.rangeClosed(0, last)
                    .filter(i -> column[i].signum() > 0)
                    .boxed()
                    .min(Comparator.<Integer, Integer>comparing(
                                    i -> i,
                                    (i, k) -> value(i).multiply(column[k]).compareTo(value(k).multiply(column[i])))
                            .thenComparing(i -> basis[i]))
                    .orElseThrow();
            pivot(leaving, entering, column);
        }
        return new Outcome(new int[0], new double[0]);
    }

    private boolean canGoOn() {
        return work < MOST_WORK && !Thread.currentThread().isInterrupted();
    }

    private BigInteger value(int i) {
        return inverse[i][last];
    }

    /** The sum of the artificial variables' rows. Its last entry is what is left to remove. */
    private BigInteger[] prices() {
        var prices = new BigInteger[last + 1];
        Arrays.setAll(
                prices,
                j -> IntStream.rangeClosed(0, last)
                        .filter(i -> basis[i] == ARTIFICIAL)
                        .mapToObj(i -> inverse[i][j])
                        .reduce(BigInteger.ZERO, BigInteger::add));
        return prices;
    }

    /** The best of the next few rows that lower the artificial variables, or -1 if no row does. */
    private int entering(BigInteger[] prices) {
        int best = -1;
        BigInteger bestGain = BigInteger.ZERO;
        for (int seen = 0, found = 0; seen < points.size() && found < CANDIDATES; seen++) {
            BigInteger gain = dot(prices, whole(nextRow));
            found += gain.signum() > 0 ? 1 : 0;
            if (gain.compareTo(bestGain) > 0) {
                best = nextRow;
                bestGain = gain;
            }
            nextRow = (nextRow + 1) % points.size();
        }
        return best;
    }

    /** With no row to enter, −prices·z is positive for every point. */
    private double[] separator(BigInteger[] prices) {
        int top = IntStream.range(0, last)
                .filter(j -> prices[j].signum() != 0)
                .map(j -> prices[j].bitLength() - lowestBit[j])
                .max()
                .orElse(0);
        return IntStream.range(0, last)
                .mapToDouble(j -> {
                    int dropped = Math.max(0, prices[j].bitLength() - Long.SIZE);
                    return -Math.scalb(prices[j].shiftRight(dropped).doubleValue(), dropped - lowestBit[j] - top);
                })
                .toArray();
    }

    private void pivot(int leaving, int entering, BigInteger[] column) {
        BigInteger pivot = column[leaving];
        // Dividing by the signed determinant keeps the new one positive.
        BigInteger divisor = pivot.signum() < 0 ? determinant.negate() : determinant;
        double cost = Math.pow(4 + pivot.bitLength() / 32.0, 2) * 4;
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last && i != leaving; j++) {
                if (inverse[i][j].signum() != 0 || inverse[leaving][j].signum() != 0) {
                    inverse[i][j] = inverse[i][j]
                            .multiply(pivot)
                            .subtract(column[i].multiply(inverse[leaving][j]))
                            .divide(divisor);
                    work += cost;
                }
            }
        }
        if (pivot.signum() < 0) {
            inverse[leaving] =
                    Stream.of(inverse[leaving]).map(BigInteger::negate).toArray(BigInteger[]::new);
        }
        determinant = pivot.abs();
        basis[leaving] = entering;
    }

    private BigInteger[] inBasis(int row) {
        BigInteger[] point = whole(row);
        return Stream.of(inverse).map(line -> dot(line, point)).toArray(BigInteger[]::new);
    }

    /** The point in whole numbers, then the 1 of Σ λ = 1. */
    private BigInteger[] whole(int row) {
        var point = new BigInteger[last + 1];
        Arrays.fill(point, BigInteger.ZERO);
        point[last] = BigInteger.ONE;
        points.forEachNonZero(
                row,
                (j, value) ->
                        point[j] = BigInteger.valueOf(mantissa(value)).shiftLeft(unitExponent(value) - lowestBit[j]));
        return point;
    }

    private BigInteger dot(BigInteger[] a, BigInteger[] b) {
        BigInteger sum = BigInteger.ZERO;
        for (int j = 0; j < a.length; j++) {
            sum = sum.add(a[j].multiply(b[j]));
        }
        work += a.length * (10 + sum.bitLength() / 8.0);
        return sum;
    }

    /** A double is its mantissa times 2 to this power. */
    private static int unitExponent(double value) {
        return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
    }

    private static long mantissa(double value) {
        return (long) Math.scalb(value, -unitExponent(value));
    }
}
