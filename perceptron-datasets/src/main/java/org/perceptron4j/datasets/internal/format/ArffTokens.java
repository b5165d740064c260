package org.perceptron4j.datasets.internal.format;

import org.jspecify.annotations.Nullable;
import org.perceptron4j.datasets.internal.text.BadInput;

/** One line of ARFF, read token by token. Commas and spaces separate, quotes group, and % starts a comment. */
final class ArffTokens {
    private final String text;
    private final long line;
    private int at;
    private boolean wasQuoted;

    ArffTokens(String text, long line) {
        this.text = text;
        this.line = line;
    }

    boolean hasNext() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
            at++;
        }
        return at < text.length() && text.charAt(at) != '%';
    }

    /** Passes over this brace if it comes next. */
    boolean skip(char brace) {
        boolean found = hasNext() && text.charAt(at) == brace;
        at += found ? 1 : 0;
        return found;
    }

    String next(String expected) {
        if (!hasNext() || text.charAt(at) == '{' || text.charAt(at) == '}') {
            throw new BadInput(line, "%s is missing; add it, and write a missing value as ?", expected);
        }
        char quote = text.charAt(at);
        wasQuoted = quote == '\'' || quote == '"';
        if (wasQuoted) {
            return quoted(quote);
        }
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",{}%".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    /** The next value, or null for a ? without quotes. */
    @Nullable
    String value() {
        String token = next("a value");
        return token.equals("?") && !wasQuoted ? null : token;
    }

    private String quoted(char quote) {
        var token = new StringBuilder();
        for (at++; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == quote) {
                at++;
                return token.toString();
            }
            if (c == '\\' && at + 1 < text.length()) {
                c = text.charAt(++at);
                int control = "nrt".indexOf(c);
                c = control < 0 ? c : "\n\r\t".charAt(control);
            }
            token.append(c);
        }
        throw new BadInput(line, "a quote is not closed; close it");
    }
}
