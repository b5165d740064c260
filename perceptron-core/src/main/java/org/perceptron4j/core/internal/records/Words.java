package org.perceptron4j.core.internal.records;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Splits text into words. The JDK's own idea of a letter changes with each version of Unicode, so the ranges here are
 * fixed, and the JDK is asked only about scripts whose case and composition were settled before JDK 17.
 */
public final class Words {
    private enum Sort {
        /** Ends a word. */
        GAP,
        /** Part of a word. */
        LETTER,
        /** A word by itself, as a currency sign or an emoji. */
        SIGN,
        /** Of a script without spaces: a word by itself, and another together with its neighbour. */
        UNSPACED
    }

    // Pairs of a first and a last code point. Any other from U+0080 on is a letter.
    private static final int[] SIGNS = {0xA2, 0xA5, 0x20A0, 0x20CF, 0x2600, 0x27BF, 0x2B00, 0x2BFF, 0x1F000, 0x1FAFF};
    private static final int[] UNSPACED = {
        0xE00, 0xEFF, 0x1000, 0x109F, 0x1780, 0x17FF, 0x3005, 0x3007, 0x3040, 0x30FA, 0x30FC, 0x31FF, 0x3400, 0x9FFF,
        0xF900, 0xFAFF, 0x20000, 0x3FFFF
    };
    private static final int[] GAPS = {
        0x80, 0xBF, 0xD7, 0xD7, 0xF7, 0xF7, 0x55A, 0x55F, 0x589, 0x58A, 0x60C, 0x60D, 0x61B, 0x61F, 0x66A, 0x66D, 0x6D4,
        0x6D4, 0x964, 0x965, 0xF0B, 0xF14, 0x1360, 0x1368, 0x2000, 0x200B, 0x200E, 0x2BFF, 0x2E00, 0x303F, 0x30FB,
        0x30FB, 0xFE00, 0xFE6F, 0xFEFF, 0xFF65, 0xFFF0, 0xFFFF
    };
    private static final int[] SETTLED = {
        0, 0x58F, 0x1100, 0x11FF, 0x1C90, 0x1CBF, 0x1E00, 0x1FFF, 0x3040, 0x30FF, 0xFF00, 0xFFEF
    };
    private static final int JOINER = 0x200D;

    private Words() {}

    /** The words in lower case, and then each run of two up to so many of them, joined by spaces. */
    public static List<String> of(String text, int ngrams) {
        String plain = folded(text);
        var words = new ArrayList<String>(plain.length() / 4);
        var pairs = new ArrayList<String>();
        int wordStart = -1;
        int unspacedStart = -1;
        for (int at = 0, next; at < plain.length(); at = next) {
            int point = plain.codePointAt(at);
            next = at + Character.charCount(point);
            // A joiner belongs to a word, but between emoji it is nothing.
            Sort sort = point == JOINER && wordStart < 0 ? Sort.GAP : sortOf(point);
            if (sort != Sort.LETTER && wordStart >= 0) {
                words.add(plain.substring(wordStart, at));
            }
            if (sort == Sort.SIGN || sort == Sort.UNSPACED) {
                words.add(plain.substring(at, next));
            }
            if (sort == Sort.UNSPACED && unspacedStart >= 0) {
                pairs.add(plain.substring(unspacedStart, next));
            }
            wordStart = sort != Sort.LETTER ? -1 : wordStart < 0 ? at : wordStart;
            unspacedStart = sort == Sort.UNSPACED ? at : -1;
        }
        if (wordStart >= 0) {
            words.add(plain.substring(wordStart));
        }
        addRuns(words, ngrams);
        words.addAll(pairs);
        return words;
    }

    private static void addRuns(List<String> words, int longest) {
        int count = words.size();
        for (int first = 0; first < count && longest > 1; first++) {
            String run = words.get(first);
            for (int last = first + 1; last < Math.min(count, first + longest); last++) {
                run = run + ' ' + words.get(last);
                words.add(run);
            }
        }
    }

    private static Sort sortOf(int point) {
        if (point < 0x80) {
            return point == '$' ? Sort.SIGN : Character.isLetterOrDigit(point) ? Sort.LETTER : Sort.GAP;
        }
        if (isIn(UNSPACED, point)) {
            return Sort.UNSPACED;
        }
        return isIn(SIGNS, point) ? Sort.SIGN : isIn(GAPS, point) ? Sort.GAP : Sort.LETTER;
    }

    /** In lower case, and with one spelling for accents and wide letters. The same in every locale and on every JDK. */
    public static String folded(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        char[] characters = composed(text).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            // Through upper case, so that Greek's two small sigmas become one.
            characters[i] = !isIn(SETTLED, c) ? c : Character.toLowerCase(c < 0x370 ? c : Character.toUpperCase(c));
        }
        return new String(characters);
    }

    /** One spelling for é as one or two characters, and for Latin and Japanese letters of full or half width. */
    private static String composed(String text) {
        if (isAscii(text)) {
            return text;
        }
        var composed = new StringBuilder();
        for (int start = 0, end = 0; start < text.length(); start = end) {
            boolean settled = isIn(SETTLED, text.charAt(start));
            while (end < text.length() && isIn(SETTLED, text.charAt(end)) == settled) {
                end++;
            }
            String run = text.substring(start, end);
            composed.append(settled ? Normalizer.normalize(run, Normalizer.Form.NFKC) : run);
        }
        return composed.toString();
    }

    private static boolean isAscii(String text) {
        int all = 0;
        for (int i = 0; i < text.length(); i++) {
            all |= text.charAt(i);
        }
        return all < 0x80;
    }

    private static boolean isIn(int[] ranges, int point) {
        for (int i = 0; i < ranges.length && ranges[i] <= point; i += 2) {
            if (point <= ranges[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
