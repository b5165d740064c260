package org.perceptron4j.plot;

import java.io.PrintStream;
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

    private final PrintStream out;
    private final LongSupplier clock;
    private int planned;
    private long started;
    private long drawn;

    /** A bar on standard error. */
    public ProgressBar() {
        this(System.err);
    }

    /** A bar on this stream. */
    public ProgressBar(PrintStream out) {
        this(out, System::nanoTime);
    }

    ProgressBar(PrintStream out, LongSupplier clock) {
        this.out = out;
        this.clock = clock;
    }

    @Override
    public void onStart(TrainingStart<?> start) {
        planned = start.settings().plannedEpochs();
        started = clock.getAsLong();
        drawn = started - NANOS_BETWEEN_DRAWS;
    }

    @Override
    public boolean wantsUpdate(long number) {
        return false;
    }

    @Override
    public void onEpoch(Epoch<?> epoch) {
        long now = clock.getAsLong();
        if (now - drawn >= NANOS_BETWEEN_DRAWS) {
            drawn = now;
            int full = (int) ((long) CELLS * epoch.epoch() / planned);
            long left = Math.round((now - started) / 1e9 / epoch.epoch() * (planned - epoch.epoch()));
            draw(Text.format(
                    "[%s%s] epoch %,d/%,d  MSE %.4f  %d:%02d left",
                    "#".repeat(full),
                    "-".repeat(CELLS - full),
                    epoch.epoch(),
                    planned,
                    epoch.mse(),
                    left / 60,
                    left % 60));
        }
    }

    @Override
    public void onFinish(TrainingResult<?> result) {
        draw(result.toString());
        out.println();
    }

    @Override
    public void onFailure(TrainingResult<?> soFar, Throwable cause) {
        onFinish(soFar);
    }

    private void draw(String line) {
        out.print(Text.format("\r%-" + LINE_LENGTH + "s", line));
        out.flush();
    }
}
