package oneply.app.cli.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import oneply.app.report.Prose;
import oneply.app.testing.Cli;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Request;
import oneply.lab.prompt.StateFormat;
import oneply.lab.sets.OrdinaryPositions;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import oneply.rules.San;
import oneply.rules.testing.Prerequisites;
import oneply.store.Json;
import oneply.store.scores.ScoreFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandTest {
    private static final String GAME =
            "[Event \"a\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O"
                    + " 9. h3 Nb8 10. d4 Nbd7 11. Nbd2 Bb7 12. Bc2 Re8 13. Nf1 Bf8 14. Ng3 g6 *\n\n";

    private Path home;
    private Cli cli;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        cli = Cli.in(home);
    }

    @Test
    void theDefaultRunNeedsNoEngineAndLeadsWithTheLossBesideItsRivals() {
        JsonNode run = cli.with("ONEPLY_NODE", "no-such-program").json("grade", "--model", "instinct", "--limit", "40");

        assertThat(run.path("calls").asInt()).isEqualTo(40);
        assertThat(run.at("/quality/win_loss").asDouble(99))
                .isCloseTo(run.at("/rivals/instinct/win_loss").asDouble(), within(0.5));
        assertThat(run.path("differences").fieldNames())
                .toIterable()
                .as("a baseline is not held against itself")
                .containsExactly("random", "captures", "depth-1");
        assertThat(run.path("verdict").asText()).containsOnlyOnce("instinct");
        assertThat(run.path("rivals").fieldNames())
                .toIterable()
                .containsExactly("random", "captures", "instinct", "depth-1");
        assertThat(run.at("/rivals/depth-1/win_loss").asDouble())
                .isLessThan(run.at("/rivals/random/win_loss").asDouble() / 3);
        assertThat(home.resolve("scores.db")).doesNotExist();
        String text = cli.run("runs", "show", "last").out();
        assertThat(text).containsSubsequence("loss", "best move", "random", "Its most confident blunder", "loses");
        assertThat(text.lines()).allMatch(line -> line.length() <= Prose.WIDTH);
        assertThat(cli.run("runs", "export", "last", "--format", "md").out())
                .contains("tau-b", "Most confident blunders", "at depth 8");
        assertThat(cli.run("runs", "export", "last", "--format", "csv").out().lines())
                .hasSize(41);
    }

    @Test
    void aStoppedRunResumesToTheSameResultAtAnyConcurrency() {
        JsonNode whole = cli.json("grade", "--model", "random", "--limit", "10", "--concurrency", "4");
        JsonNode cut =
                cli.json("grade", "--model", "random", "--limit", "10", "--max-calls", "4", "--concurrency", "1");
        assertThat(cut.path("verdict").asText()).startsWith("The run is partial");

        JsonNode resumed = cli.json("runs", "resume", "last", "--max-calls", "100");
        assertThat(resumed.path("calls").asInt()).isEqualTo(10);
        for (String field : List.of("quality", "rivals", "differences", "warning", "confident_blunders")) {
            assertThat(resumed.path(field)).isEqualTo(whole.path(field));
        }
    }

    @Test
    void theEnginesOwnMovesLoseNothingAndACompareSaysWhoLosesLess() {
        try (FakeServer server = FakeServer.start(Dialect.SGLANG)
                .answering(playing(
                        fen -> ScoreFile.shipped().find(fen).orElseThrow().bestMove()))) {
            cli.json("models", "add", "engine", "--url", server.url(), "--format", "systemone", "--model", "m");
            JsonNode engine = cli.json("grade", "--model", "engine", "--limit", "30");
            assertThat(engine.at("/quality/win_loss").asDouble(-1)).isZero();
            assertThat(engine.at("/quality/best_move").asDouble()).isEqualTo(1);

            JsonNode random = cli.json("grade", "--model", "random", "--limit", "40");
            JsonNode comparison = cli.json(
                    "compare", random.path("id").asText(), engine.path("id").asText());
            assertThat(comparison.at("/comparisons/0/n").asInt()).isEqualTo(30);
            assertThat(comparison.at("/comparisons/0/low").asDouble()).isPositive();
            assertThat(comparison.path("verdict").asText())
                    .matches(".* engine loses .* less than random \\(baseline\\)\\.");
            assertThat(comparison.path("cautions").toString()).contains("Left out: 10 positions");
        }
    }

    @Test
    void anySetIsScoredOnceAndWhatTheEngineRejectsIsCounted() throws IOException {
        Path file = Files.writeString(home.resolve("mine.fen"), """
                rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3
                4k3/8/8/8/8/8/PPPPPPPP/QQQ1K3 w - - 0 1
                7k/8/8/8/8/8/6q1/7K w - - 0 1
                """);
        cli.json("sets", "import", file.toString(), "--name", "mine", "--horizon", "2");
        JsonNode run = cli.json("grade", "--model", "captures", "--set", "mine", "--depth", "3");

        assertThat(run.path("calls").asInt()).isEqualTo(1);
        assertThat(run.path("rejected").asInt()).isEqualTo(1);
        assertThat(run.at("/quality/best_move").asDouble()).isEqualTo(1);
        assertThat(run.path("cautions").toString())
                .contains("would not score. The first is line2", "1 position with one legal move");
        assertThat(cli.with("ONEPLY_NODE", "no-such-program")
                        .json("grade", "--model", "captures", "--set", "mine", "--depth", "3")
                        .path("rivals"))
                .isEqualTo(run.path("rivals"));

        cli.json("grade", "--model", "random", "--limit", "1");
        assertThat(cli.run("compare", run.path("id").asText(), "last").err()).contains("at depth 3", "--depth");
    }

    @Test
    void anImportDrawsOneOrdinaryPositionFromEachGame() throws IOException {
        String games = Files.writeString(home.resolve("games.pgn"), GAME + "[Event \"b\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
                .toString();
        JsonNode report = cli.json("sets", "import", games, "--name", "games", "--ordinary");

        assertThat(report.path("imported").asInt()).isEqualTo(1);
        assertThat(report.at("/skipped/0/reason").asText()).contains("no ordinary position");
        assertThat(cli.json("sets", "export", "games").path("id").asText()).matches("line1-ply2[2-8]");
        assertThat(cli.run("sets", "import", games, "--name", "x", "--ordinary", "--every-position")
                        .status())
                .isEqualTo(2);
        String fens = Files.writeString(home.resolve("a.fen"), Fen.write(Position.start()))
                .toString();
        assertThat(cli.run("sets", "import", fens, "--name", "x", "--ordinary").err())
                .contains("not games in PGN");
    }

    @Test
    void theShippedSetIsVariedVerifiesAndBeginsAsItsSeedGivesIt() throws IOException {
        List<String> lines =
                cli.run("sets", "export", "selfplay-ordinary").out().lines().toList();
        List<Position> positions =
                ScoreFile.shipped().moves().keySet().stream().map(Fen::parse).toList();
        assertThat(lines.stream()
                        .map(line -> line.substring(0, line.indexOf("-ply")))
                        .distinct())
                .hasSize(1000);
        assertThat(positions.stream().filter(OrdinaryPositions::isEndgame).count())
                .isBetween(300L, 600L);
        assertThat(positions.stream()
                        .filter(position -> position.turn() == Color.WHITE)
                        .count())
                .isBetween(450L, 550L);
        assertThat(cli.run("sets", "verify", "selfplay-ordinary").out()).contains("verifies", "the same again");
        assertThat(cli.json("bench", "--model", "random", "--dry-run")
                        .path("calls")
                        .asInt())
                .isEqualTo(3 * 960);

        cli.json("sets", "generate", "--ordinary", "--per-group", "2", "--name", "two");
        assertThat(cli.run("sets", "export", "two").out().lines()).containsExactlyElementsOf(lines.subList(0, 2));
    }

    @Test
    void jevsRecordedMovesLoseNoLessThanRandomOnes() throws IOException {
        Map<String, String> played = new LinkedHashMap<>();
        for (String line : Files.readAllLines(Prerequisites.shared("data/answers/jev-move-choice.jsonl"))) {
            JsonNode row = Json.MAPPER.readTree(line);
            played.put(
                    Fen.write(Fen.parse(row.path("fen").asText())),
                    row.path("chosen_uci").asText());
        }
        cli.json(
                "sets",
                "import",
                Files.write(home.resolve("jev.fen"), played.keySet()).toString(),
                "--name",
                "jev",
                "--horizon",
                "2");
        try (FakeServer server = FakeServer.start(Dialect.TYPESAFE).answering(playing(played::get))) {
            server.environment().forEach((name, value) -> cli = cli.with(name, value));
            JsonNode run = cli.json("grade", "--model", "jev", "--set", "jev", "--depth", "6");

            assertThat(server.calls()).isEqualTo(30);
            assertThat(run.at("/quality/win_loss").asDouble())
                    .isBetween(run.at("/rivals/random/win_loss").asDouble(), 32.0);
            assertThat(run.at("/rivals/random/win_loss").asDouble()).isBetween(17.0, 25.0);
        }
    }

    @Test
    void badUsageSaysWhatIsAllowedAndADryRunStoresNothing() {
        assertThat(cli.run("grade", "--model", "random", "--depth", "0").err()).contains("--depth", "24");
        assertThat(cli.run("grade", "--model", "random", "--engine", "deep-blue")
                        .err())
                .contains("stockfish-lite");
        assertThat(cli.json("grade", "--model", "jev", "--depth", "20", "--dry-run")
                        .path("calls")
                        .asInt())
                .isEqualTo(1000);
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    /** Puts all its probability on the move, in UCI, that is named for the FEN. */
    private static Function<Request, List<Answer>> playing(Function<String, String> moves) {
        return request -> {
            Position position = StateFormat.read(request.state());
            Move move = position.parseUci(moves.apply(Fen.write(position)));
            return List.of(Answer.Given.mostLikely(request.questions().get(0).outcomes().stream()
                    .map(key -> San.parse(position, key).equals(move) ? 1.0 : 0.0)
                    .toList()));
        };
    }
}
