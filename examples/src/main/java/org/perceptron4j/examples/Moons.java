package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Plots;

/** The second classic experiment: as the double moon closes in, the annealed perceptron starts to make errors. */
public final class Moons {
    private Moons() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Path folder = Demo.folder(args);
        Perceptron perceptron = Perceptron.annealed(1e-3, 1e-5).withEpochs(50).withTieRule(TieRule.HALF_STEP);

        System.out.println("The double moon, 1000 points a class, 50 epochs");
        for (int distance : new int[] {4, 1, 0, -4}) {
            Dataset moons = DoubleMoon.of(8, 3, distance).generate(2000, 42);
            var history = new History();
            LinearModel model = perceptron.fit(moons, history).model();
            double errorRate = Evaluation.of(model, moons).errorRate();
            System.out.printf(Locale.ROOT, "  distance %2d: error rate %.4f%n", distance, errorRate);

            String title = String.format(Locale.ROOT, "Distance %d: error rate %.4f", distance, errorRate);
            Plots.boundary(moons, model).withTitle(title).save(folder.resolve("moons-d" + distance + "-boundary.png"));
            Plots.curve(Curve.RMSE, history)
                    .withTitle("RMSE at distance " + distance)
                    .save(folder.resolve("moons-d" + distance + "-rmse.png"));
        }
    }
}
