package oneply.inference.vega;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import oneply.inference.files.Config;
import oneply.inference.files.Fingerprint;
import oneply.inference.files.Safetensors;
import oneply.inference.network.QuestionType;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;

/** Low-rank changes to some of the engine's layers, which a small network of its own turns up or down. */
record Adapter(Config config, Safetensors weights) {
    private static final Set<String> TARGETS = Set.of(
            "world.net.1", "probe.net.1", "impulse.net.1", "to_z0.net.1", "to_p0.net.1", "well.net.1", "well.net.4");
    private static final int GATE_WIDTH = 128;
    private static final String JSON = ".json";
    private static final String WEIGHTS = ".safetensors";

    /** As the makers' code does, this leaves out adapters with no trained gate and those made for another engine. */
    static List<Adapter> readAll(Function<String, Path> files, List<String> names, Path engine) {
        // Half an adapter is an error, where skipping it would change the answers unseen.
        List<String> stems = names.stream()
                .filter(name -> (name.endsWith(JSON) || name.endsWith(WEIGHTS)) && !name.contains("/."))
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .distinct()
                .toList();
        String engineHash = stems.isEmpty() ? "" : Fingerprint.sha256Of(engine);
        List<Adapter> adapters = new ArrayList<>();
        for (String stem : stems) {
            Config config = Config.read(files.apply(stem + JSON));
            String madeFor = config.get("base_engine_sha256").text("");
            if (config.get("gate_trained").flag(false) && (madeFor.isEmpty() || madeFor.equals(engineHash))) {
                // The makers' code can do without the engine's calibration, but not without an adapter's.
                config.get("calibration").get("theta").items(QuestionType.values().length);
                adapters.add(new Adapter(config, Safetensors.open(files.apply(stem + WEIGHTS))));
            }
        }
        return adapters;
    }

    /** From zero, which leaves the engine as it is, to one. */
    String gate(Graph graph, String reading, int width) {
        Modules modules = new Modules(graph, weights);
        String hidden = modules.linear(modules.layerNorm(reading, "gate.0", width), "gate.1", width, GATE_WIDTH);
        return graph.op("Sigmoid", modules.linear(graph.op("Gelu", hidden), "gate.3", GATE_WIDTH, 1));
    }

    /** What this adapter adds to a layer's result for {@code x}, if it changes that layer. */
    Optional<String> change(Graph graph, String gate, String x, String layer, int in, int out) {
        if (!TARGETS.contains(layer)) {
            return Optional.empty();
        }
        int rank = config.get("rank").size();
        String narrow = graph.linear(x, weights.take(layer + ".lora_A", rank, in));
        String strength = graph.multiply(gate, graph.scalar(config.get("alpha").number() / rank));
        return Optional.of(graph.linear(graph.multiply(narrow, strength), weights.take(layer + ".lora_B", out, rank)));
    }
}
