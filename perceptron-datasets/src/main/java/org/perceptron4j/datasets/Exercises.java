package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.Warnings;

/**
 * Makes small exercises of whole numbers, on which a perceptron converges within a chosen range of updates. The same seed
 * gives the same ones on any JDK. Immutable.
 */
public final class Exercises {
    private static final int MOST_MISSES = 100_000;

    private final Perceptron perceptron;
    private final int fewestUpdates;
    private final int mostUpdates;
    private final int rows;
    private final int features;
    private final int largest;

    private Exercises(Perceptron perceptron, int fewestUpdates, int mostUpdates, int rows, int features, int largest) {
        Checks.atLeast("The fewest updates", fewestUpdates, 1);
        Checks.atLeast("The most updates", mostUpdates, fewestUpdates);
        require(
                rows >= 2
                        && rows <= 100
                        && features >= 1
                        && features <= 20
                        && largest >= 1
                        && largest <= 1000
                        && mostUpdates <= 1000,
                "An exercise has 2 to 100 rows of 1 to 20 features, values up to 1000 and up to 1000 updates; choose within that");
        require(
                Math.pow(2.0 * largest + 1, features) >= rows,
                "There are not %d different rows of such values; allow larger ones",
                rows);
        this.perceptron = perceptron;
        this.fewestUpdates = fewestUpdates;
        this.mostUpdates = mostUpdates;
        this.rows = rows;
        this.features = features;
        this.largest = largest;
    }

    /** Exercises of four rows, with two features from -3 to 3, on which this perceptron makes so many updates. */
    public static Exercises of(Perceptron perceptron, int fewestUpdates, int mostUpdates) {
        return new Exercises(perceptron, fewestUpdates, mostUpdates, 4, 2, 3);
    }

    /** With so many rows and features, and values from -largest to largest. */
    public Exercises withSize(int rowCount, int featureCount, int largestValue) {
        return new Exercises(perceptron, fewestUpdates, mostUpdates, rowCount, featureCount, largestValue);
    }

    /** So many exercises, no two with the same rows, each with both labels -1 and +1. A longer list starts with the same ones. */
    public List<Dataset> generate(int count, long seed) {
        Checks.atLeast("The number of exercises", count, 1);
        var random = new SeededRandom(seed, "exercises");
        var byRows = new LinkedHashMap<Set<List<Integer>>, Dataset>();
        Perceptron limited =
                perceptron.withMaxUpdates(Math.min(perceptron.settings().maxUpdates(), mostUpdates + 1L));
        for (int misses = 0; byRows.size() < count; misses++) {
            require(
                    misses < MOST_MISSES,
                    "Only %d such exercises were found; widen the range of updates, or allow more rows or larger values",
                    byRows.size());
            var points = new LinkedHashSet<List<Integer>>();
            while (points.size() < rows) {
                points.add(point(random, features));
            }
            Dataset data = labelled(points, point(random, features + 1));
            if (data.classes().size() == 2 && !byRows.containsKey(points)) {
                TrainingResult<?> run = Warnings.silently(() -> limited.fit(data));
                if (run.converged() && run.updates() >= fewestUpdates && run.updates() <= mostUpdates) {
                    byRows.put(points, data);
                    misses = 0;
                }
            }
        }
        return List.copyOf(byRows.values());
    }

    private List<Integer> point(SeededRandom random, int length) {
        return Stream.generate(() -> random.nextInt(2 * largest + 1) - largest)
                .limit(length)
                .toList();
    }

    private Dataset labelled(Set<List<Integer>> points, List<Integer> separator) {
        double[][] x = points.stream()
                .map(point -> point.stream().mapToDouble(value -> value).toArray())
                .toArray(double[][]::new);
        LinearModel truth = LinearModel.of(
                separator.get(features) + 0.5,
                separator.stream().limit(features).mapToDouble(value -> value).toArray());
        return Dataset.of(x, Stream.of(x).mapToInt(truth::predict).toArray());
    }
}
