package oneply.inference.decoder;

import oneply.inference.files.Config;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Attention;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Rotary;

/** Causal attention, in which several query heads share each head of keys and values. */
record SelfAttention(Attention attention, Rotary rotary, boolean inputBias, boolean outputBias) {
    private static final String CAUSAL = "causal";

    static SelfAttention read(Family family, Config config) {
        config.get("use_sliding_window").requireAbsentOr("false");
        int heads = config.get("num_attention_heads").size();
        int keyHeads = config.get("num_key_value_heads").size(heads);
        if (heads % keyHeads != 0) {
            throw config.get("num_key_value_heads").mustBe("a divisor of the attention heads");
        }
        int headWidth = switch (family) {
            case LLAMA, QWEN2 ->
                config.get("head_dim").size(config.get("hidden_size").size() / heads);
            case QWEN3, QWEN3_5 -> config.get("head_dim").size();
        };
        boolean biased = family != Family.QWEN2 && config.get("attention_bias").flag(false);
        return new SelfAttention(
                new Attention(heads, keyHeads, headWidth),
                Positions.read(family, config, headWidth),
                biased || family == Family.QWEN2,
                biased);
    }

    void declare(Graph graph) {
        rotary.declare(graph);
        graph.input(CAUSAL, Graph.ANY, Graph.ANY);
    }

    void feed(Feed feed, int earlier, int tokens) {
        int keys = earlier + tokens;
        rotary.feed(feed, earlier, tokens);
        feed.floats(CAUSAL, Attention.band(earlier, tokens, keys, 0), tokens, keys);
    }

    /** The residual plus the mixer's result for {@code x}. */
    String add(Block block, String x, String residual) {
        Graph graph = block.graph();
        int headWidth = attention.headWidth();
        long all = (long) attention.queryHeads() * headWidth;
        String mixed;
        if (block.family() == Family.QWEN3_5) {
            // Each head's query is followed by its gate.
            String byHead = graph.reshape(project(block, x, "q", 2 * all), Graph.ANY, 2L * headWidth);
            String gate = graph.reshape(graph.columns(byHead, headWidth, headWidth), Graph.ANY, all);
            mixed = graph.multiply(attend(block, graph.columns(byHead, 0, headWidth), x), graph.op("Sigmoid", gate));
        } else {
            mixed = attend(block, project(block, x, "q", all), x);
        }
        return graph.linear(
                mixed,
                block.take("self_attn.o_proj.weight", block.width(), all),
                outputBias
                        ? graph.add(residual, graph.weight(block.take("self_attn.o_proj.bias", block.width())))
                        : residual);
    }

    private String attend(Block block, String query, String x) {
        long shared = (long) attention.keyHeads() * attention.headWidth();
        String key = positioned(block, project(block, x, "k", shared), "k", attention.keyHeads());
        return attention.masked(
                block.graph(),
                positioned(block, query, "q", attention.queryHeads()),
                block.past().extended(key, shared),
                block.past().extended(project(block, x, "v", shared), shared),
                CAUSAL);
    }

    private String project(Block block, String x, String role, long width) {
        Graph graph = block.graph();
        String name = "self_attn." + role + "_proj.";
        Tensor matrix = block.take(name + "weight", width, block.width());
        return inputBias
                ? graph.linear(x, matrix, graph.weight(block.take(name + "bias", width)))
                : graph.linear(x, matrix);
    }

    private String positioned(Block block, String x, String role, int heads) {
        int headWidth = attention.headWidth();
        String normed = switch (block.family()) {
            case LLAMA, QWEN2 -> x;
            case QWEN3, QWEN3_5 ->
                block.norm(block.graph().reshape(x, Graph.ANY, headWidth), "self_attn." + role + "_norm", headWidth);
        };
        return rotary.turn(block.graph(), normed, heads, headWidth);
    }
}
