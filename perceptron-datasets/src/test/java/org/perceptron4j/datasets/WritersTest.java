package org.perceptron4j.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.History;
import org.perceptron4j.core.Perceptron;

class WritersTest {
    @TempDir
    Path folder;

    @Test
    void historyAsCsv() throws IOException {
        var history = new History();
        Perceptron.classic().withEpochs(1).fit(LogicGate.AND.dataset(), history);
        Datasets.writeCsv(history, folder.resolve("new/history.csv"));
        assertThat(Files.readAllLines(folder.resolve("new/history.csv")))
                .hasSize(2)
                .endsWith("1,1,1.0,0.75,3.0,1.7320508075688772,5.0");
    }

    @Test
    void aFailedWriteLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("data.csv"), "old");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Datasets.writeCsv(LogicGate.AND.dataset().withFeatureNames(List.of("a", " b")), file))
                .withMessageContaining("rename");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("data.csv");
    }
}
