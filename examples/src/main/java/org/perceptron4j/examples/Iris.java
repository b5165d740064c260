package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Three classes and four features, scaled and cross-validated. */
public final class Iris {
    private Iris() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Path folder = Demo.folder(args);
        Dataset iris = Datasets.iris();
        var learner =
                Perceptron.classic().withEpochs(20).multiclass().averaged().scaled(Scaling.standard());
        System.out.println("Iris: " + CrossValidation.stratified(5, 1).evaluate(learner, iris));

        var split = iris.stratifiedSplit(0.4, 1);
        var history = new History();
        Classifier model = learner.fit(split.train(), history).model();
        Plots.boundary(iris, model).save(folder.resolve("iris-projection.png"));
        Plots.boundary(iris, model, 2, 3).save(folder.resolve("iris-petals.png"));
        Plots.confusion(Evaluation.of(model, split.test())).save(folder.resolve("iris-confusion.png"));
        Plots.trainingAndValidation(history, split.test()).save(folder.resolve("iris-validation.png"));
        Report.of(history).withTitle("Iris").withTestData(split.test()).save(folder.resolve("iris-report.html"));
    }
}
