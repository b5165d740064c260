package org.perceptron4j.plot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.perceptron4j.core.internal.Checks.require;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.metrics.Advice;
import org.perceptron4j.plot.internal.report.Page;

/**
 * One HTML page of a run, which uses no network: step through the updates with buttons, a slider or the arrow keys, and
 * see the boundary, the arithmetic and the MSE of each, beside the settings, the evaluation and an explanation.
 */
public final class Report {
    private final History history;
    private final String title;
    private final @Nullable Dataset test;

    private final Function<Advice, String> wording;
    private final Page.@Nullable Link link;

    private Report(
            History history,
            String title,
            @Nullable Dataset test,
            Function<Advice, String> wording,
            Page.@Nullable Link link) {
        this.history = history;
        this.title = title;
        this.test = test;
        this.wording = wording;
        this.link = link;
    }

    /** A report of the run that this history holds when the page is written. */
    public static Report of(History history) {
        return new Report(history, "A perceptron, update by update", null, Advice::toString, null);
    }

    /** The same report under another title. */
    public Report withTitle(String newTitle) {
        return new Report(history, newTitle, test, wording, link);
    }

    /** The same report, with an evaluation on these held-out rows too. */
    public Report withTestData(Dataset newTest) {
        return new Report(history, title, newTest, wording, link);
    }

    /** The same report with its advice worded by this function, as for a command line. The default is Java. */
    public Report withAdvice(Function<Advice, String> newWording) {
        return new Report(history, title, test, newWording, link);
    }

    /** The same report with a link above its title, such as back to a course page. The target is relative, http or https. */
    public Report withLink(String text, URI target) {
        require(
                !target.isAbsolute() || target.getScheme().matches("(?i)https?"),
                "A link is relative, http or https, but this is %s",
                target);
        return new Report(history, title, test, wording, new Page.Link(text, target));
    }

    /** The page. */
    public String html() {
        return Page.of(history, title, test, wording, link);
    }

    /** Writes the page. Missing folders are created. */
    public void save(Path file) throws IOException {
        AtomicFiles.write(file, out -> out.write(html().getBytes(UTF_8)));
    }
}
