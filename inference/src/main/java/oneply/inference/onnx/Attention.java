package oneply.inference.onnx;

import java.util.Arrays;
import java.util.Map;

/** Softmax attention over matrices whose columns are the heads side by side. */
public record Attention(int queryHeads, int keyHeads, int headWidth) {

    public static Attention of(int heads, int width) {
        return new Attention(heads, heads, width / heads);
    }

    public String full(Graph graph, String query, String key, String value) {
        return masked(graph, query, key, value, Graph.NONE);
    }

    /** The mask is added to the scores. */
    public String masked(Graph graph, String query, String key, String value, String mask) {
        String mixed = graph.op(
                "Attention",
                Map.of("q_num_heads", queryHeads, "kv_num_heads", keyHeads),
                batch(graph, query, queryHeads),
                batch(graph, key, keyHeads),
                batch(graph, value, keyHeads),
                mask);
        return graph.reshape(mixed, Graph.ANY, (long) queryHeads * headWidth);
    }

    /** A mask by which each token sees so many keys before and after its own. The earlier tokens have only keys. */
    public static float[] band(int earlier, int tokens, int before, int after) {
        int keys = earlier + tokens;
        float[] mask = new float[tokens * keys];
        Arrays.fill(mask, -Float.MAX_VALUE);
        for (int token = 0; token < tokens; token++) {
            int own = earlier + token;
            Arrays.fill(
                    mask, token * keys + Math.max(0, own - before), token * keys + Math.min(keys, own + after + 1), 0);
        }
        return mask;
    }

    private String batch(Graph graph, String x, int heads) {
        return graph.reshape(x, 1, Graph.ANY, (long) heads * headWidth);
    }
}
