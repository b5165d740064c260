package org.perceptron4j.core;

/** The perceptron in its dual form, which can draw curved boundaries. Made by {@link Perceptron#kernel}. */
public final class KernelPerceptron extends PerceptronLearner<KernelModel> {
    /** The dual form for any number of classes. They share each kernel value. */
    public static final class Multiclass extends PerceptronLearner<MulticlassKernelModel> {
        Multiclass(Settings settings, Kernel kernel) {
            super(
                    settings,
                    (info, s, data) -> MulticlassKernelModel.form(info, kernel, s.biases(info), s.hasBias, data));
        }

        @Override
        public Learner<Ensemble<MulticlassKernelModel>> voted() {
            return voted(Ensemble::new);
        }
    }

    private final Kernel kernel;

    KernelPerceptron(Settings settings, Kernel kernel) {
        super(settings, (info, s, data) -> KernelModel.form(info, kernel, s.biases(info), s.hasBias, data));
        this.kernel = kernel;
    }

    /** As {@link Perceptron#oneVsRest()}. */
    public Multiclass oneVsRest() {
        return new Multiclass(settings().changed(s -> s.task = Variant.Task.ONE_VS_REST), kernel);
    }

    /** As {@link Perceptron#multiclass()}. */
    public Multiclass multiclass() {
        return new Multiclass(settings().changed(s -> s.task = Variant.Task.ARGMAX), kernel);
    }

    /** As {@link Perceptron#allRivals()}. */
    public Multiclass allRivals() {
        return new Multiclass(settings().withAllRivals(), kernel);
    }

    @Override
    public Learner<Ensemble<KernelModel>> voted() {
        return voted(Ensemble::new);
    }
}
