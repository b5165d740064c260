package org.perceptron4j.io;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.HashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.KernelModel;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ModelInfo;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.VotedModel;
import org.perceptron4j.core.internal.Checks;

/** Reads format version 1. A declared size is only ever compared with what the file holds, never allocated. */
final class ModelReader {
    private ModelReader() {}

    static Classifier read(Node model) {
        return switch (model.get("type").text()) {
            case "linear" -> hyperplane(info(model), model);
            case "multiclass" -> multiclass(info(model), model);
            case "voted" -> voted(info(model), model);
            case "kernel" -> kernelModel(info(model), model);
            case "scaled" -> scaled(model);
            default -> throw model.get("type").unknown();
        };
    }

    private static ModelInfo info(Node model) {
        var names = new HashMap<Integer, String>();
        for (Node entry : model.get("classes").list()) {
            require(
                    names.put(entry.get("label").integer(), entry.get("name").text()) == null,
                    "Two classes share a label");
        }
        Classes classes = Classes.named(names);
        Checks.atLeast("The number of classes", classes.size(), 2);
        Node tie = model.get("tieRule");
        return ModelInfo.of(
                model.get("features").integer(),
                classes.size() == 2
                        ? classes.withPositive(model.get("positiveLabel").integer())
                        : classes,
                featureNames(model),
                Stream.of(TieRule.values())
                        .filter(rule -> rule.name().equals(tie.text()))
                        .findFirst()
                        .orElseThrow(tie::unknown),
                model.get("settings").texts());
    }

    private static List<String> featureNames(Node model) {
        return model.get("featureNames").list().stream().map(Node::text).toList();
    }

    private static LinearModel hyperplane(ModelInfo info, Node node) {
        return LinearModel.of(
                info, node.get("bias").number(), node.get("weights").numbers(info.dimension()));
    }

    private static Classifier multiclass(ModelInfo info, Node model) {
        ModelInfo ofOneClass =
                ModelInfo.of(info.dimension(), Classes.of(-1, 1), info.featureNames(), info.tieRule(), info.settings());
        return MulticlassModel.of(
                info,
                model.get("hyperplanes").list().stream()
                        .map(node -> hyperplane(ofOneClass, node))
                        .toList());
    }

    private static Classifier voted(ModelInfo info, Node model) {
        int[] rows = model.get("updateRows").integers();
        double[] factors = model.get("updateFactors").numbers(rows.length);
        Node visits = model.get("updateVisits");
        double[] when = visits.numbers(rows.length);
        List<VotedModel.Correction> corrections = IntStream.range(0, rows.length)
                .mapToObj(i -> new VotedModel.Correction(rows[i], factors[i], visits.count(when[i])))
                .toList();
        return VotedModel.of(
                hyperplane(info, model.get("start")),
                model.get("learnsBias").flag(),
                rows(info, model),
                corrections,
                model.get("visits").count());
    }

    private static Classifier kernelModel(ModelInfo info, Node model) {
        Node node = model.get("kernel");
        Kernel kernel = switch (node.get("type").text()) {
            case "rbf" -> Kernel.rbf(node.get("gamma").number());
            case "polynomial" ->
                Kernel.polynomial(
                        node.get("degree").integer(), node.get("constant").number());
            default -> throw node.get("type").unknown();
        };
        return KernelModel.of(
                info,
                kernel,
                rows(info, model),
                model.get("supportRows").integers(),
                model.get("alphas").numbers(),
                model.get("bias").number(),
                model.get("trainingSize").integer());
    }

    private static Classifier scaled(Node model) {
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
