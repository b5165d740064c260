package org.perceptron4j.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    private static void write(Path file, String text) throws IOException {
        AtomicFiles.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    @Test
    void anInterruptedThreadStillSavesAndStaysInterrupted() throws IOException {
        Thread.currentThread().interrupt();
        try {
            write(folder.resolve("file"), "saved");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(folder.resolve("file")).hasContent("saved");
    }

    @Test
    void aLinkToNothingYetGetsItsTarget() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new/target"));
        write(link, "text");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("new/target")).hasContent("text");
        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThatThrownBy(() -> write(circle, "")).hasMessageContaining("in a circle");
    }

    @Test
    void gzipAndZipFileSystems() throws IOException {
        write(folder.resolve("file.gz"), "packed");
        try (var in = new GZIPInputStream(Files.newInputStream(folder.resolve("file.gz")))) {
            assertThat(in).hasContent("packed");
        }
        try (var zip = FileSystems.newFileSystem(folder.resolve("all.zip"), Map.of("create", "true"))) {
            write(zip.getPath("a/file"), "first");
            write(zip.getPath("a/file"), "second");
            assertThat(Files.readString(zip.getPath("a/file"))).isEqualTo("second");
        }
    }

    @Test
    void aFailureNamesTheUsersPathAndKeepsItsOwnCause() throws IOException {
        Path inAFile = Files.createFile(folder.resolve("plain")).resolve("file");
        assertThatThrownBy(() -> write(inAFile, ""))
                .hasMessageStartingWith(inAFile + " could not be written")
                .hasMessageNotContaining(".tmp");
        var own = new IOException("of the content");
        assertThatThrownBy(() -> AtomicFiles.write(folder.resolve("other"), out -> {
                    throw own;
                }))
                .isSameAs(own);
        assertThat(folder.toFile().list()).containsExactly("plain");
    }
}
