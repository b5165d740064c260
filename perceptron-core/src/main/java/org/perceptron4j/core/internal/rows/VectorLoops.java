package org.perceptron4j.core.internal.rows;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The loops on the Vector API. Each lane multiplies and then adds, as the plain loop does. Loaded only if it is there. */
public final class VectorLoops extends Loops {
    private static final int MOST_BITS = LANES * Integer.SIZE;
    private static final int BITS = Math.min(MOST_BITS, IntVector.SPECIES_PREFERRED.vectorBitSize());
    private static final VectorSpecies<Double> DOUBLES = VectorSpecies.of(double.class, VectorShape.forBitSize(BITS));
    private static final VectorSpecies<Integer> INTS = DOUBLES.withLanes(int.class);
    private static final VectorSpecies<Float> HALF_FLOATS =
            VectorSpecies.of(float.class, VectorShape.forBitSize(Math.max(Long.SIZE, BITS / 2)));
    private static final int STEP = DOUBLES.length();

    /** So many rows make a panel, in which column j of row i is at j·PANEL_ROWS + i. */
    public static final int PANEL_ROWS = 2 * STEP;

    private VectorLoops() {}

    static Loops ifWideEnough() {
        return BITS >= 256 ? new VectorLoops() : new Loops();
    }

    private static DoubleVector load(double[] values, int at) {
        return DoubleVector.fromArray(DOUBLES, values, at);
    }

    @Override
    public boolean usesVectors() {
        return true;
    }

    @Override
    public double roughDot(double[] x, int start, double[] w) {
        DoubleVector sums = DoubleVector.zero(DOUBLES);
        int j = 0;
        for (; j <= w.length - STEP; j += STEP) {
            sums = sums.add(load(w, j).mul(load(x, start + j)));
        }
        double rest = 0;
        for (; j < w.length; j++) {
            rest += w[j] * x[start + j];
        }
        return sums.reduceLanes(VectorOperators.ADD) + rest;
    }

    @Override
    public void addScaled(double[] w, double factor, double[] x, int start) {
        int j = 0;
        for (; j <= w.length - STEP; j += STEP) {
            load(w, j).add(load(x, start + j).mul(factor)).intoArray(w, j);
        }
        for (; j < w.length; j++) {
            w[j] += factor * x[start + j];
        }
    }

    @Override
    public int pairsDot(int[] pairs, int start, int[] high, int[] low) {
        IntVector sums = IntVector.zero(INTS);
        for (int j = 0; j < high.length; j += INTS.length()) {
            IntVector pair = IntVector.fromArray(INTS, pairs, start + j);
            IntVector first = pair.lanewise(VectorOperators.ASHR, 16);
            IntVector second = pair.lanewise(VectorOperators.LSHL, 16).lanewise(VectorOperators.ASHR, 16);
            sums = sums.add(
                    first.mul(IntVector.fromArray(INTS, high, j)).add(second.mul(IntVector.fromArray(INTS, low, j))));
        }
        return sums.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void round(double[] x, int start, double scale, int[] into) {
        for (int j = 0; j < into.length; j += STEP) {
            var scaled = (FloatVector) load(x, start + j).mul(scale).convertShape(VectorOperators.D2F, HALF_FLOATS, 0);
            scaled.add(0x1.8p23f)
                    .reinterpretAsInts()
                    .sub(Float.floatToRawIntBits(0x1.8p23f))
                    .intoArray(into, j);
        }
    }

    /**
     * The sums of a panel's rows under the four vectors that {@code which} names from {@code at} on. Those of vector k go
     * to k·PANEL_ROWS. There is no plain version, as without vectors a panel gains nothing.
     */
    public static void panelSums(double[] panel, double[][] vectors, int[] which, int at, double[] into) {
        double[] a = vectors[which[at]];
        double[] b = vectors[which[at + 1]];
        double[] c = vectors[which[at + 2]];
        double[] d = vectors[which[at + 3]];
        DoubleVector a1 = DoubleVector.zero(DOUBLES);
        DoubleVector a2 = a1;
        DoubleVector b1 = a1;
        DoubleVector b2 = a1;
        DoubleVector c1 = a1;
        DoubleVector c2 = a1;
        DoubleVector d1 = a1;
        DoubleVector d2 = a1;
        for (int j = 0; j < a.length; j++) {
            DoubleVector x1 = load(panel, PANEL_ROWS * j);
            DoubleVector x2 = load(panel, PANEL_ROWS * j + STEP);
            a1 = a1.add(x1.mul(a[j]));
            a2 = a2.add(x2.mul(a[j]));
            b1 = b1.add(x1.mul(b[j]));
            b2 = b2.add(x2.mul(b[j]));
            c1 = c1.add(x1.mul(c[j]));
            c2 = c2.add(x2.mul(c[j]));
            d1 = d1.add(x1.mul(d[j]));
            d2 = d2.add(x2.mul(d[j]));
        }
        a1.intoArray(into, PANEL_ROWS * which[at]);
        a2.intoArray(into, PANEL_ROWS * which[at] + STEP);
        b1.intoArray(into, PANEL_ROWS * which[at + 1]);
        b2.intoArray(into, PANEL_ROWS * which[at + 1] + STEP);
        c1.intoArray(into, PANEL_ROWS * which[at + 2]);
        c2.intoArray(into, PANEL_ROWS * which[at + 2] + STEP);
        d1.intoArray(into, PANEL_ROWS * which[at + 3]);
        d2.intoArray(into, PANEL_ROWS * which[at + 3] + STEP);
    }

    @Override
    public void tableSums(
            int[] columns, double[] values, int from, int to, double[] table, int vectors, double[] into) {
        for (int k = 0; k < vectors; k += 2 * STEP) {
            DoubleVector first = DoubleVector.zero(DOUBLES);
            DoubleVector second = first;
            for (int i = from; i < to; i++) {
                int at = columns[i] * vectors + k;
                first = first.add(load(table, at).mul(values[i]));
                second = second.add(load(table, at + STEP).mul(values[i]));
            }
            first.intoArray(into, k);
            second.intoArray(into, k + STEP);
        }
    }
}
