package oneply.inference.decoder;

import java.util.List;
import java.util.Map;
import oneply.inference.files.Config;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Graph;

/** The gated delta rule: each head keeps a matrix from keys to values, which every token decays and corrects. */
record DeltaNet(int keyHeads, int valueHeads, int keyWidth, int valueWidth, int kernel) {
    private static final double UNIT_EPSILON = 1e-6;

    static DeltaNet read(Config config) {
        DeltaNet net = new DeltaNet(
                config.get("linear_num_key_heads").size(),
                config.get("linear_num_value_heads").size(),
                config.get("linear_key_head_dim").size(),
                config.get("linear_value_head_dim").size(),
                config.get("linear_conv_kernel_dim").size());
        if (net.valueHeads % net.keyHeads != 0) {
            throw config.get("linear_num_key_heads").mustBe("a divisor of the value heads");
        }
        return net;
    }

    /** The residual plus the mixer's result for {@code x}. */
    String add(Block block, String x, String residual) {
        Graph graph = block.graph();
        long keys = (long) keyHeads * keyWidth;
        long values = (long) valueHeads * valueWidth;
        String query = unitHeads(graph, convolved(block, x, 0, keys));
        String key = unitHeads(graph, convolved(block, x, keys, keys));
        String value = graph.reshape(convolved(block, x, 2 * keys, values), 1, Graph.ANY, values);
        String strength = graph.op(
                "Sigmoid", graph.linear(x, block.take("linear_attn.in_proj_b.weight", valueHeads, block.width())));
        String read = recall(block, query, key, value, logDecay(block, x), strength);
        // This gain, unlike the block's others, is stored as it is.
        String normed = block.rms(
                graph.reshape(read, Graph.ANY, valueWidth),
                graph.weight(block.take("linear_attn.norm.weight", valueWidth)));
        String gate = block.silu(graph.linear(x, block.take("linear_attn.in_proj_z.weight", values, block.width())));
        String gated = graph.multiply(graph.reshape(normed, Graph.ANY, values), gate);
        return graph.linear(gated, block.take("linear_attn.out_proj.weight", block.width(), values), residual);
    }

    /** The operator scales the query itself, and shares each key head among its value heads. */
    private String recall(Block block, String query, String key, String value, String logDecay, String strength) {
        Graph graph = block.graph();
        String matrices = block.past().before(1, valueHeads, keyWidth, valueWidth);
        List<String> results = graph.runtimeOp(
                "LinearAttention",
                Map.of("q_num_heads", keyHeads, "kv_num_heads", valueHeads),
                2,
                query,
                key,
                value,
                matrices,
                graph.reshape(logDecay, 1, Graph.ANY, valueHeads),
                graph.reshape(strength, 1, Graph.ANY, valueHeads));
        block.past().after(matrices, results.get(1));
        return results.get(0);
    }

    /** Some channels of the joint projection, each convolved with its own recent past. */
    private String convolved(Block block, String x, long first, long count) {
        Graph graph = block.graph();
        long channels = 2L * keyHeads * keyWidth + (long) valueHeads * valueWidth;
        Tensor projection = block.take("linear_attn.in_proj_qkv.weight", channels, block.width())
                .rows(first, count);
        Tensor filters =
                block.take("linear_attn.conv1d.weight", channels, 1, kernel).rows(first, count);
        String byChannel = graph.reshape(graph.transpose(graph.linear(x, projection)), 1, count, Graph.ANY);
        String recent = block.past().before(1, count, kernel - 1L);
        List<String> results = graph.runtimeOp(
                "CausalConvWithState", Map.of(), 2, byChannel, graph.weight(filters), Graph.NONE, recent);
        block.past().after(recent, results.get(1));
        return block.silu(graph.transpose(graph.reshape(results.get(0), count, Graph.ANY)));
    }

    /** Scales each head to length one. */
    private String unitHeads(Graph graph, String x) {
        // An RMS norm divides by the length over the root of the width, and the gain takes that root out again.
        String gain = graph.op("Expand", graph.scalar(1 / Math.sqrt(keyWidth)), graph.wholes(keyWidth));
        String unit = graph.rmsNorm(graph.reshape(x, Graph.ANY, keyWidth), gain, UNIT_EPSILON / keyWidth);
        return graph.reshape(unit, 1, Graph.ANY, (long) keyHeads * keyWidth);
    }

    private String logDecay(Block block, String x) {
        Graph graph = block.graph();
        String step = graph.linear(
                x,
                block.take("linear_attn.in_proj_a.weight", valueHeads, block.width()),
                graph.weight(block.take("linear_attn.dt_bias", valueHeads)));
        String rate = graph.op("Exp", graph.weight(block.take("linear_attn.A_log", valueHeads)));
        return graph.multiply(graph.op("Softplus", step), graph.op("Neg", rate));
    }
}
