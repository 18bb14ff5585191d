package oneply.inference.language;

import java.nio.file.Path;
import java.util.TreeMap;
import java.util.function.Function;
import oneply.inference.decoder.Decoder;
import oneply.inference.decoder.Shards;
import oneply.inference.files.Fingerprint;
import oneply.inference.files.Tensor;
import oneply.inference.network.Blueprint;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.lab.decision.Precision;

/** A language model's checkpoint, checked but not loaded. */
public final class LanguageBlueprint implements Blueprint {
    private final LanguageShape shape;
    private final Decoder decoder;
    private final Tensor head;
    private final String fingerprint;

    public LanguageBlueprint(Function<String, Path> files) {
        shape = new LanguageShape(files);
        Shards shards = Shards.open(files);
        decoder = shape.decoder(shards, embeddings -> shards.head(embeddings, shape.tied()));
        head = shards.head(decoder.embeddings(), shape.tied());
        shards.requireBlocksTaken();
        Fingerprint print = new Fingerprint()
                .add(shape.config())
                .add(shape.template().source())
                .add(new TreeMap<>(shape.template().specialTokens()).toString())
                .add(shape.tokenizerFile());
        shards.files().forEach(print::add);
        fingerprint = print.finish();
    }

    @Override
    public int windowTokens() {
        return shape.windowTokens();
    }

    @Override
    public long weightBytes(Precision precision) {
        return decoder.graph().weightBytes(precision);
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public Layout readLayout() {
        return shape.readLayout();
    }

    @Override
    public Network loadNetwork(Function<Graph, Session> sessions) {
        return new LanguageNetwork(decoder, head, sessions);
    }
}
