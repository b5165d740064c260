package org.perceptron4j.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void isTheSpecifiedStreamOfRandom() {
        var ours = new SeededRandom(7, "test");
        var jdk = new Random(SeededRandom.mix(7, "test"));
        for (int i = 1; i < 1000; i++) {
            assertThat(ours.nextInt(i)).isEqualTo(jdk.nextInt(i));
            assertThat(ours.nextDouble()).isEqualTo(jdk.nextDouble());
            assertThat(ours.nextGaussian()).isEqualTo(jdk.nextGaussian());
        }
    }

    @Test
    void mixesLikeSplitMix64() {
        assertThat(SeededRandom.mix(1, "")).isEqualTo(new java.util.SplittableRandom(0).nextLong());
    }

    @Test
    void neighbouringSeedsShuffleEvenly() {
        Map<String, Long> counts = LongStream.range(0, 6000)
                .mapToObj(seed -> Arrays.toString(new SeededRandom(seed, "test").permutation(3)))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }
}
