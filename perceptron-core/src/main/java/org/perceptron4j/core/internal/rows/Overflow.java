package org.perceptron4j.core.internal.rows;

import org.perceptron4j.core.internal.Text;

/** A score or weight left the range of doubles at a row. */
public final class Overflow extends ArithmeticException {
    private static final long serialVersionUID = 1;
    private static final String ADVICE = "scale the features, as with scaled(Scaling.standard()), or lower the rate";

    private final int row;

    Overflow(int row) {
        this("The score", row, ADVICE);
    }

    private Overflow(String what, int row, String advice) {
        super(Text.format("%s overflowed at row %d; %s", what, row, advice));
        this.row = row;
    }

    public static Overflow ofScaledFeature(int row) {
        return new Overflow("A scaled feature", row, "correct that row's values");
    }

    /** The same for a caller that knows the epoch, and whether the rows are for training or validation. */
    public ArithmeticException inEpoch(int epoch, String kindOfRow) {
        return inEpoch("The score", epoch, kindOfRow + " " + row);
    }

    /** The same for a caller that knows the line of each row in its file. */
    public ArithmeticException atLine(long[] lines) {
        return lines[row] == 0
                ? this
                : new ArithmeticException(
                        Text.format("The score overflowed at line %d; correct its values", lines[row]));
    }

    public static ArithmeticException inEpoch(String what, int epoch, String place) {
        return new ArithmeticException(Text.format("%s overflowed in epoch %d at %s; %s", what, epoch, place, ADVICE));
    }
}
