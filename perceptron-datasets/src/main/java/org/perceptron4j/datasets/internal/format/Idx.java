package org.perceptron4j.datasets.internal.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.InputFiles;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Chunks;

/**
 * An array in IDX, the format of MNIST: two zero bytes, the type, the number of dimensions, each size, then the values.
 *
 * @param rows the size of the first dimension
 * @param width the values in each of those
 * @param values all of them, row by row
 */
@SuppressWarnings("ArrayRecordComponent")
public record Idx(int rows, int width, double[] values) {
    private static final Map<Integer, Integer> BYTES_BY_TYPE = Map.of(8, 1, 9, 1, 11, 2, 12, 4, 13, 4, 14, 8);

    public static Idx read(InputStream source) {
        try {
            InputStream in = InputFiles.unzipped(source);
            byte[] magic = in.readNBytes(4);
            Integer size = magic.length < 4 || magic[0] != 0 || magic[1] != 0 || magic[3] < 1
                    ? null
                    : BYTES_BY_TYPE.get((int) magic[2]);
            if (size == null) {
                throw new BadInput(
                        0,
                        "this is not an IDX file; give one such as MNIST's, gzipped or not, and read text with read");
            }
            ByteBuffer sizes = exactly(in, 4 * magic[3]);
            int rows = sizes.getInt(0);
            long bytes = size;
            while (sizes.hasRemaining()) {
                bytes *= Integer.toUnsignedLong(sizes.getInt());
                if (bytes == 0 || bytes > Checks.MAX_ARRAY) {
                    throw new BadInput(
                            0,
                            "its header declares no values, or more than the limit of %,d bytes; get a whole copy, or a smaller file",
                            Checks.MAX_ARRAY);
                }
            }
            ByteBuffer body = exactly(in, (int) bytes);
            if (in.read() >= 0) {
                throw new BadInput(0, "it is longer than its header declares; get a whole copy");
            }
            double[] values = new double[(int) bytes / size];
            Arrays.setAll(values, i -> value(magic[2], body, i * size));
            return new Idx(rows, values.length / rows, values);
        } catch (IOException failure) {
            throw Chunks.unchecked(failure, 0);
        }
    }

    /** Memory grows only as bytes arrive, so a header that lies costs nothing. */
    private static ByteBuffer exactly(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new BadInput(
                    0, "it is cut short: %,d bytes stand where %,d should; get a whole copy", bytes.length, length);
        }
        return ByteBuffer.wrap(bytes);
    }

    private static double value(byte type, ByteBuffer body, int at) {
        double value = switch (type) {
            case 8 -> body.get(at) & 0xFF;
            case 9 -> body.get(at);
            case 11 -> body.getShort(at);
            case 12 -> body.getInt(at);
            case 13 -> body.getFloat(at);
            default -> body.getDouble(at);
        };
        if (!Double.isFinite(value)) {
            throw new BadInput(
                    0, "the value at byte %,d of its data is %s; replace it with a finite number", at, value);
        }
        return value;
    }

    /** As the labels of so many rows. */
    public int[] labels(int count) {
        if (width != 1 || DoubleStream.of(values).anyMatch(value -> value != (int) value)) {
            throw new BadInput(
                    0, "this does not hold one whole number for each row; give the images first, then the labels");
        }
        if (rows != count) {
            throw new BadInput(0, "there are %,d labels for %,d images; give the two files of one set", rows, count);
        }
        return DoubleStream.of(values).mapToInt(value -> (int) value).toArray();
    }
}
