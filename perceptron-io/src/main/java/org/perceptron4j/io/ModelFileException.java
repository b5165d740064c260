package org.perceptron4j.io;

import java.io.IOException;

/** A file that is not a whole model file of a known version. The message names the file, the place and the way out. */
public final class ModelFileException extends IOException {
    private static final long serialVersionUID = 1;

    ModelFileException(Object file, String problem) {
        super(file + ": " + problem);
    }
}
