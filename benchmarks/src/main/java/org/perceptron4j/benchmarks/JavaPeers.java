package org.perceptron4j.benchmarks;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.Event;
import opennlp.tools.ml.perceptron.PerceptronTrainer;
import opennlp.tools.util.ObjectStreamUtils;
import opennlp.tools.util.TrainingParameters;
import org.perceptron4j.core.Dataset;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.Hinge;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.optimisers.SGD;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** The other ways to train a perceptron in Java. */
final class JavaPeers {
    private JavaPeers() {}

    /** What one would write by hand over a flat array. It returns the weights, then the bias. */
    static Callable<double[]> plainLoop(Dataset data, int epochs) {
        double[] x = data.matrix().data;
        int[] y = IntStream.range(0, data.size()).map(data::target).toArray();
        return () -> plainLoop(x, y, data.dimension(), epochs);
    }

    private static double[] plainLoop(double[] x, int[] y, int d, int epochs) {
        double[] w = new double[d + 1];
        double bias = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            for (int i = 0; i < y.length; i++) {
                double sum = 0;
                for (int j = 0; j < d; j++) {
                    sum += w[j] * x[i * d + j];
                }
                if (y[i] * (sum + bias) <= 0) {
                    for (int j = 0; j < d; j++) {
                        w[j] += y[i] * x[i * d + j];
                    }
                    bias += y[i];
                }
            }
        }
        w[d] = bias;
        return w;
    }

    /** From the same strings, with its indexing on the clock as ours is. */
    static Callable<?> openNlp(int epochs) {
        List<Event> events = Corpus.lines(Corpus.taggedWords(RecordJobs.TAGGED_WORDS)).stream()
                .map(line -> line.split("\t"))
                .map(cells -> new Event(cells[0], Arrays.copyOfRange(cells, 1, cells.length)))
                .toList();
        return () -> {
            var settings = new TrainingParameters();
            settings.put(TrainingParameters.ITERATIONS_PARAM, epochs);
            settings.put(TrainingParameters.ALGORITHM_PARAM, PerceptronTrainer.PERCEPTRON_VALUE);
            settings.put(TrainingParameters.CUTOFF_PARAM, 0);
            settings.put("DataIndexer", "OnePass");
            settings.put("Tolerance", 0.0);
            var trainer = new PerceptronTrainer();
            trainer.init(settings, new HashMap<>());
            return trainer.train(ObjectStreamUtils.createObjectStream(events));
        };
    }

    /** Tribuo learns nothing with a hinge at 0, so its margin is tiny instead. */
    static Callable<?> tribuo(Dataset data, int epochs) {
        java.util.logging.LogManager.getLogManager().reset();
        var factory = new LabelFactory();
        var examples = new MutableDataset<Label>(new SimpleDataSourceProvenance("benchmark", factory), factory);
        String[] names = IntStream.range(0, data.dimension())
                .mapToObj(j -> "x" + (100_000 + j))
                .toArray(String[]::new);
        for (int row = 0; row < data.size(); row++) {
            examples.add(new ArrayExample<>(new Label(data.className(data.label(row))), names, data.features(row)));
        }
        return () -> {
            var trainer = new LinearSGDTrainer(new Hinge(1e-12), SGD.getSimpleSGD(1), epochs, 1);
            trainer.setShuffle(false);
            return trainer.train(examples);
        };
    }
}
