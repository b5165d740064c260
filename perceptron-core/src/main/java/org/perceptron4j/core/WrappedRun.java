package org.perceptron4j.core;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One fit of a learner whose models go inside others. It shows the listener the outer models and their rows. */
final class WrappedRun<M extends Classifier, W extends Classifier> implements TrainingListener<M> {
    private final Dataset data;
    private final Function<M, W> wrap;
    private final Function<TrainingResult<? extends M>, TrainingResult<W>> finish;
    private final TrainingListener<? super W> listener;
    private @Nullable TrainingResult<W> finished;

    WrappedRun(
            Dataset data,
            Function<M, W> wrap,
            Function<TrainingResult<? extends M>, TrainingResult<W>> finish,
            TrainingListener<? super W> listener) {
        this.data = data;
        this.wrap = wrap;
        this.finish = finish;
        this.listener = listener;
    }

    TrainingResult<W> fit(Learner<M> learner, Dataset innerRows) {
        TrainingResult<M> run = listener == Listeners.NONE ? learner.fit(innerRows) : learner.fit(innerRows, this);
        return finished == null ? finish.apply(run) : finished;
    }

    @Override
    public void onStart(TrainingStart<? extends M> start) {
        listener.onStart(new TrainingStart<>(data, start.settings(), wrap.apply(start.model())));
    }

    @Override
    public boolean wantsUpdate(long number) {
        return listener.wantsUpdate(number);
    }

    @Override
    public void onUpdate(Update<? extends M> update) {
        listener.onUpdate(update.withModels(wrap::apply));
    }

    @Override
    public boolean stopsAfterUpdate(Update<? extends M> update) {
        return listener.stopsAfterUpdate(update.withModels(wrap::apply));
    }

    @Override
    public void onEpoch(Epoch<? extends M> epoch) {
        listener.onEpoch(epoch.withModel(wrap.apply(epoch.model())));
    }

    @Override
    public boolean stopsAfterEpoch(Epoch<? extends M> epoch) {
        return listener.stopsAfterEpoch(epoch.withModel(wrap.apply(epoch.model())));
    }

    @Override
    public void onFinish(TrainingResult<? extends M> result) {
        finished = finish.apply(result);
        listener.onFinish(finished);
    }

    @Override
    public void onFailure(TrainingResult<? extends M> soFar, Throwable cause) {
        listener.onFailure(soFar.with(wrap.apply(soFar.model()), data, false), cause);
    }
}
