package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.Cases.XOR;
import static org.perceptron4j.core.Cases.flat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.ejml.data.DMatrixSparseCSC;
import org.junit.jupiter.api.Test;

class ListenerTest {
    @Test
    void keptEventsStayTrue() {
        var updates = new ArrayList<Update<? extends LinearModel>>();
        var epochs = new ArrayList<Epoch<? extends LinearModel>>();
        Perceptron.annealed(0.5, 0.5)
                .fit(AND, TrainingListener.eachUpdate(updates::add), TrainingListener.eachEpoch(epochs::add));
        var plain = new PlainLoop(AND);
        for (var update : updates) {
            assertThat(flat(update.before())).isEqualTo(plain.w);
            assertThat(plain.visit(update.row(), update.epoch())).isTrue();
            assertThat(flat(update.after())).isEqualTo(plain.w);
            assertThat(update.number()).isEqualTo(plain.updatedRows.size());
            assertThat(new double[] {update.rate(), update.step()}).containsExactly(0.5, 1);
        }
        assertThat(updates).hasSize(10).first().hasToString("update 1 (epoch 1, row 3): b = 1, w = [1, 1]");
        // At [1, 1, 1] the three negative rows score 1, 2 and 2.
        assertThat(epochs.get(0)).hasToString("epoch 1: 1 update, rate 0.5, MSE 3, loss 5");
        assertThat(epochs.get(0).rmse()).isEqualTo(Math.sqrt(3));
        assertThat(epochs.get(epochs.size() - 1).totalUpdates()).isEqualTo(10);
    }

    @Test
    void aListenerCanStopTheRun() {
        var history = new History();
        var byEpoch = MISTAKE.fit(XOR, history, TrainingListener.stopWhen(epoch -> epoch.epoch() == 3));
        assertThat(byEpoch).hasToString("Not converged after 12 updates in 3 epochs (a listener stopped the run)");
        assertThat(history.result()).isSameAs(byEpoch);
        var byUpdate = MISTAKE.fit(XOR, history, new TrainingListener<>() {
            @Override
            public boolean stopsAfterUpdate(Update<? extends LinearModel> update) {
                return update.number() == 5;
            }
        });
        assertThat(byUpdate.updates()).isEqualTo(5);
        assertThat(history.figures()).extracting(History.Figures::updates).containsExactly(4, 1);
    }

    @Test
    void aListenersExceptionReachesTheCaller() {
        var failure = new IllegalStateException();
        assertThatThrownBy(() -> MISTAKE.fit(AND, TrainingListener.eachUpdate(update -> {
                    throw failure;
                })))
                .isSameAs(failure);
    }

    @Test
    void anInterruptStopsTrainingAndStaysSet() {
        Thread.currentThread().interrupt();
        var midEpoch = MISTAKE.fit(XOR);
        var nothingToUpdate =
                MISTAKE.withInitialWeights(-4, 3, 2).withEpochs(100).fit(AND);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(midEpoch).hasToString("Not converged after 1 update in 1 epoch (the thread was interrupted)");
        assertThat(nothingToUpdate.epochs()).isOne();
    }

    @Test
    void anEpochListenerCausesNoCopyPerUpdate() {
        Dataset data = Cases.noisy(4000, 4, 2, 1);
        Perceptron perceptron = MISTAKE.withEpochs(10);
        assertThat(perceptron.fit(data).updates()).isGreaterThan(3000);
        assertThat(Cases.bytesAllocatedBy(() -> perceptron.fit(
                        data, TrainingListener.stopWhen(e -> false), TrainingListener.eachEpoch(e -> {}))))
                .isLessThan(30_000);

        // A class of the user's own is told of each update, but no weights are copied: one copy here is 800 KB.
        Dataset wide = Dataset.of(
                new DMatrixSparseCSC(1000, 100_000),
                IntStream.range(0, 1000).map(i -> i % 2).toArray());
        var ownClass = new TrainingListener<Classifier>() {
            @Override
            public void onEpoch(Epoch<?> epoch) {}
        };
        assertThat(MISTAKE.withEpochs(3).fit(wide).updates()).isEqualTo(3000);
        assertThat(Cases.bytesAllocatedBy(() -> MISTAKE.withEpochs(3).fit(wide, ownClass)))
                .isLessThan(12 * 800_000);
    }

