package oneply.inference.onnx;

import oneply.inference.files.Safetensors;

/** PyTorch's stock modules, found in a file under the names that PyTorch gives their tensors. */
public record Modules(Graph graph, Safetensors file) {
    private static final double NORM_EPSILON = 1e-5;

    public String linear(String x, String name, int in, int out) {
        return graph.linear(x, file.take(name + ".weight", out, in), graph.weight(file.take(name + ".bias", out)));
    }

    public String layerNorm(String x, String name, int width) {
        String gain = graph.weight(file.take(name + ".weight", width));
        return graph.add(graph.layerNorm(x, gain, NORM_EPSILON), graph.weight(file.take(name + ".bias", width)));
    }
}
