package org.perceptron4j.examples;

import java.io.IOException;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Three classes and four features, scaled and cross-validated. */
public final class Iris {
    private Iris() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        tour.ask(
                "Does it work on real data with three classes?",
                "Fisher's 150 irises, with four measurements each.",
                Iris.class);
        // shown
        Dataset iris = Datasets.iris();
        var learner =
                Perceptron.classic().withEpochs(20).multiclass().averaged().scaled(Scaling.standard());
        var folds = CrossValidation.stratified(5, 1).evaluate(learner, iris);
        var split = iris.stratifiedSplit(0.4, 1);
        var history = new History();
        Classifier model = learner.fit(split.train(), history).model();
        Figure regions = Plots.boundary(iris, model);
        Figure confusion = Plots.confusion(Evaluation.of(model, split.test()));
        // end
        tour.answer("%s.", folds);
        tour.link(Report.of(history).withTestData(split.test()), "iris-report.html", "Three classes of iris");
        tour.show(
                regions,
                "iris-projection.png",
                "Three clusters of flowers on three coloured regions",
                "All 150 flowers, seen in the plane that the weights span.");
        tour.show(
                confusion,
                "iris-confusion.png",
                "A three by three table of counts, darkest on its diagonal",
                "The held-out flowers, by their true and predicted class.");
    }
}
