package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Splits;

/**
 * k-fold cross-validation: each fold is held out once from a fresh fit. Folds run in parallel, and the result does not
 * depend on the number of threads. Fills, categories, words and scalers are learned without the held-out rows. Rows with a
 * sample weight of 0 are in no fold.
 */
public final class CrossValidation {
    /**
     * The outcome on each held-out fold.
     *
     * @param folds an evaluation for each fold, in order. Where a fold lacks a class, a figure that says nothing is NaN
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

        /** Any figure, such as {@code Evaluation::f1}, over the folds that have it. */
        public Summary summary(ToDoubleFunction<Evaluation> figure) {
            double[] values = folds.stream()
                    .mapToDouble(figure)
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            require(
                    values.length > 0,
                    "No fold has the classes that this figure needs among %s; use fewer folds, or stratified ones",
                    folds.get(0).classNames());
            return Summary.of(values);
        }

        /** The classes of all folds, in the order in which they first come. */
        public List<String> classNames() {
            return folds.stream()
                    .flatMap(fold -> fold.classNames().stream())
                    .distinct()
                    .toList();
        }

        /** The sum of the folds' confusion matrices, in the order of {@link #classNames()}. Each row counts once. */
        public int[][] confusionMatrix() {
            List<String> names = classNames();
            int[][] sum = new int[names.size()][names.size()];
            for (Evaluation fold : folds) {
                int[] places =
                        fold.classNames().stream().mapToInt(names::indexOf).toArray();
                int[][] counts = fold.confusionMatrix();
                for (int truth = 0; truth < places.length; truth++) {
                    for (int predicted = 0; predicted < places.length; predicted++) {
                        sum[places[truth]][places[predicted]] += counts[truth][predicted];
                    }
                }
            }
            return sum;
        }

        @Override
        public String toString() {
            return "Accuracy over the folds: " + accuracy();
        }
    }

    /** The fold of each row, or -1, and the order in which a fit meets the rows that have one. */
    @SuppressWarnings("ArrayRecordComponent")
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

    /** Folds of your own, as a number for each row. A negative one leaves the row out. Training rows keep their order. */
    public static CrossValidation given(int... foldOfRow) {
        int[] copy = foldOfRow.clone();
        Checks.atLeast(
                "The number of folds",
                IntStream.of(copy).filter(fold -> fold >= 0).distinct().count(),
                2);
        return new CrossValidation(data -> {
            require(
                    copy.length == data.size(),
                    "There are %d rows but %d fold numbers; give one per row",
                    data.size(),
                    copy.length);
            return plan(data, copy, IntStream.range(0, copy.length));
        });
    }

    /** Folds of your own, as the rows of each. Training takes the other folds one after another, each in the order given. */
    public static CrossValidation ofRows(int[]... folds) {
        int[][] copy = Stream.of(folds).map(int[]::clone).toArray(int[][]::new);
        Checks.atLeast("The number of folds", copy.length, 2);
        return new CrossValidation(data -> {
            int[] foldOfRow = new int[data.size()];
            Arrays.fill(foldOfRow, -1);
            for (int fold = 0; fold < copy.length; fold++) {
                require(copy[fold].length > 0, "Fold %d is empty; give it rows", fold);
                for (int row : copy[fold]) {
                    require(
                            foldOfRow[Checks.index("Row", row, data.size())] < 0,
                            "Row %d is listed twice; put it in one fold, once",
                            row);
                    foldOfRow[row] = fold;
                }
            }
            return plan(data, foldOfRow, Stream.of(copy).flatMapToInt(IntStream::of));
        });
    }

    private static CrossValidation dealt(int folds, long seed, boolean byClass) {
        Checks.atLeast("The number of folds", folds, 2);
        return new CrossValidation(data -> {
            int[] counted = IntStream.range(0, data.size())
                    .filter(row -> data.sampleWeight(row) > 0)
                    .toArray();
            require(folds <= counted.length, "%d rows cannot fill %d folds; use fewer folds", counted.length, folds);
            int[] order = Splits.order(counted.length, seed);
            int[] dealt = Splits.dealt(order, i -> byClass ? data.classes().indexOf(data.label(counted[i])) : 0, folds);
            int[] foldOfRow = new int[data.size()];
            IntStream.range(0, counted.length).forEach(i -> foldOfRow[counted[i]] = dealt[i]);
            return plan(data, foldOfRow, IntStream.of(order).map(i -> counted[i]));
        });
    }

    private static Plan plan(Dataset data, int[] foldOfRow, IntStream order) {
        int[] folds = IntStream.range(0, data.size())
                .map(row -> data.sampleWeight(row) > 0 ? Math.max(-1, foldOfRow[row]) : -1)
                .toArray();
        return new Plan(folds, order.filter(row -> folds[row] >= 0).toArray());
    }

    /** The fold in which each row of this data is held out, or -1. */
    public int[] foldOfEachRow(Dataset data) {
        return planner.apply(data).foldOfRow();
    }

    /** The rows of all folds, in the order in which the folds train on them. Fit the model that you keep on these. */
    public Dataset trainingRows(Dataset data) {
        return data.select(planner.apply(data).order());
    }

    /**
     * Fits and evaluates the learner once for each fold.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public Result evaluate(Learner<?> learner, Dataset data) {
        return evaluate(List.of(learner), data).get(0);
    }

    private List<Result> evaluate(List<? extends Learner<?>> learners, Dataset data) {
        Plan plan = planner.apply(data);
        int[] folds = IntStream.of(plan.foldOfRow())
                .filter(fold -> fold >= 0)
                .distinct()
                .sorted()
                .toArray();
        List<List<Evaluation>> byFold = Parallel.mapUnlessInterrupted(folds.length, k -> {
            IntPredicate heldOut = row -> plan.foldOfRow()[row] == folds[k];
            Dataset.Split split = data.split(
                    IntStream.of(plan.order()).filter(heldOut.negate()).toArray(),
                    IntStream.of(plan.order()).filter(heldOut).toArray());
            return learners.stream()
                    .map(learner -> Evaluation.ofFold(learner.fit(split.train()).model(), split.test()))
                    .toList();
        });
        return IntStream.range(0, learners.size())
                .mapToObj(
                        i -> new Result(byFold.stream().map(fold -> fold.get(i)).toList()))
                .toList();
    }

    /** Evaluates several learners on the same folds, and fits the most accurate on {@link #trainingRows}. */
    public Choice choose(List<? extends Learner<?>> learners, Dataset data) {
        return choose(learners, data, Evaluation::accuracy);
    }

    /** The same by the best mean of any figure: the highest of one such as {@code Evaluation::f1}, the lowest of a loss. */
    public Choice choose(List<? extends Learner<?>> learners, Dataset data, ToDoubleFunction<Evaluation> figure) {
        Checks.atLeast("The number of learners", learners.size(), 1);
        List<Result> results = evaluate(learners, data);
        List<Choice.Candidate> candidates = IntStream.range(0, learners.size())
                .mapToObj(i -> new Choice.Candidate(
                        learners.get(i), results.get(i), results.get(i).summary(figure)))
                .toList();
        int sign = Direction.lowerIsBetter(figure, data.classes()) ? -1 : 1;
        Choice.Candidate best = Collections.max(
                candidates,
                Comparator.comparingDouble(each -> sign * each.score().mean()));
        return new Choice(
                candidates,
                best,
                Parallel.mapUnlessInterrupted(1, only -> best.learner().fit(trainingRows(data)))
                        .get(0));
    }
}
