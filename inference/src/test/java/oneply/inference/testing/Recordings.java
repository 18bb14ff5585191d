package oneply.inference.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;

/** What an oracle in Python answered, one JSON object a line. */
public final class Recordings {
    private Recordings() {}

    public static List<JsonNode> read(String model, String kind) throws IOException {
        Path file = TinyCheckpoints.fixtures().resolve(model + "-" + kind + ".jsonl");
        List<JsonNode> lines = ChessRequests.JSON
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(file.toFile())
                .readAll();
        assertThat(lines).isNotEmpty();
        return lines;
    }

    public static void compare(Answer.Given answer, JsonNode recorded, double tolerance) {
        assertThat(array(answer.probabilities()))
                .containsExactly(reals(recorded.get("probabilities")), offset(tolerance));
        assertThat(array(answer.logits())).containsExactly(reals(recorded.get("logits")), offset(tolerance));
        JsonNode set = recorded.path("prediction_set");
        assertThat(answer.predictionSet()).isEqualTo(set.isArray() ? wholes(set) : null);
        assertThat(answer.abstain())
                .isEqualTo(recorded.has("abstain") ? recorded.get("abstain").asBoolean() : null);
        JsonNode figures = recorded.get("provider");
        assertThat(answer.provider()).hasSize(figures.size());
        figures.forEachEntry((name, value) ->
                assertThat(answer.provider().get(name)).as(name).isCloseTo(value.asDouble(), offset(tolerance)));
    }

    /** The total variation between a model's answer to a recorded question, and the recorded answer. */
    public static double shift(DecisionModel model, JsonNode recorded) throws CallFailure, InterruptedException {
        Answer answer = model.decide(ChessRequests.fromJson(recorded)).answers().get(0);
        return totalVariation(
                ((Answer.Given) answer).probabilities(),
                Arrays.stream(reals(recorded.get("probabilities"))).boxed().toList());
    }

    /** The share of the probability that lies on other outcomes. */
    public static double totalVariation(List<Double> one, List<Double> other) {
        assertThat(one).hasSameSizeAs(other);
        return IntStream.range(0, one.size())
                        .mapToDouble(i -> Math.abs(one.get(i) - other.get(i)))
                        .sum()
                / 2;
    }

    public static List<Integer> wholes(JsonNode list) {
        return list.valueStream().map(JsonNode::asInt).toList();
    }

    public static double[] reals(JsonNode list) {
        return list.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
