package org.perceptron4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.Datasets;

/** The cases in this repository, and the public datasets beside it, which are not ours to commit. */
final class Inputs {
    static final Path ROOT =
            Path.of(System.getProperty("project.root")).toAbsolutePath().normalize();
    static final Perceptron MISTAKE = Perceptron.classic().withTieRule(TieRule.MISTAKE);

    private Inputs() {}

    static Dataset known(String name) throws IOException {
        return Datasets.read(ROOT.resolve("cases").resolve(name));
    }

    static Path data(String name) {
        Path file = ROOT.resolveSibling("shared").resolve("data").resolve(name);
        if (Files.notExists(file)) {
            String reason = "Skipped: the public dataset " + file + " is absent";
            System.out.println(reason);
            Assumptions.abort(reason);
        }
        return file;
    }

    static Dataset read(String name) throws IOException {
        return Datasets.read(data(name));
    }

    /** A program on the PATH. The test is skipped without it. */
    static ProcessBuilder program(String... command) {
        boolean found = Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, command[0])));
        Assumptions.assumeTrue(found, "Skipped: " + command[0] + " is not on the PATH");
        return new ProcessBuilder(command);
    }

    /** The command line in a JVM of its own, with a small heap. */
    static ProcessBuilder commandLine(Object... args) {
        return java("-Xmx256m", Main.class, args);
    }

    static ProcessBuilder java(String heap, Class<?> main, Object... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(Stream.concat(
                                Stream.of(java, heap, "-cp", System.getProperty("java.class.path"), main.getName()),
                                Stream.of(args).map(String::valueOf))
                        .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** [bias, w1, ...]. */
    static double[] flat(LinearModel model) {
        return DoubleStream.concat(DoubleStream.of(model.bias()), DoubleStream.of(model.weights()))
                .toArray();
    }

    static void assertWeights(LinearModel model, double tolerance, double... expected) {
        assertThat(flat(model)).containsExactly(expected, within(tolerance));
    }
}
