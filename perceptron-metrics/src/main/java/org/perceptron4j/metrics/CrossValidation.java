package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.SeededRandom;

/**
 * k-fold cross-validation: each fold is held out once from a fresh fit. Folds run in parallel, and the result does not
 * depend on the number of threads. A {@linkplain Learner#scaled scaled} learner never sees its held-out rows.
 */
public final class CrossValidation {
    /**
     * The outcome on each held-out fold.
     *
     * @param folds an evaluation for each fold, in order
     */
    public record Result(List<Evaluation> folds) {
        /** Copies the list. */
        public Result {
            folds = List.copyOf(folds);
        }

        /** The accuracy over the folds. */
        public Summary accuracy() {
            return summary(Evaluation::accuracy);
        }

        /** Any figure over the folds, such as {@code Evaluation::f1}. */
        public Summary summary(ToDoubleFunction<Evaluation> figure) {
            return Summary.of(folds.stream().mapToDouble(figure).toArray());
        }

        @Override
        public String toString() {
            return "Accuracy over the folds: " + accuracy();
        }
    }

    /** The fold of each row, and the order in which a fit meets its rows. */
    private record Plan(int[] foldOfRow, int[] order) {}

    private final Function<Dataset, Plan> planner;

    private CrossValidation(Function<Dataset, Plan> planner) {
        this.planner = planner;
    }

    /** Random folds, each with the classes in the proportion of the whole. Training rows are shuffled. */
    public static CrossValidation stratified(int folds, long seed) {
        return dealt(folds, seed, true);
    }

    /** Random folds. Training rows are shuffled. */
    public static CrossValidation shuffled(int folds, long seed) {
        return dealt(folds, seed, false);
    }

    /** Folds of your own, as a number for each row. Training rows keep their order. */
    public static CrossValidation given(int... foldOfRow) {
        int[] copy = foldOfRow.clone();
        Checks.atLeast("The number of folds", IntStream.of(copy).distinct().count(), 2);
        return new CrossValidation(data -> {
            require(
                    copy.length == data.size(),
                    "There are %d rows but %d fold numbers; give one per row",
                    data.size(),
                    copy.length);
            return new Plan(copy, IntStream.range(0, copy.length).toArray());
        });
    }

    private static CrossValidation dealt(int folds, long seed, boolean byClass) {
        Checks.atLeast("The number of folds", folds, 2);
        return new CrossValidation(data -> {
            require(folds <= data.size(), "%d rows cannot fill %d folds; use fewer folds", data.size(), folds);
            int[] order = new SeededRandom(seed, "folds").permutation(data.size());
            // Deal the rows out like cards, one class after another.
            int[] deck = !byClass
                    ? order
                    : IntStream.of(data.classes().labels())
                            .flatMap(label -> IntStream.of(order).filter(row -> data.label(row) == label))
                            .toArray();
            int[] foldOfRow = new int[deck.length];
            for (int i = 0; i < deck.length; i++) {
                foldOfRow[deck[i]] = i % folds;
            }
            return new Plan(foldOfRow, order);
        });
    }

    /** The fold in which each row of this data is held out. */
    public int[] foldOfEachRow(Dataset data) {
        return planner.apply(data).foldOfRow().clone();
    }

    /**
     * Fits and evaluates the learner once for each fold.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Result evaluate(Learner<?> learner, Dataset data) {
        Plan plan = planner.apply(data);
        int[] folds = Classes.of(plan.foldOfRow()).labels();
        return new Result(Parallel.mapUnlessInterrupted(folds.length, k -> {
            IntPredicate heldOut = row -> plan.foldOfRow()[row] == folds[k];
            Dataset train = data.select(
                    IntStream.of(plan.order()).filter(heldOut.negate()).toArray());
            Dataset test =
                    data.select(IntStream.of(plan.order()).filter(heldOut).toArray());
            return Evaluation.of(learner.fit(train).model(), test);
        }));
    }
}
