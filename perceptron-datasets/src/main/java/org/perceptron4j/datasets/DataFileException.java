package org.perceptron4j.datasets;

import java.io.IOException;

/** A file that cannot be read as a dataset. The message names the file, the place and the way out. */
public final class DataFileException extends IOException {
    private static final long serialVersionUID = 1;

    private final long line;

    DataFileException(String file, long line, String problem) {
        super(file + (line > 0 ? ", line " + line : "") + ": " + problem);
        this.line = line;
    }

    /** The line of the problem, counting from 1, or 0 if it concerns the whole file. */
    public long line() {
        return line;
    }
}
