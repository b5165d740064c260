package org.perceptron4j.core;

import java.util.List;
import java.util.stream.Collectors;
import org.perceptron4j.core.internal.Text;

/** A built-in learning rate. It can name itself, and it only rises or only falls. */
record Schedule(String name, List<Double> arguments, LearningRate formula) implements LearningRate {
    @Override
    public double at(int epoch, int plannedEpochs) {
        return formula.at(epoch, plannedEpochs);
    }

    @Override
    public String toString() {
        return arguments.stream().map(Text::exact).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
