package org.perceptron4j.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.LogicGate;

/** Drives the report in headless Chromium, on a screen the size of a phone's. */
class ReportInBrowserTest {
    @TempDir
    Path folder;

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(directory -> Stream.of(names).map(name -> new File(directory, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    private static ChromeDriver openBrowser() {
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
                "mobileEmulation", Map.of("deviceMetrics", Map.of("width", 360, "height", 740, "touch", false)));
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

        ChromeDriver page = openBrowser();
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
}
