package org.perceptron4j.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.TrainingResult;

/** Runs each job for the library and then for its peers, and prints a Markdown table of median times and ratios. */
public final class RatioTable {
    // Past this many multiplications a Java peer runs once, with no warm-up to speak of, and past 20 times it Tribuo
    // rests.
    private static final double LONG_JOB = 2e8;

    private RatioTable() {}

    /** Takes a pattern for the jobs' names, and the Python that has the peers, or "none". */
    public static void main(String[] args) throws Exception {
        System.out.printf(
                Locale.ROOT,
                "Memory reads at %.1f GB/s on one core and %.1f GB/s on all.%n%n",
                bandwidth(1),
                bandwidth(Runtime.getRuntime().availableProcessors()));
        System.out.println(
                "| Job | Peers, ms | Ours, ms | Ratio | With the flag, ms | Ratio | Plain loop, ms |\n|---|---|---:|---:|---:|---:|---:|");
        for (Job job : Jobs.ALL) {
            if (Pattern.compile(args[0]).matcher(job.name()).find()) {
                Path folder = Files.createTempDirectory("perceptron4j-benchmark");
                System.out.println(line(job, args[1], folder));
                try (Stream<Path> files = Files.walk(folder)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> file.toFile().delete());
                }
            }
        }
    }

    private static String line(Job job, String python, Path folder) throws Exception {
        Dataset data = job.data().get();
        double ours = time(job, JobBenchmark.LIBRARY, job.epochs(), folder, false);
        boolean denseFit = job.kind().equals("fit") && !data.isSparse();
        TrainingResult<?> run =
                denseFit ? (TrainingResult<?>) job.work().prepare(data, folder).call() : null;
        int epochs = run == null ? job.epochs() : run.epochs();
        double work = (double) data.size() * (data.dimension() + 20) * epochs;
        var peers = new LinkedHashMap<String, Double>();
        if (!python.equals("none") && !job.kind().isEmpty()) {
            peers.putAll(PythonPeers.time(python, job, data, epochs, folder));
            if (denseFit && work < 20 * LONG_JOB) {
                peers.put(JobBenchmark.TRIBUO, time(job, JobBenchmark.TRIBUO, epochs, folder, work > LONG_JOB));
            }
        }
        if (job.kind().equals("tagger")) {
            peers.put(JobBenchmark.OPEN_NLP, time(job, JobBenchmark.OPEN_NLP, epochs, folder, false));
        }
        String plain = "";
        if (run != null && run.model() instanceof LinearModel model) {
            double[] expected = JavaPeers.plainLoop(data, epochs).call();
            if (model.bias() != expected[data.dimension()]
                    || !Arrays.equals(model.weights(), Arrays.copyOf(expected, data.dimension()))) {
                throw new IllegalStateException("The weights differ from the plain loop's in: " + job.name());
            }
            plain = figure(time(job, JobBenchmark.PLAIN_LOOP, epochs, folder, work > 10 * LONG_JOB));
        }
        boolean takesFlag = job.kind().equals("fit") || job.kind().equals("classes");
        return String.join(
                " | ",
                "| " + job.name() + (job.epochs() == 0 ? " (" + epochs + " epochs)" : ""),
                peers.entrySet().stream()
                        .map(peer -> peer.getKey() + " " + figure(peer.getValue()))
                        .collect(Collectors.joining(", ")),
                withRatio(ours, peers),
                takesFlag ? withRatio(time(job, JobBenchmark.WITH_VECTORS, job.epochs(), folder, false), peers) : " | ",
                plain + " |");
    }

    private static String withRatio(double ours, Map<String, Double> peers) {
        return figure(ours) + " | " + (peers.isEmpty() ? "" : figure(Collections.min(peers.values()) / ours));
    }

    private static double time(Job job, String contender, int epochs, Path folder, boolean once)
            throws RunnerException {
        var options = new OptionsBuilder()
                .include(JobBenchmark.class.getName())
                .param("job", job.name())
                .param("contender", contender)
                .param("epochs", Integer.toString(epochs))
                .param("folder", folder.toString())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgs(
                        "-Ddata=" + RealJobs.FOLDER,
                        "--add-modules="
                                + (contender.equals(JobBenchmark.WITH_VECTORS)
                                        ? "jdk.incubator.vector"
                                        : "ALL-DEFAULT"))
                .warmupIterations(once ? 0 : 6)
                .warmupTime(TimeValue.milliseconds(250))
                .measurementIterations(once ? 1 : 5)
                .measurementTime(TimeValue.milliseconds(250))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    /** The best of ten sums over 400 MB. */
    private static double bandwidth(int threads) {
        long[][] parts = Stream.generate(() -> new long[50_000_000 / threads])
                .limit(threads)
                .toArray(long[][]::new);
        long fastest = Long.MAX_VALUE;
        for (int repeat = 0; repeat < 10; repeat++) {
            long start = System.nanoTime();
            long sum = Stream.of(parts)
                    .parallel()
                    .mapToLong(RatioTable::touchEachCacheLine)
                    .sum();
            fastest = Math.min(fastest, System.nanoTime() - start + sum);
        }
        return 4e8 / (double) fastest;
    }

    private static long touchEachCacheLine(long[] values) {
        long sum = 0;
        for (int i = 0; i < values.length; i += 8) {
            sum += values[i];
        }
        return sum;
    }

    private static String figure(double value) {
        return new BigDecimal(value).round(new MathContext(value < 10 ? 2 : 3)).toPlainString();
    }
}
