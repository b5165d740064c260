package org.perceptron4j.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs every example, and writes an index page to their pictures. */
public final class Demo {
    private static final List<Map.Entry<String, String>> SECTIONS = List.of(
            Map.entry("ten-points", "Convergence on ten points"),
            Map.entry("hundred-points", "A hundred points, split 60/40"),
            Map.entry("moons", "The double moon"),
            Map.entry("theorem", "The convergence theorem"),
            Map.entry("family", "The family on data that no line separates"),
            Map.entry("iris", "Three classes of iris"));

    private Demo() {}

    /** Writes to the folder given, or else to the current one. */
    public static void main(String... args) throws IOException {
        Convergence.main(args);
        Moons.main(args);
        CustomListener.main();
        MistakeBound.main(args);
        Family.main(args);
        Iris.main(args);
        Winnow.main();
        System.out.println("Open " + writeIndex(folder(args)));
    }

    static Path folder(String... args) {
        return Path.of(args.length > 0 ? args[0] : ".");
    }

    private static Path writeIndex(Path folder) throws IOException {
        var page = new StringBuilder("""
                <!DOCTYPE html>
                <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
                <title>perceptron4j demo</title>
                <style>
                body { font-family: system-ui, sans-serif; max-width: 1400px; margin: auto; padding: 16px; }
                div { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 16px; }
                img { width: 100%; }
                </style>
                <h1>perceptron4j demo</h1>
                """);
        for (var section : SECTIONS) {
            page.append("<h2>").append(section.getValue()).append("</h2><div>\n");
            try (Stream<Path> files = Files.list(folder)) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.matches(section.getKey() + "-[\\w.-]+"))
                        .sorted()
                        .forEach(name -> page.append(link(name)));
            }
            page.append("</div>\n");
        }
        return Files.writeString(folder.resolve("index.html"), page);
    }

    private static String link(String name) {
        String shown = name.endsWith(".html") ? "Step through the updates: " : "<img alt='' src='" + name + "'>";
        return "<a href='" + name + "'>" + shown + name + "</a>\n";
    }
}
