package org.perceptron4j.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.Settings;
import org.perceptron4j.core.StopReason;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;
import org.perceptron4j.core.VisitOrder;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.Warnings;

/** Finds out what would help a run by running it again with one thing changed, within a fixed amount of work. */
final class Trials {
    // In multiplications, for each trial: some hundredths of a second.
    private static final double WORK = 4e7;
    private static final int MOST_EPOCHS = 1_000_000;

    private final TrainingResult<?> run;
    private final Settings settings;
    private final Variant variant;
    private final Dataset data;
    private final int wrong;
    private final double pass;
    private final List<Advice> found = new ArrayList<>();

    /** The data is as the learner got it, after any scalers. */
    Trials(TrainingResult<?> run, Dataset data, int wrong) {
        this.run = run;
        this.settings = run.settings();
        this.variant = settings.variant().orElseThrow();
        this.data = data;
        this.wrong = wrong;
        long[] nonZeros = {0};
        IntStream.range(0, data.size()).forEach(row -> data.forEachNonZero(row, (column, value) -> nonZeros[0]++));
        int vectors =
                variant.task() == Variant.Task.TWO_CLASSES ? 1 : data.classes().size();
        this.pass =
                ((data.isSparse() ? nonZeros[0] + (double) data.dimension() : (double) data.size() * data.dimension())
                                + 8.0 * data.size())
                        * vectors;
    }

    /** What makes the run converge; or else what lowers its errors, and what may. */
    List<Advice> advice(boolean couldConverge) {
        Learner<?> same = settings.learner(variant, p -> p);
        if (couldConverge) {
            boolean keepsZeros = data.isSparse() || !settings.hasBias();
            attempt(
                    keepsZeros ? Advice.Remedy.MAX_ABS : Advice.Remedy.STANDARDISE,
                    0,
                    same.scaled(keepsZeros ? Scaling.maxAbs() : Scaling.standard()),
                    run.model().unscaled() == run.model());
            if (settings.tieRule() != TieRule.MISTAKE) {
                attempt(
                        Advice.Remedy.MISTAKE_TIES,
                        0,
                        settings.learner(variant, p -> p.withTieRule(TieRule.MISTAKE)),
                        false);
            }
            if (rateFalls()) {
                attempt(
                        Advice.Remedy.CONSTANT_RATE,
                        settings.rate(1),
                        settings.learner(variant, p -> p.withRate(LearningRate.constant(settings.rate(1)))),
                        true);
            }
            if (variant.answer() == Variant.Answer.AVERAGED || variant.answer() == Variant.Answer.VOTED) {
                attempt(Advice.Remedy.LAST_WEIGHTS, 0, answering(Variant.Answer.LAST), false);
            }
            tryLonger();
        }
        if (!settings.hasBias()) {
            attempt(Advice.Remedy.BIAS, 0, settings.learner(variant, Perceptron::withBias), true);
        }
        if (found.stream().noneMatch(each -> each.outcome() == Advice.Outcome.CONVERGES)) {
            tryForNoise();
        }
        boolean converges = found.stream().anyMatch(Trials::convergesWithoutAKernel);
        return found.stream()
                .filter(each -> !converges || each.outcome() == Advice.Outcome.CONVERGES)
                .toList();
    }

    static boolean convergesWithoutAKernel(Advice advice) {
        return advice.outcome() == Advice.Outcome.CONVERGES && advice.remedy() != Advice.Remedy.RBF_KERNEL;
    }

    private boolean ownUpdatesScoreAllRows() {
        return variant.form() == Variant.Form.KERNEL || variant.answer() == Variant.Answer.POCKET;
    }

    boolean rateFalls() {
        return settings.rate(settings.plannedEpochs()) < settings.rate(1);
    }

    private void tryForNoise() {
        if (variant.mode() != Variant.Mode.ROW_BY_ROW || settings.penalty().isPresent()) {
            return;
        }
        if (variant.answer() != Variant.Answer.POCKET) {
            attempt(Advice.Remedy.POCKET, 0, answering(Variant.Answer.POCKET), true);
        }
        if (variant.answer() == Variant.Answer.LAST) {
            attempt(Advice.Remedy.AVERAGED, 0, answering(Variant.Answer.AVERAGED), true);
        }
        if (!settings.hasInitialWeights()) {
            double gamma = gamma();
            attempt(
                    Advice.Remedy.RBF_KERNEL,
                    gamma,
                    settings.learner(variant, p -> p, Kernel.rbf(gamma)),
                    variant.form() == Variant.Form.WEIGHTS);
        }
    }

    /** A round number near 2 over the mean squared distance of a row from the centre. */
    private double gamma() {
        var sums = new HashMap<Integer, Double>();
        double[] squares = {0};
        int rows = Math.min(data.size(), 1000);
        for (int i = 0; i < rows; i++) {
            data.forEachNonZero((int) ((long) i * data.size() / rows), (j, value) -> {
                sums.merge(j, value / rows, Double::sum);
                squares[0] += value * value / rows;
            });
        }
        double gamma = 2
                / (squares[0]
                        - sums.values().stream()
                                .mapToDouble(mean -> mean * mean)
                                .sum());
        return gamma > 0 && Double.isFinite(gamma) ? Double.parseDouble(Text.rounded(gamma, 1)) : 1;
    }