    @Test
    void aListenerThatCallsTheDefaultMethodStillHearsEveryUpdate() {
        var numbers = new ArrayList<Long>();
        MISTAKE.fit(AND, new TrainingListener<Classifier>() {
            @Override
            public void onUpdate(Update<?> update) {
                TrainingListener.super.onUpdate(update);
                numbers.add(update.number());
            }
        });
        assertThat(numbers).hasSize(18);
    }

    /** Wants every second update that it is asked about, and stops the run at its third. */
    private static final class Stateful implements TrainingListener<Classifier> {
        final List<String> calls = new ArrayList<>();
        private int asked;

        @Override
        public boolean wantsUpdate(long number) {
            return ++asked % 2 == 0;
        }

        @Override
        public void onUpdate(Update<?> update) {
            calls.add("update " + update.number());
        }

        @Override
        public boolean stopsAfterUpdate(Update<?> update) {
            return calls.size() == 3;
        }
    }

    @Test
    void aListenerBehavesTheSameAloneAndCombined() {
        for (Learner<?> learner : List.of(MISTAKE, MISTAKE.scaled(Scaling.maxAbs()))) {
            for (UnaryOperator<TrainingListener<Classifier>> company :
                    List.<UnaryOperator<TrainingListener<Classifier>>>of(
                            alone -> alone,
                            first -> TrainingListener.all(first, new History()),
                            last -> TrainingListener.all(new History(), TrainingListener.all(new Stateful(), last)))) {
                var listener = new Stateful();
                assertThat(learner.fit(XOR, company.apply(listener)).updates()).isEqualTo(6);
                assertThat(listener.calls).containsExactly("update 2", "update 4", "update 6");
            }
        }
    }

    @Test
    void listenersHearOfAFailure() {
        var history = new History();
        var failure = new IllegalStateException();
        TrainingListener<Classifier> throwing = TrainingListener.eachEpoch(epoch -> {
            if (epoch.epoch() == 3) {
                throw failure;
            }
        });
        assertThatThrownBy(() -> MISTAKE.scaled(Scaling.maxAbs()).fit(XOR, throwing, history))
                .isSameAs(failure);
        assertThat(history.result())
                .hasToString("Not converged after 12 updates in 3 epochs (an exception ended the run)");
        assertThat(history.mse()).hasSize(3);

        Dataset overflowing = Dataset.of(new double[][] {{1}, {2}, {1e200}}, new int[] {1, 1, -1});
        assertThatThrownBy(() -> MISTAKE.fit(overflowing, history)).hasMessageContaining("epoch 1 at row 2");
        assertThat(history.result().stopReason()).isEqualTo(StopReason.FAILED);
        assertThat(history.result().model()).isEqualTo(LinearModel.of(1, 1));
        assertThat(history.mseAfterEachUpdate()).containsExactly(4 / 3.0);
    }

    @Test
    void anOverflowInAListenerIsNotBlamedOnATrainingRow() {
        Dataset validation =
                Dataset.concat(List.of(AND, AND, Dataset.of(new double[][] {{1e308, 1e308}}, new int[] {1})));
        assertThatThrownBy(() -> Perceptron.classic().fit(AND, new EarlyStopping<>(validation, 3)))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("epoch 1 at validation row 8");
        assertThatThrownBy(() -> Perceptron.classic()
                        .fit(AND, TrainingListener.eachEpoch(e -> e.model().predict(validation))))
                .hasMessageStartingWith("The score overflowed at row 8");
    }

    @Test
    void correctionsAddUpToEachUpdate() {
        Perceptron p = MISTAKE.withClassWeight(1, 5).withEpochs(4);
        Dataset two = Cases.noisy(12, 2, 2, 1);
        Dataset three = Cases.noisy(12, 2, 3, 1);
        p.batch()
                .fit(
                        two,
                        TrainingListener.eachUpdate(
                                u -> assertAddsUp(u, two, List.of(u.before()), List.of(u.after()))));
        for (MulticlassPerceptron learner : List.of(p.oneVsRest(), p.multiclass())) {
            learner.fit(
                    three,
                    TrainingListener.eachUpdate(u -> assertAddsUp(
                            u, three, u.before().hyperplanes(), u.after().hyperplanes())));
        }

        var history = new History();
        Perceptron.classic().withClassWeight(1, 5).batch().fit(AND, history);
        assertThat(history.updates().get(0).step()).isEqualTo(5);
        assertThat(history.updates().get(0).after()).hasToString("b = 5, w = [5, 5]");
    }

