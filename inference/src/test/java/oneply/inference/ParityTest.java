package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.Recordings;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Java against what the makers' packages answered with the same tiny checkpoints. */
class ParityTest {
    private static final double TOLERANCE = 1e-4;

    @ParameterizedTest
    @EnumSource(names = {"LAYA", "VEGA"})
    void answersAsTheMakersDo(Architecture architecture) throws Exception {
        try (DecisionModel model = TinyCheckpoints.load(architecture, TinyCheckpoints.folder(architecture))) {
            for (JsonNode recorded : recorded(architecture, "answers")) {
                if (!recorded.get("cut").asBoolean()) {
                    Request request = ChessRequests.fromJson(recorded);
                    Reply reply = model.decide(request);
                    assertThat(((LocalModel) model).rows(request).get(0).ids())
                            .isEqualTo(Recordings.wholes(recorded.get("ids")));
                    assertThat(reply.usage().inputTokens())
                            .isEqualTo(recorded.get("ids").size());
                    Recordings.compare((Answer.Given) reply.answers().get(0), recorded, TOLERANCE);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LAYA", "VEGA"})
    void refusesExactlyWhatTheMakersWouldCut(Architecture architecture) throws Exception {
        Checkpoint checkpoint = architecture.open(CheckpointFiles.in(TinyCheckpoints.folder(architecture)));
        DecisionModel preview = checkpoint.preview(TinyCheckpoints.declaration(architecture));
        try (DecisionModel model = checkpoint.load(preview.declaration())) {
            for (JsonNode recorded : recorded(architecture, "answers")) {
                Request request = ChessRequests.fromJson(recorded);
                boolean cut = recorded.get("cut").asBoolean();
                assertThat(preview.fits(request)).as("%s", request).isEqualTo(!cut);
                if (cut) {
                    assertThat(model.decide(request).answers()).singleElement().isInstanceOf(Answer.Refusal.class);
                } else {
                    assertThat(preview.forecast(request).likelyTokens())
                            .isEqualTo(recorded.get("ids").size());
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LAYA", "VEGA"})
    void tokenisesAwkwardTextAsTheMakersDo(Architecture architecture) throws IOException {
        LocalModel preview = (LocalModel) architecture
                .open(CheckpointFiles.in(TinyCheckpoints.folder(architecture)))
                .preview(TinyCheckpoints.declaration(architecture));
        for (JsonNode recorded : recorded(architecture, "tokens")) {
            assertThat(preview.layout().tokenizer().encode(recorded.get("text").asText()))
                    .as("%s", recorded.get("text"))
                    .isEqualTo(Recordings.wholes(recorded.get("ids")));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LAYA", "VEGA"})
    void theFixturesReachLongRowsManyOptionsAndTheLimits(Architecture architecture) throws IOException {
        List<JsonNode> all = recorded(architecture, "answers");
        assertThat(all).extracting(line -> line.path("probabilities").size()).contains(1, 2, 12, 20, 40);
        assertThat(all).extracting(line -> line.path("ids").size()).contains(1024);
        assertThat(all).extracting(line -> line.get("type").asText()).contains("choice", "score", "yes_no");
        assertThat(all).filteredOn(line -> line.get("cut").asBoolean()).hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void theFixturesTakeEveryBranchOfVega() throws IOException {
        List<JsonNode> answered = recorded(Architecture.VEGA, "answers").stream()
                .filter(line -> line.has("ids"))
                .toList();
        assertThat(answered).extracting(line -> line.get("abstain").asBoolean()).contains(true, false);
        assertThat(answered)
                .extracting(line -> line.get("prediction_set").size())
                .contains(0, 1, 2, 3);
        assertThat(answered)
                .extracting(line -> line.at("/provider/adapter").asInt(-1))
                .contains(-1, 0, 1);
        assertThat(answered)
                .extracting(line -> line.at("/provider/unbound").asInt())
                .contains(0, 1);
        assertThat(answered)
                .extracting(line -> line.at("/provider/settle_steps").asInt())
                .contains(12)
                .anyMatch(steps -> steps < 12);
    }

    private static List<JsonNode> recorded(Architecture architecture, String kind) throws IOException {
        return Recordings.read(TinyCheckpoints.nameOf(architecture), kind);
    }
}
