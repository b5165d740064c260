package org.perceptron4j.core;

import static org.perceptron4j.core.internal.Checks.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.training.Answer;
import org.perceptron4j.core.internal.training.Average;
import org.perceptron4j.core.internal.training.Form;
import org.perceptron4j.core.internal.training.Tally;

/**
 * Freund and Schapire's voted perceptron. The weights after each update vote once for every visit that they survived,
 * the visit that made them included, and a class's score is the sum of its votes. Immutable.
 *
 * <p>A vote is +1 or -1: by the sign of the class's score, or under the argmax rule by whether that score is the
 * highest. The ensemble holds the run's updates and rebuilds the weights from them, so wide data costs no memory for
 * each voter.
 *
 * @param <M> the type of one voter
 */
public sealed class Ensemble<M extends Classifier> implements Classifier permits VotedModel {
    /** {@code newForm} gives the weights of {@code start}. The models of one run share their tallies. */
    record Parts<M>(
            M start,
            boolean learnsBias,
            Dataset rows,
            Corrections updates,
            long visits,
            Supplier<Form<M>> newForm,
            Tally.@Nullable Recent tallies) {}

    private final Parts<M> parts;

    Ensemble(Parts<M> parts) {
        this.parts = parts;
    }

    /**
     * Rebuilds a model from the parts that the methods of the same names return. The start is a {@link LinearModel}, a
     * {@link MulticlassModel}, or one of the two kernel models with no support yet.
     */
    @SuppressWarnings("unchecked")
    public static <M extends Classifier> Ensemble<M> of(
            M start, boolean learnsBias, Dataset rows, List<Correction> corrections, long visits) {
        ModelInfo info = start.info();
        Supplier<Form<?>> form;
        if (start instanceof LinearModel linear) {
            return (Ensemble<M>) VotedModel.of(linear, learnsBias, rows, corrections, visits);
        } else if (start instanceof MulticlassModel many) {
            form = () -> MulticlassModel.form(info, LinearModel.weightsOf(many.hyperplanes(), learnsBias), rows);
        } else if (start instanceof KernelModel dual) {
            requireNoSupport(corrections, dual.supportAlphas());
            form = () -> KernelModel.form(info, dual.kernel(), new double[] {dual.bias()}, learnsBias, rows);
        } else if (start instanceof MulticlassKernelModel dual) {
            requireNoSupport(corrections, dual.coefficients());
            form = () -> MulticlassKernelModel.form(info, dual.kernel(), dual.biases(), learnsBias, rows);
        } else {
            throw Checks.refusal("A %s cannot vote; start from a built-in model of weights", start.getClass());
        }
        return new Ensemble<>(checked(start, learnsBias, rows, corrections, visits, () -> (Form<M>) form.get()));
    }

    private static void requireNoSupport(List<Correction> corrections, double[]... coefficients) {
        require(
                corrections.isEmpty()
                        || Stream.of(coefficients)
                                .flatMapToDouble(DoubleStream::of)
                                .allMatch(alpha -> alpha == 0),
                "The dual form starts with every alpha at 0; pass such a start");
    }

    static <M extends Classifier> Parts<M> checked(
            M start,
            boolean learnsBias,
            Dataset rows,
            List<Correction> corrections,
            long visits,
            Supplier<Form<M>> newForm) {
        Checks.sameWidth(start.dimension(), rows.dimension());
        int vectors = newForm.get().weights().length;
        var updates = new Corrections();
        long previous = 0;
        for (Correction next : corrections) {
            Checks.atLeast("A correction's visit", next.visit(), Math.max(1, previous));
            previous = next.visit();
            updates.add(
                    Checks.index("Row", next.row(), rows.size()),
                    Checks.index("Vector", next.vector(), vectors),
                    Checks.finite("A correction's factor", next.factor()),
                    next.visit());
        }
        Checks.atLeast("The number of visits", visits, previous);
        return new Parts<>(start, learnsBias, rows, updates, visits, newForm, null);
    }

