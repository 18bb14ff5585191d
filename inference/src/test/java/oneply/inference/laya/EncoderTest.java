package oneply.inference.laya;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import oneply.inference.files.Config;
import oneply.inference.files.EmbeddingTable;
import oneply.inference.files.Safetensors;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.inference.testing.Recordings;
import oneply.inference.tokenizer.Tokenizer;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;

/** Trained weights have outliers that random ones lack, and ModernBERT-base has the architecture of Laya's encoder. */
class EncoderTest {
    @Test
    void theRealModernBertGivesTheTokensAndStatesOfTransformers() throws IOException {
        Path folder = Prerequisites.model("ONEPLY_TEST_MODERNBERT");
        Config config = Config.read(folder.resolve("config.json"));
        Safetensors weights = Safetensors.open(folder.resolve("model.safetensors"));
        int vocabulary = config.get("vocab_size").size();
        Tokenizer tokenizer = Tokenizer.read(folder.resolve("tokenizer.json"), vocabulary);
        Encoder encoder = new Encoder(config);
        Graph graph = new Graph();
        graph.output("states", encoder.write(graph, weights, "model."));
        double worst = 0;
        try (Session session = Session.onAllCores(graph);
                EmbeddingTable embeddings = new EmbeddingTable(
                        weights.take("model.embeddings.tok_embeddings.weight", vocabulary, encoder.width()))) {
            for (JsonNode line : Recordings.read("modernbert", "states")) {
                List<Integer> ids = Recordings.wholes(line.get("ids"));
                assertThat(tokenizer.encode(line.get("text").asText())).isEqualTo(ids.subList(1, ids.size() - 1));
                float[] states = session.run(encoder.feed(embeddings.lookUp(ids), ids.size()))
                        .apply("states");
                for (Map.Entry<String, JsonNode> token : line.get("states").properties()) {
                    double[] expected = Recordings.reals(token.getValue());
                    int start = Integer.parseInt(token.getKey()) * encoder.width();
                    for (int i = 0; i < expected.length; i++) {
                        worst = Math.max(worst, Math.abs(expected[i] - states[start + i]));
                    }
                }
            }
        }
        System.out.printf("ModernBERT's states differ from those of transformers by at most %.1e%n", worst);
        assertThat(worst).isPositive().isLessThan(5e-3);
    }
}
