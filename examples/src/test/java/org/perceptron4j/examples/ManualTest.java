package org.perceptron4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs each page's Java blocks as one program. Its text blocks must be among what that prints. */
class ManualTest {
    private static final String IMPORTS = Stream.of(
                    "java.io",
                    "java.nio.file",
                    "java.time",
                    "java.util",
                    "org.perceptron4j.core",
                    "org.perceptron4j.datasets",
                    "org.perceptron4j.io",
                    "org.perceptron4j.metrics",
                    "org.perceptron4j.plot")
            .map(name -> "import " + name + ".*;\n")
            .collect(Collectors.joining());

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Inputs.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(Inputs.ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @BeforeAll
    static void copyCasesToTheCurrentFolder() throws IOException {
        Path copies = Files.createDirectories(Path.of("cases"));
        try (Stream<Path> cases = Files.list(Inputs.ROOT.resolve("cases"))) {
            for (Path file : cases.filter(Files::isRegularFile).toList()) {
                Files.write(copies.resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void snippetsRunAndPrintWhatThePageSays(Path page) throws Exception {
        assertThat(output(blocks(page, "java").collect(Collectors.joining()), folder)
                        .lines()
                        .toList())
                .containsSubsequence(withSentinel(blocks(page, "text").flatMap(String::lines)));
    }

    /** Compiles and runs a whole class, or statements. */
    static String output(String code, Path folder) throws Exception {
        Matcher whole = Pattern.compile("public class (\\w+)").matcher(code);
        String name = whole.find() ? whole.group(1) : "Page";
        String source = name.equals("Page")
                ? IMPORTS + "public class Page { public static void main(String[] args) throws Exception {\n" + code
                        + "}}"
                : code;

        var problems = new ByteArrayOutputStream();
        String file = Files.writeString(folder.resolve(name + ".java"), source).toString();
        int failures = ToolProvider.getSystemJavaCompiler()
                .run(null, null, problems, "-encoding", "UTF-8", "-proc:none", "-Xlint:unchecked", "-Werror", file);
        assertThat(failures).as(problems.toString(UTF_8)).isZero();
        return run(name, folder);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        for (var link : Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(Files.readAllLines(target))
                        .as(link.group())
                        .anyMatch(line -> line.startsWith("#")
                                && line.toLowerCase(Locale.ROOT)
                                        .replaceAll("[^\\w ]", "")
                                        .strip()
                                        .replace(' ', '-')
                                        .equals(link.group(2)));
            }
        }
    }

    private static List<String> withSentinel(Stream<String> lines) {
        return Stream.concat(lines, Stream.of("done")).toList();
    }

    private static String run(String name, Path folder) throws Exception {
        PrintStream original = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, ManualTest.class.getClassLoader())) {
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(original);
        }
        return printed.toString(UTF_8) + "done";
    }

    private static Stream<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1));
    }
}
