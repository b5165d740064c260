package org.perceptron4j.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.IncrementalLearner;
import org.perceptron4j.core.IncrementalMulticlassLearner;
import org.perceptron4j.core.LearningRate;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.MulticlassModel;
import org.perceptron4j.core.MulticlassPerceptron;
import org.perceptron4j.core.OnlineLearner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.core.Update;
import org.perceptron4j.core.Variant;

class ResumeProperties {
    private static final Perceptron DECAYING = Perceptron.annealed(LearningRate.inverseTime(0.3, 0.7));

    @Property(tries = 150, seed = "1")
    void stoppingSavingLoadingAndResumingEqualsOneRun(
            @ForAll Variant.Task task, @ForAll boolean averaged, @ForAll TieRule tie, @ForAll long seed)
            throws IOException {
        Perceptron p = seed % 3 == 0 ? DECAYING.withTieRule(tie).withoutBias() : DECAYING.withTieRule(tie);
        if (task == Variant.Task.TWO_CLASSES) {
            IncrementalLearner learner = averaged ? p.averaged() : p;
            assertResumes(() -> learner.online(3, Classes.of(0, 1)), learner::online, LinearModel.class, seed);
        } else {
            MulticlassPerceptron many = task == Variant.Task.ARGMAX ? p.multiclass() : p.oneVsRest();
            IncrementalMulticlassLearner learner = averaged ? many.averaged() : many;
            assertResumes(
                    () -> learner.online(3, Classes.of(0, 1, 2, 3)), learner::online, MulticlassModel.class, seed);
        }
    }

    private static <M extends Classifier> void assertResumes(
            Supplier<OnlineLearner<M>> fresh, Function<M, OnlineLearner<M>> resume, Class<M> type, long seed)
            throws IOException {
        var random = new Random(seed);
        OnlineLearner<M> steady = fresh.get();
        OnlineLearner<M> broken = fresh.get();
        var steadyUpdates = new ArrayList<Update<?>>();
        var brokenUpdates = new ArrayList<Update<?>>();
        steady.onEachUpdate(steadyUpdates::add);
        broken.onEachUpdate(brokenUpdates::add);
        Path file = Files.createTempFile("night", ".json");
        for (int step = 0; step < 60; step++) {
            if (step % 20 == Math.floorMod(seed, 20)) {
                ModelFiles.save(broken.model(), file);
                broken = resume.apply(ModelFiles.load(file, type));
                broken.onEachUpdate(brokenUpdates::add);
            }
            if (random.nextInt(8) == 0) {
                steady.nextEpoch();
                broken.nextEpoch();
            }
            double[] x = random.doubles(3, -1, 1).toArray();
            int label = random.nextInt(steady.scores(x).length);
            assertThat(broken.scores(x)).isEqualTo(steady.scores(x));
            steady.learn(x, label);
            broken.learn(x, label);
        }
        Files.delete(file);

        assertThat(broken.model()).isEqualTo(steady.model());
        assertThat(broken.model().info().checkpoint())
                .isEqualTo(steady.model().info().checkpoint());
        assertThat(brokenUpdates).isEqualTo(steadyUpdates).isNotEmpty();
    }
}
