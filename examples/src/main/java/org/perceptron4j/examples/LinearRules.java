package org.perceptron4j.examples;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.StringJoiner;
import org.perceptron4j.core.Adaline;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;

/** The three linear rules of the textbook chapter, side by side. */
public final class LinearRules {
    private LinearRules() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tour.ask(
                "How do Adaline and least squares differ from the perceptron?",
                "The perceptron counts only mistakes. The other two pull every score towards +1 or -1: Adaline row by row, least squares at once.",
                LinearRules.class);
        // shown
        Dataset moons = DoubleMoon.of(8, 3, 0.5).generate(1000, 42);
        var history = new History();
        var models = new LinkedHashMap<String, LinearModel>();
        models.put("perceptron", Perceptron.classic().fit(moons).model());
        models.put(
                "Adaline", Adaline.of(2e-6).withEpochs(50).fit(moons, history).model());
        models.put("least squares", Adaline.leastSquares().fit(moons).model());
        Figure lines = Plots.boundaries(moons, models);
        Figure descent = Plots.curve(Curve.SQUARED_ERROR, history);
        // end
        var results = new StringJoiner("; ");
        models.forEach((name, model) -> results.add(Tour.format(
                "%s, %d wrong and a squared error of %,.3f",
                name,
                Evaluation.of(model, moons).errors(),
                model.predictions(moons).squaredError())));
        tour.answer("Of 1,000 separable points: %s.", results);
        tour.show(
                lines,
                "linear-boundaries.png",
                "A level line between two moons, and two tilted lines that nearly coincide",
                "Adaline ends near least squares, and both cut the tips of moons that a line could separate.");
        tour.show(
                descent,
                "linear-adaline.png",
                "A curve of squared error that falls and levels off",
                "Adaline's squared error falls towards the least possible.");
    }
}
