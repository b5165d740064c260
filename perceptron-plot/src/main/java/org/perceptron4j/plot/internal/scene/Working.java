package org.perceptron4j.plot.internal.scene;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.CalibratedModel;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Ensemble;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.ScaledModel;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.core.internal.Text;

/** The weights that the rule works on, which for a pocket, an average or a vote are not the run's answer. */
public final class Working {
    static final String CALIBRATED = "calibrated";
    private static final int MOST_WEIGHTS = 3;

    private Working() {}

    /** The model of an update without its wrapping, but for the scalers. In an update, a vote has a single voter. */
    public static Classifier of(Classifier model) {
        if (model instanceof ScaledModel<?> scaled) {
            return ScaledModel.of(scaled.info().schema(), scaled.scalers(), of(scaled.model()));
        }
        if (model instanceof CalibratedModel<?> calibrated) {
            return of(calibrated.model());
        }
        return model instanceof Ensemble<?> vote ? vote.start() : model;
    }

    /** What the answer is called, unless it is simply the last weights. */
    public static Optional<String> answer(TrainingResult<?> run) {
        return run.settings().variant().flatMap(variant -> switch (variant.answer()) {
            case LAST -> run.model().info().isCalibrated() ? Optional.of(CALIBRATED) : Optional.empty();
            case AVERAGED -> Optional.of("average");
            case VOTED -> Optional.of("vote");
            case POCKET -> Optional.of("pocket");
        });
    }

    /** Such as "w = (2, 1), b = -2", or nothing if the model has no few weights. */
    static Optional<String> weights(Classifier model) {
        return model.unscaled() instanceof LinearModel linear && linear.dimension() <= MOST_WEIGHTS
                ? Optional.of(Text.format(
                        "%sw = (%s), b = %s",
                        model == linear ? "" : "scaled ",
                        DoubleStream.of(linear.weights())
                                .mapToObj(w -> Text.rounded(w, 3))
                                .collect(Collectors.joining(", ")),
                        Text.rounded(linear.bias(), 3)))
                : Optional.empty();
    }
}
