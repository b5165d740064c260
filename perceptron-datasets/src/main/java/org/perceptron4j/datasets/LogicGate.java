package org.perceptron4j.datasets;

import org.perceptron4j.core.Dataset;

/** Truth tables with the rows (0,0), (0,1), (1,0), (1,1), labelled +1 for true and -1 for false. */
public enum LogicGate {
    /** True when both inputs are. */
    AND,
    /** True when either input is. */
    OR,
    /** True unless both inputs are. */
    NAND,
    /** True when neither input is. */
    NOR,
    /** True when the inputs differ. No line separates it. */
    XOR,
    /** True when the inputs are equal. No line separates it. */
    XNOR;

    /** The four rows. */
    public Dataset dataset() {
        int[] labels = switch (this) {
            case AND -> new int[] {-1, -1, -1, 1};
            case OR -> new int[] {-1, 1, 1, 1};
            case NAND -> new int[] {1, 1, 1, -1};
            case NOR -> new int[] {1, -1, -1, -1};
            case XOR -> new int[] {-1, 1, 1, -1};
            case XNOR -> new int[] {1, -1, -1, 1};
        };
        return Dataset.of(new double[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}}, labels);
    }
}