    private Learner<?> answering(Variant.Answer answer) {
        return settings.learner(variant.withAnswer(answer), p -> p);
    }

    private void tryLonger() {
        StopReason stop = run.stopReason();
        if (stop != StopReason.EPOCH_LIMIT && stop != StopReason.PLANNED_EPOCHS && stop != StopReason.UPDATE_LIMIT) {
            return;
        }
        Advice.Remedy remedy = stop == StopReason.UPDATE_LIMIT
                ? Advice.Remedy.MAX_UPDATES
                : stop == StopReason.PLANNED_EPOCHS ? Advice.Remedy.EPOCHS : Advice.Remedy.MAX_EPOCHS;
        long used = stop == StopReason.UPDATE_LIMIT ? run.updates() : run.epochs();
        for (long amount = 10 * used; amount <= MOST_EPOCHS; amount *= 10) {
            int more = (int) amount;
            Optional<TrainingResult<?>> trial = trial(
                    settings.learner(variant, p -> switch (remedy) {
                        case MAX_UPDATES -> p.withMaxUpdates(more);
                        case EPOCHS -> p.withEpochs(more);
                        default -> p.withMaxEpochs(more);
                    }),
                    ownUpdatesScoreAllRows());
            if (trial.isPresent() && trial.get().converged()) {
                found.add(new Advice(remedy, amount, Advice.Outcome.CONVERGES));
                return;
            }
            if (trial.isEmpty()) {
                return;
            }
        }
    }

    private void attempt(Advice.Remedy remedy, double amount, Learner<?> learner, boolean isLikely) {
        boolean updatesScoreAllRows =
                remedy == Advice.Remedy.RBF_KERNEL || remedy == Advice.Remedy.POCKET || ownUpdatesScoreAllRows();
        Optional<TrainingResult<?>> trial = trial(learner, updatesScoreAllRows);
        if (trial.isEmpty() && isLikely) {
            found.add(new Advice(remedy, amount, Advice.Outcome.UNTRIED));
        } else if (trial.isPresent() && trial.get().converged()) {
            found.add(new Advice(remedy, amount, Advice.Outcome.CONVERGES));
        } else if (trial.isPresent() && isLikely && wrongRows(trial.get()).length < wrong) {
            found.add(new Advice(remedy, amount, Advice.Outcome.FEWER_ERRORS));
        }
    }

    /** The run of a learner, unless it takes too much work or fails. */
    Optional<TrainingResult<?>> trial(Learner<?> learner, boolean updatesScoreAllRows) {
        if (2 * pass > WORK) {
            return Optional.empty();
        }
        var meter = new TrainingListener<Classifier>() {
            double work;
            long latest;

            @Override
            public boolean wantsUpdate(long number) {
                work += (number - latest) * (updatesScoreAllRows ? pass : 40 + pass / data.size());
                latest = number;
                return work > WORK;
            }

            @Override
            public boolean stopsAfterUpdate(Update<?> update) {
                return true;
            }

            @Override
            public boolean stopsAfterEpoch(Epoch<?> epoch) {
                work += pass + 400;
                return work > WORK;
            }
        };
        try {
            TrainingResult<?> result = Warnings.silently(() -> learner.fit(data, meter));
            return result.stopReason() == StopReason.LISTENER ? Optional.empty() : Optional.of(result);
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    /** A few rows without which two classes are separable, or none. */
    int[] suspects() {
        Perceptron p = Perceptron.classic()
                .withTieRule(TieRule.MISTAKE)
                .withOrder(VisitOrder.shuffledEachEpoch(0))
                .withMaxEpochs(200)
                .withMaxUpdates(Math.max(1, (long) (WORK / 2 / pass)));
        Learner<?> pocket = !settings.hasBias()
                ? p.withoutBias().pocket().scaled(Scaling.maxAbs())
                : p.pocket().scaled(data.isSparse() ? Scaling.maxAbs() : Scaling.standard());
        int[] few = trial(pocket, true).map(Trials::wrongRows).orElse(new int[0]);
        if (few.length == 0 || few.length > 5 || 10 * few.length > data.size()) {
            return new int[0];
        }
        Dataset rest = data.select(IntStream.range(0, data.size())
                .filter(row -> Arrays.binarySearch(few, row) < 0)
                .toArray());
        boolean hasBothClasses =
                IntStream.of(rest.withoutZeroWeights().labels()).distinct().count() > 1;
        return hasBothClasses && Separability.of(rest, settings).verdict() == Separability.Verdict.SEPARABLE
                ? few
                : new int[0];
    }

    static int[] wrongRows(TrainingResult<?> result) {
        return IntStream.of(result.model().predictions(result.data()).wrongRows())
                .filter(row -> result.data().sampleWeight(row) > 0)
                .toArray();
    }
}
