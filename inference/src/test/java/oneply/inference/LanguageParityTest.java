package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Recordings;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java against what {@code transformers} answered with the same language models. */
class LanguageParityTest {
    @ParameterizedTest
    @ValueSource(strings = {"llama", "llama2", "qwen2", "qwen3", "qwen3_5"})
    void aTinyModelAnswersAsInTransformersAndRefusesWhatPassesItsWindow(String name) throws Exception {
        List<JsonNode> answers = Recordings.read(name, "answers");
        assertThat(answers)
                .extracting(line -> line.path("probabilities").size())
                .contains(1, 2, 12, 40);
        assertThat(answers).extracting(line -> line.path("ids").size()).contains(2048, 0);
        try (LocalModel model = load(TinyCheckpoints.fixtures().resolve(name))) {
            compare(model, answers, 1e-4);
            for (JsonNode line : Recordings.read(name, "tokens")) {
                assertThat(model.layout().tokenizer().encode(line.get("text").asText()))
                        .as("%s", line.get("text"))
                        .isEqualTo(Recordings.wholes(line.get("ids")));
            }
        }
    }

    @Test
    void theRealSmolLm2AnswersAsInTransformersAndMeetsItsVectors() throws Exception {
        List<JsonNode> answers = Recordings.read("smollm2", "answers");
        assertThat(answers).hasSizeGreaterThanOrEqualTo(100);
        assertThat(answers).extracting(line -> line.get("type").asText()).contains("choice", "score", "yes_no");
        try (LocalModel model = load(Prerequisites.model("ONEPLY_TEST_SMOLLM2"))) {
            double worst = compare(model, answers, 1e-3);
            System.out.printf("SmolLM2's probabilities differ from those of transformers by at most %.1e%n", worst);
            assertThat(Architecture.LANGUAGE.checkVectors(model)).hasSize(10).allMatch(VectorResult::passed);
        }
    }

    /** Trained weights have outliers that random ones lack. {@code speed/run fidelity} asks many more questions. */
    @Test
    void theRealSmolLm2InInt8StaysCloseToTransformers(@TempDir Path kept) throws Exception {
        Path folder = Prerequisites.model("ONEPLY_TEST_SMOLLM2");
        DoubleSummaryStatistics shifts = new DoubleSummaryStatistics();
        try (DecisionModel model = TinyCheckpoints.loadInt8(Architecture.LANGUAGE, folder, kept)) {
            for (JsonNode line : Recordings.read("smollm2", "answers").subList(12, 24)) {
                shifts.accept(Recordings.shift(model, line));
            }
        }
        System.out.printf("In int8, SmolLM2's mean total variation from transformers is %.4f%n", shifts.getAverage());
        assertThat(shifts.getAverage()).isBetween(1e-4, 0.03);
    }

    private static LocalModel load(Path folder) {
        return (LocalModel) TinyCheckpoints.load(Architecture.LANGUAGE, folder);
    }

    /** Returns the largest difference in a probability. */
    private static double compare(LocalModel model, List<JsonNode> answers, double tolerance) throws Exception {
        double worst = 0;
        for (JsonNode line : answers) {
            Request request = ChessRequests.fromJson(line);
            Answer answer = model.decide(request).answers().get(0);
            assertThat(model.fits(request)).isEqualTo(!line.get("cut").asBoolean());
            if (line.get("cut").asBoolean()) {
                assertThat(answer).isInstanceOf(Answer.Refusal.class);
                continue;
            }
            assertThat(model.rows(request).get(0).ids())
                    .as(request.state())
                    .isEqualTo(Recordings.wholes(line.get("ids")));
            Answer.Given given = (Answer.Given) answer;
            Recordings.compare(given, line, tolerance);
            double[] expected = Recordings.reals(line.get("probabilities"));
            for (int i = 0; i < expected.length; i++) {
                worst = Math.max(
                        worst, Math.abs(expected[i] - given.probabilities().get(i)));
            }
        }
        return worst;
    }
}
