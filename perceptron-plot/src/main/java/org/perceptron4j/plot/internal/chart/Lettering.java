package org.perceptron4j.plot.internal.chart;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Text;

/** Finds a font for a figure's text. What no font can show is written as its code, so there are no silent boxes. */
final class Lettering {
    private static final Font DEFAULT = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

    private final Font font;
    private final boolean complete;

    Lettering(Stream<String> texts) {
        String all = texts.map(Lettering::oneLine).collect(Collectors.joining());
        Optional<Font> able = DEFAULT.canDisplayUpTo(all) < 0
                ? Optional.of(DEFAULT)
                : Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                        .filter(other -> other.canDisplayUpTo(all) < 0)
                        .findFirst();
        font = able.orElse(DEFAULT);
        complete = able.isPresent();
    }

    /** Without any font the JDK fails in several ways, none of which says what to do. */
    static void requireFonts() {
        try {
            new Lettering(Stream.of("a")).width("a", 1);
        } catch (InternalError | LinkageError | RuntimeException failure) {
            throw new IllegalStateException(
                    "Figures need a font, and Java found none; install fontconfig and a font such as DejaVu Sans",
                    failure);
        }
    }

    Font font(float size) {
        return font.deriveFont(size);
    }

    boolean isComplete() {
        return complete;
    }

    /** The text on one line, cut in its middle to a width in pixels, with codes for characters that the font lacks. */
    String fit(String text, float size, double width) {
        List<String> characters = oneLine(text)
                .codePoints()
                .mapToObj(c -> font.canDisplay(c) ? Character.toString(c) : Text.format("[U+%04X]", c))
                .toList();
        int length = characters.size();
        String shown = String.join("", characters);
        for (int kept = Math.min(length - 1, 300); kept > 0 && width(shown, size) > width; kept--) {
            // Long names tend to differ at their ends.
            shown = String.join("", characters.subList(0, kept - kept / 3)) + "..."
                    + String.join("", characters.subList(length - kept / 3, length));
        }
        return shown;
    }

    double width(String text, float size) {
        return font(size)
                .getStringBounds(text, new java.awt.font.FontRenderContext(null, true, true))
                .getWidth();
    }

    /** Breaks text at its spaces into lines of a width. */
    List<String> wrap(String text, float size, double width) {
        var lines = new ArrayList<String>();
        for (String word : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last) + " " + word, size) <= width) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    /** Also drops what XML cannot hold. */
    static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
    }
}
