package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.TrainingStart;
import org.perceptron4j.core.Update;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.chart.Window;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Frames;

/**
 * A listener that draws the boundary in a window while training runs. After the window is closed, training goes on at
 * full speed. It serves one run at a time.
 */
public final class LivePlot implements TrainingListener<Classifier> {
    private final boolean eachUpdate;
    private final Duration pause;
    private @Nullable Frames scenes;
    private @Nullable Window window;

    private LivePlot(boolean eachUpdate, Duration pause) {
        Window.requireDisplay();
        require(!pause.isNegative(), "The pause cannot be negative, but is %s", pause);
        this.eachUpdate = eachUpdate;
        this.pause = pause;
    }

    /**
     * Draws each update, and holds training for this long so that it can be seen.
     *
     * @throws IllegalStateException if there is no display
     */
    public static LivePlot eachUpdate(Duration pause) {
        return new LivePlot(true, pause);
    }

    /**
     * Draws each epoch, and holds training for this long so that it can be seen.
     *
     * @throws IllegalStateException if there is no display
     */
    public static LivePlot eachEpoch(Duration pause) {
        return new LivePlot(false, pause);
    }

    @Override
    public void onStart(TrainingStart<?> start) {
        var boundaries = new Boundaries(start.data(), start.model(), Animation.MOST_POINTS);
        scenes = new Frames(boundaries, start.settings());
        window = new Figure(boundaries.data()).withTitle("Training").open();
    }

    @Override
    public boolean wantsUpdate(long number) {
        return eachUpdate && window != null && !window.wasClosed();
    }

    @Override
    public void onUpdate(Update<?> update) {
        draw(frames -> frames.update(update, List.of()));
    }

    @Override
    public void onEpoch(Epoch<?> epoch) {
        if (!eachUpdate) {
            draw(frames -> frames.epoch(epoch, List.of()));
        }
    }

    @Override
    public void onFinish(TrainingResult<?> result) {
        draw(frames -> frames.result(result, List.of(), eachUpdate));
    }

    private void draw(Function<Frames, Scene> scene) {
        Frames frames = scenes;
        if (frames == null || window == null || window.wasClosed()) {
            return;
        }
        window.show((g, width, height) -> new Figure(scene.apply(frames)).paint(g, width, height));
        try {
            TimeUnit.NANOSECONDS.sleep(pause.toNanos());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
