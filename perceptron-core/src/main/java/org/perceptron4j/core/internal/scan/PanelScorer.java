package org.perceptron4j.core.internal.scan;

import java.util.Arrays;
import org.perceptron4j.core.internal.rows.DenseRows;
import org.perceptron4j.core.internal.rows.VectorLoops;
import org.perceptron4j.core.internal.rows.Weights;

/**
 * Scores dense rows under many vectors, on the Vector API. The next few rows are copied column by column into a panel, so that their sums
 * grow side by side, each still left to right. After an update only the vectors that moved are summed again.
 */
final class PanelScorer extends PlainScorer {

    // Past this a panel leaves the cache.
    private static final int MOST_WIDTH = 10_000;
    private static final int ROWS = VectorLoops.PANEL_ROWS;

    private final double[] x;
    private final int width;
    private final double[] panel;
    private final int[] panelRows = new int[ROWS];
    private final double[] sums;
    // The vectors whose sums are out of date, with room to fill up a group of four.
    private final int[] stale;
    private int staleCount;
    private int firstPosition = -ROWS;
    private int lane;

    PanelScorer(DenseRows rows, Weights[] weights) {
        super(rows, weights);
        x = rows.matrix().data;
        width = rows.dimension();
        panel = new double[ROWS * width];
        sums = new double[ROWS * weights.length];
        stale = new int[weights.length + 3];
        Arrays.fill(panelRows, -1);
    }

    /** Copying a row pays only if enough sums use it. */
    static boolean suits(DenseRows rows, int vectors) {
        return vectors >= 4 && rows.dimension() >= 8 && rows.size() >= ROWS && rows.dimension() <= MOST_WIDTH;
    }

    @Override
    public int skipRightRows(Order order, int from, int to) {
        lane = from - firstPosition;
        if (lane < 0 || lane >= ROWS || panelRows[lane] != order.row(from)) {
            lane = 0;
            if (to - from >= ROWS) {
                load(order, from);
            }
        }
        return from;
    }

    private void load(Order order, int from) {
        firstPosition = from;
        for (int i = 0; i < ROWS; i++) {
            panelRows[i] = order.row(from + i);
            copy(panelRows[i] * width, i);
        }
        for (staleCount = 0; staleCount < vectors.length; staleCount++) {
            stale[staleCount] = staleCount;
        }
    }

    private void copy(int start, int toLane) {
        for (int j = 0; j < width; j++) {
            panel[j * ROWS + toLane] = x[start + j];
        }
    }

    @Override
    public double[] scores(int row) {
        if (panelRows[lane] != row) {
            return super.scores(row);
        }
        for (int k = staleCount; k % 4 != 0; k++) {
            stale[k] = stale[0];
        }
        for (int k = 0; k < staleCount; k += 4) {
            VectorLoops.panelSums(panel, vectors, stale, k, sums);
        }
        staleCount = 0;
        for (int k = 0; k < scores.length; k++) {
            scores[k] = sums[k * ROWS + lane] + weights[k].bias();
        }
        return scores;
    }

    @Override
    public void moved(int vector, int row, double factor) {
        if (staleCount < vectors.length) {
            stale[staleCount++] = vector;
        } else {
            Arrays.fill(panelRows, -1);
        }
    }
}
