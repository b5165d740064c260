package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Evaluation;

/** A spam filter on the SMS Spam Collection, with its most telling words and a probability. */
public final class Spam {
    private Spam() {}

    /** Takes the file of labels and texts, and where to write the model. */
    public static void main(String... args) throws IOException {
        var reader = Datasets.reader().withoutQuotes().withLabelColumn(0).withText(1);
        Dataset.Split split = reader.read(Path.of(args[0])).splitAt(4459);
        Classifier model =
                Perceptron.recommended().calibrated().fit(split.train()).model();
        System.out.println(Evaluation.of(model, split.test()));
        System.out.println(model.topFeatures("spam", 10));
        System.out.println(model.classify(Map.of("text", "WIN a free prize now, txt 80082")));
        ModelFiles.save(model, Path.of(args[1]));
    }
}
