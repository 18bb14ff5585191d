package oneply.inference.decoder;

import java.util.function.UnaryOperator;
import oneply.inference.files.Config;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;

/** The graph of a causal transformer, under construction. Its user adds the blocks that it needs, and the outputs. */
public final class Decoder {
    /** Attention takes memory by the square of the length. A checkpoint's own limit may need hundreds of gigabytes. */
    public static final int LONGEST_ROW = 4096;

    private static final String EMBEDDED = "embedded";
    private static final String FULL = "full_attention";

    private final Graph graph = new Graph();
    private final Past past = new Past(graph);
    private final Family family;
    private final Config config;
    private final Weights weights;
    private final SelfAttention attention;
    private final Tensor embeddings;
    private final int width;
    private final int inner;

    public Decoder(Family family, Config config, Weights weights) {
        config.get("hidden_act").requireAbsentOr("silu");
        config.get("mlp_bias").requireAbsentOr("false");
        this.family = family;
        this.config = config;
        this.weights = weights;
        width = config.get("hidden_size").size();
        inner = config.get("intermediate_size").size();
        embeddings = weights.take(Shards.EMBEDDINGS, config.get("vocab_size").size(), width);
        attention = SelfAttention.read(family, config);
        attention.declare(graph);
        graph.input(EMBEDDED, Graph.ANY, width);
    }

    public Graph graph() {
        return graph;
    }

    public Tensor embeddings() {
        return embeddings;
    }

    /** What the first block reads. */
    public String input() {
        return EMBEDDED;
    }

    /** The first half of a block, in which tokens read earlier ones. */
    public String mix(int index, String x) {
        Block block = block(index);
        String normed = block.norm(x, "input_layernorm", width);
        return attends(index)
                ? attention.add(block, normed, x)
                : DeltaNet.read(config).add(block, normed, x);
    }

    /**
     * The second half, in which each row stands alone.
     *
     * @param pooled a linear map over rows. It gives the same before the last product as after, and there saves work
     */
    public String feedForward(int index, String x, UnaryOperator<String> pooled) {
        Block block = block(index);
        String normed = block.norm(x, "post_attention_layernorm", width);
        String gated = graph.multiply(
                block.silu(graph.linear(normed, block.take("mlp.gate_proj.weight", inner, width))),
                graph.linear(normed, block.take("mlp.up_proj.weight", inner, width)));
        return graph.linear(pooled.apply(gated), block.take("mlp.down_proj.weight", width, inner), pooled.apply(x));
    }

    /** The norm after the last block. */
    public String finalNorm(String x) {
        return named("").norm(x, "norm", width);
    }

    Past past() {
        return past;
    }

    /** Adds the decoder's own inputs, but for the past. */
    void feed(Feed feed, float[] embedded, int earlier) {
        int tokens = embedded.length / width;
        attention.feed(feed.floats(EMBEDDED, embedded, tokens, width), earlier, tokens);
    }

    private Block block(int index) {
        return named("layers." + index + ".");
    }

    private Block named(String prefix) {
        return new Block(
                family,
                graph,
                past,
                weights,
                prefix,
                width,
                config.get("rms_norm_eps").positive(1e-6));
    }

    private boolean attends(int index) {
        if (!config.get("layer_types").present()) {
            return family != Family.QWEN3_5
                    || (index + 1) % config.get("full_attention_interval").size(4) == 0;
        }
        Config type = config.get("layer_types")
                .items(config.get("num_hidden_layers").size())
                .get(index);
        type.requireAbsentOr(FULL, family == Family.QWEN3_5 ? "linear_attention" : FULL);
        return type.text().equals(FULL);
    }
}
