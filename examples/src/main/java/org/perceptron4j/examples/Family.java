package org.perceptron4j.examples;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Where no line separates the classes: the last weights against the pocket, the average and a kernel. */
public final class Family {
    private Family() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tour.ask(
                "What helps when no line fits?",
                "The interlocked moons, with 800 points held out. The pocket keeps the best weights seen, the average smooths them, and a kernel bends the boundary.",
                Family.class);
        // shown
        var split = DoubleMoon.of(8, 3, -4).generate(2000, 42).split(0.4, 7);
        Perceptron perceptron = Perceptron.classic().withEpochs(30).withOrder(VisitOrder.shuffledEachEpoch(1));
        var runs = new LinkedHashMap<String, History>();
        perceptron.fit(split.train(), runs.computeIfAbsent("last", name -> new History()));
        perceptron.pocket().fit(split.train(), runs.computeIfAbsent("pocket", name -> new History()));
        perceptron.averaged().fit(split.train(), runs.computeIfAbsent("averaged", name -> new History()));
        perceptron.kernel(Kernel.rbf(0.1)).fit(split.train(), runs.computeIfAbsent("rbf", name -> new History()));
        Figure curves = Plots.curves(Curve.ERROR_RATE, runs);
        // end
        var errors = new StringJoiner(", ");
        var pictures = new ArrayList<Figure>();
        runs.forEach((name, history) -> {
            Classifier model = history.result().model();
            errors.add(Tour.format(
                    "%s %.4f", name, Evaluation.of(model, split.test()).errorRate()));
            pictures.add(Plots.boundary(split.test(), model).withTitle(name));
        });
        tour.answer("Test error: %s.", errors);
        for (String name : List.of("pocket", "rbf")) {
            Report report = Report.of(Objects.requireNonNull(runs.get(name))).withTestData(split.test());
            tour.link(
                    report,
                    "family-" + name + "-report.html",
                    "The moons with " + (name.equals("rbf") ? "a kernel" : "a pocket"));
        }
        tour.showWide(
                Plots.grid(2, pictures),
                "family-boundaries.png",
                "Three straight boundaries and a curved one on the moons",
                "The held-out points, with the wrong ones ringed.");
        tour.show(
                curves,
                "family-curves.png",
                "Four curves of training error by epoch",
                "The last weights jump about, while the pocket can only improve.");
    }
}
