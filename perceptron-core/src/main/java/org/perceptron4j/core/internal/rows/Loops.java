package org.perceptron4j.core.internal.rows;

/**
 * The innermost loops, in plain Java. {@link VectorLoops} has the same on the Vector API, which is used if the JVM was
 * started with {@code --add-modules jdk.incubator.vector}. Only {@link #roughDot} may differ in its bits.
 */
public class Loops {
    /** The most sums that any loop here grows side by side. */
    public static final int LANES = 16;

    public static final Loops FASTEST = hasVectors() ? VectorLoops.ifWideEnough() : new Loops();

    /** Without the optimising compiler, the Vector API is far slower than plain loops. */
    private static boolean hasVectors() {
        String mode = System.getProperty("java.vm.info", "");
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                && !mode.contains("emulated-client")
                && !mode.contains("interpreted");
    }

    public boolean usesVectors() {
        return false;
    }

    /** w·x, summed in any order. */
    public double roughDot(double[] x, int start, double[] w) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int j = 0;
        for (; j < w.length - 3; j += 4) {
            a += w[j] * x[start + j];
            b += w[j + 1] * x[start + j + 1];
            c += w[j + 2] * x[start + j + 2];
            d += w[j + 3] * x[start + j + 3];
        }
        for (; j < w.length; j++) {
            a += w[j] * x[start + j];
        }
        return (a + b) + (c + d);
    }

    /** w += factor·x. */
    public void addScaled(double[] w, double factor, double[] x, int start) {
        for (int j = 0; j < w.length; j++) {
            w[j] += factor * x[start + j];
        }
    }

    /** The dot product with pairs of 16-bit numbers, each packed in an int. The length is a multiple of the lanes. */
    public int pairsDot(int[] pairs, int start, int[] high, int[] low) {
        int sum = 0;
        for (int j = 0; j < high.length; j++) {
            int pair = pairs[start + j];
            sum += (pair >> 16) * high[j] + (pair << 16 >> 16) * low[j];
        }
        return sum;
    }

    /** Fills the array with the whole numbers nearest to scale·x. Each is within 0.505 of it. */
    public void round(double[] x, int start, double scale, int[] into) {
        for (int j = 0; j < into.length; j++) {
            // Adding 1.5·2^52 leaves the nearest whole number in the low bits, which is faster than a cast.
            into[j] = (int) Double.doubleToRawLongBits(scale * x[start + j] + 0x1.8p52);
        }
    }

    /**
     * The sums of the sparse entries in [from, to) under each vector, where weight j of vector k is at j·vectors + k.
     * The table and the result need room for {@link #LANES} more.
     */
    public void tableSums(
            int[] columns, double[] values, int from, int to, double[] table, int vectors, double[] into) {
        for (int k = 0; k < vectors; k += 5) {
            double a = 0;
            double b = 0;
            double c = 0;
            double d = 0;
            double e = 0;
            for (int i = from; i < to; i++) {
                int at = columns[i] * vectors + k;
                e += table[at + 4] * values[i];
                a += table[at] * values[i];
                b += table[at + 1] * values[i];
                c += table[at + 2] * values[i];
                d += table[at + 3] * values[i];
            }
            into[k] = a;
            into[k + 1] = b;
            into[k + 2] = c;
            into[k + 3] = d;
            into[k + 4] = e;
        }
    }
}
