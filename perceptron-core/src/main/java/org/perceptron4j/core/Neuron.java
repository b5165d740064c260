package org.perceptron4j.core;

import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.scan.MistakeFinder;
import org.perceptron4j.core.internal.scan.Order;

/** One weight vector with its bias, learning two classes of a dataset by the rule. */
final class Neuron implements Trainee<LinearModel> {
    private final Dataset data;
    private final byte[] targets;
    private final ModelInfo info;
    private final Weights weights;
    private final Rule rule;
    private final MistakeFinder finder;

    Neuron(Dataset data, Settings settings, String variant) {
        this.data = data;
        this.targets = data.targets();
        this.info = ModelInfo.trained(data, data.classes().binary(), settings, variant);
        this.weights = settings.initialWeights(data.dimension());
        this.rule = new Rule(settings, data);
        this.finder = new MistakeFinder(data.rows(), targets, weights, rule.test(), settings.epochs);
    }

    @Override
    public int findMistake(Order order, int from, int to) {
        return finder.find(order, from, to);
    }

    @Override
    public double correct(int row, double epochStep, long visit) {
        return correct(weights, row, epochStep);
    }

    /** The textbook's update, w += (step·y)·x and b += step·y, made on the given weights. */
    double correct(Weights corrected, int row, double epochStep) {
        // The finder may know a mistake without its exact score, which few rules need.
        double step = rule.step(
                epochStep, row, rule.needsScore() ? targets[row] * weights.score(data.rows(), row) : Double.NaN);
        corrected.add(data.rows(), row, step * targets[row]);
        return step;
    }

    @Override
    public LinearModel current(long visits) {
        return new LinearModel(info, weights);
    }

    @Override
    public boolean returnsCurrent() {
        return true;
    }

    Dataset data() {
        return data;
    }

    ModelInfo info() {
        return info;
    }

    Weights weights() {
        return weights;
    }
}
