package oneply.app.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import oneply.app.testing.WebClient;
import oneply.lab.prompt.Questions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PersonGameTests {
    @TempDir
    private Path home;

    @Test
    void onlyWhoStartedAGameMovesAndItSurvivesARestart() {
        String run;
        try (Served served = Served.inPublic(home, Map.of())) {
            WebClient alice = served.alice();
            WebClient bob = served.member("bob");
            run = alice.start("{'kind': 'game', 'white': 'human', 'black': 'one-ply', 'paused': true}");
            bob.post(run + "/moves", "{'uci': 'e2e4'}").error(403);
            bob.post(run + "/resign", "").error(403);
            assertThat(bob.get(run + "/turn").ok().path("yours").asBoolean()).isFalse();
            assertThat(alice.get(run + "/turn").ok().path("legal")).hasSize(20);
            for (String bad : List.of("e2e5", "e7e5", "e4", "e2e4q")) {
                alice.post(run + "/moves", "{'uci': '" + bad + "'}").error(400);
            }
            JsonNode moved =
                    alice.post(run + "/moves", "{'uci': 'e2e4', 'ply': 1}").ok();
            assertThat(List.of(moved.path("san").asText(), moved.path("source").asText()))
                    .containsExactly("e4", "person");
            assertThat(alice.post(run + "/moves", "{'uci': 'e7e5'}").error(409)).contains("not your turn");
        }
        try (Served served = Served.inPublic(home, Map.of())) {
            WebClient alice = served.alice();
            assertThat(alice.post(run + "/moves", "{'uci': 'd2d4'}").error(409)).contains("Resume");
            served.client
                    .signedIn("bob", Served.PASSWORD)
                    .post(run + "/resume", "")
                    .error(403);
            alice.post(run + "/resume", "").ok();
            alice.until(run + "/turn", turn -> turn.path("waiting").asBoolean());
            assertThat(alice.get(run + "/games/0").ok().at("/moves/1/judgment/options"))
                    .hasSize(20);
            alice.post(run + "/moves", "{'uci': 'd2d4', 'ply': 1}").error(409);

            JsonNode over = alice.post(run + "/resign", "").ok();
            assertThat(List.of(
                            over.path("result").asText(),
                            over.path("forfeit").asText(),
                            over.path("started_by").asText()))
                    .containsExactly("0-1", "White resigned", "alice");
            assertThat(served.client.get(run).text()).doesNotContain("alice");
            assertThat(served.client.get(run + "/games/0/pgn").text())
                    .contains("[Termination \"normal\"]", "[Ending \"White resigned\"]");
            assertThat(served.logged).isEmpty();
        }
    }

    @Test
    void aPersonPlaysEvenAForcedMoveAndTheRulesEndTheGame() {
        try (Served served = Served.locally(home, Map.of())) {
            String run = served.client.start(
                    "{'kind': 'game', 'white': 'one-ply', 'black': 'human', 'fen': '7k/8/6K1/8/8/8/8/R7 b - - 0 1'}");
            assertThat(served.client.get(run + "/turn").ok().path("legal").findValuesAsText("san"))
                    .containsExactly("Kg8");
            served.client.post(run + "/moves", "{'uci': 'h8g8'}").ok();
            assertThat(served.client.atRest(run).path("headline").asText()).isEqualTo("1-0 after 2 plies (checkmate)");
            assertThat(served.client.post(run + "/resign", "").error(409)).contains("over");
        }
    }

    @Test
    void aGameGivesTheMateQuestionsIfTheyAreAsked() {
        try (Served served = Served.locally(home, Map.of())) {
            String game =
                    "{'kind': 'game', 'white': 'one-ply', 'black': 'random', 'fen': '6k1/8/6K1/8/8/8/8/R7 w - - 0 1'";
            assertThat(Stream.of("}", ", 'mate_questions': true}")
                            .map(end -> served.client
                                    .get(served.client.complete(game + end) + "/games/0")
                                    .ok()
                                    .path("mate_questions")
                                    .findValuesAsText("instructions")))
                    .containsExactly(
                            List.of(), List.of(Questions.MATE1.instructions(), Questions.DEPTH.instructions()));
        }
    }
}
