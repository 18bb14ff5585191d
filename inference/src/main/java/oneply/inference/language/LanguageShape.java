package oneply.inference.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import oneply.inference.decoder.Decoder;
import oneply.inference.decoder.Family;
import oneply.inference.decoder.Weights;
import oneply.inference.files.Config;
import oneply.inference.files.DataType;
import oneply.inference.files.Tensor;
import oneply.inference.network.Layout;
import oneply.inference.onnx.Graph;
import oneply.inference.tokenizer.Tokenizer;
import oneply.lab.decision.Precision;
import oneply.lab.fault.NotReadyException;

/** All that a language model's small files say, so that one which cannot run is known before its weights are fetched. */
public final class LanguageShape {
    public static final String CONFIG = "config.json";
    public static final String SERVE_INSTEAD = "A server such as llama.cpp, Ollama or vLLM may be able to run it:"
            + " declare that with `oneply models add NAME --format chat --url URL --model ID`.";

    static final String LOGITS = "logits";
    /** The last token's final state, from which the logits come. */
    static final String STATE = "state";
    /** The row that gives them. A pass over a prefix names none, and so computes no logits. */
    static final String LAST = "last";

    /** The runtime holds a matrix twice while it prepares it, so the largest is taken in parts. */
    private static final int HEAD_PART_ELEMENTS = 1 << 22;

    private final Config config;
    private final Config text;
    private final Family family;
    private final ChatTemplate template;
    private final Path tokenizerFile;

    public LanguageShape(Function<String, Path> files) {
        config = Config.read(files.apply(CONFIG));
        text = config.get("text_config").or(config);
        family = family(config);
        template = ChatTemplate.read(files);
        tokenizerFile = files.apply("tokenizer.json");
    }

    private static Family family(Config config) {
        String type = config.get("model_type").text();
        Family family = Family.of(type)
                .orElseThrow(() -> new NotReadyException(config.file() + " names the architecture '" + type
                        + "', and oneply runs llama, qwen2, qwen3 and qwen3_5. " + SERVE_INSTEAD));
        if (config.get("quantization_config").or(config.get("quantization")).present()) {
            throw new NotReadyException(config.file() + " describes quantised weights, and oneply reads F32, F16 and"
                    + " BF16. Use the model that they were made from. " + SERVE_INSTEAD);
        }
        for (Config named : config.get("architectures").items()) {
            if (!named.text().matches(".*For(CausalLM|ConditionalGeneration)")) {
                throw new NotReadyException(config.file() + " describes a " + named.text()
                        + ", which does not predict tokens. Use an instruct or chat model.");
            }
        }
        return family;
    }

    public int windowTokens() {
        return Math.min(Decoder.LONGEST_ROW, text.get("max_position_embeddings").size(2048));
    }

    /** Building the graph checks every setting on the way. */
    public long weightBytes(Precision precision) {
        Weights absent = (name, shape) -> new Tensor(
                config.file(), DataType.F32, Arrays.stream(shape).boxed().toList(), 0);
        return decoder(absent, UnaryOperator.identity()).graph().weightBytes(precision);
    }

    /** Renders the template, reads the tokenizer and checks the labels. */
    public Layout readLayout() {
        return new LanguageLayout(
                Tokenizer.read(tokenizerFile, text.get("vocab_size").size()), template.frame(), windowTokens());
    }

    Config config() {
        return config;
    }

    ChatTemplate template() {
        return template;
    }

    Path tokenizerFile() {
        return tokenizerFile;
    }

    /** Whether the embeddings also give the logits. */
    boolean tied() {
        return config.get("tie_word_embeddings")
                .or(text.get("tie_word_embeddings"))
                .flag(false);
    }

    /** @param head given the embeddings, the matrix that gives the logits */
    Decoder decoder(Weights weights, UnaryOperator<Tensor> head) {
        Decoder decoder = new Decoder(family, text, weights);
        Graph graph = decoder.graph();
        int blocks = (int) text.get("num_hidden_layers").whole(1, 1024);
        String x = decoder.input();
        for (int index = 0; index < blocks; index++) {
            x = decoder.mix(index, x);
            // From the last attention on, only the last token matters.
            x = decoder.feedForward(
                    index, index == blocks - 1 ? graph.rows(x, graph.indexInput(LAST)) : x, UnaryOperator.identity());
        }
        String state = decoder.finalNorm(x);
        graph.output(STATE, state);
        graph.output(LOGITS, logits(graph, state, head.apply(decoder.embeddings())));
        return decoder;
    }

    /** The label mass needs those of the whole vocabulary. */
    private static String logits(Graph graph, String x, Tensor head) {
        long vocabulary = head.shape().get(0);
        long step = Math.max(1, HEAD_PART_ELEMENTS / head.shape().get(1));
        List<String> parts = new ArrayList<>();
        for (long first = 0; first < vocabulary; first += step) {
            parts.add(graph.linear(x, head.rows(first, Math.min(step, vocabulary - first))));
        }
        return graph.joinColumns(parts.toArray(String[]::new));
    }
}
