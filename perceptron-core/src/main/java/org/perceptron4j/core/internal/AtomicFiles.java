package org.perceptron4j.core.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** Writes a file whole or not at all, so that a failure leaves the old one as it was. */
public final class AtomicFiles {
    /** Writes the content, and may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Creates missing folders. An existing file keeps its permissions, and a link stays a link. */
    public static void write(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isRegularFile(target)) {
            throw new IOException(file + " is not a regular file; give the name of a file to write");
        }
        Path temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        Files.createDirectories(Objects.requireNonNull(temporary.getParent()));
        try {
            try (var out = new BufferedOutputStream(Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW))) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                content.writeTo(out);
            }
            try (var channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
