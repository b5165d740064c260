package org.perceptron4j.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.perceptron4j.core.Adaline;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Kernel;
import org.perceptron4j.core.Learner;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.core.Scaling;
import org.perceptron4j.core.TieRule;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.LogicGate;

/** Drives the report in headless Chromium, on screens the size of a phone's and of a desktop's. */
class ReportInBrowserTest {
    private static final String CUT_OFF_AT_ANY_STEP = """
        const cut = [], slider = document.getElementById('slider'), page = document.documentElement;
        for (let step = 0; step <= slider.max; step++) {
          slider.value = step;
          slider.dispatchEvent(new Event('input'));
          for (const part of [page, ...document.querySelectorAll('.scroll')])
            if (part.scrollWidth > part.clientWidth) cut.push(part.textContent.slice(0, 80));
          for (const text of document.querySelectorAll('main svg text')) {
            const at = text.getBoundingClientRect(), svg = text.closest('svg').getBoundingClientRect();
            if (at.left < 0 || at.right > page.clientWidth || at.top < svg.top - 4 || at.bottom > svg.bottom + 4) cut.push(text.textContent);
          }
        }
        return cut;
        """;

    @TempDir
    Path folder;

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(directory -> Stream.of(names).map(name -> new File(directory, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    private static ChromeDriver openBrowser(int width) {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> driver = onPath("chromedriver");
        if (browser.isEmpty() || driver.isEmpty()) {
            String reason = "Skipped: the report needs chromium and chromedriver on the PATH to be tried in a browser";
            System.out.println(reason);
            Assumptions.abort(reason);
        }
        var options = new ChromeOptions().setBinary(browser.orElseThrow());
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption(
                "mobileEmulation", Map.of("deviceMetrics", Map.of("width", width, "height", 740, "touch", false)));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
    }

    @Test
    void stepsThroughTheUpdates() throws IOException {
        Dataset data = LogicGate.AND
                .dataset()
                .withFeatureNames(List.of("<img src=x>", "b"))
                .withClasses(Classes.named(Map.of(-1, "no", 1, FilesTest.HOSTILE)));
        var history = new History();
        Perceptron.classic().fit(data, history);
        Report.of(history).withTitle(FilesTest.HOSTILE).withTestData(data).save(folder.resolve("report.html"));

        ChromeDriver page = openBrowser(360);
        try {
            page.get(folder.resolve("report.html").toUri().toString());
            Supplier<String> words = () -> page.findElement(By.id("words")).getText();
            assertThat(page.getTitle()).startsWith("</title><script>").contains("&{{script}}");
            assertThat(page.findElements(By.cssSelector("script, img"))).hasSize(1);
            assertThat(page.findElement(By.id("explanation")).getText()).startsWith("Converged in 10 of at most 51");
            assertThat(words.get())
                    .contains("Update 1 of 10", "Row 3", "score = 0 · 1 + 0 · 1 + 0 = 0", "<img src=x> 1 0 1 1");

            page.findElement(By.tagName("body")).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
            assertThat(words.get()).contains("Update 2 of 10", "Row 0", "bias 1 1 -1 0");
            // The boundary after this update, x1 + x2 = 0, passes through the row that caused it.
            assertThat(
                            page.executeScript(
                                    "const ring = document.querySelector('#over .mistake');"
                                            + "return document.querySelector('#over .after').isPointInStroke(new DOMPoint(ring.cx.baseVal.value, ring.cy.baseVal.value))"))
                    .isEqualTo(true);

            page.findElement(By.id("slider")).sendKeys(Keys.END);
            assertThat(words.get()).contains("Result", "MSE now: 0");
            page.findElement(By.id("back")).click();
            page.findElement(By.id("play")).click();
            page.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
            page.findElement(By.xpath("//*[@id='words']//h2[.='Result']"));
            page.findElement(By.id("play")).click();
            assertThat(page.findElement(By.id("play")).getText()).isEqualTo("Pause");
            page.findElement(By.id("play")).click();
            assertThat(page.findElement(By.id("play")).getText()).isEqualTo("Play");

            assertThat(page.executeScript("return document.documentElement.scrollWidth"))
                    .isEqualTo(360L);
            assertThat(page.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
            assertThat(page.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        } finally {
            page.quit();
        }
    }

    /** Each learner with what its second update must say. */
    private Map<Path, List<String>> reportsOfEachKind() throws IOException {
        Dataset two = LogicGate.XOR
                .dataset()
                .withFeatureNames(
                        List.of("a".repeat(50) + "1" + "b".repeat(49), "a".repeat(50) + "2" + "b".repeat(49)));
        Dataset three = two.withLabels(0, 1, 2, 1);
        Perceptron p = Perceptron.classic().withTieRule(TieRule.MISTAKE).withEpochs(2);
        String plain = "score = 0 · 0 + 0 · 1 + (-1) = -1";
        var reports = new LinkedHashMap<Path, List<String>>();
        record Kind(Learner<?> learner, Dataset data, List<String> words) {}
        for (Kind kind : List.of(
                new Kind(p, two, List.of(plain, "conflicting rows", "[0]", "[1]")),
                new Kind(p.pocket(), two, List.of(plain, "The answer is the pocket")),
                new Kind(p.averaged(), two, List.of(plain, "their average")),
                new Kind(p.voted(), two, List.of(plain, "a vote")),
                new Kind(
                        p.scaled(Scaling.standard()),
                        two,
                        List.of("raw", "score = 1 · (-1) + 1 · 1 + (-1) = -1", "2 · raw + (-1)")),
                new Kind(p.kernel(Kernel.rbf(1)), two, List.of("(-1) · 0.3679 + (-1) = -1.368")),
                new Kind(p.batch(), LogicGate.AND.dataset(), List.of("the sum of step · y · x over 1 row")),
                new Kind(p.multiclass(), three, List.of("strongest rival", "Class 0", "Class 1", "score before")),
                new Kind(p.kernel(Kernel.rbf(1)).oneVsRest(), three, List.of("on its own", "Class 0", "Class 1")),
                new Kind(Adaline.of(0.1).withEpochs(2), two, List.of("η · (y − score) = 0.11")),
                new Kind(
                        p.calibrated(2, 0),
                        DoubleMoon.of(8, 3, -4).generate(20, 1),
                        List.of("Calibration", "w += step")),
                new Kind(Adaline.leastSquares(), two, List.of("no updates to step through")))) {
            var history = new History();
            kind.learner().fit(kind.data(), history);
            Path file = folder.resolve(reports.size() + ".html");
            Report.of(history).withTestData(kind.data()).save(file);
            reports.put(file, kind.words());
        }
        return reports;
    }

    @ParameterizedTest
    @ValueSource(ints = {390, 1280})
    void eachKindOfLearnerIsExplainedWithNothingCutOff(int width) throws IOException {
        Map<Path, List<String>> reports = reportsOfEachKind();
        ChromeDriver page = openBrowser(width);
        try {
            reports.forEach((file, words) -> {
                page.get(file.toUri().toString());
                page.findElement(By.id("forward")).sendKeys(Keys.ENTER);
                assertThat(page.findElement(By.tagName("body")).getText())
                        .contains(words)
                        .contains("The final model, evaluated");
                assertThat((List<?>) page.executeScript(CUT_OFF_AT_ANY_STEP))
                        .as("%s", words)
                        .isEmpty();
            });
            assertThat(page.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        } finally {
            page.quit();
        }
    }
}
