package org.perceptron4j.examples;

import java.io.IOException;
import java.io.InputStream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.UniformPoints;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Animation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** The first classic experiment: on separable data the perceptron stops, and here is every step of the way. */
public final class Convergence {
    private Convergence() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tenPoints(tour);
        hundredPoints(tour);
    }

    private static void tenPoints(Tour tour) throws IOException {
        tour.ask("Does the rule ever stop?", "Ten points, labelled by whether x1 + 2·x2 > 1.5.", Convergence.class);
        Dataset data;
        try (InputStream in = Convergence.class.getResourceAsStream("/ten-points.csv")) {
            data = Datasets.read(in);
        }
        // shown
        var history = new History();
        var run = Perceptron.classic().fit(data, history);
        Animation steps = Animation.ofUpdates(history);
        Figure trail = Plots.boundaryAfterEachUpdate(history);
        Figure mse = Plots.mseAfterEachUpdate(history);
        Figure learned = Plots.boundary(data, run.model(), LinearModel.of(-1.5, 1, 2));
        // end
        tour.answer("%s", Separability.explain(run));
        tour.link(Report.of(history), "ten-points-report.html", "Ten points");
        tour.show(
                steps,
                "ten-points-animation.gif",
                "A line that jumps about until it separates ten points",
                "Each mistake, ringed in red, adds its point to the weights w or takes it away, and so turns the line.");
        tour.show(
                trail,
                "ten-points-every-boundary.png",
                "Coloured lines across ten points, with their weights in a legend",
                "The same boundaries in one picture.");
        tour.show(
                mse,
                "ten-points-mse.png",
                "A zigzag curve that ends at zero",
                "An update may make the error worse; the theorem only promises the end.");
        tour.show(
                learned,
                "ten-points-learned-and-true.svg",
                "A solid and a dashed line, both between the two classes",
                "The rule stops at the first line that fits, which need not be the true one.");
    }

    private static void hundredPoints(Tour tour) throws IOException {
        tour.ask(
                "Does the line fit points that it has not seen?",
                "A hundred points: 60 to train on, 40 to test.",
                Convergence.class);
        // shown
        UniformPoints points = UniformPoints.of(LinearModel.of(-1.5, 2, 1), 0, 1);
        var split = points.generate(100, 1).split(0.4, 1);
        var history = new History();
        var run = Perceptron.classic().fit(split.train(), history);
        Figure loss = Plots.curve(Curve.PERCEPTRON_LOSS, history);
        Figure test = Plots.boundary(split.test(), run.model(), points.separator());
        // end
        tour.answer(
                "%s, with a test accuracy of %.3f.",
                run, Evaluation.of(run.model(), split.test()).accuracy());
        tour.show(
                loss,
                "hundred-points-loss.png",
                "The loss by epoch, ending at zero",
                "The loss sums how far the wrong rows lie on the wrong side.");
        tour.show(
                test,
                "hundred-points-test-set.png",
                "Forty points with the learned and the true line",
                "A test point is wrong only if it falls between the learned line and the true one.");
    }
}
