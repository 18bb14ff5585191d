package oneply.inference.onnx;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * Rotary positions. Of the first {@code width} values of a head, each turns with the one half that width further on.
 *
 * @param name what the graph's two tables are called
 * @param scaling what becomes of each frequency
 */
public record Rotary(String name, double base, int width, DoubleUnaryOperator scaling) {
    public Rotary(String name, double base, int width) {
        this(name, base, width, DoubleUnaryOperator.identity());
    }

    public Rotary scaled(DoubleUnaryOperator by) {
        return new Rotary(name, base, width, by);
    }

    public void declare(Graph graph) {
        graph.input(name + "_cos", 1, Graph.ANY, width / 2);
        graph.input(name + "_sin", 1, Graph.ANY, width / 2);
    }

    public String turn(Graph graph, String x, int heads, int headWidth) {
        return graph.op(
                "RotaryEmbedding",
                Map.of("num_heads", heads, "rotary_embedding_dim", width),
                graph.reshape(x, 1, Graph.ANY, (long) heads * headWidth),
                name + "_cos",
                name + "_sin");
    }

    public void feed(Feed feed, int firstPosition, int tokens) {
        int pairs = width / 2;
        float[] cos = new float[tokens * pairs];
        float[] sin = new float[tokens * pairs];
        for (int pair = 0; pair < pairs; pair++) {
            // In float, as in training: at position 1,000 a double would differ in the fifth digit.
            float frequency = (float) scaling.applyAsDouble(1f / (float) Math.pow(base, 2f * pair / width));
            for (int token = 0; token < tokens; token++) {
                float angle = (firstPosition + token) * frequency;
                cos[token * pairs + pair] = (float) Math.cos(angle);
                sin[token * pairs + pair] = (float) Math.sin(angle);
            }
        }
        feed.floats(name + "_cos", cos, 1, tokens, pairs).floats(name + "_sin", sin, 1, tokens, pairs);
    }
}
