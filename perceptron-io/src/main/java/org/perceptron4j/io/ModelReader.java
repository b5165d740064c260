package org.perceptron4j.io;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.CalibratedModel;
import org.perceptron4j.core.Checkpoint;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Correction;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Ensemble;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.MulticlassKernelModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Checks;

/** Reads every format version. A declared size is compared with what the file holds, or with a budget, before it is allocated. */
final class ModelReader {
    private final int version;
    private final Budget weightBudget = new Budget();
    private final Budget scalerBudget = new Budget();
    private @Nullable List<String> namesOutside;
    private boolean isInner;

    ModelReader(int version) {
        this.version = version;
    }

    Classifier read(Node model) {
        Node type = model.get("type");
        return switch (type.text()) {
            case "scaled" -> scaled(model);
            case "calibrated" ->
                CalibratedModel.of(
                        read(model.get("model")),
                        model.get("slopes").numbers(),
                        model.get("intercepts").numbers());
            case "voted" -> voted(info(model), model);
            default -> weights(type, info(model), model);
        };
    }

    private Classifier weights(Node type, ModelInfo info, Node model) {
        return switch (type.text()) {
            case "linear" -> hyperplane(info, model);
            case "multiclass" -> MulticlassModel.of(info, hyperplanes(info, model.get("hyperplanes")));
            case "kernel" -> kernelModel(info, model);
            case "multiclassKernel" -> multiclassKernelModel(info, model);
            default -> throw type.unknown();
        };
    }

    private ModelInfo info(Node model) {
        ModelInfo info = plainInfo(model);
        Optional<Variant> variant = version == 1 ? Version1.variant(info.settings()) : variant(model);
        info = variant.map(info::withVariant).orElse(info);
        return model.has("checkpoint") ? info.withCheckpoint(checkpoint(info, model.get("checkpoint"))) : info;
    }

    private static Optional<Variant> variant(Node model) {
        return model.find("variant")
                .map(node -> new Variant(
                        node.get("form").choice(Variant.Form.class),
                        node.get("task").choice(Variant.Task.class),
                        node.get("answer").choice(Variant.Answer.class),
                        node.get("mode").choice(Variant.Mode.class),
                        node.find("rule")
                                .map(rule -> rule.choice(Variant.Rule.class))
                                .orElse(Variant.Rule.PERCEPTRON)));
    }

    private Checkpoint checkpoint(ModelInfo info, Node node) {
        return new Checkpoint(
                node.get("epoch").integer(),
                node.get("visits").count(),
                node.get("visitsInEpoch").count(),
                node.get("updates").count(),
                node.get("updatesInEpoch").count(),
                hyperplanes(info, node.get("working")),
                hyperplanes(info, node.get("missed")));
    }

    private ModelInfo plainInfo(Node model) {
        var names = new HashMap<Integer, String>();
        for (Node entry : model.get("classes").list()) {
            require(
                    names.put(entry.get("label").integer(), entry.get("name").text()) == null,
                    "Two classes share a label");
        }
        Classes classes = Classes.named(names);
        Checks.atLeast("The number of classes", classes.size(), 2);
        int dimension = model.get("features").integer();
        return ModelInfo.of(
                        dimension,
                        classes.size() == 2
                                ? classes.withPositive(
                                        model.get("positiveLabel").integer())
                                : classes,
                        List.of(),
                        model.get("tieRule").choice(TieRule.class),
                        model.get("settings").texts())
                .withSchema(schema(model, dimension));
    }

    private Schema schema(Node model, int dimension) {
        Schema schema = SchemaFormat.read(model, dimension, namesOutside);
        return version == 1 && !isInner ? Version1.schema(schema) : schema;
    }

    private LinearModel hyperplane(ModelInfo info, Node node) {
        double bias = node.get("bias").number();
        if (!node.has("weightColumns")) {
            return LinearModel.of(info, bias, node.get("weights").numbers(info.dimension()));
        }
        int[] columns = node.get("weightColumns").integers();
        double[] values = node.get("weights").numbers(columns.length);
        require(
                weightBudget.spend(info.dimension(), columns.length),
                "%d weights are too many for a file that holds %d",
                info.dimension(),
                columns.length);
        double[] weights = new double[info.dimension()];
        for (int i = 0; i < columns.length; i++) {
            require(i == 0 || columns[i] > columns[i - 1], "The weightColumns do not rise");
            weights[Checks.index("Column", columns[i], weights.length)] = values[i];
        }
        return LinearModel.of(info, bias, weights);
    }

