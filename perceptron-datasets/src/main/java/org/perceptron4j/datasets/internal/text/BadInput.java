package org.perceptron4j.datasets.internal.text;

import org.perceptron4j.core.internal.Text;

/** A problem with a file's content. The reader adds the file's name. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long line;

    /** Line 0 stands for the whole file. */
    public BadInput(long line, String format, Object... arguments) {
        super(Text.format(format, arguments).replaceAll("\\p{Cntrl}", " "));
        this.line = line;
    }

    public long line() {
        return line;
    }
}
