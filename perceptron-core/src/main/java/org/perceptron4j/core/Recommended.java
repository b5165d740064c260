package org.perceptron4j.core;

/** The learner of {@link Perceptron#recommended()}. */
final class Recommended {
    private static final Perceptron SETTINGS =
            Perceptron.classic().withEpochs(20).withOrder(VisitOrder.shuffledEachEpoch(0));

    private Recommended() {}

    // A learner only hands out its models, so one of any kind of model is one of classifiers.
    @SuppressWarnings("unchecked")
    static TrainingResult<ScaledModel<Classifier>> fit(
            Dataset data, TrainingListener<? super ScaledModel<Classifier>> listener) {
        Dataset counted = data.withoutZeroWeights();
        Learner<?> averaged =
                counted.classes().size() > 2 ? SETTINGS.multiclass().averaged() : SETTINGS.averaged();
        long[] nonZeros = {0};
        for (int row = 0; row < counted.size(); row++) {
            counted.forEachNonZero(row, (column, value) -> nonZeros[0]++);
        }
        // Standardising would blow up rare categories and words, and fill in their zeros.
        boolean mostlyZeros = 4 * nonZeros[0] < (long) counted.size() * counted.dimension();
        return ((Learner<Classifier>) averaged)
                .scaled(mostlyZeros ? Scaling.maxAbs() : Scaling.standard())
                .fit(data, listener);
    }
}
