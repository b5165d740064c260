package org.perceptron4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.OnlineLearner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Animation;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Every public feature, small and large. */
final class Jobs {
    private static final Supplier<Dataset> SMALL = () -> Data.moons(2000);
    private static final Supplier<Dataset> LONG = () -> Data.moons(1_000_000);
    private static final Supplier<Dataset> MEDIUM = () -> Data.flipped(10_000, 100, 0.05);
    private static final Supplier<Dataset> WIDE = () -> Data.flipped(60_000, 784, 0.02);
    private static final Supplier<Dataset> TABLE = () -> Data.rounded(Data.flipped(500_000, 20, 0.05));
    private static final Supplier<Dataset> SPARSE = () -> Data.sparse(200_000, 50_000, 75);

    private static final List<Job> ON_ROWS = List.of(
            fit("moons 2000 x 2", SMALL, 50),
            fit("moons 1000000 x 2", LONG, 10),
            fit("10000 x 100 5% flipped", MEDIUM, 50),
            fit("50000 x 200 gap 0.005", () -> Data.gap(50_000, 200, 5e-3), 300),
            fit("60000 x 784 2% flipped", WIDE, 10),
            toConvergence("100000 x 20 gap 0.001", () -> Data.gap(100_000, 20, 1e-3)),
            fit("200 x 8 5% flipped", () -> Data.flipped(200, 8, 0.05), 20),
            fit("300000 x 16 10% flipped", () -> Data.flipped(300_000, 16, 0.1), 10),
            fit("100000 x 50 20% flipped", () -> Data.flipped(100_000, 50, 0.2), 10),
            fit("4000 x 3000 5% flipped", () -> Data.flipped(4000, 3000, 0.05), 10),
            fit("sparse 200000 x 50000", SPARSE, 10),
            learn("shuffled 10000 x 100", MEDIUM, "shuffled", 50, p -> p.withOrder(VisitOrder.shuffledEachEpoch(1))),
            learn("shuffled 1000000 x 2", LONG, "shuffled", 10, p -> p.withOrder(VisitOrder.shuffledEachEpoch(1))),
            learn(
                    "annealed 10000 x 100",
                    MEDIUM,
                    "annealed",
                    50,
                    p -> Perceptron.annealed(1e-3, 1e-5).withEpochs(50)),
            learn("averaged 10000 x 100", MEDIUM, "averaged", 50, Perceptron::averaged),
            learn("averaged sparse 200000 x 50000", SPARSE, "averaged", 10, Perceptron::averaged),
            classes("one-vs-rest", 10, 20_000, 100, 10, Perceptron::oneVsRest),
            classes("argmax", 10, 20_000, 100, 10, Perceptron::multiclass),
            classes("argmax", 26, 20_000, 16, 10, Perceptron::multiclass),
            classes("argmax", 100, 20_000, 256, 3, Perceptron::multiclass),
            classes("argmax", 3, 150, 4, 100, Perceptron::multiclass),
            learn("standardised 10000 x 100", MEDIUM, "scaled", 10, p -> p.scaled(Scaling.standard())),
            learn("pocket 2000 x 2", SMALL, "", 50, Perceptron::pocket),
            learn("pocket 10000 x 100", MEDIUM, "", 5, Perceptron::pocket),
            learn("calibrated 10000 x 100", MEDIUM, "calibrated", 10, Perceptron::calibrated),
            learn(
                    "rbf kernel sparse 5000 x 50000",
                    () -> Data.sparse(5000, 50_000, 20),
                    "",
                    1,
                    p -> p.kernel(Kernel.rbf(0.1))),
            learn("voted 10000 x 100", MEDIUM, "", 50, Perceptron::voted),
            learn("batch 10000 x 100", MEDIUM, "", 50, Perceptron::batch),
            learn("rbf kernel 2000 x 2", SMALL, "", 50, p -> p.kernel(Kernel.rbf(0.1))),
            learn("rbf kernel 3000 x 20", () -> Data.flipped(3000, 20, 0.05), "", 10, p -> p.kernel(Kernel.rbf(0.1))),
            new Job(
                    "each epoch's MSE 10000 x 100, 50 epochs",
                    MEDIUM,
                    "",
                    50,
                    (data, folder) -> () -> perceptron(50).fit(data, TrainingListener.eachEpoch(Epoch::mse))),
            new Job(
                    "history 2000 x 2, 50 epochs",
                    SMALL,
                    "",
                    50,
                    (data, folder) -> () -> perceptron(50).fit(data, new History())),
            new Job(
                    "online 2000 x 100",
                    () -> Data.flipped(2000, 100, 0.05),
                    "online",
                    1,
                    (data, folder) -> online(data, () -> perceptron(1).online(100))),
            new Job(
                    "online averaged argmax 10 classes 2000 x 100",
                    () -> Data.blobs(10, 2000, 100),
                    "online",
                    1,
                    (data, folder) -> online(
                            data, () -> perceptron(1).multiclass().averaged().online(100, data.classes()))),
            withModel("predict 2000 x 2", SMALL, "predict", (model, data, folder) -> model.predict(data)),
            withModel("predict 1000000 x 2", LONG, "predict", (model, data, folder) -> model.predict(data)),
            withModel("predict 60000 x 784", WIDE, "predict", (model, data, folder) -> model.predict(data)),
            withModel(
                    "evaluate with AUC 2000 x 2",
                    SMALL,
                    "evaluate",
                    (model, data, folder) -> Evaluation.of(model, data).rocAuc()),
            withModel(
                    "evaluate with AUC 1000000 x 2",
                    LONG,
                    "evaluate",
                    (model, data, folder) -> Evaluation.of(model, data).rocAuc()),
            new Job(
                    "5 folds 10000 x 100, 10 epochs",
                    MEDIUM,
                    "folds",
                    10,
                    (data, folder) -> () -> CrossValidation.stratified(5, 1).evaluate(perceptron(10), data)),
            simple("separability 2000 x 2", SMALL, "separability", Separability::of),
            simple(
                    "separability 100000 x 20 separable",
                    () -> Data.gap(100_000, 20, 1e-3),
                    "separability",
                    Separability::of),
            simple(
                    "separability 100000 x 20 not separable",
                    () -> Data.flipped(100_000, 20, 1e-4),
                    "separability",
                    Separability::of),
            new Job("Dataset.of 500000 x 20", TABLE, "", 1, (data, folder) -> fromArrays(data)),
            simple("split 500000 x 20", TABLE, "split", data -> data.split(0.4, 1)),
            simple("generate moons 2000", SMALL, "moons", data -> Data.moons(data.size())),
            simple("generate moons 1000000", LONG, "moons", data -> Data.moons(data.size())),
            simple(
                    "generate blobs 20000 x 100",
                    () -> Data.blobs(10, 20_000, 100),
                    "blobs",
                    data -> Data.blobs(10, data.size(), 100)),
            read("read CSV 150 x 5", () -> Data.rounded(Data.flipped(150, 4, 0)), "readCsv"),
            read("read CSV 500000 x 21", TABLE, "readCsv"),
            read("read LIBSVM 50000 x 50000", () -> Data.sparse(50_000, 50_000, 75), "readLibsvm"),
            withModel(
                    "write CSV 10000 x 101",
                    MEDIUM,
                    "writeCsv",
                    (model, data, folder) -> done(() -> Datasets.writeCsv(data, folder.resolve("out.csv")))),
            withModel(
                    "save and load 50000 weights", () -> Data.sparse(20_000, 50_000, 75), "", (model, data, folder) -> {
                        ModelFiles.save(model, folder.resolve("model.json"));
                        return ModelFiles.load(folder.resolve("model.json"));
                    }),
            withModel(
                    "boundary PNG 2000 x 2",
                    SMALL,
                    "",
                    (model, data, folder) ->
                            done(() -> Plots.boundary(data, model).save(folder.resolve("b.png")))),
            withModel(
                    "boundary SVG 1000000 x 2",
                    LONG,
                    "",
                    (model, data, folder) ->
                            done(() -> Plots.boundary(data, model).save(folder.resolve("b.svg")))),
            withHistory(
                    "GIF of a million updates",
                    (history, folder) -> Animation.ofUpdates(history).save(folder.resolve("a.gif"))),
            withHistory(
                    "report of a million updates",
                    (history, folder) -> Report.of(history).save(folder.resolve("r.html"))));

