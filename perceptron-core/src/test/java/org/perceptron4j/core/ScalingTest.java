package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.PerceptronTest.refused;

import java.util.List;
import java.util.stream.DoubleStream;
import org.ejml.data.DMatrixSparseCSC;
import org.junit.jupiter.api.Test;

class ScalingTest {
    private static final Dataset DATA =
            Dataset.of(new double[][] {{0.1, 0, -4e200, 0}, {0.1, 0, 2e200, 8}}, new int[] {0, 1});

    @Test
    void constantAndHugeColumnsAreSafe() {
        assertThat(Scaling.standard().fit(DATA).apply(DATA).matrix().data)
                .containsExactly(new double[] {0, 0, -1, -1, 0, 0, 1, 1}, within(1e-15));
        assertThat(Scaling.minMax().fit(DATA).apply(1.1, 3, 2e200, 16)).containsExactly(1, 3, 1, 2);
        Dataset sparse = Scaling.maxAbs().fit(DATA).apply(DATA.toSparse());
        assertThat(sparse.isSparse()).isTrue();
        assertThat(sparse.matrix().data).containsExactly(1, 0, -1, 0, 1, 0, 0.5, 1);
    }

    @Test
    void productsAreNamed() {
        Dataset named = Cases.AND.withFeatureNames(List.of("a", "b"));
        assertThat(Scaling.polynomial(2).fit(named).apply(named).featureNames())
                .containsExactly("a", "b", "a*a", "a*b", "b*b");
    }

    @Test
    void whatWouldNotFitIsRefused() {
        Dataset wide = Dataset.of(new DMatrixSparseCSC(1000, 200_000), new int[1000]);
        refused(() -> Scaling.polynomial(2).fit(wide), "Kernel.polynomial");
        double[] ones = DoubleStream.generate(() -> 1).limit(200_000).toArray();
        refused(() -> new Scaler.Affine(ones, ones).apply(wide), "maxAbs");
    }
}
