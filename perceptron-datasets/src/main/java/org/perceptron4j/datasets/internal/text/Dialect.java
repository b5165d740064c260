package org.perceptron4j.datasets.internal.text;

/**
 * How delimited text is split into cells.
 *
 * @param separator between values; a space stands for any run of spaces and tabs
 * @param quotes whether quotes group a value as RFC 4180 says, or are plain characters
 * @param marksComments whether no row can start with a comment's mark, so that a quote in such a line means nothing
 */
public record Dialect(char separator, boolean quotes, boolean marksComments) {
    /** Where the record starts whose quoted value runs past the end of these lines; their length if there is none. */
    public int recordsEnd(String text) {
        int recordStart = 0;
        int outside = 0;
        for (int quote = quotes ? text.indexOf('"') : -1; quote >= 0; quote = text.indexOf('"', outside)) {
            int at = quote;
            while (at > outside && !isLineEnd(text.charAt(at - 1))) {
                at--;
            }
            recordStart = at > outside ? at : recordStart;
            outside = quote + 1;
            if (startsValue(text, quote) && !isComment(text, recordStart)) {
                outside = pastClosingQuote(text, quote);
                if (outside == 0) {
                    return recordStart;
                }
            }
        }
        return text.length();
    }

    private boolean startsValue(String text, int quote) {
        int before = quote - 1;
        while (separator != ' ' && before >= 0 && text.charAt(before) <= ' ' && !endsValue(text.charAt(before))) {
            before--;
        }
        return before < 0 || endsValue(text.charAt(before));
    }

    private boolean endsValue(char c) {
        return c == separator || isLineEnd(c) || (separator == ' ' && c == '\t');
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    /** 0 if the value is not closed. */
    private static int pastClosingQuote(String text, int opening) {
        int past = text.indexOf('"', opening + 1) + 1;
        while (past > 0 && text.startsWith("\"", past)) {
            past = text.indexOf('"', past + 1) + 1;
        }
        return past;
    }

    /** A quick test that spares most lines the full one. */
    static boolean mayStartAComment(char first) {
        return "#%/` \t".indexOf(first) >= 0;
    }

    boolean isComment(String text, int lineStart) {
        return marksComments
                && lineStart < text.length()
                && mayStartAComment(text.charAt(lineStart))
                && Cells.commentMark(text.substring(lineStart, Math.min(text.length(), lineStart + 40))) > 0;
    }
}
