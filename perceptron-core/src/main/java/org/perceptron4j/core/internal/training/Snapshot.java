package org.perceptron4j.core.internal.training;

import java.util.ArrayDeque;
import java.util.function.Function;
import java.util.function.Supplier;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * The weights at one moment of a run, copied only if someone asks for them. Until then it is an earlier snapshot plus
 * one update, so that a listener that does not read the weights costs no copy.
 *
 * @param <M> the type of the model
 */
public abstract sealed class Snapshot<M> implements Supplier<M> {
    private static final long BYTES_OF_AN_UPDATE = 200;
    private static final long LEAST_BYTES_BETWEEN_COPIES = 50_000;

    final Function<Weights[], M> toModel;
    boolean wasRead;

    private Snapshot(Function<Weights[], M> toModel) {
        this.toModel = toModel;
    }

    /** A copy of the weights as they are now. */
    public static <M> Snapshot<M> of(Weights[] live, Function<Weights[], M> toModel) {
        return new Copy<>(Weights.copyOf(live), toModel);
    }

    /** The snapshot after the next update, which the live weights have taken. Keeps the corrections. */
    public Snapshot<M> next(Weights[] live, Corrections update, Rows directions) {
        // A listener that has read these weights will most likely read the next ones too.
        if (wasRead) {
            return of(live, toModel);
        }
        long bytes = (this instanceof Step<M> step ? step.bytesSinceCopy : 0)
                + BYTES_OF_AN_UPDATE * update.size()
                + (directions.isReused() ? 12L * directions.stored() : 0);
        if (bytes > LEAST_BYTES_BETWEEN_COPIES + 2L * Double.BYTES * live.length * live[0].values().length) {
            return of(live, toModel);
        }
        return new Step<>(this, update, directions.isReused() ? directions.select(new int[1]) : directions, bytes);
    }

    private static final class Copy<M> extends Snapshot<M> {
        private final Weights[] weights;
        private final M model;

        Copy(Weights[] weights, Function<Weights[], M> toModel) {
            super(toModel);
            this.weights = weights;
            this.model = toModel.apply(weights);
        }

        @Override
        public M get() {
            wasRead = true;
            return model;
        }
    }

    private static final class Step<M> extends Snapshot<M> {
        private final Corrections update;
        private final Rows directions;
        private final long bytesSinceCopy;
        // The snapshot before this one, until a copy of this one takes its place.
        private Snapshot<M> source;
        private boolean isRebuilt;

        Step(Snapshot<M> earlier, Corrections update, Rows directions, long bytesSinceCopy) {
            super(earlier.toModel);
            this.source = earlier;
            this.update = update;
            this.directions = directions;
            this.bytesSinceCopy = bytesSinceCopy;
        }

        @Override
        public M get() {
            wasRead = true;
            // All snapshots of a run share the function, so it serves as their lock.
            synchronized (toModel) {
                if (!isRebuilt) {
                    source = rebuild();
                    isRebuilt = true;
                }
                return source.get();
            }
        }

        private Copy<M> rebuild() {
            var steps = new ArrayDeque<Step<M>>();
            Snapshot<M> known = this;
            for (; known instanceof Step<M> step; known = step.source) {
                if (!step.isRebuilt) {
                    steps.push(step);
                }
            }
            Weights[] weights = Weights.copyOf(((Copy<M>) known).weights);
            for (Step<M> step : steps) {
                for (int i = 0; i < step.update.size(); i++) {
                    step.update.replay(i, weights, step.directions);
                }
            }
            return new Copy<>(weights, toModel);
        }
    }
}
