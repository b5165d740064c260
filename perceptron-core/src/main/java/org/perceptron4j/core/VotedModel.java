package org.perceptron4j.core;

import java.util.List;

/** The vote of a two-class run's weight vectors. Its score is the sum of the votes for the positive class. Immutable. */
public final class VotedModel extends Ensemble<LinearModel> implements BinaryClassifier {
    VotedModel(Parts<LinearModel> parts) {
        super(parts);
    }

    /** Rebuilds a model from the parts that the methods of the same names return. */
    public static VotedModel of(
            LinearModel start, boolean learnsBias, Dataset rows, List<Correction> corrections, long visits) {
        return new VotedModel(checked(
                start,
                learnsBias,
                rows,
                corrections,
                visits,
                () -> LinearModel.form(start.info(), LinearModel.weightsOf(List.of(start), learnsBias), rows)));
    }

    @Override
    public double score(double... features) {
        return scores(features)[classes().indexOf(classes().positiveLabel())];
    }

    @Override
    public double[] scores(Dataset data) {
        return totals(data);
    }
}
