package org.perceptron4j.core;

/** Returns the mean of the weights after every visit, which is steady on noisy data. Made by {@link Perceptron#averaged}. */
final class AveragedPerceptron implements IncrementalLearner {
    private final Settings settings;

    AveragedPerceptron(Settings settings) {
        this.settings = settings;
    }

    @Override
    public TrainingResult<LinearModel> fit(Dataset data, TrainingListener<? super LinearModel> listener) {
        return TrainingLoop.run(new Observer.Average(new Neuron(data, settings, "averaged")), data, settings, listener);
    }

    @Override
    public OnlinePerceptron online(int dimension, Classes classes) {
        return OnlinePerceptron.fresh(settings, true, dimension, classes);
    }

    @Override
    public OnlinePerceptron online(LinearModel start) {
        return OnlinePerceptron.resumed(settings, true, start);
    }
}
