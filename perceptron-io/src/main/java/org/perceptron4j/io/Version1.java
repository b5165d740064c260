package org.perceptron4j.io;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.perceptron4j.core.Variant;

/** Migrates format version 1, which named its learner only in words. */
final class Version1 {
    private Version1() {}

    /** From words such as "annealed, multiclass, averaged". A model that was built by hand has none. */
    static Optional<Variant> variant(Map<String, String> settings) {
        List<String> words = List.of(settings.getOrDefault("learner", "").split(",? "));
        if (!words.contains("classic") && !words.contains("annealed")) {
            return Optional.empty();
        }
        return Optional.of(new Variant(
                among(words, Variant.Form.WEIGHTS, Map.of("kernel", Variant.Form.KERNEL)),
                among(
                        words,
                        Variant.Task.TWO_CLASSES,
                        Map.of("oneVsRest", Variant.Task.ONE_VS_REST, "multiclass", Variant.Task.ARGMAX)),
                among(
                        words,
                        Variant.Answer.LAST,
                        Map.of(
                                "averaged", Variant.Answer.AVERAGED,
                                "voted", Variant.Answer.VOTED,
                                "pocket", Variant.Answer.POCKET)),
                among(
                        words,
                        Variant.Mode.ROW_BY_ROW,
                        Map.of("batch", Variant.Mode.BATCH, "online", Variant.Mode.ONLINE))));
    }

    private static <T> T among(List<String> words, T otherwise, Map<String, T> choices) {
        return words.stream()
                .filter(choices::containsKey)
                .map(choices::get)
                .findFirst()
                .orElse(otherwise);
    }
}