    /** The voters, oldest first. Each is built anew, with all its weights. */
    public List<M> vectors() {
        var voters = new ArrayList<M>();
        Form<M> form = parts.newForm.get();
        for (int made = 0; made <= parts.updates.size(); made++) {
            if (made > 0) {
                parts.updates.replay(made - 1, form.weights(), form.directions());
            }
            if (votesAfter(made) > 0) {
                voters.add(made == 0 ? start() : form.current());
            }
        }
        return Collections.unmodifiableList(voters);
    }

    /** The weights after the last update, which the same run without {@code voted()} returns. */
    public M last() {
        return replayed(Answer::last);
    }

    /** The mean of the voters by their votes, which the same run with {@code averaged()} returns. */
    public M average() {
        return replayed(Average::new);
    }

    private M replayed(Function<Form<M>, Answer<M>> newAnswer) {
        Form<M> form = parts.newForm.get();
        Answer<M> answer = newAnswer.apply(form);
        Corrections all = parts.updates;
        for (int i = 0; i < all.size(); i++) {
            all.replay(i, form.weights(), form.directions());
            answer.added(all.vector(i), all.factor(i), form.directions(), all.row(i), all.visit(i));
        }
        return answer.after(visits());
    }

    /** The votes of each of {@link #vectors()}. */
    public long[] votes() {
        return IntStream.rangeClosed(0, parts.updates.size())
                .mapToLong(this::votesAfter)
                .filter(votes -> votes > 0)
                .toArray();
    }

    /** The votes of the weights that this many corrections made. */
    private long votesAfter(int made) {
        long born = made == 0 ? 1 : parts.updates.visit(made - 1);
        return (made == parts.updates.size() ? visits() + 1 : parts.updates.visit(made)) - born;
    }

    /** The weights before the first update. */
    public M start() {
        return parts.start;
    }

    /** Whether the updates change the bias. */
    public boolean learnsBias() {
        return parts.learnsBias;
    }

    /** The rows that the corrections refer to. */
    public Dataset rows() {
        return parts.rows;
    }

    /** What the run's updates added, in order. */
    public List<Correction> corrections() {
        return Correction.listOf(parts.updates, 0);
    }

    /** The number of visits in the run, which is the sum of the votes. */
    public long visits() {
        return parts.visits;
    }

    @Override
    public ModelInfo info() {
        return start().info();
    }

    @Override
    public double[] scores(double... features) {
        return predictions(rowOf(features)).scores(0);
    }

    @Override
    public int predict(double... features) {
        return predictions(rowOf(features)).label(0);
    }

    private Dataset rowOf(double[] features) {
        Dataset row = info().rowOf(features);
        return rows().isSparse() ? row.toSparse() : row;
    }

    @Override
    public Predictions predictions(Dataset data) {
        return new Predictions(info(), data, totals(data));
    }

    double[] totals(Dataset data) {
        Rows scored = info().rowsOf(data);
        Supplier<Tally> fresh = () -> {
            double[] scores = start().predictions(data).allScores();
            return new Tally(parts.newForm.get(), info().task(scores.length > data.size()), scored, scores);
        };
        // One row is quick to count again, and would push out a dataset that is not.
        return parts.tallies == null || data.size() == 1
                ? fresh.get().totals(parts.updates, visits())
                : parts.tallies.totals(scored, parts.updates, visits(), fresh);
    }

    @Override
    public long parameterCount() {
        return start().parameterCount();
    }

    @Override
    public long operationsPerRow() {
        return start().operationsPerRow()
                + (long) parts.updates.size() * (dimension() + classes().size());
    }

    /** The votes and updates, or for a lone voter its weights. */
    @Override
    public String toString() {
        long updates = IntStream.range(0, parts.updates.size())
                .filter(made -> votesAfter(made + 1) > 0)
                .count();
        return updates == 0
                ? start().toString()
                : Text.count(visits(), "vote") + " from " + Text.count(updates, "update");
    }
}
