package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.io.ModelFiles;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int run(Object... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void trainsEvaluatesExplainsAndWrites() throws IOException {
        Path cases = Inputs.ROOT.resolve("cases");
        assertThat(run(
                        cases.resolve("hundred-points-train.csv"),
                        "--test",
                        cases.resolve("hundred-points-test.csv"),
                        "--folds",
                        3,
                        "--model",
                        folder.resolve("m.json"),
                        "--report",
                        folder.resolve("r.html"),
                        "--picture",
                        folder.resolve("p.svg")))
                .isZero();
        assertThat(out.toString())
                .contains(
                        "Converged after 66 updates in 12 epochs",
                        "0 of 40 rows wrong",
                        "over the folds",
                        "Converged in 66 of at most");
        assertThat(ModelFiles.load(folder.resolve("m.json"), LinearModel.class).bias())
                .isEqualTo(-4);
        assertThat(folder.resolve("r.html")).content(UTF_8).contains("Update 66 of 66", "Test rows");
        assertThat(folder.resolve("p.svg")).content(UTF_8).contains("0 of 60 rows misclassified");
    }

    @Test
    void aBadFileGetsOneLineThatNamesTheFlags() throws IOException {
        Path file = Files.writeString(folder.resolve("data.csv"), "id,kind,x\n1,a,0.5\n2,b,1.5\n3,c,2.5");
        assertThat(run(file)).isOne();
        assertThat(err.toString())
                .hasLineCount(1)
                .contains("data.csv, line 2", "--label-column 1", "--without-columns 1");
        assertThat(run(file, "--label-column", "kind", "--without-columns", 0, "--scaled", "--learner", "averaged"))
                .isZero();
        assertThat(out.toString()).contains("3 rows, 1 feature, classes [a, b, c]");
    }

    @Test
    void neverWritesOverTheData() throws IOException {
        Path file = Files.writeString(folder.resolve("data.csv"), "1,0\n2,1");
        assertThat(run(file, "--model", file)).isOne();
        assertThat(file).hasContent("1,0\n2,1");
    }

    @Test
    void help() {
        assertThat(run("--help")).isZero();
        assertThat(out.toString()).contains("--label-column", "--report");
        assertThat(run()).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("--help");
    }

    @Test
    void theDemoIndexLinksEveryFile() throws IOException {
        Demo.main(folder.toString());
        String index = Files.readString(folder.resolve("index.html"));
        assertThat(folder.toFile().list())
                .hasSizeGreaterThan(30)
                .allMatch(name -> name.equals("index.html") || index.contains("href='" + name + "'"));
    }
}
