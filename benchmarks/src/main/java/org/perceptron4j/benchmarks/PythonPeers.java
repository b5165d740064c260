package org.perceptron4j.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.ejml.data.DMatrixSparseCSC;
import org.perceptron4j.core.Dataset;

/** Hands a job's rows to peers.py, and reads its times. */
final class PythonPeers {
    private PythonPeers() {}

    static Map<String, Double> time(String python, Job job, Dataset data, int epochs, Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        write(folder.resolve("labels"), data.labels(), data.size());
        if (data.isSparse()) {
            DMatrixSparseCSC matrix = data.sparseMatrix();
            write(folder.resolve("starts"), matrix.col_idx, matrix.numCols + 1);
            write(folder.resolve("rows"), matrix.nz_rows, matrix.nz_length);
            write(folder.resolve("values"), Arrays.copyOf(matrix.nz_values, matrix.nz_length));
        } else {
            write(folder.resolve("values"), data.matrix().data);
        }
        URL script = Objects.requireNonNull(PythonPeers.class.getResource("/peers.py"));
        var command = new ProcessBuilder(
                python, Path.of(script.toURI()).toString(), folder.toString(), job.kind(), Integer.toString(epochs));
        // The BLAS picks its own kernels.
        command.environment().keySet().removeIf(name -> name.startsWith("OPENBLAS_"));
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        var times = new LinkedHashMap<String, Double>();
        process.inputReader(UTF_8)
                .lines()
                .map(line -> line.split(" ", 2))
                .forEach(words -> times.put(words[0], Double.valueOf(words[1])));
        if (process.waitFor() != 0) {
            System.err.println("The Python peers failed for: " + job.name());
        }
        return times;
    }

    private static void write(Path file, int[] values, int count) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values, 0, count);
        Files.write(file, bytes.array());
    }

    private static void write(Path file, double[] values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asDoubleBuffer().put(values);
        Files.write(file, bytes.array());
    }
}
