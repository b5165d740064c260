package org.perceptron4j.plot;

import static org.perceptron4j.core.internal.Checks.require;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.History;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.plot.internal.chart.Gif;
import org.perceptron4j.plot.internal.chart.Scene;
import org.perceptron4j.plot.internal.scene.Boundaries;
import org.perceptron4j.plot.internal.scene.Frames;
import org.perceptron4j.plot.internal.scene.Steps;
import org.perceptron4j.plot.internal.scene.Working;

/** The boundary moving through a run, as a GIF or as separate figures. A long run is thinned to 50 frames. Immutable. */
public final class Animation {
    static final int MOST_POINTS = 1500;
    private static final int MOST_FRAMES = 50;

    private final List<Figure> frames;
    private final Duration delay;

    private Animation(List<Figure> frames, Duration delay) {
        this.frames = frames;
        this.delay = delay;
    }

    /** A frame for each update, with the weights, the boundary before and after it and the row that caused it; then the result. */
    public static Animation ofUpdates(History history) {
        return of(
                history,
                history.updates(),
                history.result().updates(),
                "update",
                Update::after,
                frames -> frames::update);
    }

    /** A frame for each epoch, then the result. */
    public static Animation ofEpochs(History history) {
        return of(history, history.epochs(), history.result().epochs(), "epoch", Epoch::model, frames -> frames::epoch);
    }

    private static <T> Animation of(
            History history,
            List<T> steps,
            long total,
            String noun,
            Function<T, Classifier> model,
            Function<Frames, BiFunction<T, List<String>, Scene>> scene) {
        TrainingResult<?> run = history.result();
        List<T> shown = Steps.evenly(steps, MOST_FRAMES - 1);
        var scenes = new Frames(
                new Boundaries(run.data(), run.model(), MOST_POINTS)
                        .framing(shown.stream().map(model).map(Working::of).toList()),
                run.settings());
        List<String> notes = Steps.note(shown.size(), total, noun);
        List<Figure> frames = Stream.concat(
                        shown.stream().map(step -> scene.apply(scenes).apply(step, notes)),
                        Stream.of(scenes.result(run, notes, noun.equals("update"))))
                .map(one -> new Figure(one).withSize(720, 500))
                .toList();
        return new Animation(frames, Duration.ofMillis(frames.size() > 25 ? 300 : 600));
    }

    /** The same animation with this time per frame, from 20 ms to a minute. */
    public Animation withDelay(Duration newDelay) {
        require(
                newDelay.toMillis() >= 20 && newDelay.toSeconds() <= 60,
                "A frame lasts from 20 ms to a minute, but this is %s",
                newDelay);
        return new Animation(frames, newDelay);
    }

    /** The same animation with a change to each frame, such as {@code frame -> frame.withSize(900, 600)}. */
    public Animation withFrames(UnaryOperator<Figure> change) {
        return new Animation(frames.stream().map(change).toList(), delay);
    }

    /** The frames as figures, to save or show one by one. */
    public List<Figure> frames() {
        return frames;
    }

    /** Writes a GIF that loops. Missing folders are created. */
    public void save(Path file) throws IOException {
        require(
                file.toString().toLowerCase(Locale.ROOT).endsWith(".gif"),
                "An animation is saved as GIF; end the name %s in .gif",
                file);
        AtomicFiles.write(
                file, out -> Gif.write(frames.size(), i -> frames.get(i).image(), delay, out));
    }
}
