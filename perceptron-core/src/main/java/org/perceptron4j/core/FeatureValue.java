package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;

/**
 * A feature's weight, or its share in a score.
 *
 * @param name the name of the feature
 * @param value the weight or share
 */
public record FeatureValue(String name, double value) {
    static List<FeatureValue> top(LinearModel hyperplane, int count) {
        Checks.atLeast("The number of features", count, 0);
        double[] weights = hyperplane.liveWeights();
        return IntStream.range(0, weights.length)
                .filter(j -> weights[j] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -weights[j]))
                .limit(count)
                .map(j -> new FeatureValue(nameOf(hyperplane, j), weights[j]))
                .toList();
    }

    static List<FeatureValue> shares(LinearModel hyperplane, Dataset row) {
        var shares = new ArrayList<FeatureValue>();
        row.forEachNonZero(
                0,
                (j, value) -> shares.add(
                        new FeatureValue(nameOf(hyperplane, j), hyperplane.liveWeights()[j] * value)));
        shares.add(new FeatureValue("(bias)", hyperplane.bias()));
        return shares.stream()
                .filter(share -> share.value != 0)
                .sorted(Comparator.comparingDouble(share -> -Math.abs(share.value)))
                .toList();
    }

    private static String nameOf(LinearModel model, int feature) {
        return model.info().schema().featureName(feature);
    }

    @Override
    public String toString() {
        return name + " " + Text.rounded(value, 3);
    }
}
