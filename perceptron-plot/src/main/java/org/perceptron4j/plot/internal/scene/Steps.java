package org.perceptron4j.plot.internal.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.plot.internal.geometry.Cloud;

/** An even choice among the updates or epochs of a run, with the note that says so. */
public final class Steps {
    // In multiplications, for scoring the training rows after each chosen step.
    private static final double MOST_WORK = 3e8;
    private static final int LEAST_ROWS = 2000;

    private Steps() {}

    /** At most so many items, evenly spaced, with the first and the last. */
    public static <T> List<T> evenly(List<T> items, int most) {
        return items.size() <= most
                ? items
                : evenPlaces(items.size(), most).mapToObj(items::get).toList();
    }

    private static IntStream evenPlaces(int size, int count) {
        return IntStream.range(0, count).map(i -> (int) (i * (size - 1L) / (count - 1)));
    }

    /** At most so many items in order, dense enough early on for a logarithmic axis. */
    public static <T> List<T> spread(List<T> items, int most) {
        int early = most / 4;
        return items.size() <= most
                ? items
                : IntStream.concat(
                                IntStream.range(0, early)
                                        .map(i -> (int) Math.pow(items.size(), (double) i / early) - 1),
                                evenPlaces(items.size(), most - early))
                        .distinct()
                        .sorted()
                        .mapToObj(items::get)
                        .toList();
    }

    public static List<String> spreadNote(Curves.Line line, long total, String noun) {
        int shown = Math.min(line.xs().length, Curves.MOST_POINTS);
        return shown >= total
                ? List.of()
                : List.of(Text.format(
                        "At most %,d of the %s are drawn, more of them early on.", shown, Text.count(total, noun)));
    }

    /** The first few in a row, and the rest evenly spaced up to the last. */
    public static <T> List<T> openingAndEvenly(List<T> items, int opening, int most) {
        return items.size() <= most
                ? items
                : Stream.concat(
                                items.stream().limit(opening),
                                evenly(items.subList(opening, items.size()), most - opening).stream())
                        .toList();
    }

    public static List<String> note(int shown, long total, String noun) {
        return shown >= total
                ? List.of()
                : List.of(Text.format("Showing %,d of %s, evenly spaced.", shown, Text.count(total, noun)));
    }

    /** The training rows, or a sample of them if scoring all after each step would be slow. */
    public static Dataset rowsToScore(History history, int steps) {
        Dataset data = history.start().data().withoutZeroWeights();
        double perRow = data.isSparse()
                ? 100
                : history.updates().stream()
                        .mapToLong(update -> Working.of(update.after()).operationsPerRow())
                        .max()
                        .orElse(1);
        return Cloud.sample(data, (int) Math.max(LEAST_ROWS, MOST_WORK / perRow / Math.max(1, steps)));
    }

    public static List<String> sampleNote(Dataset scored, History history) {
        return scored.size() == history.start().data().withoutZeroWeights().size()
                ? List.of()
                : List.of(Text.format("The MSE is taken on a random %,d rows.", scored.size()));
    }

    /** The MSE after each update. */
    public static double[] mse(List<Update<?>> updates, Dataset rows) {
        return updates.stream()
                .mapToDouble(
                        update -> Working.of(update.after()).predictions(rows).mse())
                .toArray();
    }

    /** The MSE of a pocket, an average or a vote, which a run reports at the end of each epoch. */
    public static Optional<Curves.Line> mseOfTheAnswer(History history) {
        return Working.answer(history.result())
                .filter(answer -> !answer.equals(Working.CALIBRATED))
                .map(answer -> Curves.Line.of(
                        answer + ", by epoch",
                        spread(history.epochs(), Curves.MOST_POINTS),
                        Epoch::totalUpdates,
                        Epoch::mse));
    }
}
