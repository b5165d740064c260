package org.perceptron4j.core.internal;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Writes a file whole or not at all, so that a failure leaves the old one as it was. */
public final class AtomicFiles {
    private static final int MOST_LINKS = 40;
    // Where Linux and macOS list a process's open files, to which /dev/stdout leads.
    private static final Pattern OPEN_FILES = Pattern.compile("/proc/\\d+(/task/\\d+)?/fd|/dev/fd");

    /** Writes the content, and may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Tells a failure to write from one of the content's own, such as a file that it reads. */
    private static final class Output extends FilterOutputStream {
        private boolean failed;

        Output(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            failed = true;
            out.write(bytes, start, length);
            failed = false;
        }
    }

    private final Path file;
    private boolean contentFailed;

    private AtomicFiles(Path file) {
        this.file = file;
    }

    /**
     * Creates missing folders, and gzips if the name ends in .gz. An existing file keeps its permissions, and a link stays
     * a link. What cannot be replaced, such as a pipe or /dev/stdout, is added to.
     */
    public static void write(Path file, Content content) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder; give the name of a file to write");
        }
        // An interrupt closes channels, and the work of an interrupted run is what people most want to save.
        boolean interrupted = Thread.interrupted();
        var writer = new AtomicFiles(file);
        try {
            writer.write(content);
        } catch (IOException failure) {
            throw writer.contentFailed
                    ? failure
                    : new IOException(file + " could not be written: " + cause(failure), failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied; choose a folder that you may write to";
        }
        if (failure instanceof FileAlreadyExistsException blocked) {
            return blocked.getFile() + " is not a folder; choose another place";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "its folder cannot be used")
                + "; put that right, or choose another place";
    }

    private void write(Content content) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isOpenFile(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links lead in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.exists(target) && (isOpenFile(target) || !Files.isRegularFile(target))) {
            fill(Files.newOutputStream(target, StandardOpenOption.APPEND), content);
        } else {
            replace(target, content);
        }
    }

    private static boolean isOpenFile(Path path) throws IOException {
        return OPEN_FILES
                .matcher(Objects.requireNonNull(path.getParent()).toRealPath().toString())
                .matches();
    }

    private void replace(Path target, Content content) throws IOException {
        Path temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        Path folder = Objects.requireNonNull(temporary.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.createFile(temporary);
        try {
            try (OutputStream out = Files.newOutputStream(temporary)) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
                }
                fill(out, content);
            }
            if (Files.isWritable(temporary)) {
                try (var channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                    channel.force(false);
                }
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private void fill(OutputStream bytes, Content content) throws IOException {
        var output = new Output(bytes);
        var buffered = new BufferedOutputStream(output, 1 << 16);
        boolean gzip = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        try (OutputStream out = gzip ? new GZIPOutputStream(buffered) : buffered) {
            try {
                content.writeTo(out);
            } catch (UncheckedIOException failure) {
                contentFailed = !output.failed;
                throw Objects.requireNonNull(failure.getCause());
            } catch (IOException failure) {
                contentFailed = !output.failed;
                throw failure;
            }
        }
    }
}
