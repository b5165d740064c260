package org.perceptron4j.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.ejml.data.DMatrixRMaj;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.internal.AtomicFiles;
import org.perceptron4j.datasets.internal.format.Idx;
import org.perceptron4j.datasets.internal.table.Options;

/** Reads and writes datasets. A write replaces the file whole or not at all. */
public final class Datasets {
    private Datasets() {}

    /**
     * Reads delimited text, LIBSVM or ARFF, gzipped or not, telling them apart by their content. The label is the
     * column headed label, class or target, or else the last. {@link #reader()} has the options.
     *
     * @throws DataFileException if the content is not a dataset, or is ambiguous
     */
    public static Dataset read(Path file) throws IOException {
        return reader().read(file);
    }

    /** Reads a stream as {@link #read(Path)} reads a file, and leaves it open. */
    public static Dataset read(InputStream in) throws IOException {
        return reader().read(in);
    }

    /**
     * Reads images and their labels in IDX, the format of MNIST, gzipped or not. Each image is a row of its values as they
     * stand, such as pixels from 0 to 255.
     *
     * @throws DataFileException if a file is not IDX, is cut short, or does not go with the other
     */
    public static Dataset readIdx(Path images, Path labels) throws IOException {
        Idx pixels = Inputs.from(images, Idx::read);
        int[] classes = Inputs.from(labels, in -> Idx.read(in).labels(pixels.rows()));
        return Dataset.of(DMatrixRMaj.wrap(pixels.rows(), pixels.width(), pixels.values()), classes);
    }

    /** A reader with the default options, to change with its {@code with...} methods. */
    public static DatasetReader reader() {
        return new DatasetReader(new Options());
    }

    /**
     * Anderson's 150 irises, as R. A. Fisher published them in "The use of multiple measurements in taxonomic
     * problems" (1936): four lengths in cm, and the classes setosa, versicolor and virginica in that order.
     */
    public static Dataset iris() {
        try (InputStream in = Objects.requireNonNull(Datasets.class.getResourceAsStream("iris.csv"))) {
            Dataset table = read(in);
            // Without the lines and layout of a file that users never see.
            return Dataset.of(table.matrix(), table.labels())
                    .withClasses(table.classes())
                    .withFeatureNames(table.featureNames());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /**
     * Writes CSV with a header and the class names last. Reading it gives the same bits and names. Text that a
     * spreadsheet would run as a formula gets an apostrophe in front, which reading removes.
     */
    public static void writeCsv(Dataset data, Path file) throws IOException {
        AtomicFiles.write(file, out -> Writers.csv(data, out));
    }

    /** Writes each epoch's figures as CSV. */
    public static void writeCsv(History history, Path file) throws IOException {
        AtomicFiles.write(file, out -> Writers.csv(history, out));
    }

    /** Writes LIBSVM, with indexes from 1. Reading it gives the same values, width and labels; it has no names. */
    public static void writeLibsvm(Dataset data, Path file) throws IOException {
        AtomicFiles.write(file, out -> Writers.libsvm(data, out));
    }
}
