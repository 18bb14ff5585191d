package oneply.inference.vega;

import oneply.inference.files.Config;
import oneply.inference.onnx.Attention;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Rotary;

/** Causal attention with normed queries and keys, of which only a part turns, and a gate on the result. */
record GatedAttention(Attention attention, Rotary rotary) {
    private static final String CAUSAL = "causal";

    static GatedAttention read(Config config) {
        config.get("attention_bias").requireAbsentOr("false");
        Config rope = config.get("rope_parameters");
        rope.get("rope_type").requireAbsentOr("default");
        config.get("rope_scaling").requireAbsentOr();
        int heads = config.get("num_attention_heads").size();
        int keyHeads = config.get("num_key_value_heads").size();
        if (heads % keyHeads != 0) {
            throw config.get("num_key_value_heads").mustBe("a divisor of the attention heads");
        }
        int headWidth = config.get("head_dim").size();
        Config share = rope.get("partial_rotary_factor").or(config.get("partial_rotary_factor"));
        int turning = (int) (headWidth * share.positive(0.25));
        if (turning < 2 || turning > headWidth || turning % 2 != 0) {
            throw share.mustBe("a share of a head that comes to an even width");
        }
        double base = rope.get("rope_theta").or(config.get("rope_theta")).positive();
        return new GatedAttention(new Attention(heads, keyHeads, headWidth), new Rotary("rotary", base, turning));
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
        long shared = (long) attention.keyHeads() * headWidth;
        // Each head's query is followed by its gate.
        String both = graph.linear(x, block.take("self_attn.q_proj.weight", 2 * all, block.width()));
        String byHead = graph.reshape(both, Graph.ANY, 2L * headWidth);
        String query = graph.columns(byHead, 0, headWidth);
        String gate = graph.reshape(graph.columns(byHead, headWidth, headWidth), Graph.ANY, all);
        String key = graph.linear(x, block.take("self_attn.k_proj.weight", shared, block.width()));
        String value = graph.linear(x, block.take("self_attn.v_proj.weight", shared, block.width()));
        String mixed = attention.masked(
                graph,
                positioned(block, query, "self_attn.q_norm", attention.queryHeads()),
                block.past().extended(positioned(block, key, "self_attn.k_norm", attention.keyHeads()), shared),
                block.past().extended(value, shared),
                CAUSAL);
        String gated = graph.multiply(mixed, graph.op("Sigmoid", gate));
        return graph.linear(gated, block.take("self_attn.o_proj.weight", block.width(), all), residual);
    }

    private String positioned(Block block, String x, String norm, int heads) {
        int headWidth = attention.headWidth();
        String normed = block.norm(block.graph().reshape(x, Graph.ANY, headWidth), norm, headWidth);
        return rotary.turn(block.graph(), normed, heads, headWidth);
    }
}
