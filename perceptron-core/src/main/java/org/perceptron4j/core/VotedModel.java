package org.perceptron4j.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Scoring;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Freund and Schapire's voted perceptron: each weight vector of a run votes ±1, once for every visit that it
 * survived, the visit that made it included. The score is the sum of the votes. Immutable.
 *
 * <p>It holds the run's updates and rebuilds each vector from them, so wide data costs no memory per vector.
 */
public final class VotedModel implements BinaryClassifier {
    /**
     * One update of the run.
     *
     * @param row the row of {@link #rows()} that was added to the weights
     * @param factor step·y
     * @param visit the visit in which it was made, from 1
     */
    public record Correction(int row, double factor, long visit) {}

    private final LinearModel start;
    private final boolean learnsBias;
    private final Dataset rows;
    private final List<Correction> corrections;
    private final long visits;

    VotedModel(LinearModel start, boolean learnsBias, Dataset rows, List<Correction> corrections, long visits) {
        this.start = start;
        this.learnsBias = learnsBias;
        this.rows = rows;
        this.corrections = corrections;
        this.visits = visits;
    }

    /** Rebuilds a model from the parts that the methods of the same names return. */
    public static VotedModel of(
            LinearModel start, boolean learnsBias, Dataset rows, List<Correction> corrections, long visits) {
        Checks.sameWidth(start.dimension(), rows.dimension());
        long previous = 0;
        for (Correction correction : corrections) {
            Checks.index("Row", correction.row(), rows.size());
            Checks.finite("A correction's factor", correction.factor());
            Checks.atLeast("A correction's visit", correction.visit(), previous + 1);
            previous = correction.visit();
        }
        Checks.atLeast("The number of visits", visits, previous);
        return new VotedModel(start, learnsBias, rows, List.copyOf(corrections), visits);
    }

    /** The weight vectors that have votes, oldest first. Each is built anew, with a double per feature. */
    public List<LinearModel> vectors() {
        var vectors = new ArrayList<LinearModel>();
        replay((weights, votes) -> vectors.add(new LinearModel(info(), weights)));
        return Collections.unmodifiableList(vectors);
    }

    /** The votes of each of {@link #vectors()}. */
    public long[] votes() {
        return IntStream.rangeClosed(0, corrections.size())
                .mapToLong(this::votesAfter)
                .filter(votes -> votes > 0)
                .toArray();
    }

    /** The weights before the first update. */
    public LinearModel start() {
        return start;
    }

    /** Whether the updates change the bias. */
    public boolean learnsBias() {
        return learnsBias;
    }

    /** The rows that the corrections refer to. */
    public Dataset rows() {
        return rows;
    }

    /** The run's updates, in order. */
    public List<Correction> corrections() {
        return corrections;
    }

    /** The number of visits in the run, which is the sum of the votes. */
    public long visits() {
        return visits;
    }

    @Override
    public ModelInfo info() {
        return start.info();
    }

    @Override
    public double score(double... features) {
        Rows row = info().rowOf(features);
        return scores(rows.isSparse() ? row.toSparse() : row)[0];
    }

    @Override
    public double[] scores(Dataset data) {
        return scores(info().rowsOf(data));
    }

    private double[] scores(Rows scored) {
        double[] sums = new double[scored.size()];
        replay((weights, votes) -> Scoring.all(scored, weights.values(), weights.bias(), (first, block, count) -> {
            for (int i = 0; i < count; i++) {
                sums[first + i] += (2 * info().positiveBit(block[i]) - 1) * votes;
            }
        }));
        return sums;
    }

    private void replay(ObjLongConsumer<Weights> voter) {
        var weights = new Weights(start.bias(), start.weights(), learnsBias);
        for (int made = 0; made <= corrections.size(); made++) {
            if (made > 0) {
                Correction correction = corrections.get(made - 1);
                weights.add(rows.rows(), correction.row(), correction.factor());
            }
            if (votesAfter(made) > 0) {
                voter.accept(weights, votesAfter(made));
            }
        }
    }

    /** The votes of the vector that this many updates made. */
    private long votesAfter(int made) {
        long born = made == 0 ? 1 : corrections.get(made - 1).visit();
        return (made == corrections.size() ? visits + 1 : corrections.get(made).visit()) - born;
    }

    @Override
    public String toString() {
        return Text.count(visits, "vote") + " from " + Text.count(corrections.size(), "update");
    }
}
