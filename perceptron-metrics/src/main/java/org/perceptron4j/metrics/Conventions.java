package org.perceptron4j.metrics;

import static org.perceptron4j.core.internal.Checks.require;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.Epoch;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.Warnings;
import org.perceptron4j.metrics.internal.Published;

/**
 * Answers "why does my result differ from the book's?" by finding the settings that produce the book's weights. It covers
 * the tie rule, a round constant rate, the bias, the positive class, the orders without a seed, where the run stops, and
 * the averaged, pocket and batch forms, from zero weights.
 */
public final class Conventions {
    private static final int MOST_EPOCHS = 1000;
    private static final double WORK_PER_RUN = 1e7;
    private static final int MOST_UPDATES = 20_000;
    private static final int MOST_HITS_PER_RUN = 4;
    private static final int SMALL = 2000;
    // Other rates only scale the weights of rate 1. These also round, which can move a tie.
    private static final double[] ROUNDING_RATES = {0.1, 0.2, 0.3, 0.4, 0.05, 0.01, 0.02, 0.001};
    private static final int[] ROUND_STOPS = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

    private final Dataset data;
    private final Published published;
    private final int mostEpochs;
    private final double pass;

    private Conventions(Dataset data, List<BigDecimal> printed) {
        require(
                printed.size() == data.dimension() + 1,
                "There are %d numbers, but the data has %d features; give the bias, then a weight for each",
                printed.size(),
                data.dimension());
        this.data = data;
        this.published = Published.of(printed);
        this.pass = (double) data.size() * (data.dimension() + 4);
        this.mostEpochs = (int) Math.max(10, Math.min(MOST_EPOCHS, WORK_PER_RUN / pass));
    }

    /**
     * The settings under which this data of two classes gives these weights, simplest first. Each was run, and agrees to the
     * digits given; whole numbers, or single digits, must agree exactly. The list is empty if there are none.
     */
    public static List<Convention> find(Dataset data, LinearModel published) {
        return new Conventions(
                        data,
                        DoubleStream.concat(DoubleStream.of(published.bias()), DoubleStream.of(published.weights()))
                                .mapToObj(value -> new BigDecimal(Text.exact(value)))
                                .toList())
                .search();
    }

    /** The same for weights as text, bias first, such as "[-2, 2.40, 1.35]". Here zeros at the end count as digits. */
    public static List<Convention> find(Dataset data, String published) {
        List<String> numbers = Pattern.compile("[\\s,;\\[\\]()]+")
                .splitAsStream(published.replace('\u2212', '-'))
                .filter(text -> !text.isEmpty())
                .toList();
        numbers.forEach(text -> require(
                !Double.isNaN(Text.number(text)),
                "%s is not a number; write the weights as in -4, 3, 2",
                Text.quote(text)));
        return new Conventions(data, numbers.stream().map(BigDecimal::new).toList()).search();
    }

