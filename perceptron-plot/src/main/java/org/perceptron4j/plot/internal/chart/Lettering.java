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

    Font font(float size) {
        return font.deriveFont(size);
    }

    boolean isComplete() {
        return complete;
    }

    /** The text on one line, cut to a width in pixels, with codes for characters that the font lacks. */
    String fit(String text, float size, double width) {
        List<String> characters = oneLine(text)
                .codePoints()
                .limit(300)
                .mapToObj(c -> font.canDisplay(c) ? Character.toString(c) : Text.format("[U+%04X]", c))
                .toList();
        String shown = String.join("", characters);
        for (int kept = characters.size() - 1; kept > 0 && width(shown, size) > width; kept--) {
            shown = String.join("", characters.subList(0, kept)) + "...";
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
