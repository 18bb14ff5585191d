package oneply.inference.int8;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import oneply.inference.files.DataType;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One product in int8 beside the same in float32, on inputs that are hard to round. */
class IntegerProductsTest {
    private static final int WIDTH = 256;
    private static final int TOKENS = 64;

    private final Random random = new Random(1);

    @TempDir
    Path scratch;

    @Test
    void aHugeChannelCostsTheOthersNoDigitsAndEachTokenHasItsOwnScale() throws IOException {
        float[] weights = gaussian(WIDTH * WIDTH);
        float[] input = gaussian(TOKENS * WIDTH);
        for (int i = 0; i < input.length; i++) {
            input[i] *= (i % WIDTH == 7 ? 1000 : 1) * (i / WIDTH == 0 ? 100 : 1);
        }
        // Half of the outputs ignore the huge channel, so that it cannot hide their errors.
        for (int output = 0; output < WIDTH / 2; output++) {
            weights[output * WIDTH + 7] = 0;
        }
        List<float[]> results = atBothPrecisions(weights, input);
        for (int token = 0; token < TOKENS; token++) {
            assertThat(error(results, token * WIDTH, WIDTH / 2)).isBetween(1e-3, 0.025);
        }
    }

    @Test
    void aRowOfZerosGivesZeros() throws IOException {
        float[] input = gaussian(TOKENS * WIDTH);
        Arrays.fill(input, 0, WIDTH, 0);
        assertThat(Arrays.copyOf(
                        atBothPrecisions(gaussian(WIDTH * WIDTH), input).get(1), WIDTH))
                .containsOnly(0f);
    }

    @Test
    void noPairOfProductsPassesSixteenBits() {
        for (int trial = 0; trial < 200; trial++) {
            float[] row = gaussian(16);
            float step = Quantiser.step(row);
            for (int i = 0; i < row.length; i += 2) {
                double first = Math.rint(row[i] / step);
                double second = Math.rint(row[i + 1] / step);
                assertThat(255 * (Math.max(0, first) + Math.max(0, second))).isLessThanOrEqualTo(Short.MAX_VALUE);
                assertThat(255 * (Math.min(0, first) + Math.min(0, second))).isGreaterThanOrEqualTo(Short.MIN_VALUE);
            }
        }
    }

    private List<float[]> atBothPrecisions(float[] weights, float[] input) throws IOException {
        byte[] stored = new byte[weights.length * Float.BYTES];
        ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(weights);
        Path file = Files.write(scratch.resolve("weights"), stored);
        Tensor matrix = new Tensor(file, DataType.F32, List.of((long) WIDTH, (long) WIDTH), 0);
        Graph graph = new Graph();
        graph.output("y", graph.linear(graph.input("x", Graph.ANY, WIDTH), matrix));
        KeptWeights kept = new KeptWeights(scratch.resolve("kept"), "", sessions -> run(sessions.apply(graph), input));
        return List.of(run(Session.onAllCores(graph), input), run(kept.open(graph), input));
    }

    private static float[] run(Session session, float[] input) {
        try (session) {
            return session.run(new Feed().floats("x", input, TOKENS, WIDTH)).apply("y");
        }
    }

    /** Relative to the size of those values. */
    private static double error(List<float[]> results, int first, int count) {
        float[] exact = results.get(0);
        float[] rounded = results.get(1);
        return Math.sqrt(IntStream.range(first, first + count)
                        .mapToDouble(i -> Math.pow(exact[i] - rounded[i], 2))
                        .sum()
                / IntStream.range(first, first + count)
                        .mapToDouble(i -> Math.pow(exact[i], 2))
                        .sum());
    }

    private float[] gaussian(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }
}
