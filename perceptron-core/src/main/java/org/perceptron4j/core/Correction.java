package org.perceptron4j.core;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.perceptron4j.core.internal.rows.Corrections;

/**
 * What an update added to one weight vector: w += factor·x and b += factor. In the dual form, α·y of the row grows by
 * the factor.
 *
 * @param row the row x, from 0
 * @param vector 0 if one vector serves two classes, else the position of the class in {@link Classes#labels()}
 * @param factor step·y
 * @param visit the visit in which the mistake was found, from 1
 */
public record Correction(int row, int vector, double factor, long visit) {
    /** An online learner's epoch may outgrow an int. */
    static int rowNumber(long row) {
        return (int) Math.min(row, Integer.MAX_VALUE);
    }

    static List<Correction> listOf(Corrections all, long firstRow) {
        return new AbstractList<>() {
            @Override
            public Correction get(int i) {
                int row = rowNumber(firstRow + all.row(Objects.checkIndex(i, size())));
                return new Correction(row, all.vector(i), all.factor(i), all.visit(i));
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }
}
