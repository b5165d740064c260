package org.perceptron4j.core;

import org.perceptron4j.core.internal.Text;

/**
 * One update of the weights. Its models show the weights that the rule works on, also when the run returns their
 * average or the pocket.
 *
 * @param number the update's number in the run, from 1
 * @param epoch its epoch, from 1
 * @param row the row that caused it, from 0
 * @param rate the epoch's learning rate η
 * @param step the step taken: w moved by step·y·x
 * @param before the model that got the row wrong
 * @param after the corrected model
 * @param <M> the type of the model
 */
public record Update<M extends Classifier>(
        long number, int epoch, int row, double rate, double step, M before, M after) {
    @Override
    public String toString() {
        return Text.format("update %d (epoch %d, row %d): %s", number, epoch, row, after);
    }
}
