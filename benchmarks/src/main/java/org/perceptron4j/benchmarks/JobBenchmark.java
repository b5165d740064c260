package org.perceptron4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.perceptron4j.core.Dataset;

/** Times one job for one contender, in a JVM of its own. */
@State(Scope.Benchmark)
public class JobBenchmark {
    static final String LIBRARY = "perceptron4j";
    static final String WITH_VECTORS = "perceptron4j with the Vector API";
    static final String PLAIN_LOOP = "plain loop";
    static final String TRIBUO = "Tribuo";
    static final String OPEN_NLP = "OpenNLP";

    @Param("")
    public String job = "";

    @Param(LIBRARY)
    public String contender = LIBRARY;

    @Param("1")
    public int epochs;

    @Param(".")
    public String folder = ".";

    private Callable<?> work = () -> 0;

    @Setup
    public void prepare() throws IOException {
        Job chosen = Job.named(job);
        Dataset data = chosen.data().get();
        work = switch (contender) {
            case PLAIN_LOOP -> JavaPeers.plainLoop(data, epochs);
            case TRIBUO -> JavaPeers.tribuo(data, epochs);
            case OPEN_NLP -> JavaPeers.openNlp(epochs);
            default -> chosen.work().prepare(data, Path.of(folder));
        };
    }

    @Benchmark
    public Object run() throws Exception {
        return work.call();
    }
}
