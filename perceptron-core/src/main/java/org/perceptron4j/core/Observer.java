package org.perceptron4j.core;

import java.util.Arrays;
import java.util.Collections;
import org.perceptron4j.core.internal.rows.RunningMean;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.scan.Order;

/** Lets a neuron learn as usual, and derives another model from its updates. */
abstract class Observer<M extends Classifier> implements Trainee<M> {
    final Neuron neuron;

    Observer(Neuron neuron) {
        this.neuron = neuron;
    }

    /** Called after the neuron has added factor · row to its weights. */
    abstract void updated(int row, double factor, long visit);

    @Override
    public final int findMistake(Order order, int from, int to) {
        return neuron.findMistake(order, from, to);
    }

    @Override
    public final double correct(int row, double epochStep, long visit) {
        double step = neuron.correct(row, epochStep, visit);
        updated(row, step * neuron.data().target(row), visit);
        return step;
    }

    @Override
    public final boolean returnsCurrent() {
        return false;
    }

    /** Keeps the weights with the fewest training errors so far. */
    static final class Pocket extends Observer<LinearModel> {
        private final double[] scores = new double[Scoring.BLOCK];
        private LinearModel best;
        private int fewestErrors;

        Pocket(Neuron neuron) {
            super(neuron);

            best = neuron.current(0);
            fewestErrors = countErrors(Integer.MAX_VALUE);
        }

        @Override
        void updated(int row, double factor, long visit) {
            int errors = countErrors(fewestErrors);
            if (errors < fewestErrors) {
                fewestErrors = errors;
                best = neuron.current(visit);
            }
        }

        /** Gives up once there are enough to lose. */
        private int countErrors(int enough) {
            byte[] targets = neuron.data().targets();
            int errors = 0;
            for (int first = 0; first < targets.length && errors < enough; first += scores.length) {
                int count = Math.min(scores.length, targets.length - first);
                Scoring.block(
                        neuron.data().rows(),
                        neuron.weights().values(),
                        neuron.weights().bias(),
                        first,
                        count,
                        scores);
                for (int i = 0; i < count; i++) {
                    errors += Double.isFinite(scores[i]) ? neuron.info().wrongBit(scores[i], targets[first + i]) : 1;
                }
            }
            return errors;
        }

        @Override
        public LinearModel current(long visits) {
            return neuron.current(visits);
        }

        @Override
        public LinearModel result(long visits) {
            return best;
        }
    }

    /** Keeps the mean of the weights after every visit. */
    static final class Average extends Observer<LinearModel> {
        private final RunningMean mean;

        Average(Neuron neuron) {
            super(neuron);
            mean = new RunningMean(neuron.weights());
        }

        @Override
        void updated(int row, double factor, long visit) {
            mean.updated(neuron.data().rows(), row, factor, visit);
        }

        @Override
        public LinearModel current(long visits) {
            return neuron.current(visits);
        }

        @Override
        public LinearModel result(long visits) {
            return new LinearModel(neuron.info(), mean.after(visits));
        }
    }

    /** Keeps every update, from which each weight vector and its votes follow. */
    static final class Voting extends Observer<VotedModel> {
        private final LinearModel start;
        // Only ever appended to, so that the models of one run can share it.
        private VotedModel.Correction[] corrections = new VotedModel.Correction[16];
        private int count;

        Voting(Neuron neuron) {
            super(neuron);
            start = neuron.current(0);
        }

        @Override
        void updated(int row, double factor, long visit) {
            if (count == corrections.length) {
                corrections = Arrays.copyOf(corrections, 2 * count);
            }
            corrections[count++] = new VotedModel.Correction(row, factor, visit);
        }

        @Override
        public VotedModel current(long visits) {
            var soFar = Collections.unmodifiableList(Arrays.asList(corrections).subList(0, count));
            return new VotedModel(start, neuron.weights().learnsBias(), neuron.data(), soFar, visits);
        }
    }
}
