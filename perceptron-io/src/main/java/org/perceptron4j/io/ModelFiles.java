package org.perceptron4j.io;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.core.internal.Text;

/**
 * Saves and loads every built-in model as readable JSON, with its classes, feature names, scalers and training
 * settings. A model gives the same bytes on any JDK and in any locale, and loads with the same bits.
 */
public final class ModelFiles {
    static final String FORMAT = "perceptron4j-model";
    static final int VERSION = 2;

    private static final JsonFactory JSON = JsonFactory.builder()
            // The JDK's own text for a double changed in version 19.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private ModelFiles() {}

    /**
     * Writes a model. The file is replaced whole or not at all, and missing folders are created.
     *
     * @throws IllegalArgumentException if the model holds code of your own, such as a kernel lambda
     */
    public static void save(Classifier model, Path file) throws IOException {
        AtomicFiles.write(file, out -> {
            try (var json = JSON.createGenerator(out)) {
                new ModelWriter(json).writeFile(model);
            }
        });
    }

    /**
     * Reads a model.
     *
     * @throws ModelFileException if the file is cut short, foreign, inconsistent or of a newer version
     */
    public static Classifier load(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new ModelFileException(file, "this is a folder; name a file that ModelFiles.save wrote");
        }
        try {
            int version = checkEnvelope(file);
            try (JsonParser json = JSON.createParser(Files.newInputStream(file))) {
                return new ModelReader(version).read(Node.parse(json).get("model"));
            }
        } catch (JacksonException broken) {
            String place = broken.getLocation() == null
                    ? ""
                    : " at line " + broken.getLocation().getLineNr();
            throw new ModelFileException(
                    file,
                    "this is not JSON, or is cut short" + place + "; load a whole file that ModelFiles.save wrote");
        } catch (CharConversionException binary) {
            throw new ModelFileException(file, "this is not text; load a file that ModelFiles.save wrote");
        } catch (IllegalArgumentException inconsistent) {
            throw new ModelFileException(file, "the model is damaged, so save it again. " + inconsistent.getMessage());
        }
    }

    /**
     * Reads a model of a known type, such as {@code LinearModel.class}.
     *
     * @throws ModelFileException as {@link #load(Path)} does, or if the model has another type
     */
    public static <M extends Classifier> M load(Path file, Class<M> type) throws IOException {
        Classifier model = load(file);
        if (!type.isInstance(model)) {
            throw new ModelFileException(
                    file,
                    Text.format(
                            "this holds a %s, not a %s; load it as that type",
                            model.getClass().getSimpleName(), type.getSimpleName()));
        }
        return type.cast(model);
    }

    /** A first pass that keeps nothing, so that a large file of the wrong kind costs no memory. */
    private static int checkEnvelope(Path file) throws IOException {
        boolean ours = false;
        double version = 0;
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = JSON.createParser(in)) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    ours |= name.equals("format") && FORMAT.equals(json.getText());
                    version =
                            name.equals("version") && json.currentToken().isNumeric() ? json.getDoubleValue() : version;
                    json.skipChildren();
                }
            }
            if (ours && version > VERSION) {
                throw new ModelFileException(
                        file,
                        Text.format(
                                "this has format version %s, but this release reads up to %d; upgrade perceptron4j",
                                Text.exact(version), VERSION));
            }
            if (!ours || version < 1 || version != Math.rint(version) || json.nextToken() != null) {
                throw new ModelFileException(
                        file, "this is not a perceptron4j model file; load a file that ModelFiles.save wrote");
            }
            return (int) version;
        }
    }
}
