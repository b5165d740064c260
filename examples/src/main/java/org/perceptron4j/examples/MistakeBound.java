package org.perceptron4j.examples;

import java.io.IOException;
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
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Plots;

/** The convergence theorem against measurement, over many seeds and margins. */
public final class MistakeBound {
    private static final int RUNS = 400;

    private MistakeBound() {}

    /** Writes its pictures to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        run(new Tour(args));
    }

    static void run(Tour tour) throws IOException {
        theBound(tour);
        theProof(tour);
    }

    private static void theBound(Tour tour) throws IOException {
        tour.ask(
                "How many updates can it take?",
                "The theorem allows at most (R/γ)² updates, for points within a radius R and a margin γ between the classes. Here the margin runs from 1 down to 0.001.",
                MistakeBound.class);
        // shown
        Perceptron perceptron = Perceptron.classic().withMaxEpochs(1_000_000);
        LongFunction<Dataset> data = seed -> SeparablePoints.of(3, Math.pow(0.001, (double) seed / RUNS), seed)
                .generate(500, seed);
        Summary updates = Summary.overSeeds(
                RUNS, seed -> (double) perceptron.fit(data.apply(seed)).updates());
        Summary bounds = Summary.overSeeds(
                RUNS, seed -> Separability.of(data.apply(seed)).mistakeBound());
        Figure figure = Plots.updatesAgainstBound(bounds.values(), updates.values());
        // end
        Summary shares = Summary.overSeeds(RUNS, seed -> updates.values()[(int) seed] / bounds.values()[(int) seed]);
        tour.answer(
                "Of %d runs, the closest used %.0f%% of its bound, and the median run %.1f%%.",
                RUNS, 100 * shares.max(), 100 * shares.median());
        tour.show(
                figure,
                "theorem-updates-against-bound.png",
                "A cloud of points below a diagonal line",
                "Each point is a run, and none lies above the line.");
    }

    private static void theProof(Tour tour) throws IOException {
        tour.ask(
                "Why must it stop, and how can one tell in advance?",
                "Separability proves whether a line exists, and ProofTrace follows the theorem's proof through a run.",
                MistakeBound.class);
        // shown
        Dataset points = UniformPoints.of(LinearModel.of(-0.6, 1, 1.5), -1, 1).generate(40, 4);
        Perceptron perceptron = Perceptron.classic().withMaxEpochs(1_000_000);
        var trace = new ProofTrace();
        var run = perceptron.fit(points, trace);
        Figure proof = Plots.proof(trace);
        Figure margin =
                Plots.margin(Separability.of(SeparablePoints.of(2, 0.12, 4).generate(60, 4)));
        Figure conflict = Plots.margin(Separability.of(DoubleMoon.of(8, 3, -4).generate(200, 1)));
        Summary orders = Summary.overSeeds(1000, seed -> (double)
                perceptron.withOrder(VisitOrder.shuffledOnce(seed)).fit(points).updates());
        // end
        tour.answer(
                "%s In 1,000 other orders, the same points take from %.0f to %.0f updates.",
                Separability.explain(run), orders.min(), orders.max());
        tour.show(
                proof,
                "theorem-proof.png",
                "Four rising curves that never cross",
                "The lower bound grows as k and the upper as √k, so the updates must end before the two meet.");
        tour.show(
                Plots.histogram(orders).withTitle("The same points in 1,000 orders"),
                "theorem-update-counts.png",
                "A histogram of update counts",
                "The order of the rows changes the count, but not the bound.");
        tour.show(
                margin,
                "theorem-margin.png",
                "Two classes with an empty band between them",
                "On other, separable points: the band with the widest margin, and the rows that touch it.");
        tour.show(
                conflict,
                "theorem-conflict.png",
                "Two moons with a few ringed points, whose connecting lines meet",
                "Where no line fits, a few rows prove it.");
    }
}
