package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.PredictionCsv;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Choice;
import org.perceptron4j.metrics.CrossValidation;

/** Kaggle's Titanic: trains, tunes, saves, and writes the submission for the unlabelled file. */
public final class Titanic {
    private Titanic() {}

    /** Takes the training file, the test file, and where to write the model and the submission. */
    public static void main(String... args) throws IOException {
        var reader =
                Datasets.reader().withLabelColumn("Survived").withOneHotText().withMissingFilledByMean();
        Dataset people = reader.withoutColumns("Name", "Ticket", "Cabin").read(Path.of(args[0]));
        Perceptron p = Perceptron.classic().withEpochs(20).withOrder(VisitOrder.shuffledEachEpoch(1));
        var curved = p.kernel(Kernel.rbf(0.1)).averaged().scaled(Scaling.standard());
        Choice choice = CrossValidation.stratified(5, 1).choose(List.of(Perceptron.recommended(), curved), people);
        System.out.println(choice);
        ModelFiles.save(choice.model(), Path.of(args[2]));
        PredictionCsv submission = reader.predictionCsv(choice.model()).withColumns("PassengerId");
        submission.withoutDetails().write(Path.of(args[1]), Path.of(args[3]));
    }
}
