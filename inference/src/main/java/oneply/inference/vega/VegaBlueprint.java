package oneply.inference.vega;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import oneply.inference.decoder.Shards;
import oneply.inference.files.Config;
import oneply.inference.files.Fingerprint;
import oneply.inference.files.Safetensors;
import oneply.inference.network.Blueprint;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Precision;

/** A Vega checkpoint with its backbone, checked but not loaded. */
public final class VegaBlueprint implements Blueprint {
    public static final String CONFIG = "vega_config.json";
    public static final String BACKBONE = "backbone";
    public static final String ADAPTERS = "adapters";

    private final VegaLayout.Settings layout;
    private final Pooling pooling;
    private final Backbone backbone;
    private final Engine engine;
    private final Thermostat.Weights thermostat;
    private final Calibrations calibrations;
    private final Path tokenizerFile;
    private final String fingerprint;

    public VegaBlueprint(Function<String, Path> files, List<String> adapterFiles) {
        Config config = Config.read(files.apply(CONFIG));
        // Only the later, universal checkpoints have a port.
        config.get("port").requireAbsentOr("");
        Function<String, Path> backboneFiles = name -> files.apply(BACKBONE + "/" + name);
        Config shape = Config.read(backboneFiles.apply("config.json"));
        Shards shards = Shards.open(backboneFiles);
        Safetensors weights = Safetensors.open(files.apply("engine.safetensors"));
        List<Adapter> adapters = Adapter.readAll(files, adapterFiles, weights.file());
        tokenizerFile = backboneFiles.apply("tokenizer.json");
        layout = VegaLayout.Settings.read(config, Config.read(backboneFiles.apply("tokenizer_config.json")));
        Config text = shape.get("text_config").or(shape);
        pooling = Pooling.read(config, text);
        backbone = new Backbone(text, shards, pooling.taps());
        engine = new Engine(config, weights, adapters, pooling);
        thermostat = Thermostat.Weights.take(config, weights);
        weights.requireAllTaken();
        calibrations = Calibrations.read(config.get("calibration"), adapters);

        Fingerprint print =
                new Fingerprint().add(config).add(shape).add(weights).add(tokenizerFile);
        shards.files().forEach(print::add);
        adapters.forEach(adapter -> print.add(adapter.config()).add(adapter.weights()));
        fingerprint = print.finish();
    }

    @Override
    public int windowTokens() {
        return layout.windowTokens();
    }

    @Override
    public long weightBytes(Precision precision) {
        return backbone.graph().weightBytes(precision) + engine.graph().weightBytes(Precision.FLOAT32);
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public Layout readLayout() {
        return new VegaLayout(
                Tokenizer.read(
                        tokenizerFile, backbone.embeddings().shape().get(0).intValue()),
                layout);
    }

    @Override
    public Network loadNetwork(Function<Graph, Session> sessions) {
        return new VegaNetwork(backbone, pooling, engine, new Thermostat(thermostat), calibrations, sessions);
    }
}
