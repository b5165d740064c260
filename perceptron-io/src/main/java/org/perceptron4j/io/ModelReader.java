package org.perceptron4j.io;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Checks;

/** Reads every format version. A declared size is only ever compared with what the file holds, never allocated. */
final class ModelReader {
    private final int version;

    ModelReader(int version) {
        this.version = version;
    }

    Classifier read(Node model) {
        Node type = model.get("type");
        return switch (type.text()) {
            case "scaled" -> scaled(model);
            case "voted" -> voted(info(model), model);
            default -> weights(type, info(model), model);
        };
    }

    private static Classifier weights(Node type, ModelInfo info, Node model) {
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
                        node.get("mode").choice(Variant.Mode.class)));
    }

    private static Checkpoint checkpoint(ModelInfo info, Node node) {
        return new Checkpoint(
                node.get("epoch").integer(),
                node.get("visits").count(),
                node.get("visitsInEpoch").count(),
                node.get("updates").count(),
                node.get("updatesInEpoch").count(),
                hyperplanes(info, node.get("working")),
                hyperplanes(info, node.get("missed")));
    }

    private static ModelInfo plainInfo(Node model) {
        var names = new HashMap<Integer, String>();
        for (Node entry : model.get("classes").list()) {
            require(
                    names.put(entry.get("label").integer(), entry.get("name").text()) == null,
                    "Two classes share a label");
        }
        Classes classes = Classes.named(names);
        Checks.atLeast("The number of classes", classes.size(), 2);
        return ModelInfo.of(
                model.get("features").integer(),
                classes.size() == 2
                        ? classes.withPositive(model.get("positiveLabel").integer())
                        : classes,
                featureNames(model),
                model.get("tieRule").choice(TieRule.class),
                model.get("settings").texts());
    }

    private static List<String> featureNames(Node model) {
        return model.get("featureNames").list().stream().map(Node::text).toList();
    }

    private static LinearModel hyperplane(ModelInfo info, Node node) {
        return LinearModel.of(
                info, node.get("bias").number(), node.get("weights").numbers(info.dimension()));
    }

    /** Each by itself predicts -1 and +1. */
    private static List<LinearModel> hyperplanes(ModelInfo info, Node list) {
        ModelInfo plain =
                ModelInfo.of(info.dimension(), Classes.of(-1, 1), info.featureNames(), info.tieRule(), info.settings());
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
        Classifier inner = read(model.get("model"));
        return ScaledModel.of(
                featureNames(model),
                model.get("scalers").list().stream().map(ModelReader::scaler).toList(),
                inner);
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
