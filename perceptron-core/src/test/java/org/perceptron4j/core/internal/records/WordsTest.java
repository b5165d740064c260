package org.perceptron4j.core.internal.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void wordsSignsAndRuns() {
        assertThat(Words.of("Don't WIN £100, e\u0301te\u0301 ＡＢ１ ΟΔΟΣ οδος 😀!", 1))
                .containsExactly("don", "t", "win", "£", "100", "été", "ab1", "οδοσ", "οδοσ", "😀");
        assertThat(Words.of("a b. c", 3)).containsExactly("a", "b", "c", "a b", "a b c", "b c");
        assertThat(Words.of("नमस्ते दुनिया। مرحبا، 안녕 하세요", 1))
                .containsExactly("नमस्ते", "दुनिया", "مرحبا", "안녕", "하세요");
    }

    @Test
    void scriptsWithoutSpacesGiveCharactersAndPairs() {
        assertThat(Words.of("免费。iPhoneです", 1)).containsExactly("免", "费", "iphone", "で", "す", "免费", "です");
        assertThat(Words.of("ｶﾞｽ", 1)).containsExactly("ガ", "ス", "ガス");
    }

    /** The build runs this on JDK 17 and 25, which know different versions of Unicode. */
    @Test
    void everyCharacterIsTreatedAlikeOnAnyJdkAndLocale() {
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            String all = IntStream.range(1, 0x32000)
                    .mapToObj(point -> "I" + Character.toString(point))
                    .collect(Collectors.joining());
            assertThat(Words.of(all, 1).hashCode()).isEqualTo(1037822055);
        } finally {
            Locale.setDefault(original);
        }
    }
}