    /** Each by itself predicts -1 and +1. */
    private List<LinearModel> hyperplanes(ModelInfo info, Node list) {
        ModelInfo plain = ModelInfo.of(info.dimension(), Classes.of(-1, 1), List.of(), info.tieRule(), info.settings())
                .withSchema(info.schema());
        ModelInfo ofOne = info.variant().map(plain::withVariant).orElse(plain);
        return list.list().stream().map(node -> hyperplane(ofOne, node)).toList();
    }

    private Classifier voted(ModelInfo info, Node model) {
        int[] rows = model.get("updateRows").integers();
        int[] vectors =
                version == 1 ? new int[rows.length] : model.get("updateVectors").integers(rows.length);
        double[] factors = model.get("updateFactors").numbers(rows.length);
        Node visits = model.get("updateVisits");
        double[] when = visits.numbers(rows.length);
        Node start = model.get("start");
        return Ensemble.of(
                version == 1 ? hyperplane(info, start) : weights(start.get("type"), info, start),
                model.get("learnsBias").flag(),
                rows(info, model),
                IntStream.range(0, rows.length)
                        .mapToObj(i -> new Correction(rows[i], vectors[i], factors[i], visits.count(when[i])))
                        .toList(),
                model.get("visits").count());
    }

    private static Classifier kernelModel(ModelInfo info, Node model) {
        return KernelModel.of(
                info,
                kernel(model.get("kernel")),
                rows(info, model),
                model.get("supportRows").integers(),
                model.get("alphas").numbers(),
                model.get("bias").number(),
                model.get("trainingSize").integer());
    }

    private static Classifier multiclassKernelModel(ModelInfo info, Node model) {
        return MulticlassKernelModel.of(
                info,
                kernel(model.get("kernel")),
                rows(info, model),
                model.get("supportRows").integers(),
                model.get("coefficients").list().stream().map(Node::numbers).toArray(double[][]::new),
                model.get("biases").numbers(),
                model.get("trainingSize").integer());
    }

    private static Kernel kernel(Node node) {
        return switch (node.get("type").text()) {
            case "rbf" -> Kernel.rbf(node.get("gamma").number());
            case "polynomial" ->
                Kernel.polynomial(
                        node.get("degree").integer(), node.get("constant").number());
            default -> throw node.get("type").unknown();
        };
    }

    private Classifier scaled(Node model) {
        var scalers = new ArrayList<Scaler>();
        for (Node node : model.get("scalers").list()) {
            Scaler next = scaler(node);
            require(
                    scalers.isEmpty()
                            || next.dimension()
                                    == scalers.get(scalers.size() - 1).outputDimension(),
                    "Scaler %d does not take what the one before gives",
                    scalers.size());
            require(
                    next instanceof Scaler.Affine || scalerBudget.spend(next.outputDimension(), 0),
                    "The scalers make too many features");
            scalers.add(next);
        }
        require(!scalers.isEmpty(), "There are no scalers");
        Schema schema = schema(model, scalers.get(0).dimension());
        namesOutside = schema.featureNames();
        isInner = true;
        return ScaledModel.of(schema, scalers, read(model.get("model")));
    }

    private static Scaler scaler(Node node) {
        return switch (node.get("type").text()) {
            case "affine" ->
                new Scaler.Affine(
                        node.get("offsets").numbers(), node.get("scales").numbers());
            case "polynomial" ->
                new Scaler.Polynomial(
                        node.get("features").integer(), node.get("degree").integer());
            default -> throw node.get("type").unknown();
        };
    }

    private static Dataset rows(ModelInfo info, Node model) {
        List<Node> rows = model.get("rows").list();
        require(!rows.isEmpty(), "There are no rows");
        int[] labels = rows.stream().mapToInt(row -> row.get("label").integer()).toArray();
        Dataset data;
        if (rows.get(0).has("columns")) {
            List<int[]> columns =
                    rows.stream().map(row -> row.get("columns").integers()).toList();
            int[] starts = new int[rows.size() + 1];
            IntStream.range(0, rows.size()).forEach(i -> starts[i + 1] = starts[i] + columns.get(i).length);
            double[] values = IntStream.range(0, rows.size())
                    .mapToObj(i -> rows.get(i).get("values").numbers(columns.get(i).length))
                    .flatMapToDouble(DoubleStream::of)
                    .toArray();
            data = Dataset.ofSparseRows(
                    info.dimension(),
                    starts,
                    columns.stream().flatMapToInt(IntStream::of).toArray(),
                    values,
                    labels);
        } else {
            data = Dataset.of(
                    rows.stream()
                            .map(row -> row.get("values").numbers(info.dimension()))
                            .toArray(double[][]::new),
                    labels);
        }
        return data.withClasses(info.classes()).withFeatureNames(info.featureNames());
    }
}
