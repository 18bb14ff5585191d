package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import oneply.app.testing.Cli;
import oneply.app.testing.Tickets;
import oneply.app.testing.WebClient;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.store.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Skills and quizzes over HTTP. */
@Timeout(120)
class ItemTests {
    private final FakeServer model = FakeServer.start(Dialect.SGLANG).answering(Tickets.misroutingEvery(5));
    private Served served;
    private WebClient member;

    @BeforeEach
    void serve(@TempDir Path home) {
        Cli.in(home)
                .json(
                        "models",
                        "add",
                        "router",
                        "--url",
                        model.url(),
                        "--format",
                        "systemone",
                        "--model",
                        "m",
                        "--price",
                        "0");
        served = Served.inPublic(home, Map.of());
        member = served.alice();
    }

    @AfterEach
    void stop() {
        served.close();
        model.close();
        assertThat(served.logged).isEmpty();
    }

    @Test
    void gradedPositionsComeInPagesWithEachOptionsProbabilityAndLoss() {
        String run = member.complete("{'kind': 'grade', 'model': 'captures', 'limit': 12}");
        JsonNode blunders =
                served.client.get(run + "/graded?outcome=blunder&limit=3").ok();
        assertThat(blunders.path("total")).isEqualTo(blunders.at("/outcomes/blunder"));
        assertThat(blunders.at("/positions/0"))
                .isEqualTo(served.client.get(run).ok().at("/confident_blunders/0"));
        JsonNode last =
                served.client.get(run + "/graded?order=asked&offset=11").ok().path("positions");
        assertThat(last).hasSize(1);
        assertThat(last.at("/0/unit").asInt()).isEqualTo(11);
        assertThat(last.at("/0/options"))
                .hasSize(last.at("/0/legal_moves").asInt())
                .contains(last.at("/0/best"), last.at("/0/chosen"));
        assertThat(last.at("/0/best/win_loss").asDouble(-1)).isZero();
    }

    @Test
    void gradingTellsHowFarTheEngineHasScoredBeforeItsFirstCall() {
        // Minutes of scoring, which only the stop ends.
        String run = member.start("{'kind': 'grade', 'model': 'random', 'limit': 900, 'depth': 9}");

        JsonNode scoring =
                served.client.until(run, now -> now.at("/preparing/done").asInt() > 0);

        assertThat(scoring.at("/preparing/total").asInt()).isEqualTo(900);
        assertThat(scoring.at("/progress/done").asInt(-1)).isZero();
        member.post(run + "/stop", "").ok();
        assertThat(member.atRest(run).path("preparing").isNull()).isTrue();
    }

    @Test
    void twinsComeInPagesWithBothBoardsAndTheWorstFirst() {
        String run = member.complete("{'kind': 'skills', 'model': 'checks', 'skill': ['check', 'mate1'], 'limit': 5}");
        JsonNode all = served.client.get(run + "/twins?limit=6").ok();
        assertThat(all.path("outcomes").toString()).isEqualTo("{\"wrong\":0,\"tied\":5,\"right\":5}");
        assertThat(all.path("twins").findValuesAsText("skill"))
                .containsExactly("mate1", "mate1", "mate1", "mate1", "mate1", "check");
        JsonNode page = served.client
                .get(run + "/twins?skill=check&outcome=right&offset=4")
                .ok();
        assertThat(page.path("total").asInt()).isEqualTo(5);
        assertThat(page.path("twins")).hasSize(1);
        JsonNode pair = page.at("/twins/0");
        for (String side : List.of("yes", "no")) {
            Position board = Fen.parse(pair.path(side).path("fen").asText());
            assertThat(board.givesCheck(board.parseUci(pair.path("move").asText())))
                    .isEqualTo(side.equals("yes"));
            assertThat(pair.path(side).path("probability").asDouble()).isEqualTo(side.equals("yes") ? 1 : 0);
        }
        assertThat(pair.at("/yes/shifted")).isNotEqualTo(pair.at("/no/shifted"));
        assertThat(served.client.get(run + "/rows").error(400)).contains("quiz");
    }

    @Test
    void aQuizStartsFromTheTextOfItsFileAndListsItsRows() {
        String text = "\uFEFF" + Tickets.rows(20) + "\n".repeat(Call.MOST_BODY_BYTES);
        String run = "/api/runs/"
                + start(quiz(text).put("file_name", "C:\\data\\tickets.jsonl"))
                        .ok()
                        .path("id")
                        .asText();
        assertThat(member.atRest(run).at("/settings/file").asText()).isEqualTo("tickets.jsonl");
        assertThat(served.client.get(run).ok().at("/groups/exchange/team/n").asInt())
                .isEqualTo(10);
        assertThat(served.client.get(run + "/rows").ok().path("outcomes").toString())
                .isEqualTo("{\"wrong\":8,\"refused\":0,\"right\":12}");
        JsonNode page = served.client
                .get(run + "/rows?question=team&group=mail&outcome=wrong")
                .ok();
        assertThat(page.path("rows").findValuesAsText("id")).containsExactly("t0", "t10");
        JsonNode team = page.at("/rows/0/answers/0");
        assertThat(team.path("choice").asText()).isEqualTo("billing");
        assertThat(team.at("/options/0/expected").asBoolean()).isTrue();
        assertThat(team.at("/options/1/description").asText()).isEqualTo("payments");
        assertThat(team.at("/options/1/probability").asDouble()).isEqualTo(0.98);
        assertThat(served.client
                        .get(run + "/recalibration")
                        .ok()
                        .at("/split/held_out")
                        .asInt())
                .isEqualTo(8);
    }

    @Test
    void aQuizTakesNoPathNoBadRowAndNoEndlessBody() {
        assertThat(start(quiz(null).put("file", "tickets.jsonl")).error(400)).contains("unknown field");
        assertThat(start(quiz(null).put("file_name", "pom.xml")).error(400)).contains("content is missing");
        assertThat(start(quiz(Tickets.rows(2) + "{}")).error(400)).contains("questions.jsonl, line 3");
        assertThat(start(quiz(" ".repeat(Call.MOST_FILE_BYTES))).error(413)).contains("command line");
        assertThat(model.calls()).isZero();
    }

    private static ObjectNode quiz(String content) {
        return Json.MAPPER
                .createObjectNode()
                .put("kind", "quiz")
                .put("model", "router")
                .put("content", content);
    }

    private WebClient.Reply start(ObjectNode body) {
        return member.send("POST", "/api/runs", body.toString());
    }
}
