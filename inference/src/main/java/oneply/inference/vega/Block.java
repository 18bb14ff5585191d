package oneply.inference.vega;

import java.util.Map;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Graph;

/** One decoder block's place in the graph and in the weight files. */
record Block(Graph graph, Past past, Shards shards, int index, int width, double epsilon) {

    Tensor take(String name, long... shape) {
        return shards.take("layers." + index + "." + name, shape);
    }

    /** Qwen stores these gains less one. */
    String norm(String x, String name, int size) {
        return rms(x, graph.add(graph.weight(take(name + ".weight", size)), graph.scalar(1)));
    }

    String rms(String x, String gain) {
        return graph.rmsNorm(x, gain, epsilon);
    }

    String silu(String x) {
        return graph.runtimeOp("QuickGelu", Map.of("alpha", 1.0), 1, x).get(0);
    }
}
