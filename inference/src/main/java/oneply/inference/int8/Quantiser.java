package oneply.inference.int8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import oneply.inference.files.FileFaults;
import oneply.inference.files.Tensor;

/**
 * Rounds the weights of one group. Trained models have channels that are thousands of times larger than the rest, and
 * would leave those no digits. So the largest stay in float32, the others are balanced against their weights, and
 * neighbours are mixed.
 */
final class Quantiser {
    static final int LARGEST = 127;

    private static final int ROWS_AT_ONCE = 64;

    private final Group group;
    private final int width;
    private final int[] outliers;
    private final float[] gains;

    Quantiser(Group group, Activations activations) {
        this.group = group;
        width = group.width();
        double[] weights = squaresByChannel();
        double[] squares = activations.squares(group);
        outliers = IntStream.range(0, width)
                .boxed()
                .sorted(Comparator.comparingDouble(channel -> -squares[channel] * weights[channel]))
                .limit(group.outliers().elements())
                .mapToInt(Integer::intValue)
                .sorted()
                .toArray();
        gains = balance(activations.shares(group), weights);
        Arrays.stream(outliers).forEach(channel -> gains[channel] = 0);
    }

    void write(RandomAccessFile out) throws IOException {
        byte[] channels = new byte[outliers.length * Integer.BYTES];
        littleEndian(channels).asIntBuffer().put(outliers);
        put(out, group.outliers(), channels);
        put(out, group.gains(), gains);
        for (Group.Matrix matrix : group.matrices()) {
            write(out, matrix);
        }
    }

    /**
     * The step at which no weight, and no sum of a pair of neighbours, passes {@link #LARGEST}. A processor without VNNI
     * adds each pair's two products in 16 bits, and would clip a larger sum.
     */
    static float step(float[] row) {
        float most = Float.MIN_NORMAL * LARGEST;
        for (int i = 0; i < row.length; i += 2) {
            most = Math.max(
                    most, Math.max(Math.abs(row[i] + row[i + 1]), Math.max(Math.abs(row[i]), Math.abs(row[i + 1]))));
        }
        return most / LARGEST;
    }

    private void write(RandomAccessFile out, Group.Matrix matrix) throws IOException {
        int outputs = matrix.product().outputs();
        byte[] wholes = new byte[Math.toIntExact(matrix.wholes().elements())];
        float[] steps = new float[outputs];
        float[] exact = new float[outputs * outliers.length];
        forEachRow(matrix, (output, row) -> {
            for (int i = 0; i < outliers.length; i++) {
                exact[output * outliers.length + i] = row[outliers[i]];
            }
            for (int channel = 0; channel < width; channel++) {
                row[channel] = gains[channel] == 0 ? 0 : row[channel] / gains[channel];
            }
            Hadamard.mix(row, group.mixed());
            float step = step(row);
            for (int channel = 0; channel < width; channel++) {
                wholes[channel * outputs + output] = (byte) Math.rint(row[channel] / step);
            }
            steps[output] = step / group.mixed();
        });
        put(out, matrix.wholes(), wholes);
        put(out, matrix.steps(), steps);
        put(out, matrix.exact(), exact);
    }

    /** The product's error is least when a channel is as large in the input as in the weights. */
    private float[] balance(double[] shares, double[] weights) {
        // A channel that the few sample tokens left quiet may not stay so.
        double tokens = Arrays.stream(shares).sum() / width;
        double leastShare = median(shares) * (0.01 + 1 / (tokens + 1)) + 1e-12;
        double leastWeight = median(weights) * 0.01 + 1e-12;
        float[] balanced = new float[width];
        for (int channel = 0; channel < width; channel++) {
            balanced[channel] =
                    (float) Math.sqrt(Math.sqrt((weights[channel] + leastWeight) / (shares[channel] + leastShare)));
        }
        return balanced;
    }

    private double[] squaresByChannel() {
        double[] squares = new double[width];
        for (Group.Matrix matrix : group.matrices()) {
            forEachRow(matrix, (output, row) -> {
                for (int channel = 0; channel < width; channel++) {
                    squares[channel] += (double) row[channel] * row[channel];
                }
            });
            if (!Double.isFinite(Arrays.stream(squares).sum())) {
                throw FileFaults.damaged(matrix.product().matrix().file(), "holds weights that are not numbers");
            }
        }
        return squares;
    }

    private void forEachRow(Group.Matrix matrix, RowReader reader) {
        int outputs = matrix.product().outputs();
        float[] row = new float[width];
        for (int first = 0; first < outputs; first += ROWS_AT_ONCE) {
            int count = Math.min(ROWS_AT_ONCE, outputs - first);
            float[] rows = matrix.product().matrix().rows(first, count).floats();
            for (int i = 0; i < count; i++) {
                System.arraycopy(rows, i * width, row, 0, width);
                reader.read(first + i, row);
            }
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static void put(RandomAccessFile out, Tensor place, float[] values) throws IOException {
        byte[] bytes = new byte[values.length * Float.BYTES];
        littleEndian(bytes).asFloatBuffer().put(values);
        put(out, place, bytes);
    }

    private static void put(RandomAccessFile out, Tensor place, byte[] bytes) throws IOException {
        out.seek(place.offset());
        out.write(bytes);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private interface RowReader {
        /** May change the row. */
        void read(int output, float[] row);
    }
}
