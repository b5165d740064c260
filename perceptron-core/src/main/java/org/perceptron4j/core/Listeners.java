package org.perceptron4j.core;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.slf4j.Logger;

/** What stands behind {@link TrainingListener}'s defaults and factories. */
final class Listeners {
    static final TrainingListener<Classifier> NONE = new ForEpochs<>();

    private Listeners() {}

    static void addSuppressed(Throwable first, Throwable later) {
        if (later != first) {
            first.addSuppressed(later);
        }
    }

    static class ForEpochs<M extends Classifier> implements TrainingListener<M> {
        @Override
        public final boolean wantsUpdate(long number) {
            return false;
        }
    }

    record Logging(Logger logger) implements TrainingListener<Classifier> {
        @Override
        public void onStart(TrainingStart<?> start) {
            logger.info("Training on {} with {}", start.data(), start.settings());
        }

        @Override
        public boolean wantsUpdate(long number) {
            return logger.isDebugEnabled();
        }

        @Override
        public void onUpdate(Update<?> update) {
            logger.debug("{}", update);
        }

        @Override
        public void onEpoch(Epoch<?> epoch) {
            logger.info("{}", epoch);
        }

        @Override
        public void onFinish(TrainingResult<?> result) {
            logger.info("{}", result);
        }

        @Override
        public void onFailure(TrainingResult<?> soFar, Throwable cause) {
            logger.info("{}: {}", soFar, cause.toString());
        }
    }

    static final class Combined<M extends Classifier> implements TrainingListener<M> {
        private final List<TrainingListener<? super M>> listeners;
        // Who wanted the current update, so that nobody is asked twice. Runs on several threads may share a listener.
        private final ThreadLocal<boolean[]> wanted;

        Combined(List<TrainingListener<? super M>> listeners) {
            this.listeners = listeners;
            this.wanted = ThreadLocal.withInitial(() -> {
                boolean[] everyone = new boolean[listeners.size()];
                Arrays.fill(everyone, true);
                return everyone;
            });
        }

        @Override
        public void onStart(TrainingStart<? extends M> start) {
            tellAll(i -> listeners.get(i).onStart(start));
        }

        @Override
        public boolean wantsUpdate(long number) {
            boolean[] wants = wanted.get();
            boolean anyone = false;
            for (int i = 0; i < wants.length; i++) {
                wants[i] = listeners.get(i).wantsUpdate(number);
                anyone |= wants[i];
            }
            return anyone;
        }

        @Override
        public void onUpdate(Update<? extends M> update) {
            boolean[] wants = wanted.get();
            tellAll(i -> {
                if (wants[i]) {
                    listeners.get(i).onUpdate(update);
                }
            });
        }

        @Override
        public boolean stopsAfterUpdate(Update<? extends M> update) {
            boolean[] wants = wanted.get();
            return askAll(i -> wants[i] && listeners.get(i).stopsAfterUpdate(update));
        }

        @Override
        public void onEpoch(Epoch<? extends M> epoch) {
            tellAll(i -> listeners.get(i).onEpoch(epoch));
        }

        @Override
        public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
            return askAll(i -> listeners.get(i).stopsAfterEpoch(epoch));
        }

        @Override
        public void onFinish(TrainingResult<? extends M> result) {
            tellAll(i -> listeners.get(i).onFinish(result));
        }

        @Override
        public void onFailure(TrainingResult<? extends M> soFar, Throwable cause) {
            tellAll(i -> listeners.get(i).onFailure(soFar, cause));
        }

        /** One listener's exception does not keep an event from the others. */
        private void tellAll(IntConsumer tell) {
            RuntimeException first = null;
            for (int i = 0; i < listeners.size(); i++) {
                try {
                    tell.accept(i);
                } catch (RuntimeException failure) {
                    first = first == null ? failure : first;
                    addSuppressed(first, failure);
                }
            }
            if (first != null) {
                throw first;
            }
        }

        private boolean askAll(IntPredicate stops) {
            boolean anyone = false;
            for (int i = 0; i < listeners.size(); i++) {
                anyone |= stops.test(i);
            }
            return anyone;
        }
    }
}
