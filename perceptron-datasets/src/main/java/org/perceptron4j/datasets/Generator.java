package org.perceptron4j.datasets;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.internal.SeededRandom;

/** Makes random datasets. The same rows and seed give the same bits on every JDK. */
@FunctionalInterface
public interface Generator {
    /** A dataset of this many rows. */
    Dataset generate(int rows, long seed);

    /** The same rows, with this fraction of them, rounded to the nearest row, moved to another class. */
    default Generator withLabelNoise(double fraction) {
        require(fraction >= 0 && fraction <= 1, "The fraction of wrong labels lies from 0 to 1, but is %s", fraction);
        return (rows, seed) -> {
            Dataset clean = generate(rows, seed);
            Classes classes = clean.classes();
            require(classes.size() > 1, "Label noise needs two classes, but there is only %s", classes);
            int[] all = classes.labels();
            int[] labels = clean.labels();
            var random = new SeededRandom(seed, "label noise");
            for (int row : Arrays.copyOf(random.permutation(rows), (int) Math.round(fraction * rows))) {
                labels[row] = all[(classes.indexOf(labels[row]) + 1 + random.nextInt(all.length - 1)) % all.length];
            }
            return clean.withLabels(labels).withClasses(classes);
        };
    }
}
