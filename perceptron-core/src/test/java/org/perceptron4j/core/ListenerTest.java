package org.perceptron4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.perceptron4j.core.Cases.AND;
import static org.perceptron4j.core.Cases.MISTAKE;
import static org.perceptron4j.core.Cases.XOR;
import static org.perceptron4j.core.Cases.flat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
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
        var ownClass = new TrainingListener<Classifier>() {
            @Override
            public void onEpoch(Epoch<?> epoch) {}
        };
        Perceptron perceptron = MISTAKE.withEpochs(10);
        assertThat(perceptron.fit(data).updates()).isGreaterThan(3000);
        assertThat(Cases.bytesAllocatedBy(() -> perceptron.fit(data, ownClass, TrainingListener.eachEpoch(e -> {}))))
                .isLessThan(30_000);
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
        assertThat(history.updates()).hasSize(37_500).allMatch(update -> update.number() % 16 == 1);

        MISTAKE.withEpochs(150_000).fit(XOR, history);
        assertThat(history.updates())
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
