package org.perceptron4j.io;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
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
import org.perceptron4j.core.MulticlassKernelModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.Scaler;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.internal.Checks;

/** Writes the newest format version, as docs/model-files.md describes it. */
final class ModelWriter {
    // A short list reads better in full.
    private static final int LEAST_SPARSE = 32;

    private final JsonWriter json;
    private final Budget budget = new Budget();
    private @Nullable List<String> namesOutside;

    ModelWriter(JsonWriter json) {
        this.json = json;
    }

    void writeFile(Classifier whole) throws IOException {
        json.document(whole, model -> {
            json.text("format", ModelFiles.FORMAT);
            json.integer("version", ModelFiles.VERSION);
            json.object("model", model, this::model);
        });
    }

    private void model(Classifier model) throws IOException {
        if (model instanceof ScaledModel<?> scaled) {
            json.text("type", "scaled");
            SchemaFormat.write(json, model.info().schema(), namesOutside);
            namesOutside =
                    model.info().featureNames().isEmpty() ? null : model.info().featureNames();
            json.objects("scalers", scaled.scalers(), this::scaler);
            json.object("model", scaled.model(), this::model);
        } else if (model instanceof CalibratedModel<?> calibrated) {
            json.text("type", "calibrated");
            json.numbers("slopes", calibrated.slopes());
            json.numbers("intercepts", calibrated.intercepts());
            json.object("model", calibrated.model(), this::model);
        } else if (model instanceof Ensemble<?> ensemble) {
            json.text("type", "voted");
            info(model);
            voted(ensemble);
        } else {
            weights(model, this::info);
        }
    }

    private void weights(Classifier model, JsonWriter.Fields<Classifier> afterType) throws IOException {
        if (model instanceof LinearModel linear) {
            type("linear", model, afterType);
            hyperplane(linear);
        } else if (model instanceof MulticlassModel multiclass) {
            type("multiclass", model, afterType);
            json.objects("hyperplanes", multiclass.hyperplanes(), this::hyperplane);
        } else if (model instanceof KernelModel dual) {
            type("kernel", model, afterType);
            json.number("bias", dual.bias());
            json.numbers("alphas", dual.supportAlphas());
            support(dual.kernel(), dual.support(), dual.supportRows(), dual.trainingSize());
        } else if (model instanceof MulticlassKernelModel dual) {
            type("multiclassKernel", model, afterType);
            json.numbers("biases", dual.biases());
            json.numberLists("coefficients", dual.coefficients());
            support(dual.kernel(), dual.support(), dual.supportRows(), dual.trainingSize());
        } else {
            throw Checks.refusal(
                    "A model of your own class cannot be saved, as a file holds no code; save the built-in models inside it");
        }
    }

    private void type(String type, Classifier model, JsonWriter.Fields<Classifier> after) throws IOException {
        json.text("type", type);
        after.write(model);
    }

    private void info(Classifier model) throws IOException {
        Classes classes = model.classes();
        json.integer("features", model.dimension());
        SchemaFormat.write(json, model.info().schema(), namesOutside);
        json.objects("classes", IntStream.of(classes.labels()).boxed().toList(), label -> {
            json.integer("label", label);
            json.text("name", classes.name(label));
        });
        if (classes.size() == 2) {
            json.integer("positiveLabel", classes.positiveLabel());
        }
        json.text("tieRule", model.info().tieRule().name());
        json.object("settings", model.info().settings(), settings -> {
            for (var setting : settings.entrySet()) {
                json.text(setting.getKey(), setting.getValue());
            }
        });
        json.optional("variant", model.info().variant(), this::variant);
        json.optional("checkpoint", model.info().checkpoint(), this::checkpoint);
    }

    private void variant(Variant variant) throws IOException {
        json.text("form", variant.form().name());
        json.text("task", variant.task().name());
        json.text("answer", variant.answer().name());
        json.text("mode", variant.mode().name());
        if (variant.rule() != Variant.Rule.PERCEPTRON) {
            json.text("rule", variant.rule().name());
        }
    }

