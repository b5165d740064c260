package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.Curve;
import org.perceptron4j.plot.Plots;

/** Where no line separates the classes: the last weights against the pocket, the average and a kernel. */
public final class Family {
    private Family() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Path folder = Demo.folder(args);
        var split = DoubleMoon.of(8, 3, -4).generate(2000, 42).split(0.4, 7);
        Perceptron perceptron = Perceptron.classic().withEpochs(30).withOrder(VisitOrder.shuffledEachEpoch(1));

        var learners = new LinkedHashMap<String, Learner<?>>();
        learners.put("last", perceptron);
        learners.put("pocket", perceptron.pocket());
        learners.put("averaged", perceptron.averaged());
        learners.put("rbf", perceptron.kernel(Kernel.rbf(0.1)));

        System.out.println("The moons at distance -4, on 800 held-out points");
        var histories = new LinkedHashMap<String, History>();
        for (var learner : learners.entrySet()) {
            String name = learner.getKey();
            var history = new History();
            Classifier model = learner.getValue().fit(split.train(), history).model();
            histories.put(name, history);
            String result = String.format(
                    Locale.ROOT,
                    "%s: test error %.4f",
                    name,
                    Evaluation.of(model, split.test()).errorRate());
            System.out.println("  " + result);
            Plots.boundary(split.test(), model).withTitle(result).save(folder.resolve("family-" + name + ".png"));
        }
        Plots.curves(Curve.ERROR_RATE, histories).save(folder.resolve("family-curves.png"));
    }
}
