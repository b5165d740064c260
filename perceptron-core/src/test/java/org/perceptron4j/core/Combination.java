package org.perceptron4j.core;

import java.util.List;
import java.util.stream.Stream;

/** One choice each of form, task and answer. Without a kernel the form is weights. */
record Combination(Kernel kernel, Variant.Task task, Variant.Answer answer) {
    static List<Combination> all() {
        return Stream.of(null, Kernel.polynomial(2, 1), Kernel.rbf(0.5))
                .flatMap(kernel -> Stream.of(Variant.Task.values())
                        .flatMap(task -> Stream.of(Variant.Answer.values())
                                .map(answer -> new Combination(kernel, task, answer))))
                .toList();
    }

    int classes() {
        return task == Variant.Task.TWO_CLASSES ? 2 : 3;
    }

    Learner<?> of(Perceptron p) {
        PerceptronLearner<?> learner = switch (task) {
            case TWO_CLASSES -> kernel == null ? p : p.kernel(kernel);
            case ONE_VS_REST ->
                kernel == null ? p.oneVsRest() : p.kernel(kernel).oneVsRest();
            case ARGMAX -> kernel == null ? p.multiclass() : p.kernel(kernel).multiclass();
            case ALL_RIVALS -> kernel == null ? p.allRivals() : p.kernel(kernel).allRivals();
        };
        return switch (answer) {
            case LAST -> learner;
            case AVERAGED -> learner.averaged();
            case VOTED -> learner.voted();
            case POCKET -> learner.pocket();
        };
    }
}
