package org.perceptron4j.io;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipException;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.core.internal.InputFiles;
import org.perceptron4j.core.internal.Text;

/**
 * Saves and loads every built-in model as readable JSON, with its classes, schema, scalers and training
 * settings. A model gives the same bytes on any JDK and in any locale, and loads with the same bits.
 */
public final class ModelFiles {
    static final String FORMAT = "perceptron4j-model";
    static final int VERSION = 2;

    private static final JsonFactory JSON = JsonFactory.builder()
            // The JDK's own text for a double changed in version 19.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(100)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private ModelFiles() {}

    /**
     * Writes a model. The file is replaced whole or not at all, and missing folders are created. A name that ends in .gz gets gzip.
     *
     * @throws IllegalArgumentException if the model holds code of your own, such as a kernel lambda
     */
    public static void save(Classifier model, Path file) throws IOException {
        AtomicFiles.write(file, out -> save(model, out));
    }

    /** Writes a model to a stream, and leaves it open. */
    public static void save(Classifier model, OutputStream out) throws IOException {
        try (var json = JSON.createGenerator(out)) {
            new ModelWriter(new JsonWriter(json)).writeFile(model);
        }
    }

    /**
     * Reads a model, gzipped or not.
     *
     * @throws ModelFileException if the file is cut short, foreign, inconsistent or of a newer version
     */
    public static Classifier load(Path file) throws IOException {
        return load(file, Classifier.class);
    }

    /** Reads a model from a stream, such as a resource in a jar, and leaves it open. */
    public static Classifier load(InputStream in) throws IOException {
        return load(in, Classifier.class);
    }

    /**
     * Reads a model of a known type, such as {@code LinearModel.class}.
     *
     * @throws ModelFileException as {@link #load(Path)} does, or if the model has another type
     */
    public static <M extends Classifier> M load(Path file, Class<M> type) throws IOException {
        if (Files.isDirectory(file)) {
            throw new ModelFileException(file, "this is a folder; name a file that ModelFiles.save wrote");
        }
        try (InputStream in = InputFiles.open(file)) {
            return typed(file, read(file, in), type);
        }
    }

    /** Reads a model of a known type from a stream, and leaves it open. */
    public static <M extends Classifier> M load(InputStream in, Class<M> type) throws IOException {
        Objects.requireNonNull(in, "The stream is null; if it is a resource, check its name");
        return typed("The stream", read("The stream", in), type);
    }

    private static Classifier read(Object file, InputStream in) throws IOException {
        try (JsonParser json = JSON.createParser(InputFiles.unzipped(in))) {
            Node envelope = Node.parse(json, Set.of("format", "version", "model"));
            return new ModelReader(versionOf(file, envelope, json)).read(envelope.get("model"));
        } catch (ZipException | EOFException damaged) {
            throw new ModelFileException(file, "the compressed data is damaged or cut short; get a whole copy");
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

    private static <M extends Classifier> M typed(Object file, Classifier model, Class<M> type)
            throws ModelFileException {
        if (!type.isInstance(model)) {
            throw new ModelFileException(
                    file,
                    Text.format(
                            "this holds a %s, not a %s; load it as that type",
                            model.getClass().getSimpleName(), type.getSimpleName()));
        }
        return type.cast(model);
    }

    private static int versionOf(Object file, Node envelope, JsonParser rest) throws IOException {
        double version = envelope.holds("format", FORMAT) && envelope.has("version")
                ? envelope.get("version").number()
                : 0;
        if (version > VERSION) {
            throw new ModelFileException(
                    file,
                    Text.format(
                            "this has format version %s, but this release reads up to %d; upgrade perceptron4j",
                            Text.exact(version), VERSION));
        }
        if (version < 1 || version != Math.rint(version) || rest.nextToken() != null) {
            throw new ModelFileException(
                    file, "this is not a perceptron4j model file; load a file that ModelFiles.save wrote");
        }
        return (int) version;
    }
}
