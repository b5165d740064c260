package org.perceptron4j.plot.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;

/** Pieces of markup. Text goes through {@link #escape} on its way in. */
final class Html {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private Html() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    /** An element that holds text. */
    static String text(String tag, String text) {
        return "<" + tag + ">" + escape(text) + "</" + tag + ">";
    }

    /** A table whose first column names the rows. The header may be empty. */
    static String table(List<String> header, Stream<List<String>> rows) {
        String head = header.isEmpty()
                ? ""
                : header.stream().map(cell -> text("th", cell)).collect(Collectors.joining("", "<tr>", "</tr>"));
        return rows.map(row -> "<tr>" + text("th", row.get(0))
                        + row.stream().skip(1).map(cell -> text("td", cell)).collect(Collectors.joining()) + "</tr>")
                .collect(Collectors.joining("", "<div class=scroll tabindex=0><table>" + head, "</table></div>"));
    }

    /** Fills each {{name}} of a resource in one pass, so that no part is searched for names in turn. */
    static String fill(String resource, Map<String, String> parts) {
        return PLACEHOLDER
                .matcher(resource(resource))
                .replaceAll(match -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(match.group(1)))));
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static String colour(Color colour) {
        return Text.format("#%06x", colour.getRGB() & 0xFFFFFF);
    }
}
