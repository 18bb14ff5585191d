package oneply.inference.vega;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import oneply.inference.decoder.Decoder;
import oneply.inference.decoder.Family;
import oneply.inference.decoder.LoadedDecoder;
import oneply.inference.decoder.Shards;
import oneply.inference.files.Config;
import oneply.inference.files.Tensor;
import oneply.inference.network.Span;
import oneply.inference.onnx.Feed;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;

/** The graph of Qwen3.5 up to the last block that Vega reads. Its outputs are means over spans of tokens. */
final class Backbone {
    private static final String MEANS = "means";

    private final Decoder decoder;
    private final Set<String> outputs;

    Backbone(Config config, Shards shards, List<Integer> taps) {
        config.get("model_type").requireAbsentOr("qwen3_5_text", "qwen3_5");
        decoder = new Decoder(Family.QWEN3_5, config, shards);
        outputs = taps.stream().map(Backbone::tap).collect(Collectors.toSet());
        graph().input(MEANS, Graph.ANY, Graph.ANY);
        int last = Collections.max(taps);
        String x = decoder.input();
        for (int index = 0; index < last; index++) {
            x = decoder.feedForward(index, decoder.mix(index, x), UnaryOperator.identity());
            if (taps.contains(index)) {
                graph().output(tap(index), means(x));
            }
        }
        graph().output(tap(last), decoder.feedForward(last, decoder.mix(last, x), this::means));
    }

    /** The name of the output that has one row for each span. */
    static String tap(int block) {
        return "after_block_" + block;
    }

    Graph graph() {
        return decoder.graph();
    }

    Tensor embeddings() {
        return decoder.embeddings();
    }

    LoadedDecoder load(Function<Graph, Session> sessions) {
        return new LoadedDecoder(decoder, sessions, tokens -> feed(0, tokens, List.of(new Span(0, tokens))));
    }

    /** By {@link #tap}, one row for each span. The words before the first span are the same for every position. */
    Function<String, float[]> read(LoadedDecoder loaded, List<Integer> ids, List<Span> spans) {
        int opening = spans.stream().mapToInt(Span::start).min().orElseThrow();
        return loaded.read(
                ids, opening == 0 ? List.of() : List.of(opening), feed(opening, ids.size() - opening, spans), outputs);
    }

    /** The spans count from the start of the row, and so include the earlier tokens. */
    private static Feed feed(int earlier, int tokens, List<Span> spans) {
        float[] means = new float[spans.size() * tokens];
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i);
            int start = i * tokens + span.start() - earlier;
            Arrays.fill(means, start, start + span.length(), 1f / span.length());
        }
        return new Feed().floats(MEANS, means, spans.size(), tokens);
    }

    private String means(String x) {
        return graph().op("MatMul", MEANS, x);
    }
}
