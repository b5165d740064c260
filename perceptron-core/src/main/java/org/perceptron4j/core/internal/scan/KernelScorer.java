package org.perceptron4j.core.internal.scan;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.internal.Parallel;
import org.perceptron4j.core.internal.rows.Corrections;
import org.perceptron4j.core.internal.rows.Rows;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores in the dual form. Each row's Σ α·y·K is kept, so a visit is a look-up and an update costs one column of the
 * kernel matrix, which all classes share. Rows in tiles take in updates only when they are next visited, so that a tile
 * is read from memory once for many. A model sums in another order, so where rounding could decide, the row is summed as
 * the model would.
 */
public final class KernelScorer implements Scorer {
    private static final int CACHED_VALUES = 4_000_000;
    private static final int MOST_WAITING = 1 << 16;
    // Up to so many neighbouring tiles catch up side by side, once there is a batch of updates to take in.
    private static final int GROUP = 4;

    private final KernelValues kernel;
    private final Rows training;
    private final Rows scored;
    private final Weights[] weights;
    private final double margin;
    private final @Nullable Goal goal;
    private final KernelSums[] parts;
    private final int shift;
    private final double[] scores;
    private final Corrections waiting = new Corrections();
    private double relativeError;

    /** The weights, one for each training row, must start at 0. */
    public KernelScorer(
            KernelValues kernel, Rows training, Rows scored, Weights[] weights, double margin, @Nullable Goal goal) {
        this.margin = margin;
        this.kernel = kernel;
        this.training = training;
        this.scored = scored;
        this.weights = weights;
        this.goal = goal;
        this.scores = new double[weights.length];
        boolean tiled = kernel.suitsTiles(scored);
        int mostCached = CACHED_VALUES / (scored.size() + 10);

        shift = tiled ? Tile.SHIFT : Integer.SIZE - 1;
        parts = new KernelSums[tiled ? Tile.countFor(scored) : 1];
        Arrays.setAll(parts, index -> {
            if (!tiled) {
                return new KernelSums(
                        0, scored.size(), weights.length, rows -> kernel.columns(scored, training, rows), mostCached);
            }
            var tile = new Tile(scored, index);
            return new KernelSums(
                    tile.first, tile.count, weights.length, rows -> kernel.columns(tile, training, rows), mostCached);
        });
    }

    @Override
    public double[] scores(int row) {
        KernelSums part = upToDate(row);
        int best = 0;
        for (int k = 0; k < scores.length; k++) {
            scores[k] = score(part, k, row);
            best = scores[k] > scores[best] ? k : best;
        }
        for (int k = 0; k < scores.length; k++) {
            if (k != best && isClose(scores[best] - scores[k], doubt(part, k, row) + doubt(part, best, row))) {
                scores[k] = modelsScore(k, row);
                scores[best] = modelsScore(best, row);
            }
        }
        return scores;
    }

    private KernelSums upToDate(int row) {
        int index = row >>> shift;
        KernelSums part = parts[index];
        int behind = waiting.size() - part.taken;
        if (behind > 0) {
            catchUp(
                    index,
                    behind < Tile.BATCH ? index + 1 : Math.min(parts.length, (index / GROUP + 1) * GROUP),
                    behind);
        }
        return part;
    }

    private void catchUp(int from, int to, int behind) {
        // A vectorised multiplication costs a fraction of a plain one.
        long work = (long) behind * (to - from) * Tile.ROWS * (scored.dimension() / 8 + 4);
        Parallel.ranges(to - from, work, (first, last) -> {
            for (int index = from + first; index < from + last; index++) {
                parts[index].catchUp(waiting);
            }
        });
    }

    private double score(KernelSums part, int vector, int row) {
        double score = part.sums[vector][row - part.first] + weights[vector].bias();
        return isClose(Math.abs(score), doubt(part, vector, row)) ? modelsScore(vector, row) : score;
    }

    /** Whether rounding could decide: at a tie, or at the margin. */
    private boolean isClose(double size, double doubt) {
        return size < doubt || Math.abs(size - margin) < doubt;
    }

    /** The two ways of summing differ by less than this. */
    private double doubt(KernelSums part, int vector, int row) {
        double size = part.sizes[vector][row - part.first];
        return size == 0 ? 0 : relativeError * (size + Math.abs(weights[vector].bias()));
    }

    private synchronized double modelsScore(int vector, int row) {
        double[] x = scored.copy(row, new double[scored.dimension()]);
        return kernel.sum(training, weights[vector].values(), x) + weights[vector].bias();
    }

    @Override
    public void block(int vector, int first, int count, double[] into) {
        for (int index = first >>> shift; index <= (first + count - 1) >>> shift; index++) {
            parts[index].catchUp(waiting);
        }
        for (int row = first; row < first + count; row++) {
            into[row - first] = score(parts[row >>> shift], vector, row);
        }
    }

    @Override
    public int skipRightRows(Order order, int from, int to) {
        for (int position = from; position < to; position++) {
            int row = order.row(position);
            if (goal == null || !goal.isMet(row, score(upToDate(row), 0, row))) {
                return position;
            }
        }
        return to;
    }

    @Override
    public void moved(int vector, int row, double factor) {
        waiting.add(row, vector, factor, 0);
        // Each update rounds its product and its sum here, and its α, product and sum in the model.
        relativeError += 4 * Math.ulp(1.0);
        // A lone part gains nothing by waiting, and a user's kernel must run on this thread.
        if (parts.length == 1 || waiting.size() == MOST_WAITING) {
            catchUp(0, parts.length, waiting.size());
            waiting.clear();
            for (KernelSums part : parts) {
                part.taken = 0;
            }
        }
    }
}
