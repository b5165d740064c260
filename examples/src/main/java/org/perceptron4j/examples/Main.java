package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Classifier;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TrainingListener;
import org.perceptron4j.core.TrainingResult;
import org.perceptron4j.datasets.DatasetReader;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.Convention;
import org.perceptron4j.metrics.Conventions;
import org.perceptron4j.metrics.CrossValidation;
import org.perceptron4j.metrics.Evaluation;
import org.perceptron4j.metrics.Explanation;
import org.perceptron4j.metrics.Worksheet;
import org.perceptron4j.plot.Plots;
import org.perceptron4j.plot.ProgressBar;
import org.perceptron4j.plot.Report;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of the examples jar: trains on a user's file, or predicts with a saved model. */
@Command(
        name = "java -jar perceptron-examples.jar",
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 110,
        description = {
            "Trains a perceptron on a CSV, LIBSVM, ARFF or IDX file, and says how it went.",
            "With --load, classifies the rows of the file instead. Columns are names or numbers from 0."
        })
public final class Main implements Callable<Integer> {
    private static final Pattern OPTION = Pattern.compile("\\bwith((?:out)?\\p{Upper}\\w*)(?:\\(([^)]*)\\))?");
    private static final int MOST_WATCHED_FEATURES = 10_000_000;
    private static final Duration LONG_WORK = Duration.ofSeconds(1);

    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "The training data; with --load, the rows to classify.")
    private @Nullable Path file;

    @Option(names = "--idx-labels", paramLabel = "FILE", description = "The labels, if FILE holds images in IDX.")
    private @Nullable Path idxLabels;

    @Option(names = "--load", paramLabel = "MODEL", description = "Use this saved model, and train none.")
    private @Nullable Path savedModel;

    @Option(names = "--predict", paramLabel = "FILE", description = "Also classify this file, which needs no labels.")
    private @Nullable Path predictFile;

    @Option(
            names = "--published",
            paramLabel = "WEIGHTS",
            description =
                    "Train no model, but find the settings that give these weights, bias first, as in --published=-4,3,2.")
    private @Nullable String published;

    @Option(names = "--test", paramLabel = "FILE", description = "Also evaluate on this file.")
    private @Nullable Path testFile;

    @Option(
            names = "--hold-out",
            paramLabel = "FRACTION",
            description = "Evaluate on this share of the rows, and train on the rest.")
    private @Nullable Double holdOut;

    @Option(
            names = "--folds",
            paramLabel = "K",
            description =
                    "Also cross-validate. A file sorted by class is then shuffled, for the folds and the model alike.")
    private @Nullable Integer folds;

    @Option(names = "--seed", paramLabel = "N", description = "For splits and shuffling. Default: 1.")
    private long seed = 1;

    @Mixin
    private final OutputFlags outputs = new OutputFlags();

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
        // The printout says the same as the log of these two, in terms of flags.
        System.setProperty("org.slf4j.simpleLogger.log." + Perceptron.class.getName(), "off");
        System.setProperty("org.slf4j.simpleLogger.log." + Datasets.class.getName(), "off");
        // Not System.out, which hides a failure to write.
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.exit(commandLine().setOut(out).execute(args));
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
            checkArguments();
            if (savedModel != null) {
                use(ModelFiles.load(savedModel), command.getOut());
            } else if (file != null && published != null) {
                List<Convention> found = Conventions.find(readerFlags.reader().read(file), published);
                found.stream().limit(10).forEach(command.getOut()::println);
                if (found.isEmpty()) {
                    throw new IllegalArgumentException(
                            "No usual settings give these weights; check that the bias is first, and the rows are in the source's order");
                }
            } else if (file != null) {
                train(file, command.getOut());
            }
            if (command.getOut().checkError()) {
                throw new IOException("Standard output could not be written; free some space, or send it elsewhere");
            }
            return 0;
        } catch (IOException | IllegalArgumentException | IllegalStateException | ArithmeticException problem) {
            String cause = problem instanceof AccessDeniedException ? ": permission denied" : "";
            command.getErr().println(withFlags(problem.getMessage() + cause));
        } catch (OutOfMemoryError tooLarge) {
            command.getErr().println("This needs more memory; raise the limit, as in java -Xmx4g -jar");
        }
        return 1;
    }

    private void use(Classifier model, PrintWriter out) throws IOException {
        DatasetReader reader = readerFlags.reader();
        Path rows = file == null ? predictFile : file;
        if (testFile != null) {
            Dataset test =
                    idxLabels == null ? reader.matching(model).read(testFile) : Datasets.readIdx(testFile, idxLabels);
            // Predictions on standard output must stand alone there.
            (rows != null && outputs.predictions == null ? command.getErr() : out)
                    .printf("On the test rows:%n%s%n", Evaluation.of(model, test));
        }
        if (rows != null) {
            outputs.predict(reader, model, rows, out);
        }
    }

    private void train(Path data, PrintWriter standardOutput) throws IOException {
        PrintWriter out = predictFile != null && outputs.predictions == null ? command.getErr() : standardOutput;
        DatasetReader reader = readerFlags.reader();
        Dataset all = idxLabels == null ? reader.read(data) : Datasets.readIdx(data, idxLabels);
        describe(all, out);
        Dataset.Split split = holdOut == null ? null : all.stratifiedSplit(holdOut, seed);
        Dataset rows = split == null ? all : split.train();
        Dataset test = split != null
                ? split.test()
                : testFile == null ? null : reader.matching(all).read(testFile);
        CrossValidation validation = folds == null ? null : validationOf(rows, folds);
        Dataset train = validation == null ? rows : validation.trainingRows(rows);

        Learner<?> learner = learnerFlags.learner(all, seed);
        var history = new History();
        // A listener costs a copy of the weights in each epoch.
        TrainingListener<Classifier> bar = train.dimension() > MOST_WATCHED_FEATURES
                ? TrainingListener.all()
                : new ProgressBar(System.err, LONG_WORK);
        TrainingResult<?> run = outputs.report != null
                ? learner.fit(train, bar, history)
                : bar instanceof ProgressBar ? learner.fit(train, bar) : learner.fit(train);
        out.printf("Result: %s%nModel: %s%n", run, run.model());
        if (outputs.model != null) {
            ModelFiles.save(run.model(), outputs.model);
        }
        out.printf("%nOn the training rows:%n%s%n", Evaluation.of(run.model(), train));
        if (test != null) {
            out.printf("%nOn the test rows:%n%s%n", Evaluation.of(run.model(), test));
        }
        if (validation != null && folds != null) {
            out.printf("%n%s%n", validation.evaluate(showingFolds(learner, folds), rows));
        }
        out.printf(
                "%n%s%n", Explanation.of(run).text(learnerFlags::word).replace("with selectClasses", "with --classes"));
        if (outputs.worksheet != null) {
            Worksheet.of(learnerFlags.rule(all, seed), run.model().transform(train))
                    .save(outputs.worksheet);
        }

        if (outputs.picture != null) {
            Plots.boundary(train, run.model()).save(outputs.picture);
        }
        if (outputs.report != null) {
            Report page =
                    Report.of(history).withAdvice(learnerFlags::word).withTitle(String.valueOf(data.getFileName()));
            (test == null ? page : page.withTestData(test)).save(outputs.report);
        }
        if (predictFile != null) {
            outputs.predict(reader, run.model(), predictFile, standardOutput);
        }
    }

    /** The model must train as the folds do. The file's order is the textbook's, but one class after another would spoil both. */
    private CrossValidation validationOf(Dataset rows, int count) {
        CrossValidation shuffling = CrossValidation.stratified(count, seed);
        long changes = IntStream.range(1, rows.size())
                .filter(row -> rows.label(row) != rows.label(row - 1))
                .count();
        return changes < rows.classes().size() ? shuffling : CrossValidation.given(shuffling.foldOfEachRow(rows));
    }

    private static void describe(Dataset data, PrintWriter out) {
        out.printf("Data: %s%n", data);
        data.schema().source().ifPresent(source -> source.toString().lines().forEach(out::println));
        if (!data.featureNames().isEmpty()) {
            out.printf(
                    "Features: %s%s%n",
                    data.featureNames().stream().limit(12).collect(Collectors.joining(", ")),
                    data.dimension() > 12 ? ", ..." : "");
        }
    }

    private static <M extends Classifier> Learner<M> showingFolds(Learner<M> learner, int count) {
        var bar = new ProgressBar(System.err, LONG_WORK);
        var done = new AtomicInteger();
        return (data, listener) -> {
            TrainingResult<M> run = learner.fit(data, listener);
            bar.show("fold", done.incrementAndGet(), count);
            return run;
        };
    }

    private void checkArguments() throws IOException {
        boolean predicts = predictFile != null || (savedModel != null && file != null);
        refuseIf(file == null && (savedModel == null || (testFile == null && predictFile == null)), "Name a FILE");
        refuseIf(holdOut != null && testFile != null, "Give either --test or --hold-out, not both");
        refuseIf(
                outputs.predictions != null && !predicts,
                "--predictions needs rows to classify; name them with --predict");
        refuseIf(
                savedModel != null && file != null && predictFile != null,
                "With --load, give either FILE or --predict, not both");
        if (savedModel != null || published != null) {
            refuseAny(
                    (savedModel != null ? "--load" : "--published") + " trains no model",
                    LearnerFlags.SETTINGS
                            + " --learner --scaled --calibrated --hold-out --folds --model --report --picture --worksheet"
                            + (savedModel != null ? " --published" : " --test --predict"));
        }
        refuseAny("This --learner has no use for it", learnerFlags.unused());
        outputs.check(Stream.of(file, testFile, predictFile, savedModel, idxLabels));
    }

    private void refuseAny(String reason, String flags) {
        for (String flag : flags.split(" ", -1)) {
            refuseIf(command.getParseResult().hasMatchedOption(flag), reason + "; leave out " + flag);
        }
    }

    private void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new CommandLine.ParameterException(command, message);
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
                .replace("readIdx", "--idx-labels")
                .replace("use classify", "use --predict");
    }
}
