package org.perceptron4j.examples;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.StringJoiner;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;

/** The second classic experiment: as the double moon closes in, the annealed perceptron starts to make errors. */
public final class Moons {
    private Moons() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tour.ask(
                "What happens as the classes close in?",
                "Two half moons of 1,000 points each, at four distances, with a rate that falls over 50 epochs.",
                Moons.class);
        var pictures = new ArrayList<Figure>();
        var runs = new LinkedHashMap<String, History>();
        // shown
        Perceptron perceptron = Perceptron.annealed(1e-3, 1e-5).withEpochs(50).withTieRule(TieRule.HALF_STEP);
        for (int distance : new int[] {4, 1, 0, -4}) {
            Dataset moons = DoubleMoon.of(8, 3, distance).generate(2000, 42);
            var history = new History();
            LinearModel model = perceptron.fit(moons, history).model();
            runs.put("distance " + distance, history);
            pictures.add(Plots.boundary(moons, model).withTitle("Distance " + distance));
        }
        Figure grid = Plots.grid(2, pictures);
        Figure curves = Plots.curves(Curve.RMSE, runs);
        // end
        var errors = new StringJoiner(", ");
        runs.forEach((name, history) -> errors.add(Tour.format(
                "%.4f at %s",
                Evaluation.of(history.result().model(), history.result().data()).errorRate(), name)));
        tour.answer("The error rate is %s.", errors);
        tour.showWide(
                grid,
                "moons-boundaries.png",
                "Four pairs of moons, ever closer, each with a straight line",
                "At a negative distance the moons interlock, and no line separates them.");
        tour.show(
                curves,
                "moons-rmse.png",
                "Four error curves, of which one stays high",
                "Where no line fits, the error never settles.");
    }
}
