package org.perceptron4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.perceptron4j.core.Dataset;

/**
 * One line of the table.
 *
 * @param name what it does, and on what
 * @param data makes its rows
 * @param kind what the peers do for it, as peers.py names it
 * @param epochs how many epochs it trains
 * @param work sets the job up outside the clock, and returns what is timed
 */
record Job(String name, Supplier<Dataset> data, String kind, int epochs, Work work) {
    /** Prepares a job, with a folder for its files. A reader's input is the file "data" there. */
    interface Work {
        Callable<?> prepare(Dataset data, Path folder) throws IOException;
    }

    static Job named(String name) {
        return Jobs.ALL.stream()
                .filter(job -> job.name.equals(name))
                .findFirst()
                .orElseThrow();
    }
}
