package org.perceptron4j.core.internal;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** Opens what users read from. */
public final class InputFiles {
    private static final int BUFFER = 1 << 16;

    private InputFiles() {}

    /** Says where a file that does not exist was looked for. */
    public static InputStream open(Path file) throws IOException {
        if (Files.notExists(file)) {
            throw new NoSuchFileException(
                    file.toString(),
                    null,
                    "there is no such file; check the name, and that it is in "
                            + file.toAbsolutePath().getParent());
        }
        return Files.newInputStream(file);
    }

    /** The bytes, unzipped if they are gzip. Closing the result leaves the source open. */
    public static InputStream unzipped(InputStream source) throws IOException {
        InputStream in = new BufferedInputStream(new FilterInputStream(source) {
            // JDK 17 seeks to answer this, which a pipe cannot, and its gzip takes a 0 for the end of the data.
            @Override
            public int available() {
                return 1;
            }

            @Override
            public void close() {}
        });
        in.mark(2);
        boolean gzip = (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        in.reset();
        return gzip ? new GZIPInputStream(in, BUFFER) : in;
    }
}
