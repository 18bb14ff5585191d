package oneply.inference.vega;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;

/** The engine's perceptrons with every adapter's change added, each as far as its gate is open. */
record AdaptedLayers(Modules modules, List<Adapter> adapters, List<String> gates) {

    String perceptron(String x, String name, int in, int hidden, int out) {
        String wide = linear(modules.layerNorm(x, name + ".net.0", in), name + ".net.1", in, hidden);
        return linear(modules.graph().op("Gelu", wide), name + ".net.4", hidden, out);
    }

    private String linear(String x, String name, int in, int out) {
        Graph graph = modules.graph();
        return IntStream.range(0, adapters.size())
                .mapToObj(i -> adapters.get(i).change(graph, gates.get(i), x, name, in, out))
                .flatMap(Optional::stream)
                .reduce(modules.linear(x, name, in, out), graph::add);
    }
}
