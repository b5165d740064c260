package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongFunction;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.SeparablePoints;
import org.perceptron4j.datasets.UniformPoints;
import org.perceptron4j.metrics.ProofTrace;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.metrics.Summary;
import org.perceptron4j.plot.Plots;

/** The convergence theorem against measurement, over many seeds and margins. */
public final class MistakeBound {
    private static final int RUNS = 400;

    private MistakeBound() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Path folder = Demo.folder(args);
        Perceptron perceptron = Perceptron.classic().withMaxEpochs(1_000_000);

        // The margins run from 1 down to 0.001.
        LongFunction<Dataset> data = seed -> SeparablePoints.of(3, Math.pow(0.001, (double) seed / RUNS), seed)
                .generate(500, seed);
        Summary updates = Summary.overSeeds(
                RUNS, seed -> (double) perceptron.fit(data.apply(seed)).updates());
        Summary bounds = Summary.overSeeds(
                RUNS, seed -> Separability.of(data.apply(seed)).mistakeBound());
        Summary shares = Summary.overSeeds(RUNS, seed -> updates.values()[(int) seed] / bounds.values()[(int) seed]);
        System.out.println("Updates as a share of their bound: " + shares);
        Plots.updatesAgainstBound(bounds.values(), updates.values())
                .save(folder.resolve("theorem-updates-against-bound.png"));

        Dataset points = UniformPoints.of(LinearModel.of(-0.6, 1, 1.5), -1, 1).generate(40, 4);
        var trace = new ProofTrace();
        perceptron.fit(points, trace);
        Plots.proof(trace).save(folder.resolve("theorem-proof.png"));
        Plots.margin(Separability.of(SeparablePoints.of(2, 0.12, 4).generate(60, 4)))
                .save(folder.resolve("theorem-margin.png"));
        Plots.margin(Separability.of(DoubleMoon.of(8, 3, -4).generate(200, 1)))
                .save(folder.resolve("theorem-conflict.png"));
        Plots.histogram(Summary.overSeeds(1000, seed -> (double) perceptron
                        .withOrder(VisitOrder.shuffledOnce(seed))
                        .fit(points)
                        .updates()))
                .withTitle("The same points in 1,000 orders")
                .save(folder.resolve("theorem-update-counts.png"));
    }
}
