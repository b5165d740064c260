package org.perceptron4j.datasets.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.datasets.internal.text.Cells;

/** The options of a reader, which documents them. Fields are written only on a fresh copy. */
public final class Options implements Cloneable {
    /** What to do with a missing value. */
    public enum Missing {
        REFUSE,
        DROP,
        FILL,
        MEAN
    }

    public ColumnChoice label = ColumnChoice.NONE;
    public ColumnChoice picked = ColumnChoice.NONE;
    public ColumnChoice dropped = ColumnChoice.NONE;
    public ColumnChoice oneHot = ColumnChoice.NONE;
    public boolean oneHotText;
    public List<String> keptClasses = List.of();
    public @Nullable String positiveClass;
    public boolean exactLabels;
    public Missing missing = Missing.REFUSE;
    public double fill;
    public @Nullable Boolean header;
    public int skippedLines;
    public @Nullable Character separator;
    public @Nullable Character decimalMark;
    public Charset charset = UTF_8;
    public int indexBase = 1;
    /** 0 if the file decides. */
    public int dimension;

    public List<String> matchedNames = List.of();
    public @Nullable Classes matchedClasses;
    public @Nullable Dataset matchedRows;

    public Options copy() {
        try {
            return (Options) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** The same for all spellings that count as one class. */
    String labelKey(String text) {
        return exactLabels && !Cells.isNumber(text) ? text : Cells.key(text);
    }
}
