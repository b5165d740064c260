package org.perceptron4j.core;

import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.Order;

/** One update an epoch: the sum of the corrections for all rows that its starting weights get wrong. */
final class Batch implements Trainee<LinearModel> {
    private final Neuron neuron;

    Batch(Neuron neuron) {
        this.neuron = neuron;
    }

    @Override
    public Visits visits(VisitOrder order, int size) {
        // A sum has no order, but one that does not fit the data is still a slip.
        order.start(size);
        return new Visits.FirstMistake(size, 1);
    }

    @Override
    public int findMistake(Order order, int from, int to) {
        return neuron.findMistake(order, from, to);
    }

    @Override
    public double correct(int firstRow, double epochStep, long visit) {
        Weights sum = neuron.weights().zeros();
        int size = neuron.data().size();
        for (int row = firstRow; row < size; row = findMistake(Order.NATURAL, row + 1, size)) {
            neuron.correct(sum, row, epochStep);
        }
        neuron.weights().add(sum, firstRow);
        return epochStep;
    }

    @Override
    public LinearModel current(long visits) {
        return neuron.current(visits);
    }

    @Override
    public boolean returnsCurrent() {
        return true;
    }
}