    private void checkpoint(Checkpoint place) throws IOException {
        json.integer("epoch", place.epoch());
        json.integer("visits", place.visits());
        json.integer("visitsInEpoch", place.visitsInEpoch());
        json.integer("updates", place.updates());
        json.integer("updatesInEpoch", place.updatesInEpoch());
        json.objects("working", place.working(), this::hyperplane);
        json.objects("missed", place.missed(), this::hyperplane);
    }

    private void hyperplane(LinearModel model) throws IOException {
        json.number("bias", model.bias());
        double[] weights = model.weights();
        int[] used = IntStream.range(0, weights.length)
                .filter(j -> Double.compare(weights[j], 0) != 0)
                .toArray();
        if (weights.length >= LEAST_SPARSE
                && used.length < weights.length * 0.5
                && budget.spend(weights.length, used.length)) {
            json.integers("weightColumns", IntStream.of(used).asLongStream());
            json.numbers(
                    "weights", IntStream.of(used).mapToDouble(j -> weights[j]).toArray());
        } else {
            json.numbers("weights", weights);
        }
    }

    /** Only the rows that caused an update are stored, numbered afresh. */
    private void voted(Ensemble<?> model) throws IOException {
        List<Correction> corrections = model.corrections();
        int[] used = corrections.isEmpty()
                ? new int[1]
                : corrections.stream()
                        .mapToInt(Correction::row)
                        .distinct()
                        .sorted()
                        .toArray();
        json.object("start", model.start(), start -> weights(start, same -> {}));
        json.flag("learnsBias", model.learnsBias());
        json.integer("visits", model.visits());
        json.integers(
                "updateRows",
                corrections.stream().mapToLong(correction -> Arrays.binarySearch(used, correction.row())));
        json.integers("updateVectors", corrections.stream().mapToLong(Correction::vector));
        json.numbers(
                "updateFactors",
                corrections.stream().mapToDouble(Correction::factor).toArray());
        json.integers("updateVisits", corrections.stream().mapToLong(Correction::visit));
        rows(model.rows().select(used));
    }

    private void support(Kernel kernel, Dataset support, int[] supportRows, int trainingSize) throws IOException {
        json.object("kernel", kernel, this::kernel);
        json.integer("trainingSize", trainingSize);
        json.integers("supportRows", IntStream.of(supportRows).asLongStream());
        rows(support);
    }

    private void kernel(Kernel kernel) throws IOException {
        if (kernel instanceof Kernel.Rbf rbf) {
            json.text("type", "rbf");
            json.number("gamma", rbf.gamma());
        } else if (kernel instanceof Kernel.Polynomial polynomial) {
            json.text("type", "polynomial");
            json.integer("degree", polynomial.degree());
            json.number("constant", polynomial.constant());
        } else {
            throw Checks.refusal(
                    "A model with your own kernel cannot be saved, as a file holds no code; use Kernel.linear, polynomial or rbf");
        }
    }

    private void scaler(Scaler scaler) throws IOException {
        if (scaler instanceof Scaler.Affine affine) {
            json.text("type", "affine");
            json.numbers("offsets", affine.offsets());
            json.numbers("scales", affine.scales());
        } else {
            json.text("type", "polynomial");
            json.integer("features", scaler.dimension());
            json.integer("degree", ((Scaler.Polynomial) scaler).degree());
        }
    }

    private void rows(Dataset data) throws IOException {
        json.objects("rows", IntStream.range(0, data.size()).boxed().toList(), row -> {
            json.integer("label", data.label(row));
            if (!data.isSparse()) {
                json.numbers("values", data.features(row));
                return;
            }
            LongStream.Builder columns = LongStream.builder();
            DoubleStream.Builder values = DoubleStream.builder();
            data.forEachNonZero(row, (column, value) -> {
                columns.add(column);
                values.add(value);
            });
            json.integers("columns", columns.build());
            json.numbers("values", values.build().toArray());
        });
    }
}
