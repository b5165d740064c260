package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.rows.Weights;
import org.perceptron4j.core.internal.training.Average;

/** All that an online learner starts from. It has sums only if it carries on with an average. */
@SuppressWarnings("ArrayRecordComponent")
record OnlineStart(
        Settings settings, ModelInfo info, Weights[] weights, Weights @Nullable [] missed, Checkpoint place) {
    /** A model needs a feature, so one without a name stands in. */
    static final Schema NO_NAMES_YET = Schema.ofNamedFeatures(List.of(Column.UNSEEN));

    private static final Checkpoint BEGINNING = new Checkpoint(1, 0, 0, 0, 0, List.of(), List.of());

    static OnlineStart fresh(Settings given, Schema schema, Classes classes) {
        Settings settings = given.online();
        ModelInfo info = ModelInfo.of(schema, classes, settings);
        return new OnlineStart(settings, info, settings.initialWeights(info), null, BEGINNING);
    }

    static OnlineStart from(Settings given, ModelInfo theirs, List<LinearModel> vectors) {
        Settings settings = given.online();
        ModelInfo info = ModelInfo.of(theirs.schema(), theirs.classes(), settings);
        // A model that was built by hand has the default tie rule only for want of another.
        require(
                theirs.ties.equals(info.ties)
                        || (theirs.tieRule() == TieRule.NEGATIVE
                                && theirs.settings().isEmpty()),
                "The model was trained under the tie rule %s, but this learner has %s, which predicts another class"
                        + " at a tie; use withTieRule(TieRule.%1$s)",
                theirs.tieRule(),
                settings.tieRule);
        require(
                settings.hasBias || vectors.stream().allMatch(vector -> vector.bias() == 0),
                "withoutBias() keeps the bias at 0, but the model has one; leave it out");
        Weights[] weights = LinearModel.weightsOf(vectors, settings.hasBias);
        Checkpoint place = theirs.checkpoint().orElse(null);
        if (place == null || !theirs.variant().equals(info.variant())) {
            return new OnlineStart(settings, info, weights, null, BEGINNING);
        }
        if (settings.answer != Variant.Answer.AVERAGED) {
            return new OnlineStart(settings, info, weights, null, place);
        }
        Weights[] working = LinearModel.weightsOf(place.working(), settings.hasBias);
        Weights[] missed = LinearModel.weightsOf(place.missed(), settings.hasBias);
        require(
                Arrays.equals(Average.mean(working, missed, place.visits()), weights, Weights::compare),
                "The model's weights are not the average that its checkpoint holds; use the model as it was taken"
                        + " from the learner, or build one without the checkpoint");
        return new OnlineStart(settings, info, working, missed, place);
    }
}
