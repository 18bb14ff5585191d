package oneply.inference.vega;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import oneply.inference.files.Config;
import oneply.inference.files.Tensor;
import oneply.inference.network.Span;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;

/** The graph of Qwen3.5 up to the last block that Vega reads. Its outputs are means over spans of tokens. */
final class Backbone {
    private static final String EMBEDDED = "embedded";
    private static final String MEANS = "means";
    private static final String FULL = "full_attention";

    private final Graph graph = new Graph();
    private final Past past = new Past(graph);
    private final Set<String> outputs;
    private final GatedAttention attention;
    private final Tensor embeddings;
    private final int width;

    Backbone(Config config, Shards shards, List<Integer> taps) {
        config.get("model_type").requireAbsentOr("qwen3_5_text", "qwen3_5");
        config.get("hidden_act").requireAbsentOr("silu");
        width = config.get("hidden_size").size();
        embeddings = shards.embeddings(config.get("vocab_size").size(), width);
        attention = GatedAttention.read(config);
        attention.declare(graph);
        DeltaNet deltaNet = DeltaNet.read(config);
        int inner = config.get("intermediate_size").size();
        int last = Collections.max(taps);
        outputs = taps.stream().map(Backbone::tap).collect(Collectors.toSet());

        graph.input(MEANS, Graph.ANY, Graph.ANY);
        String x = graph.input(EMBEDDED, Graph.ANY, width);
        for (int index = 0; index <= last; index++) {
            Block block = new Block(
                    graph,
                    past,
                    shards,
                    index,
                    width,
                    config.get("rms_norm_eps").positive(1e-6));
            String normed = block.norm(x, "input_layernorm", width);
            x = attends(config, index) ? attention.add(block, normed, x) : deltaNet.add(block, normed, x);
            normed = block.norm(x, "post_attention_layernorm", width);
            String gated = graph.multiply(
                    block.silu(graph.linear(normed, block.take("mlp.gate_proj.weight", inner, width))),
                    graph.linear(normed, block.take("mlp.up_proj.weight", inner, width)));
            Tensor narrow = block.take("mlp.down_proj.weight", width, inner);
            if (index == last) {
                // Nothing reads single tokens after this, and a mean passes through a linear map.
                graph.output(tap(index), graph.linear(means(gated), narrow, means(x)));
            } else {
                x = graph.linear(gated, narrow, x);
                if (taps.contains(index)) {
                    graph.output(tap(index), means(x));
                }
            }
        }
    }

    /** The name of the output that has one row for each span. */
    static String tap(int block) {
        return "after_block_" + block;
    }

    Graph graph() {
        return graph;
    }

    Tensor embeddings() {
        return embeddings;
    }

    Past past() {
        return past;
    }

    Set<String> taps() {
        return outputs;
    }

    /** All inputs but the past. The spans count from the start of the row, and so include the earlier tokens. */
    Feed feed(float[] embedded, int earlier, List<Span> spans) {
        int tokens = embedded.length / width;
        float[] means = new float[spans.size() * tokens];
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            int start = i * tokens + span.start() - earlier;
            Arrays.fill(means, start, start + span.length(), 1f / span.length());
        }
        Feed feed = new Feed().floats(EMBEDDED, embedded, tokens, width).floats(MEANS, means, spans.size(), tokens);
        attention.feed(feed, earlier, tokens);
        return feed;
    }

    private String means(String x) {
        return graph.op("MatMul", MEANS, x);
    }

    private static boolean attends(Config config, int index) {
        if (!config.get("layer_types").present()) {
            return (index + 1) % config.get("full_attention_interval").size(4) == 0;
        }
        Config type = config.get("layer_types")
                .items(config.get("num_hidden_layers").size())
                .get(index);
        type.requireAbsentOr(FULL, "linear_attention");
        return type.text().equals(FULL);
    }
}