    private List<Convention> search() {
        var starts = new ArrayList<Convention.Choices>();
        for (TieRule tieRule : TieRule.values()) {
            for (int bits = 0; bits < 8; bits++) {
                var choices = new Convention.Choices(
                        1, tieRule, (bits & 1) == 0, (bits & 2) != 0, (bits & 4) != 0, Convention.Kind.LAST, 0, 0);
                if (choices.bias() || published.values()[0] == 0) {
                    DoubleStream.concat(
                                    DoubleStream.of(1), DoubleStream.of(pass <= SMALL ? ROUNDING_RATES : new double[0]))
                            .forEach(rate -> Stream.of(
                                            Convention.Kind.LAST, Convention.Kind.AVERAGED, Convention.Kind.BATCH)
                                    .filter(kind -> kind != Convention.Kind.BATCH || !choices.restarts())
                                    .forEach(kind -> starts.add(choices.with(rate, kind, 0, 0))));
                }
            }
        }
        List<Convention.Choices> candidates =
                Parallel.mapUnlessInterrupted(starts.size(), i -> candidates(starts.get(i))).stream()
                        .flatMap(List::stream)
                        .distinct()
                        .sorted(Comparator.comparingInt(Convention.Choices::oddness))
                        .toList();
        var found = new LinkedHashMap<Convention.Choices, Convention>();
        for (Convention.Choices each : candidates) {
            // Of those that differ only in where they stop, the simplest says all.
            Convention.Choices key = each.with(each.rate(), each.kind(), 0, 0);
            if (!found.containsKey(key)) {
                TrainingResult<LinearModel> run =
                        Warnings.silently(() -> each.learner().fit(each.rows(data)));
                if (published.matches(run.model(), 1)) {
                    found.put(key, new Convention(each, run));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** Watches one long run for weights that a round rate scales to the published ones. */
    private List<Convention.Choices> candidates(Convention.Choices start) {
        var hits = new ArrayList<Convention.Choices>();
        Convention.Kind kind = start.kind();
        ToDoubleFunction<LinearModel> rateOf = model ->
                start.rate() == 1 ? published.roundFactor(model) : published.matches(model, 1) ? start.rate() : 0;
        var watcher = new TrainingListener<LinearModel>() {
            int updateHits;
            int epochHits;

            @Override
            public boolean wantsUpdate(long number) {
                return kind == Convention.Kind.LAST && updateHits < MOST_HITS_PER_RUN;
            }

            @Override
            public void onUpdate(Update<? extends LinearModel> update) {
                double rate = rateOf.applyAsDouble(update.after());
                if (rate > 0) {
                    updateHits++;
                    hits.add(start.with(rate, kind, 0, update.number()));
                    roundStop(update.number())
                            .forEach(updates -> hits.add(start.with(rate, Convention.Kind.POCKET, 0, updates)));
                    roundStop(update.epoch())
                            .filter(epochs -> epochs * pass * data.size() <= 10 * WORK_PER_RUN)
                            .forEach(epochs -> hits.add(start.with(rate, Convention.Kind.POCKET, epochs, 0)));
                }
            }

            @Override
            public boolean stopsAfterEpoch(Epoch<? extends LinearModel> epoch) {
                double rate = rateOf.applyAsDouble(epoch.model());
                boolean atRest = epoch.updates() == 0;
                if (rate > 0 && (epochHits++ < MOST_HITS_PER_RUN || atRest)) {
                    hits.add(start.with(rate, kind, epoch.epoch(), 0));
                    if (atRest || epoch.epoch() == MOST_EPOCHS) {
                        hits.add(start.with(rate, kind, 0, 0));
                    }
                }
                return atRest && (kind != Convention.Kind.AVERAGED || epochHits >= MOST_HITS_PER_RUN);
            }
        };
        boolean isExtra = start.rate() != 1;
        long updates = (long) Math.max(
                100,
                Math.min(
                        isExtra ? 500 : MOST_UPDATES,
                        start.restarts() ? 2 * WORK_PER_RUN / pass : 50 * MOST_UPDATES / (data.dimension() + 20.0)));
        long made = start.with(start.rate(), kind, isExtra ? 100 : mostEpochs, updates)
                .learner()
                .fit(start.rows(data), watcher)
                .updates();
        // An update does not show the average so far, so each round stop is run.
        if (kind == Convention.Kind.AVERAGED && !isExtra && pass <= SMALL) {
            IntStream.of(ROUND_STOPS).filter(stop -> stop <= made).forEach(stop -> {
                LinearModel average = Warnings.silently(
                                () -> start.with(1, kind, 0, stop).learner().fit(start.rows(data)))
                        .model();
                DoubleStream.of(rateOf.applyAsDouble(average))
                        .filter(rate -> rate > 0)
                        .forEach(rate -> hits.add(start.with(rate, kind, 0, stop)));
            });
        }
        // A pocket that ends on the last weights says nothing new.
        boolean converges = hits.stream().anyMatch(hit -> hit.epochs() == 0 && hit.updates() == 0);
        return hits.stream()
                .filter(hit -> !converges || hit.kind() != Convention.Kind.POCKET)
                .toList();
    }

    private static IntStream roundStop(long least) {
        return IntStream.of(ROUND_STOPS).filter(stop -> stop >= least).limit(1);
    }
}
