package oneply.inference.laya;

import java.nio.file.Path;
import java.util.function.Function;
import oneply.inference.files.Config;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.files.Fingerprint;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;
import oneply.inference.network.Blueprint;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Modules;
import oneply.inference.onnx.Session;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Precision;

/** A Laya checkpoint, checked but not loaded. */
public final class LayaBlueprint implements Blueprint {
    public static final String CONFIG = "rl_agent_config.json";

    private final LayaLayout.Settings layout;
    private final Temperatures temperatures;
    private final Encoder encoder;
    private final Tensor embeddings;
    private final Graph graph = new Graph();
    private final Path tokenizerFile;
    private final String fingerprint;

    public LayaBlueprint(Function<String, Path> files) {
        Config agent = Config.read(files.apply(CONFIG));
        Config shape = Config.read(files.apply("encoder/config.json"));
        Config roles = Config.read(files.apply("tokenizer/tokenizer_config.json"));
        Safetensors weights = Safetensors.open(files.apply("model.safetensors"));
        tokenizerFile = files.apply("tokenizer/tokenizer.json");
        layout = LayaLayout.Settings.read(agent, roles);
        temperatures = Temperatures.read(agent);
        encoder = new Encoder(shape);
        embeddings = weights.take(
                "encoder.embeddings.tok_embeddings.weight",
                shape.get("vocab_size").size(),
                encoder.width());
        new Head(new Modules(graph, weights), encoder.width())
                .write(
                        encoder.write(graph, weights, "encoder."),
                        agent.get("head_layers").count(2));
        // The action head predicts an escalation that nothing here uses, and the config overrides the temperature.
        weights.requireAllTaken("act_head.", "temperature");
        fingerprint = new Fingerprint()
                .add(agent)
                .add(shape)
                .add(weights)
                .add(tokenizerFile)
                .finish();
    }

    @Override
    public int windowTokens() {
        return layout.rowTokens();
    }

    @Override
    public long weightBytes(Precision precision) {
        return graph.weightBytes(precision);
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public Layout readLayout() {
        return new LayaLayout(
                Tokenizer.read(tokenizerFile, embeddings.shape().get(0).intValue()), layout);
    }

    @Override
    public Network loadNetwork(Function<Graph, Session> sessions) {
        Session session = sessions.apply(graph);
        return new LayaNetwork(session, new EmbeddingTable(embeddings), encoder, temperatures);
    }
}
