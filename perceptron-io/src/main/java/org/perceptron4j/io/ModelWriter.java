package org.perceptron4j.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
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
    private interface Fields<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    ModelWriter(JsonGenerator json) {
        this.json = json;
        var separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        json.setPrettyPrinter(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
    }

    void writeFile(Classifier model) throws IOException {
        json.writeStartObject();
        json.writeStringField("format", ModelFiles.FORMAT);
        json.writeNumberField("version", ModelFiles.VERSION);
        object("model", model, this::model);
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private void model(Classifier model) throws IOException {
        if (model instanceof ScaledModel<?> scaled) {
            json.writeStringField("type", "scaled");
            featureNames(model);
            objects("scalers", scaled.scalers(), this::scaler);
            object("model", scaled.model(), this::model);
        } else if (model instanceof Ensemble<?> ensemble) {
            json.writeStringField("type", "voted");
            info(model);
            voted(ensemble);
        } else {
            weights(model, this::info);
        }
    }

    private void weights(Classifier model, Fields<Classifier> afterType) throws IOException {
        if (model instanceof LinearModel linear) {
            type("linear", model, afterType);
            hyperplane(linear);
        } else if (model instanceof MulticlassModel multiclass) {
            type("multiclass", model, afterType);
            objects("hyperplanes", multiclass.hyperplanes(), this::hyperplane);
        } else if (model instanceof KernelModel dual) {
            type("kernel", model, afterType);
            json.writeNumberField("bias", dual.bias());
            numbers("alphas", dual.supportAlphas());
            support(dual.kernel(), dual.support(), dual.supportRows(), dual.trainingSize());
        } else if (model instanceof MulticlassKernelModel dual) {
            type("multiclassKernel", model, afterType);
            numbers("biases", dual.biases());
            json.writeArrayFieldStart("coefficients");
            for (double[] ofOneClass : dual.coefficients()) {
                json.writeArray(ofOneClass, 0, ofOneClass.length);
            }
            json.writeEndArray();
            support(dual.kernel(), dual.support(), dual.supportRows(), dual.trainingSize());
        } else {
            throw Checks.refusal(
                    "A model of your own class cannot be saved, as a file holds no code; save the built-in models inside it");
        }
    }

    private void type(String type, Classifier model, Fields<Classifier> after) throws IOException {
        json.writeStringField("type", type);
        after.write(model);
    }

    private void info(Classifier model) throws IOException {
        Classes classes = model.classes();
        json.writeNumberField("features", model.dimension());
        featureNames(model);
        objects("classes", IntStream.of(classes.labels()).boxed().toList(), label -> {
            json.writeNumberField("label", label);
            json.writeStringField("name", classes.name(label));
        });
        if (classes.size() == 2) {
            json.writeNumberField("positiveLabel", classes.positiveLabel());
        }
        json.writeStringField("tieRule", model.info().tieRule().name());
        object("settings", model.info().settings(), settings -> {
            for (var setting : settings.entrySet()) {
                json.writeStringField(setting.getKey(), setting.getValue());
            }
        });
        optional("variant", model.info().variant(), this::variant);
        optional("checkpoint", model.info().checkpoint(), this::checkpoint);
    }

    private void variant(Variant variant) throws IOException {
        json.writeStringField("form", variant.form().name());
        json.writeStringField("task", variant.task().name());
        json.writeStringField("answer", variant.answer().name());
        json.writeStringField("mode", variant.mode().name());
    }

    private void checkpoint(Checkpoint place) throws IOException {
        json.writeNumberField("epoch", place.epoch());
        json.writeNumberField("visits", place.visits());
        json.writeNumberField("visitsInEpoch", place.visitsInEpoch());
        json.writeNumberField("updates", place.updates());
        json.writeNumberField("updatesInEpoch", place.updatesInEpoch());
        objects("working", place.working(), this::hyperplane);
        objects("missed", place.missed(), this::hyperplane);
    }

    private void featureNames(Classifier model) throws IOException {
        List<String> names = model.info().featureNames();
        json.writeFieldName("featureNames");
        json.writeArray(names.toArray(String[]::new), 0, names.size());
    }

    private void hyperplane(LinearModel model) throws IOException {
        json.writeNumberField("bias", model.bias());
        numbers("weights", model.weights());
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
        object("start", model.start(), start -> weights(start, same -> {}));
        json.writeBooleanField("learnsBias", model.learnsBias());
        json.writeNumberField("visits", model.visits());
        integers(
                "updateRows",
                corrections.stream().mapToLong(correction -> Arrays.binarySearch(used, correction.row())));
        integers("updateVectors", corrections.stream().mapToLong(Correction::vector));
        numbers(
                "updateFactors",
                corrections.stream().mapToDouble(Correction::factor).toArray());
        integers("updateVisits", corrections.stream().mapToLong(Correction::visit));
        rows(model.rows().select(used));
    }

    private void support(Kernel kernel, Dataset support, int[] supportRows, int trainingSize) throws IOException {
        object("kernel", kernel, this::kernel);
        json.writeNumberField("trainingSize", trainingSize);
        integers("supportRows", IntStream.of(supportRows).asLongStream());
        rows(support);
    }

    private void kernel(Kernel kernel) throws IOException {
        if (kernel instanceof Kernel.Rbf rbf) {
            json.writeStringField("type", "rbf");
            json.writeNumberField("gamma", rbf.gamma());
        } else if (kernel instanceof Kernel.Polynomial polynomial) {
            json.writeStringField("type", "polynomial");
            json.writeNumberField("degree", polynomial.degree());
            json.writeNumberField("constant", polynomial.constant());
        } else {
            throw Checks.refusal(
                    "A model with your own kernel cannot be saved, as a file holds no code; use Kernel.linear, polynomial or rbf");
        }
    }

    private void scaler(Scaler scaler) throws IOException {
        if (scaler instanceof Scaler.Affine affine) {
            json.writeStringField("type", "affine");
            numbers("offsets", affine.offsets());
            numbers("scales", affine.scales());
        } else {
            json.writeStringField("type", "polynomial");
            json.writeNumberField("features", scaler.dimension());
            json.writeNumberField("degree", ((Scaler.Polynomial) scaler).degree());
        }
    }

    private void rows(Dataset data) throws IOException {
        objects("rows", IntStream.range(0, data.size()).boxed().toList(), row -> {
            json.writeNumberField("label", data.label(row));
            if (!data.isSparse()) {
                numbers("values", data.features(row));
                return;
            }
            LongStream.Builder columns = LongStream.builder();
            DoubleStream.Builder values = DoubleStream.builder();
            data.forEachNonZero(row, (column, value) -> {
                columns.add(column);
                values.add(value);
            });
            integers("columns", columns.build());
            numbers("values", values.build().toArray());
        });
    }

    private <T> void object(String name, T item, Fields<T> fields) throws IOException {
        json.writeObjectFieldStart(name);
        fields.write(item);
        json.writeEndObject();
    }

    private <T> void optional(String name, Optional<T> item, Fields<T> fields) throws IOException {
        if (item.isPresent()) {
            object(name, item.get(), fields);
        }
    }

    private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void numbers(String name, double[] values) throws IOException {
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }

    private void integers(String name, LongStream stream) throws IOException {
        long[] values = stream.toArray();
        json.writeFieldName(name);
        json.writeArray(values, 0, values.length);
    }
}
