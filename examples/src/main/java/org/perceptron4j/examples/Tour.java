package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.perceptron4j.plot.Animation;
import org.perceptron4j.plot.Figure;
import org.perceptron4j.plot.Report;

/** The demo's page as the experiments write it: a question, the code, the result in figures, and the pictures. */
final class Tour {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
            <title>A tour of perceptron4j</title>
            <style>
            body { font: 17px/1.5 system-ui, sans-serif; color: #222; max-width: 1200px; margin: auto; padding: 16px; }
            section { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); gap: 0 24px; }
            section > :not(figure) { grid-column: 1 / -1; min-width: 0; }
            h2 { margin: 1.6em 0 0; border-top: 1px solid #ddd; padding-top: 0.8em; }
            p { max-width: 50em; margin: 0.6em 0; }
            a { color: #005a8e; }
            pre { background: #f2f6f9; padding: 12px; overflow-x: auto; font-size: 0.8rem; margin: 0.6em 0; }
            figure { margin: 12px 0; max-width: 900px; }
            figure.wide { grid-column: 1 / -1; max-width: none; }
            figcaption { color: #555; font-size: 0.9rem; }
            img { width: 100%; }
            </style>
            <h1>A tour of perceptron4j</h1>
            <p>A perceptron draws a line between two classes, and moves it whenever it gets a point wrong. Each experiment
            below was run to make this page, by the code shown with it.</p>
            """;
    // In an example's source, the code to show lies between these two comments.
    private static final Pattern EXCERPT = Pattern.compile("(?s)// shown\\R(.*?)\\R *// end");

    private final Path folder;
    private final StringBuilder contents = new StringBuilder();
    private final StringJoiner reports = new StringJoiner(", ", "<p>Step through a run, update by update: ", ".</p>\n");
    private final StringBuilder sections = new StringBuilder();
    private final Map<Class<?>, Iterator<MatchResult>> excerpts = new HashMap<>();
    private int questions;

    /** The files go to the folder given, or else to the current one. */
    Tour(String... args) {
        folder = Path.of(args.length > 0 ? args[0] : ".");
    }

    /** Opens a section, with the example's next excerpt. */
    void ask(String question, String setting, Class<?> example) {
        System.out.println(question);
        String code = excerpts.computeIfAbsent(example, Tour::excerptsOf)
                .next()
                .group(1)
                .stripIndent();
        contents.append(format("<li><a href='#q%d'>%s</a>\n", ++questions, escape(question)));
        sections.append(format(
                "%s<section id=q%d><h2>%2$d. %s</h2>\n<p>%s</p>\n<pre tabindex=0><code>%s</code></pre>\n",
                questions > 1 ? "</section>\n" : "", questions, escape(question), escape(setting), escape(code)));
    }

    void answer(String format, Object... figures) {
        System.out.println("  " + format(format, figures));
        sections.append("<p><strong>Result.</strong> ")
                .append(escape(format(format, figures)))
                .append("</p>\n");
    }

    void show(Figure figure, String file, String alt, String caption) throws IOException {
        figure.save(folder.resolve(file));
        picture("", file, alt, caption);
    }

    void showWide(Figure grid, String file, String alt, String caption) throws IOException {
        grid.save(folder.resolve(file));
        picture(" class=wide", file, alt, caption);
    }

    void show(Animation animation, String file, String alt, String caption) throws IOException {
        animation.save(folder.resolve(file));
        picture("", file, alt, caption);
    }

    void link(Report report, String file, String title) throws IOException {
        report.withTitle(title)
                .withLink("Back to the tour", URI.create("index.html#q" + questions))
                .save(folder.resolve(file));
        String link = format("<a href='%s'>%s</a>", file, escape(title));
        reports.add(link);
        sections.append("<p>Step through the run: ").append(link).append("</p>\n");
    }

    Path write() throws IOException {
        return Files.writeString(
                folder.resolve("index.html"),
                HEAD + "<ol>" + contents + "</ol>\n" + reports + sections + "</section>\n");
    }

    private void picture(String style, String file, String alt, String caption) {
        sections.append(format(
                "<figure%s><a href='%s'><img src='%2$s' alt=\"%s\"></a><figcaption>%s</figcaption></figure>\n",
                style, file, escape(alt), escape(caption)));
    }

    private static Iterator<MatchResult> excerptsOf(Class<?> example) {
        try (InputStream source =
                Objects.requireNonNull(example.getResourceAsStream(example.getSimpleName() + ".java"))) {
            return EXCERPT.matcher(new String(source.readAllBytes(), UTF_8))
                    .results()
                    .iterator();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }
}