    static final List<Job> ALL = Stream.of(ON_ROWS, RealJobs.ALL, RecordJobs.ALL)
            .flatMap(List::stream)
            .toList();

    private interface Use {
        Object apply(LinearModel model, Dataset data, Path folder) throws IOException;
    }

    private interface Writing {
        void run() throws IOException;
    }

    private interface Drawing {
        void run(History history, Path folder) throws IOException;
    }

    private Jobs() {}

    /** With scikit-learn's tie rule, so that both make the same updates. */
    static Perceptron perceptron(int epochs) {
        return Perceptron.classic().withTieRule(TieRule.MISTAKE).withEpochs(epochs);
    }

    static Job fit(String name, Supplier<Dataset> rows, int epochs) {
        return learn("fit " + name, rows, "fit", epochs, perceptron -> perceptron);
    }

    /** Peers that cannot stop at a clean epoch are given the number that it takes. */
    private static Job toConvergence(String name, Supplier<Dataset> rows) {
        return new Job(
                "fit " + name + ", to convergence",
                rows,
                "fit",
                0,
                (data, folder) -> () -> perceptron(1).withMaxEpochs(1_000_000).fit(data));
    }

    private static Job classes(
            String task, int classes, int rows, int features, int epochs, Function<Perceptron, Learner<?>> variant) {
        String name = task + " " + classes + " classes " + rows + " x " + features;
        return learn(name, () -> Data.blobs(classes, rows, features), "classes", epochs, variant);
    }

