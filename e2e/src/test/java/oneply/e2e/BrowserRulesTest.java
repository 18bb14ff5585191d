package oneply.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Response;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import oneply.rules.ChessInputException;
import oneply.rules.Ending;
import oneply.rules.Fen;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Perft;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.rules.testing.RandomGames;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The very module and loader that the play page uses, against the rules on the JVM. */
class BrowserRulesTest extends BrowserTest {
    private static final List<String> STARTS = List.of(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
            "k7/8/8/p1p1p1p1/P1P1P1P1/8/8/7K b - - 0 40",
            "7k/8/5K2/8/8/8/8/1Q6 w - - 0 60");
    private static final int GAMES = 140;
    private static final int MOST_PLIES = 400;
    private static final String CALL_EACH = """
            async ([loader, calls]) => {
              const call = await (await import(loader)).connect();
              return JSON.stringify(JSON.parse(calls).map((words) => {
                try { return call(...words); } catch (fault) { return "refused: " + fault.message; }
              }));
            }""";

    private String loader;
    private byte[] module;

    @BeforeEach
    void findTheModule() {
        page.onRequest(request -> loader = request.url().contains("/bridge-") ? request.url() : loader);
        Response response = page.waitForResponse("**/rules-*.wasm", () -> open("play"));
        module = response.body();
    }

    @Test
    void theModuleIsSmallAndCountsAsTheJvmDoes() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(module);
        }
        assertThat(packed.size()).isLessThan(150_000);
        assertThat(inBrowser(
                        STARTS.stream().map(fen -> List.of("perft", fen, "4")).toList()))
                .isEqualTo(STARTS.stream()
                        .map(fen -> Long.toString(Perft.count(Fen.parse(fen), 4)))
                        .toList());
    }

    @Test
    void seededGamesAndDamagedFensGetTheJvmsAnswers() throws IOException {
        List<Game> games = new ArrayList<>();
        Set<Ending> endings = EnumSet.noneOf(Ending.class);
        for (int seed = 0; seed < GAMES; seed++) {
            List<Game> stages = RandomGames.stages(Fen.parse(STARTS.get(seed % STARTS.size())), seed, MOST_PLIES);
            Game whole = stages.get(stages.size() - 1);
            whole.ending().ifPresent(endings::add);
            games.add(whole);
            // Legal moves are told for a game's last position only, so every ply of some games is a game of its own.
            if (seed < STARTS.size()) {
                stages.forEach(stage -> games.add(Game.from(stage.position())));
            }
        }
        assertThat(endings).containsExactly(Ending.values());
        List<String> answers =
                inBrowser(games.stream().map(BrowserRulesTest::replayCall).toList());
        for (int i = 0; i < games.size(); i++) {
            assertThat(Json.MAPPER.readTree(answers.get(i))).isEqualTo(onTheJvm(games.get(i)));
        }

        for (int batch = 0; batch < STARTS.size(); batch++) {
            List<String> fens = new ArrayList<>();
            for (int seed = 0; seed < 100; seed++) {
                fens.add(RandomGames.mangle(STARTS.get(batch), 100L * batch + seed));
            }
            answers = inBrowser(
                    fens.stream().map(fen -> List.of("replay", fen, "")).toList());
            for (int i = 0; i < fens.size(); i++) {
                assertSameVerdict(fens.get(i), answers.get(i));
            }
        }
    }

    private static void assertSameVerdict(String fen, String answer) throws IOException {
        Game game;
        try {
            game = Game.from(Fen.parse(fen));
        } catch (ChessInputException e) {
            assertThat(answer).isEqualTo("refused: " + e.getMessage());
            return;
        }
        assertThat(Json.MAPPER.readTree(answer)).isEqualTo(onTheJvm(game));
    }

    private List<String> inBrowser(List<List<String>> calls) throws IOException {
        Object answers = page.evaluate(CALL_EACH, List.of(loader, Json.MAPPER.writeValueAsString(calls)));
        return List.of(Json.MAPPER.readValue((String) answers, String[].class));
    }

    private static List<String> replayCall(Game game) {
        return List.of(
                "replay",
                Fen.write(game.start()),
                game.moves().stream().map(Move::uci).collect(Collectors.joining(" ")));
    }

    private static JsonNode onTheJvm(Game game) {
        List<Map<String, ?>> plies = new ArrayList<>();
        Position position = game.start();
        for (Move move : game.moves()) {
            String san = San.marked(position, move).text();
            position = position.play(move);
            plies.add(Map.of("uci", move.uci(), "san", san, "fen", Fen.write(position), "check", position.inCheck()));
        }
        Map<String, Object> replay = new HashMap<>();
        replay.put(
                "start",
                Map.of("fen", Fen.write(game.start()), "check", game.start().inCheck()));
        replay.put("plies", plies);
        replay.put("legal", position.legalMoves().stream().map(Move::uci).toList());
        replay.put("ending", game.ending().map(Ending::label).orElse(null));
        replay.put("result", game.result());
        return Json.MAPPER.valueToTree(replay);
    }
}
