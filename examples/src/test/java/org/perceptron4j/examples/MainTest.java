package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.Datasets;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.io.ModelFiles;
import org.perceptron4j.metrics.CrossValidation;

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
                .contains("data.csv, line 2", "likely the label; use --label-column 1");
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
    void trainsSavesLoadsAndPredicts() throws IOException {
        Path train = Files.writeString(
                folder.resolve("train.csv"),
                "id,text,label\n1,good film,up\n2,bad film,down\n3,so good,up\n4,so bad,down\n5,,");
        Path rows = Files.writeString(folder.resolve("rows.csv"), "text,key\nvery bad,k1\nGOOD,k2");
        Path model = folder.resolve("m.json.gz");
        assertThat(run(
                        train,
                        "--text",
                        "text",
                        "--missing-dropped",
                        "--model",
                        model,
                        "--predict",
                        rows,
                        "--predictions",
                        folder.resolve("p.csv")))
                .isZero();
        assertThat(out.toString())
                .contains("Labels: column 2 ('label')", "Left out: [column 0 ('id')]", "Dropped: 1 row, at lines [6]");
        out.getBuffer().setLength(0);
        assertThat(run("--load", model, rows)).isZero();
        assertThat(folder.resolve("p.csv")).hasContent(out.toString());
        assertThat(out.toString().lines()).map(line -> line.split(",")[0]).containsExactly("label", "down", "up");
    }

    @Test
    void aFileSortedByClassIsShuffledForTheFoldsAndTheModelAlike() throws IOException {
        Datasets.writeCsv(Datasets.iris(), folder.resolve("iris.csv"));
        assertThat(run(folder.resolve("iris.csv"), "--folds", 5, "--epochs", 3, "--model", folder.resolve("m.json")))
                .isZero();
        Dataset shuffled = CrossValidation.stratified(5, 1).trainingRows(Datasets.iris());
        assertThat(ModelFiles.load(folder.resolve("m.json")))
                .isEqualTo(Perceptron.classic()
                        .withEpochs(3)
                        .multiclass()
                        .fit(shuffled)
                        .model());
    }

    @Test
    void outputsThatClashOrCannotBeWrittenFail() throws Exception {
        Path data = Inputs.ROOT.resolve("cases/ten-points.csv");
        assertThat(run(data, "--model", folder.resolve("out"), "--report", folder.resolve("new/../out")))
                .isOne();
        assertThat(err.toString()).contains("two outputs");

        Path log = Files.writeString(folder.resolve("log.txt"), "earlier\n");
        assertThat(Inputs.commandLine(data, "--model", "/dev/stdout")
                        .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                        .start()
                        .waitFor())
                .isZero();
        assertThat(log).content(UTF_8).startsWith("earlier\n").contains("perceptron4j-model", "Converged in 18");
        assertThat(Inputs.commandLine(data)
                        .redirectOutput(Path.of("/dev/full").toFile())
                        .start()
                        .waitFor())
                .isOne();
        assertThat(run(data, "--model", "/dev/full")).isOne();
        assertThat(err.toString()).contains("/dev/full could not be written: No space left");
    }

    @Test
    void findsABooksSettingsWritesAWorksheetAndAdvisesInFlags() throws IOException {
        Path and = folder.resolve("and.csv");
        Datasets.writeCsv(LogicGate.AND.dataset(), and);
        assertThat(run(and, "--published=-4,3,2")).isZero();
        assertThat(out.toString()).startsWith("Perceptron.classic().withTieRule(TieRule.MISTAKE).fit(data)");
        assertThat(run(and, "--published=-4,3,7")).isOne();
        assertThat(run(
                        and,
                        "--learner",
                        "averaged",
                        "--epochs",
                        9,
                        "--worksheet",
                        folder.resolve("w.md"),
                        "--report",
                        folder.resolve("r.html")))
                .isZero();
        assertThat(Files.readAllLines(folder.resolve("w.md"))).hasSize(38);
        assertThat(List.of(out.toString(), Files.readString(folder.resolve("r.html"))))
                .allSatisfy(text -> assertThat(text).contains("add --scaled").doesNotContain("withEpochs", "Scaling."));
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
                .hasSizeGreaterThan(20)
                .allMatch(name -> name.equals("index.html") || index.contains("href='" + name + "'"));
        assertThat(index)
                .contains("Perceptron.classic().fit(data, history);", "Converged in 18 of")
                .doesNotContain("alt=\"\"", "// shown");
        assertThat(folder.resolve("iris-report.html")).content(UTF_8).contains("href=\"index.html#q9\"");
    }
}
