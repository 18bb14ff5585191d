package oneply.inference.int8;

import java.util.List;
import java.util.Map;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Product;

/** Writes products as operators on what the {@link Quantiser} kept. Each token is rounded by a scale of its own. */
final class IntegerProducts {
    /** The fast kernels take the input unsigned, so this stands for zero. */
    private static final int MIDDLE = 128;

    private IntegerProducts() {}

    static Graph replace(Graph network, List<Group> groups) {
        Graph graph = network.copy();
        groups.forEach(group -> write(graph, group));
        return graph;
    }

    private static void write(Graph graph, Group group) {
        int run = group.mixed();
        String balanced = graph.multiply(group.input(), graph.weight(group.gains()));
        String mixed = graph.reshape(
                graph.op(
                        "MatMul",
                        graph.reshape(balanced, Graph.ANY, run),
                        graph.floats(Hadamard.matrix(run), run, run)),
                Graph.ANY,
                group.width());
        String largest = graph.op(
                "Max",
                graph.op("ReduceMax", mixed, graph.wholes(1)),
                graph.op("Neg", graph.op("ReduceMin", mixed, graph.wholes(1))));
        // The addend keeps a row of zeros from being divided by zero.
        String step = graph.add(graph.multiply(largest, graph.scalar(1.0 / Quantiser.LARGEST)), graph.scalar(1e-30));
        String steps = graph.reshape(step, Graph.ANY);
        String middle = graph.unsignedByte(MIDDLE);
        String wholes = graph.op(
                "QuantizeLinear",
                Map.of("axis", 0),
                mixed,
                steps,
                graph.op("Expand", middle, graph.op("Shape", steps)));
        String outliers = graph.op("Gather", Map.of("axis", 1), group.input(), graph.weight(group.outliers()));
        for (Group.Matrix matrix : group.matrices()) {
            Product product = matrix.product();
            String rounded = graph.runtimeOp(
                            "MatMulIntegerToFloat",
                            Map.of(),
                            1,
                            wholes,
                            graph.weight(matrix.wholes()),
                            step,
                            graph.weight(matrix.steps()),
                            middle)
                    .get(0);
            String whole = graph.exactLinear(outliers, matrix.exact(), rounded);
            graph.replace(product, product.addend().equals(Graph.NONE) ? whole : graph.add(whole, product.addend()));
        }
    }
}
