package org.perceptron4j.examples;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.datasets.LogicGate;

/** A listener of your own, which finds the row that caused the most updates. */
public final class CustomListener implements TrainingListener<Classifier> {
    private final Map<Integer, Integer> updatesByRow = new TreeMap<>();

    @Override
    public void onUpdate(Update<?> update) {
        updatesByRow.merge(update.row(), 1, Integer::sum);
    }

    @Override
    public void onFinish(TrainingResult<?> result) {
        var hardest = Collections.max(updatesByRow.entrySet(), Map.Entry.comparingByValue());
        System.out.println("AND gate: row " + hardest.getKey() + " caused " + hardest.getValue() + " of "
                + result.updates() + " updates");
    }

    /** Trains on the AND gate. */
    public static void main(String... args) {
        Perceptron.classic().fit(LogicGate.AND.dataset(), new CustomListener());
    }
}
