package oneply.inference.laya;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;
import oneply.inference.int8.KeptWeights;
import oneply.inference.network.Softmax;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.inference.testing.Recordings;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Laya's encoder in int8, on trained weights. ModernBERT's own head turns its states into guesses at hidden tokens. */
class Int8EncoderTest {
    private static final int MASK = 50_284;
    private static final int HIDDEN_ONE_IN = 9;

    @Test
    void theRealModernBertGuessesNearlyAsInFloat32(@TempDir Path kept) throws IOException {
        Path folder = Prerequisites.model("ONEPLY_TEST_MODERNBERT");
        Config config = Config.read(folder.resolve("config.json"));
        Safetensors weights = Safetensors.open(folder.resolve("model.safetensors"));
        Encoder encoder = new Encoder(config);
        int width = encoder.width();
        int vocabulary = config.get("vocab_size").size();
        Tensor table = weights.take("model.embeddings.tok_embeddings.weight", vocabulary, width);
        Graph graph = new Graph();
        String hidden = graph.rows(encoder.write(graph, weights, "model."), graph.indexInput("hidden"));
        String dense = graph.op(
                "Gelu", graph.exactLinear(hidden, weights.take("head.dense.weight", width, width), Graph.NONE));
        String normed = graph.layerNorm(dense, graph.weight(weights.take("head.norm.weight", width)), 1e-5);
        graph.output(
                "logits", graph.exactLinear(normed, table, graph.weight(weights.take("decoder.bias", vocabulary))));
        List<List<Integer>> texts = Recordings.read("modernbert", "states").stream()
                .map(line -> Recordings.wholes(line.get("ids")))
                .toList();

        DoubleSummaryStatistics shifts = new DoubleSummaryStatistics();
        try (EmbeddingTable embeddings = new EmbeddingTable(table);
                Session float32 = Session.onAllCores(graph);
                Session int8 = new KeptWeights(kept, "", sessions -> {
                            try (Session sample = sessions.apply(graph)) {
                                logits(sample, encoder, embeddings, texts.get(0));
                            }
                        })
                        .open(graph)) {
            for (List<Integer> ids : texts.subList(1, 4)) {
                float[] exact = logits(float32, encoder, embeddings, ids);
                float[] rounded = logits(int8, encoder, embeddings, ids);
                for (int start = 0; start < exact.length; start += vocabulary) {
                    shifts.accept(Recordings.totalVariation(
                            guess(exact, start, vocabulary), guess(rounded, start, vocabulary)));
                }
            }
        }
        System.out.printf("In int8, ModernBERT's guesses at hidden tokens move by %s%n", shifts);
        assertThat(shifts.getCount()).isGreaterThan(100);
        assertThat(shifts.getAverage()).isBetween(1e-4, 0.03);
    }

    private static float[] logits(Session session, Encoder encoder, EmbeddingTable embeddings, List<Integer> text) {
        int[] hidden = IntStream.iterate(3, i -> i < text.size() - 1, i -> i + HIDDEN_ONE_IN)
                .toArray();
        List<Integer> ids = new ArrayList<>(text);
        IntStream.of(hidden).forEach(i -> ids.set(i, MASK));
        return session.run(encoder.feed(embeddings.lookUp(ids), ids.size()).indexes("hidden", IntStream.of(hidden)))
                .apply("logits");
    }

    private static List<Double> guess(float[] logits, int start, int count) {
        return Softmax.answer(
                        IntStream.range(start, start + count)
                                .mapToObj(i -> (double) logits[i])
                                .toList(),
                        1)
                .probabilities();
    }
}
