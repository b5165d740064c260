package consumer;

import java.io.IOException;
import java.nio.file.Path;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;

/** Uses each module once, as an outside project would. */
public final class Main {
    private Main() {}

    /** Writes to the folder given, and fails unless the model that it loads is right. */
    public static void main(String[] args) throws IOException {
        var data = Datasets.iris().selectClasses("setosa", "versicolor").toSparse();
        var history = new History();
        var run = Perceptron.classic().fit(data, history);
        ModelFiles.save(run.model(), Path.of(args[0], "model.json"));
        Plots.boundary(data, run.model()).save(Path.of(args[0], "boundary.svg"));
        Report.of(history).save(Path.of(args[0], "report.html"));
        var evaluation = Evaluation.of(ModelFiles.load(Path.of(args[0], "model.json")), data);
        if (evaluation.errors() > 0 || data.sparseMatrix().numRows != 100) {
            throw new IllegalStateException(evaluation.toString());
        }
        System.out.println(Separability.explain(run));
    }
}