    private static void assertAddsUp(
            Update<?> update, Dataset data, List<LinearModel> before, List<LinearModel> after) {
        double[][] w = before.stream().map(Cases::flat).toArray(double[][]::new);
        for (Correction correction : update.corrections()) {
            for (int j = 0; j < 3; j++) {
                w[correction.vector()][j] += correction.factor() * (j == 0 ? 1 : data.feature(correction.row(), j - 1));
            }
        }
        assertThat(update.step()).isEqualTo(data.label(update.row()) == 1 ? 5 : 1);
        IntStream.range(0, w.length).forEach(k -> assertThat(flat(after.get(k))).containsExactly(w[k], within(1e-12)));
    }

    @Test
    void aVoteIsCountedOnceHoweverManyEpochsAreScored() {
        // With a kernel of our own, the work can be counted: a tally that starts afresh asks for every value again.
        var asked = new AtomicLong();
        Kernel counting = (a, b) -> asked.incrementAndGet() * 0 + a[0] * b[0];
        Dataset data = Cases.noisy(20, 1, 2, 1);
        var learner = MISTAKE.withEpochs(200).kernel(counting).voted().scaled(Scaling.standard());
        learner.fit(data, new History(), new EarlyStopping<>(Cases.noisy(20, 1, 2, 2), 1000));

        assertThat(asked.get()).isLessThan(4 * 20 * 20);
    }

    @Test
    void historyThinsLongRunsEvenly() {
        var history = new History();
        var numbers = new AtomicLong();
        MISTAKE.withEpochs(150_000).fit(XOR, history, TrainingListener.eachUpdate(u -> numbers.incrementAndGet()));
        assertThat(numbers).hasValue(600_000);
        assertThat(history.isComplete()).isFalse();
        assertThat(history.figures())
                .hasSize(75_001)
                .last()
                .extracting(History.Figures::epoch)
                .isEqualTo(150_000);
        assertThat(history.epochs().get(history.epochs().size() - 1).epoch()).isEqualTo(150_000);
        assertThat(history.updates().stream().mapToLong(Update::number).toArray())
                .isEqualTo(LongStream.rangeClosed(1, 600_000)
                        .filter(n -> n <= 100 || n % 16 == 1 || n == 600_000)
                        .toArray());

        MISTAKE.withEpochs(150_000).fit(XOR, history);
        assertThat(history.updates())
                .last()
                .extracting(Update::after)
                .isEqualTo(history.result().model());
        assertThat(history.updates())
                .filteredOn(update -> update.number() % 16 == 1)
                .hasSize(37_500)
                .allMatch(update -> update.before().equals(LinearModel.of(0, 0, 0)));

        Perceptron.classic().withEpochs(1).fit(AND, history);
        assertThat(history.isComplete()).isTrue();
        assertThat(history.mseAfterEachUpdate()).containsExactly(3);
    }

    @Test
    void historyOfWideDataKeepsEveryFigure() {
        var history = new History();
        MISTAKE.withEpochs(30).fit(Dataset.of(new DMatrixSparseCSC(2, 500_000), new int[] {0, 1}), history);
        assertThat(history.mse()).hasSize(30);
        assertThat(history.epochs().size()).isBetween(2, 9);
    }

    @Test
    void anUnusedHistorySaysSo() {
        assertThatThrownBy(new History()::result).hasMessageContaining("fit(data, history)");
    }

    @Test
    void logging() {
        List<String> log = Cases.logOf(() -> Perceptron.classic().fit(AND, TrainingListener.logging()));
        assertThat(log).hasSize(8);
        assertThat(log.get(0)).contains("Training on 4 rows", "learner=classic");
        assertThat(log.get(1)).endsWith("epoch 1: 1 update, rate 1, MSE 3, loss 5");
        assertThat(log.get(7)).contains("Converged after 10 updates in 6 epochs");
    }
}
