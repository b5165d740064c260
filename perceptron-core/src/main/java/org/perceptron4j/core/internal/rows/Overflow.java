package org.perceptron4j.core.internal.rows;

import org.perceptron4j.core.internal.Text;

/** A score or weight left the range of doubles at a row. The caller adds the epoch. */
public final class Overflow extends ArithmeticException {
    private static final long serialVersionUID = 1;
    private static final String ADVICE = "scale the features, as with scaled(Scaling.standard()), or lower the rate";

    private final String what;
    private final int row;

    public Overflow(String what, int row) {
        super(Text.format("%s overflowed at row %d; %s", what, row, ADVICE));
        this.what = what;
        this.row = row;
    }

    public ArithmeticException inEpoch(int epoch) {
        return at(epoch, row);
    }

    public ArithmeticException at(int epoch, long place) {
        return new ArithmeticException(
                Text.format("%s overflowed in epoch %d at row %d; %s", what, epoch, place, ADVICE));
    }
}
