package org.perceptron4j.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.perceptron4j.core.internal.InputFiles;
import org.perceptron4j.datasets.internal.text.BadInput;

/** Runs a reading over a file or stream, and puts its name to what goes wrong. */
final class Inputs {
    private Inputs() {}

    static <T> T from(Path file, Function<InputStream, T> reading) throws IOException {
        if (Files.isDirectory(file)) {
            throw new DataFileException(file.toString(), 0, "this is a folder; name a file in it");
        }
        try (InputStream in = InputFiles.open(file)) {
            return from(file.toString(), in, reading);
        }
    }

    static <T> T from(InputStream in, Function<InputStream, T> reading) throws IOException {
        return from("The stream", in, reading);
    }

    private static <T> T from(String name, InputStream in, Function<InputStream, T> reading) throws IOException {
        try {
            return reading.apply(in);
        } catch (BadInput bad) {
            throw new DataFileException(name, bad.line(), String.valueOf(bad.getMessage()));
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
    }
}
