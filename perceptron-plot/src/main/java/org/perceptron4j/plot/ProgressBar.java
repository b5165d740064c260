package org.perceptron4j.plot;

import java.io.PrintStream;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.TrainingStart;
import org.perceptron4j.core.internal.Text;

/**
 * A listener that shows the epoch, the MSE and the most time left on one line of a terminal. It redraws ten times a
 * second at most, and works out the MSE only then. It serves one run at a time.
 */
public final class ProgressBar implements TrainingListener<Classifier> {
    private static final int CELLS = 20;
    private static final int LINE_LENGTH = 78;
    private static final long NANOS_BETWEEN_DRAWS = 100_000_000;
    private static final int UPDATES_BETWEEN_LOOKS = 256;

    private final PrintStream out;
    private final LongSupplier clock;
    private final long delay;
    // 0 for an online learner, which has no plan.
    private int planned;
    private int ended;
    private long started;
    private long due;
    private long now;
    private boolean shown;

    /** A bar on standard error. */
    public ProgressBar() {
        this(System.err);
    }

    /** A bar on this stream. */
    public ProgressBar(PrintStream out) {
        this(out, Duration.ZERO);
    }

    /** A bar on this stream that appears only once the work has taken this long. */
    public ProgressBar(PrintStream out, Duration delay) {
        this(out, System::nanoTime, delay);
    }

    ProgressBar(PrintStream out, LongSupplier clock, Duration delay) {
        this.out = out;
        this.clock = clock;
        this.delay = delay.toNanos();
        this.started = clock.getAsLong();
        this.due = started + this.delay;
    }

    @Override
    public void onStart(TrainingStart<?> start) {
        planned = start.settings().plannedEpochs();
        ended = 0;
        started = clock.getAsLong();
        due = started + delay;
        shown = delay == 0;
    }

    /** Takes no update, but shows that a long epoch is going on. */
    @Override
    public boolean wantsUpdate(long number) {
        if (number % UPDATES_BETWEEN_LOOKS == 0 && isOverdueBy(10 * NANOS_BETWEEN_DRAWS)) {
            draw(bar("epoch", ended, planned, Text.count(number, "update")));
        }
        return false;
    }

    @Override
    public void onEpoch(Epoch<?> epoch) {
        ended = epoch.epoch();
        if (isOverdueBy(0)) {
            draw(bar("epoch", ended, planned, Text.format("MSE %.4f", epoch.mse())));
        }
    }

    /** Shows other work since this bar was made, such as fold 2 of 5, and ends the line with the last. Any thread may call it. */
    public synchronized void show(String unit, int done, int total) {
        if (isOverdueBy(0) || (shown && done == total)) {
            draw(bar(unit, done, total, "done"));
        }
        if (shown && done == total) {
            out.println();
        }
    }

    private boolean isOverdueBy(long nanos) {
        now = clock.getAsLong();
        return now - due >= nanos;
    }

    private String bar(String unit, int done, int total, String detail) {
        if (total < Math.max(1, done)) {
            return Text.format("%s %,d  %s", unit, done, detail);
        }
        int full = (int) ((long) CELLS * done / total);
        long left = Math.round((now - started) / 1e9 / done * (total - done));
        return Text.format(
                        "[%s%s] %s %,d/%,d  %s", "#".repeat(full), "-".repeat(CELLS - full), unit, done, total, detail)
                + (done == 0 ? "" : Text.format("  %d:%02d left", left / 60, left % 60));
    }

    @Override
    public void onFinish(TrainingResult<?> result) {
        if (shown) {
            draw(result.toString());
            out.println();
        }
    }

    @Override
    public void onFailure(TrainingResult<?> soFar, Throwable cause) {
        onFinish(soFar);
    }

    private void draw(String line) {
        shown = true;
        due = now + NANOS_BETWEEN_DRAWS;
        out.print(Text.format("\r%-" + LINE_LENGTH + "s", line));
        out.flush();
    }
}
