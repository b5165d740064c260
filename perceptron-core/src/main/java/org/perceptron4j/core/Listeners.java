package org.perceptron4j.core;

import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** What stands behind {@link TrainingListener}'s defaults and factories. */
final class Listeners {
    static final TrainingListener<Classifier> NONE = new TrainingListener<>() {};

    // Looked up once per class, so that a listener for epochs pays nothing per update without having to say so.
    private static final ClassValue<Boolean> READS_UPDATES = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .anyMatch(method -> method.getDeclaringClass() != TrainingListener.class
                            && List.of(method.getParameterTypes()).contains(Update.class));
        }
    };

    private Listeners() {}

    static boolean readsUpdates(TrainingListener<?> listener) {
        return READS_UPDATES.get(listener.getClass());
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
    }

    static final class Combined<M extends Classifier> implements TrainingListener<M> {
        private final List<TrainingListener<? super M>> listeners;

        Combined(List<TrainingListener<? super M>> listeners) {
            this.listeners = listeners;
        }

        @Override
        public void onStart(TrainingStart<? extends M> start) {
            listeners.forEach(listener -> listener.onStart(start));
        }

        @Override
        public boolean wantsUpdate(long number) {
            // By index, as an iterator or a lambda would allocate on every update.
            for (int i = 0; i < listeners.size(); i++) {
                if (listeners.get(i).wantsUpdate(number)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void onUpdate(Update<? extends M> update) {
            for (var listener : listeners) {
                if (listener.wantsUpdate(update.number())) {
                    listener.onUpdate(update);
                }
            }
        }

        @Override
        public boolean stopsAfterUpdate(Update<? extends M> update) {
            return listeners.stream()
                    .anyMatch(listener -> listener.wantsUpdate(update.number()) && listener.stopsAfterUpdate(update));
        }

        @Override
        public void onEpoch(Epoch<? extends M> epoch) {
            listeners.forEach(listener -> listener.onEpoch(epoch));
        }

        @Override
        public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
            return listeners.stream().anyMatch(listener -> listener.stopsAfterEpoch(epoch));
        }

        @Override
        public void onFinish(TrainingResult<? extends M> result) {
            listeners.forEach(listener -> listener.onFinish(result));
        }
    }
}
