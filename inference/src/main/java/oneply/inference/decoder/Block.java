package oneply.inference.decoder;

import java.util.Map;
import oneply.inference.files.Tensor;
import oneply.inference.onnx.Graph;

/**
 * One decoder block's place in the graph and in the weight files.
 *
 * @param prefix what its tensors' names start with
 */
record Block(Family family, Graph graph, Past past, Weights weights, String prefix, int width, double epsilon) {

    Tensor take(String name, long... shape) {
        return weights.take(prefix + name, shape);
    }

    String norm(String x, String name, int size) {
        String gain = graph.weight(take(name + ".weight", size));
        // Qwen3.5 stores these gains less one.
        return rms(x, family == Family.QWEN3_5 ? graph.add(gain, graph.scalar(1)) : gain);
    }

    String rms(String x, String gain) {
        return graph.rmsNorm(x, gain, epsilon);
    }

    String silu(String x) {
        return graph.runtimeOp("QuickGelu", Map.of("alpha", 1.0), 1, x).get(0);
    }
}
