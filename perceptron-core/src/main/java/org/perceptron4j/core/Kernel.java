package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.DenseRows;

/** The inner product of two rows in some feature space. A lambda serves; it must not change or keep the arrays. */
@FunctionalInterface
public interface Kernel {
    /** K(a, b). */
    double apply(double[] a, double[] b);

    /** a·b, which gives the dual form of the plain perceptron. */
    static Kernel linear() {
        return new Polynomial(1, 0);
    }

    /** (a·b + constant)^degree. */
    static Kernel polynomial(int degree, double constant) {
        return new Polynomial(degree, constant);
    }

    /** exp(−gamma·|a − b|²). */
    static Kernel rbf(double gamma) {
        return new Rbf(gamma);
    }

    /**
     * (a·b + constant)^degree.
     *
     * @param degree from 1 to 1000
     * @param constant 0 or more
     */
    record Polynomial(int degree, double constant) implements Kernel {
        /** Checks the arguments. */
        public Polynomial {
            require(degree >= 1 && degree <= 1000, "The degree must be from 1 to 1000, but is %d", degree);
            Checks.notNegative("The constant", constant);
        }

        @Override
        public double apply(double[] a, double[] b) {
            Checks.sameWidth(a.length, b.length);
            return ofDot(DenseRows.dot(a, 0, b));
        }

        double ofDot(double dot) {
            double base = dot + constant;
            double power = base;
            for (int i = 1; i < degree; i++) {
                power *= base;
            }
            return power;
        }

        @Override
        public String toString() {
            return degree == 1 && constant == 0 ? "linear" : "polynomial(" + degree + ", " + Text.exact(constant) + ")";
        }
    }

    /**
     * exp(−gamma·|a − b|²).
     *
     * @param gamma above 0; the larger, the more local
     */
    record Rbf(double gamma) implements Kernel {
        /** Checks the argument. */
        public Rbf {
            Checks.positive("Gamma", gamma);
        }

        @Override
        public double apply(double[] a, double[] b) {
            Checks.sameWidth(a.length, b.length);
            double sum = 0;
            for (int j = 0; j < a.length; j++) {
                sum += (a[j] - b[j]) * (a[j] - b[j]);
            }
            return ofDistance(sum);
        }

        double ofDistance(double squaredDistance) {
            return StrictMath.exp(-gamma * squaredDistance);
        }

        @Override
        public String toString() {
            return "rbf(" + Text.exact(gamma) + ")";
        }
    }
}
