package org.perceptron4j.plot.internal.geometry;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.NormOps_DDRM;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Ensemble;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.internal.SeededRandom;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.DenseRows;

/** A plane through the space of the features: the points base + x·across + y·up. */
public final class View {
    private static final int POWER_STEPS = 40;
    private static final String OTHER_COLOUR = "so a row may lie on another colour than its prediction.";

    public final String xName;
    public final String yName;
    /** Empty if the plane is the whole space. */
    public final String note;

    private final double[] across;
    private final double[] up;
    private final double[] base;

    private View(double[] mean, double[] across, double[] up, String xName, String yName, String note) {
        this.across = across;
        this.up = up;
        this.base = without(without(mean, across), up);
        this.xName = xName;
        this.yName = yName;
        this.note = note;
    }

    /** Two columns, with the others at their means. */
    public static View ofColumns(Dataset data, int x, int y) {
        require(x != y, "Both axes show column %d; choose two different columns", x);
        String xName = ShortNames.ofFeature(data, x);
        String yName = ShortNames.ofFeature(data, y);
        String note = data.dimension() == 2
                ? ""
                : Text.format(
                        "2 of %,d features; regions are drawn with the others at their means, %s",
                        data.dimension(), OTHER_COLOUR);
        return new View(mean(data), unit(data, x), unit(data, y), xName, yName, note);
    }

    /** The features themselves if there are at most two, else the projection that shows the model best. */
    public static View of(Dataset data, @Nullable Classifier model) {
        if (data.dimension() == 1) {
            return new View(new double[1], unit(data, 0), new double[1], ShortNames.ofFeature(data, 0), "", "");
        }
        if (data.dimension() == 2) {
            return ofColumns(data, 0, 1);
        }
        double[] mean = mean(data);
        String projection = Text.format("Projection of %,d features", data.dimension());
        // A vote has no weights of its own, but its boundary stays close to that of its average.
        Classifier guide = model instanceof Ensemble<?> vote && vote.start().isLinear() ? vote.average() : model;
        List<double[]> normals = guide == null ? List.of() : normals(guide, data, mean);
        String rough = "; the regions are those of this plane, " + OTHER_COLOUR;
        boolean isExact = model != null && model.isLinear();
        if (normals.size() == 1) {
            return new View(
                    mean,
                    normals.get(0),
                    widest(data, mean, normals.get(0)),
                    "along the weights",
                    "widest direction across them",
                    projection + (isExact ? ", in which each row keeps its distance from the final boundary." : rough));
        }
        if (normals.size() == 2) {
            return new View(
                    mean,
                    normals.get(0),
                    normals.get(1),
                    "plane of the weights, direction 1",
                    "direction 2",
                    projection
                            + (isExact ? ", in which each row keeps its distance from each final boundary." : rough));
        }
        double[] first = widest(data, mean, new double[mean.length]);
        return new View(
                mean,
                first,
                widest(data, mean, first),
                "principal component 1",
                "principal component 2",
                projection + (model == null ? "." : rough));
    }

    /** Unit vectors at right angles that span all that a linear model's prediction depends on; with over two, the first three. */
    private static List<double[]> normals(Classifier model, Dataset data, double[] mean) {
        var normals = new ArrayList<double[]>();
        if (!model.isLinear()) {
            return normals;
        }
        int[] labels = model.classes().labels();
        double[] slopes = slopes(model, data, mean);
        double[] first = model.hyperplane(labels[0]).weights();
        for (int k = 1; k < labels.length && normals.size() < 3; k++) {
            double[] own = model.hyperplane(labels[k]).weights();
            double sign = labels.length == 2 && labels[k] != model.classes().positiveLabel() ? -1 : 1;
            double[] normal = normalised(IntStream.range(0, own.length)
                    .mapToDouble(j -> sign * (own[j] / 2 - first[j] / 2) * slopes[j])
                    .toArray());
            for (double[] earlier : normals) {
                normal = without(normal, earlier);
            }
            if (dot(normal, normal) > 1e-20) {
                normals.add(normalised(normal));
            }
        }
        return normals;
    }

    /** By how much the scalers of a linear model stretch each feature, measured over the range of the rows. */
    private static double[] slopes(Classifier model, Dataset data, double[] mean) {
        double[] far =
                DoubleStream.of(mean).map(value -> value == 0 ? 1 : 2 * value).toArray();
        IntStream.range(0, data.size())
                .forEach(row -> data.forEachNonZero(row, (j, value) -> {
                    far[j] = Math.abs(value - mean[j]) > Math.abs(far[j] - mean[j]) ? value : far[j];
                }));
        Dataset scaled = model.transform(Dataset.of(new double[][] {mean, far}, new int[2]));
        return IntStream.range(0, mean.length)
                .mapToDouble(j -> (scaled.feature(1, j) - scaled.feature(0, j)) / (far[j] - mean[j]))
                .toArray();
    }

    public double[] xs(Dataset data) {
        return LinearModel.of(0, across).scores(data);
    }

    public double[] ys(Dataset data) {
        return LinearModel.of(0, up).scores(data);
    }

    public boolean isLine() {
        return base.length == 1;
    }

    /** The features of the point at (x, y). */
    double[] lift(double x, double y) {
        double[] features = new double[base.length];
        Arrays.setAll(features, j -> base[j] + x * across[j] + y * up[j]);
        return features;
    }

    /** The direction in which the rows spread most, at right angles to another, by power iteration. */
    private static double[] widest(Dataset data, double[] mean, double[] other) {
        var random = new SeededRandom(0, "projection");
        double[] direction = normalised(without(
                DoubleStream.generate(random::nextGaussian).limit(mean.length).toArray(), other));
        for (int step = 0; step < POWER_STEPS; step++) {
            double[] along =
                    normalised(LinearModel.of(-dot(mean, direction), direction).scores(data));
            double[] next = new double[mean.length];
            IntStream.range(0, data.size())
                    .forEach(row -> data.forEachNonZero(row, (j, value) -> next[j] += along[row] * value));
            double total = DoubleStream.of(along).sum();
            Arrays.setAll(next, j -> next[j] - total * mean[j]);
            double[] across = without(normalised(next), other);
            if (dot(across, across) < 1e-12) {
                break;
            }
            direction = normalised(across);
        }
        return direction;
    }

    private static double[] mean(Dataset data) {
        double[] mean = new double[data.dimension()];
        IntStream.range(0, data.size())
                .forEach(row -> data.forEachNonZero(row, (j, value) -> mean[j] += value / data.size()));
        return mean;
    }

    private static double[] unit(Dataset data, int column) {
        double[] unit = new double[data.dimension()];
        unit[column] = 1;
        return unit;
    }

    private static double[] without(double[] vector, double[] direction) {
        double along = dot(vector, direction);
        return IntStream.range(0, vector.length)
                .mapToDouble(j -> vector[j] - along * direction[j])
                .toArray();
    }

    private static double[] normalised(double[] vector) {
        NormOps_DDRM.normalizeF(DMatrixRMaj.wrap(vector.length, 1, vector));
        return vector;
    }

    private static double dot(double[] a, double[] b) {
        return DenseRows.dot(a, 0, b);
    }
}
