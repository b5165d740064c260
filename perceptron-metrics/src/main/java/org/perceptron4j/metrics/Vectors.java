package org.perceptron4j.metrics;

import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.perceptron4j.core.LinearModel;

/** A linear model as the vector (b, w) of the convergence proof. */
final class Vectors {
    private Vectors() {}

    static double dot(LinearModel a, LinearModel b) {
        return CommonOps_DDRM.dot(a.weightVector(), b.weightVector()) + a.bias() * b.bias();
    }

    static double length(LinearModel model) {
        return StrictMath.hypot(NormOps_DDRM.normF(model.weightVector()), model.bias());
    }
}
