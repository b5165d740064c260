package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Path;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Evaluation;

/** UCI's Adult census data, with categories, gaps, and a country that only the test rows have. */
public final class Adult {
    private Adult() {}

    /** Takes the data file, and where to write the model. */
    public static void main(String... args) throws IOException {
        var reader = Datasets.reader().withOneHotText().withMissingFilledByMean();
        Dataset all = reader.withUnknownCategoriesIgnored().read(Path.of(args[0]));
        Dataset.Split split = all.splitAt(16_000);
        Classifier model = Perceptron.recommended().fit(split.train()).model();
        System.out.println(Evaluation.of(model, split.test()));
        ModelFiles.save(model, Path.of(args[1]));
    }
}