    static Job learn(
            String name, Supplier<Dataset> rows, String kind, int epochs, Function<Perceptron, Learner<?>> variant) {
        return new Job(
                name + ", " + epochs + (epochs == 1 ? " epoch" : " epochs"),
                rows,
                kind,
                epochs,
                (data, folder) -> () -> variant.apply(perceptron(epochs)).fit(data));
    }

    private static Job simple(String name, Supplier<Dataset> rows, String kind, Function<Dataset, ?> work) {
        return new Job(name, rows, kind, 1, (data, folder) -> () -> work.apply(data));
    }

    private static Job withModel(String name, Supplier<Dataset> rows, String kind, Use use) {
        return new Job(name, rows, kind, 1, (data, folder) -> {
            LinearModel model = perceptron(1).fit(data).model();
            return () -> use.apply(model, data, folder);
        });
    }

    private static Job withHistory(String name, Drawing drawing) {
        return new Job(name, LONG, "", 8, (data, folder) -> {
            var history = new History();
            perceptron(8).fit(data, history);
            return () -> done(() -> drawing.run(history, folder));
        });
    }

    private static Job read(String name, Supplier<Dataset> rows, String kind) {
        return new Job(name, rows, kind, 1, (data, folder) -> {
            Path file = folder.resolve("data");
            if (data.isSparse()) {
                Datasets.writeLibsvm(data, file);
            } else {
                Datasets.writeCsv(data, file);
            }
            return () -> Datasets.read(file);
        });
    }

    private static Callable<?> online(Dataset data, Supplier<OnlineLearner<?>> fresh) {
        double[][] rows = arrays(data);
        return () -> {
            OnlineLearner<?> online = fresh.get();
            for (int row = 0; row < rows.length; row++) {
                online.learn(rows[row], data.label(row));
            }
            return online;
        };
    }

    private static Callable<?> fromArrays(Dataset data) {
        double[][] rows = arrays(data);
        int[] labels = data.labels();
        return () -> Dataset.of(rows, labels);
    }

    private static double[][] arrays(Dataset data) {
        return IntStream.range(0, data.size()).mapToObj(data::features).toArray(double[][]::new);
    }

    private static boolean done(Writing writing) throws IOException {
        writing.run();
        return true;
    }
}
