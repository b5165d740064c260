package org.perceptron4j.examples;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.UniformPoints;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Animation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** The first classic experiment: on separable data the perceptron stops, and here is every step of the way. */
public final class Convergence {
    private Convergence() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Path folder = Demo.folder(args);
        tenPoints(folder);
        hundredPoints(folder);
    }

    private static void tenPoints(Path folder) throws IOException {
        Dataset data;
        try (InputStream in = Convergence.class.getResourceAsStream("/ten-points.csv")) {
            data = Datasets.read(in);
        }
        LinearModel truth = LinearModel.of(-1.5, 1, 2);

        System.out.println("Ten points, labelled by x1 + 2*x2 > 1.5");
        var history = new History();
        var run = Perceptron.classic()
                .fit(data, history, TrainingListener.eachUpdate(update -> System.out.println("  " + update)));
        System.out.println("  " + Separability.explain(run));

        Plots.data(data).save(folder.resolve("ten-points-data.png"));
        Plots.boundaryAfterEachUpdate(history).save(folder.resolve("ten-points-every-boundary.png"));
        Plots.mseAfterEachUpdate(history).save(folder.resolve("ten-points-mse.png"));
        Plots.boundary(data, run.model(), truth).save(folder.resolve("ten-points-learned-and-true.png"));
        Plots.boundary(data, run.model(), truth).save(folder.resolve("ten-points-learned-and-true.svg"));
        Animation.ofUpdates(history).save(folder.resolve("ten-points-animation.gif"));
        Report.of(history).withTitle("Ten points").save(folder.resolve("ten-points-report.html"));
    }

    private static void hundredPoints(Path folder) throws IOException {
        UniformPoints points = UniformPoints.of(LinearModel.of(-1.5, 2, 1), 0, 1);
        var split = points.generate(100, 1).split(0.4, 1);

        var history = new History();
        var run = Perceptron.classic().fit(split.train(), history);
        System.out.println("100 points, 60 to train on: " + run);
        System.out.println(
                "  test accuracy " + Evaluation.of(run.model(), split.test()).accuracy());

        Plots.curve(Curve.PERCEPTRON_LOSS, history).save(folder.resolve("hundred-points-loss.png"));
        Plots.boundary(split.test(), run.model(), points.separator())
                .save(folder.resolve("hundred-points-test-set.png"));
    }
}
