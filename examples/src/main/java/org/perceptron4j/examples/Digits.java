package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.plot.ProgressBar;

/** Freund and Schapire's experiment: a kernel of degree 4 on MNIST, with the last, the averaged and the voted weights. */
public final class Digits {
    private Digits() {}

    /** Takes the folder of MNIST's four gzipped files, and the number of epochs. */
    public static void main(String... args) throws IOException {
        int epochs = Integer.parseInt(args[1]);
        var bar = new ProgressBar();
        var run = Perceptron.classic()
                .withTieRule(TieRule.MISTAKE)
                .withoutBias()
                .withEpochs(epochs)
                .kernel(Kernel.polynomial(4, 1))
                .oneVsRest()
                .voted()
                .fit(
                        read(args[0], "train"),
                        TrainingListener.eachEpoch(each -> bar.show("epoch", each.epoch(), epochs)));
        Dataset test = read(args[0], "t10k");
        var vote = run.model();
        System.out.println(run);
        System.out.println("Wrong of " + test.size() + ": last "
                + Evaluation.of(vote.last(), test).errors()
                + ", averaged " + Evaluation.of(vote.average(), test).errors()
                + ", voted " + Evaluation.of(vote, test).errors());
    }

    private static Dataset read(String folder, String part) throws IOException {
        Dataset pixels = Datasets.readIdx(
                Path.of(folder, part + "-images-idx3-ubyte.gz"), Path.of(folder, part + "-labels-idx1-ubyte.gz"));
        double[] brightest =
                DoubleStream.generate(() -> 255).limit(pixels.dimension()).toArray();
        return new Scaler.Affine(new double[brightest.length], brightest).apply(pixels);
    }
}
