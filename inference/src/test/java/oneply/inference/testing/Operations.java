package oneply.inference.testing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import oneply.inference.Architecture;
import oneply.inference.CheckpointFiles;
import oneply.inference.language.LanguageBlueprint;
import oneply.inference.laya.LayaBlueprint;
import oneply.inference.network.Blueprint;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Product;
import oneply.inference.onnx.Session;
import oneply.inference.vega.VegaBlueprint;
import oneply.lab.decision.Request;

/** Counts the multiplications and additions in a model's products with its weights, without doing them. */
public final class Operations {
    private Operations() {}

    /** For each request, when they are asked in this order. */
    public static double[] count(Architecture architecture, Path folder, List<Request> requests) {
        CheckpointFiles files = CheckpointFiles.in(folder);
        Blueprint blueprint = switch (architecture) {
            case LAYA -> new LayaBlueprint(files::resolve);
            case VEGA -> new VegaBlueprint(files::resolve, files.list(VegaBlueprint.ADAPTERS));
            case LANGUAGE -> new LanguageBlueprint(files::resolve);
        };
        Layout layout = blueprint.readLayout();
        DoubleAdder operations = new DoubleAdder();
        try (Network network = blueprint.loadNetwork(graph -> counting(graph.copy(), operations))) {
            return requests.stream()
                    .mapToDouble(request -> {
                        request.questions()
                                .forEach(question ->
                                        network.answer(layout.lay(request.state(), question), request.alpha()));
                        return operations.sumThenReset();
                    })
                    .toArray();
        }
    }

    private static Session counting(Graph graph, DoubleAdder operations) {
        Map<String, Long> weights = new HashMap<>();
        for (Product product : graph.products()) {
            String rows = graph.op("Shape", Map.of("end", 1), product.input());
            String shape = graph.op("Concat", Map.of("axis", 0), rows, graph.wholes(product.outputs()));
            graph.replace(product, graph.op("Expand", graph.scalar(0), shape));
            graph.output(product.result() + "_rows", graph.op("Cast", Map.of("to", 1), rows));
            weights.put(product.result() + "_rows", product.matrix().elements());
        }
        return Session.watched(
                graph, weights.keySet(), (name, rows) -> operations.add(2.0 * rows[0] * weights.get(name)));
    }
}
