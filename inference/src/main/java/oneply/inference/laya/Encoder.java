package oneply.inference.laya;

import java.util.List;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Attention;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Rotary;

/** ModernBERT, from embedded tokens to its final norm. Most layers attend within a window, and the rest everywhere. */
final class Encoder {
    private static final String EMBEDDED = "embedded";
    private static final String WINDOW = "window";
    private static final String FULL = "full_attention";
    private static final String SLIDING = "sliding_attention";

    private final int width;
    private final int inner;
    private final int reach;
    private final double epsilon;
    private final Attention attention;
    private final List<Boolean> windowed;
    private final Rotary fullRotary;
    private final Rotary windowRotary;

    Encoder(Config config) {
        config.get("model_type").requireAbsentOr("modernbert");
        config.get("hidden_activation").requireAbsentOr("gelu");
        config.get("rope_scaling").requireAbsentOr();
        List.of("norm_bias", "attention_bias", "mlp_bias")
                .forEach(bias -> config.get(bias).requireAbsentOr("false"));
        width = config.get("hidden_size").size();
        inner = config.get("intermediate_size").size();
        reach = config.get("local_attention").size(128) / 2;
        epsilon = config.get("norm_eps").positive(1e-5);
        int heads = config.get("num_attention_heads").size();
        if (width % (2 * heads) != 0) {
            throw config.get("num_attention_heads").mustBe("a divisor of half the hidden size");
        }
        attention = Attention.of(heads, width);
        windowed = windowedLayers(config);
        fullRotary = rotary(config, FULL, config.get("global_rope_theta").positive(160_000), width / heads);
        windowRotary = rotary(config, SLIDING, config.get("local_rope_theta").positive(10_000), width / heads);
    }

    int width() {
        return width;
    }

    /** @param prefix what the names of its tensors start with */
    String write(Graph graph, Safetensors weights, String prefix) {
        fullRotary.declare(graph);
        windowRotary.declare(graph);
        graph.input(WINDOW, Graph.ANY, Graph.ANY);
        String x = norm(graph, graph.input(EMBEDDED, Graph.ANY, width), weights, prefix + "embeddings.norm");
        for (int layer = 0; layer < windowed.size(); layer++) {
            String name = prefix + "layers." + layer;
            String normed = layer == 0 ? x : norm(graph, x, weights, name + ".attn_norm");
            String mixed = attend(
                    graph, normed, weights.take(name + ".attn.Wqkv.weight", 3L * width, width), windowed.get(layer));
            x = graph.linear(mixed, weights.take(name + ".attn.Wo.weight", width, width), x);

            normed = norm(graph, x, weights, name + ".mlp_norm");
            Tensor widen = weights.take(name + ".mlp.Wi.weight", 2L * inner, width);
            String gated = graph.multiply(
                    graph.op("Gelu", graph.linear(normed, widen.part(0, 2))), graph.linear(normed, widen.part(1, 2)));
            x = graph.linear(gated, weights.take(name + ".mlp.Wo.weight", width, inner), x);
        }
        return norm(graph, x, weights, prefix + "final_norm");
    }

    Feed feed(float[] embedded, int tokens) {
        Feed feed = new Feed()
                .floats(EMBEDDED, embedded, tokens, width)
                .floats(WINDOW, Attention.band(0, tokens, reach, reach), tokens, tokens);
        fullRotary.feed(feed, 0, tokens);
        windowRotary.feed(feed, 0, tokens);
        return feed;
    }

    private String attend(Graph graph, String x, Tensor projections, boolean withinWindow) {
        Rotary rotary = withinWindow ? windowRotary : fullRotary;
        int heads = attention.queryHeads();
        String query = rotary.turn(graph, graph.linear(x, projections.part(0, 3)), heads, attention.headWidth());
        String key = rotary.turn(graph, graph.linear(x, projections.part(1, 3)), heads, attention.headWidth());
        String value = graph.linear(x, projections.part(2, 3));
        return withinWindow
                ? attention.masked(graph, query, key, value, WINDOW)
                : attention.full(graph, query, key, value);
    }

    private String norm(Graph graph, String x, Safetensors weights, String name) {
        return graph.layerNorm(x, graph.weight(weights.take(name + ".weight", width)), epsilon);
    }

    private static List<Boolean> windowedLayers(Config config) {
        int layers = (int) config.get("num_hidden_layers").whole(1, 1024);
        if (config.get("layer_types").present()) {
            List<Config> types = config.get("layer_types").items(layers);
            types.forEach(type -> type.requireAbsentOr(FULL, SLIDING));
            return types.stream().map(type -> type.text().equals(SLIDING)).toList();
        }
        int period = config.get("global_attn_every_n_layers").size(3);
        return IntStream.range(0, layers).mapToObj(layer -> layer % period != 0).toList();
    }

    private static Rotary rotary(Config config, String layerType, double olderBase, int headWidth) {
        Config rope = config.get("rope_parameters").get(layerType);
        rope.get("rope_type").requireAbsentOr("default");
        return new Rotary(layerType, rope.get("rope_theta").positive(olderBase), headWidth);
    }
}
