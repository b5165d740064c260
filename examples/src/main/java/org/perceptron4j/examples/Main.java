package org.perceptron4j.examples;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.Report;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of the examples jar: trains on a user's file. */
@Command(
        name = "java -jar perceptron-examples.jar",
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 110,
        description =
                "Trains a perceptron on a CSV, LIBSVM or ARFF file, and says how it went. Columns are names or numbers from 0.")
public final class Main implements Callable<Integer> {
    private static final Pattern OPTION = Pattern.compile("\\bwith(\\p{Upper}\\w*|outColumns)(?:\\(([^)]*)\\))?");

    @Parameters(paramLabel = "FILE", description = "The training data.")
    private Path file = Path.of("");

    @Option(names = "--test", paramLabel = "FILE", description = "Also evaluate on this file.")
    private @Nullable Path testFile;

    @Option(
            names = "--hold-out",
            paramLabel = "FRACTION",
            description = "Evaluate on this share of the rows, and train on the rest.")
    private @Nullable Double holdOut;

    @Option(names = "--folds", paramLabel = "K", description = "Also cross-validate.")
    private @Nullable Integer folds;

    @Option(names = "--seed", paramLabel = "N", description = "For splits and shuffling. Default: 1.")
    private long seed = 1;

    @Option(names = "--report", paramLabel = "FILE", description = "Write an HTML page that steps through the updates.")
    private @Nullable Path report;

    @Option(names = "--picture", paramLabel = "FILE", description = "Write the boundary as PNG or SVG.")
    private @Nullable Path picture;

    @Option(names = "--model", paramLabel = "FILE", description = "Write the model as JSON.")
    private @Nullable Path modelFile;

    @Mixin
    private final LearnerFlags learnerFlags = new LearnerFlags();

    @Mixin
    private final ReaderFlags readerFlags = new ReaderFlags();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final CommandLine command =
            new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);

    private Main() {}

    /** Exits with 0, with 1 for a bad file or setting, or with 2 for bad arguments. */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // The explanation says the same as this warning, in terms of flags.
        System.setProperty("org.slf4j.simpleLogger.log." + Perceptron.class.getName(), "off");
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new Main().command.setParameterExceptionHandler((problem, args) -> {
            problem.getCommandLine().getErr().println(problem.getMessage() + ". See --help.");
            return 2;
        });
    }

    @Override
    public Integer call() {
        try {
            train(command.getOut());
            return 0;
        } catch (IOException | IllegalArgumentException | ArithmeticException problem) {
            String cause = problem instanceof AccessDeniedException ? ": permission denied" : "";
            command.getErr().println(withFlags(problem.getMessage() + cause));
        } catch (OutOfMemoryError tooLarge) {
            command.getErr().println(file + ": this needs more memory; raise the limit, as in java -Xmx4g -jar");
        }
        return 1;
    }

    private void train(PrintWriter out) throws IOException {
        checkArguments();
        DatasetReader reader = readerFlags.reader();
        Dataset all = reader.read(file);
        Dataset.Split split = holdOut == null ? null : all.stratifiedSplit(holdOut, seed);
        Dataset train = split == null ? all : split.train();
        Dataset test = split != null
                ? split.test()
                : testFile == null ? null : reader.matching(train).read(testFile);

        Learner<?> learner = learnerFlags.learner(all, seed);
        var history = new History();
        TrainingResult<?> run = report == null ? learner.fit(train) : learner.fit(train, history);
        out.printf("Data: %s%n", all);
        if (!all.featureNames().isEmpty()) {
            out.printf(
                    "Features: %s%s%n",
                    all.featureNames().stream().limit(12).collect(Collectors.joining(", ")),
                    all.dimension() > 12 ? ", ..." : "");
        }
        out.printf("Result: %s%nModel: %s%n", run, run.model());
        out.printf("%nOn the training rows:%n%s%n", Evaluation.of(run.model(), train));
        if (test != null) {
            out.printf("%nOn the test rows:%n%s%n", Evaluation.of(run.model(), test));
        }
        if (folds != null) {
            out.printf("%n%s%n", CrossValidation.stratified(folds, seed).evaluate(learner, all));
        }
        out.printf("%n%s%n", withFlags(Separability.explain(run)));

        if (modelFile != null) {
            ModelFiles.save(run.model(), modelFile);
        }
        if (picture != null) {
            Plots.boundary(train, run.model()).save(picture);
        }
        if (report != null) {
            Report page = Report.of(history).withTitle(String.valueOf(file.getFileName()));
            (test == null ? page : page.withTestData(test)).save(report);
        }
    }

    private void checkArguments() throws IOException {
        if (holdOut != null && testFile != null) {
            throw new IllegalArgumentException("Give either --test or --hold-out, not both");
        }
        for (Path output : Stream.of(report, picture, modelFile)
                .filter(path -> path != null && Files.exists(path))
                .toList()) {
            for (Path input : Stream.of(file, testFile)
                    .filter(path -> path != null && Files.exists(path))
                    .toList()) {
                if (Files.isSameFile(output, input)) {
                    throw new IllegalArgumentException(output + " holds the data; write to another file");
                }
            }
        }
    }

    /** The library's messages name its methods, such as withLabelColumn(1). Here the flags are the way out. */
    private String withFlags(String message) {
        return OPTION.matcher(message)
                .replaceAll(match -> {
                    String words =
                            match.group(1).replaceAll("\\p{Upper}", "-$0").toLowerCase(Locale.ROOT);
                    String flag = (words.startsWith("out") ? "--with" : "-") + words;
                    String usage = match.group(2) == null ? flag : flag + " " + match.group(2);
                    return Matcher.quoteReplacement(
                            command.getCommandSpec().findOption(flag) == null ? match.group() : usage);
                })
                .replace("scaled(Scaling.standard())", "--scaled")
                .replace("a kernel", "--learner rbf")
                .replaceAll("(pocket|averaged)\\(\\)", "--learner $1");
    }
}
