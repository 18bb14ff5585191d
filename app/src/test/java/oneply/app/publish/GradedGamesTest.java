package oneply.app.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import oneply.app.Laboratory;
import oneply.app.kinds.game.GameGrader;
import oneply.app.kinds.game.Games;
import oneply.app.testing.Cli;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import oneply.store.Json;
import oneply.store.journal.Database;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games graded by the bundled Stockfish, from the command to a verified site. */
class GradedGamesTest {
    /** The queen can take a pawn that a pawn defends, and `captures` must. */
    private static final String POISONED = "4k3/pp6/2p5/3p4/8/8/8/3QK3 w - - 0 60";

    private static final String READ = """
            import sys, chess.pgn
            game = chess.pgn.read_game(open(sys.argv[1]))
            first = game.next()
            print(game.errors, first.nags, first.eval().white().score(mate_score=9999) < 0, first.next().eval() is not None)
            """;

    @TempDir
    static Path shared;

    private static String game;
    private static String rating;
    private static JsonNode ratingGraded;

    @TempDir
    Path folder;

    @BeforeAll
    static void playAndGrade() throws IOException {
        Cli cli = Cli.in(shared);
        game = cli.json(
                        "play",
                        "--white",
                        "captures",
                        "--black",
                        "captures",
                        "--fen",
                        POISONED,
                        "--seed",
                        "1",
                        "--max-calls",
                        "6")
                .path("id")
                .asText();
        cli.json("grade", "--run", "last", "--depth", "4", "--concurrency", "1");
        rating = rate(cli, shared);
        ratingGraded = cli.json("grade", "--run", rating, "--depth", "2", "--concurrency", "1");
    }

    @Test
    void aHungQueenIsABlunderInEveryForm() throws IOException {
        Cli cli = Cli.in(shared);
        JsonNode graded = cli.json("grade", "--run", game);
        assertThat(graded.path("id").asText()).isEqualTo(game);
        assertThat(graded.at("/grades/scorer/depth").asInt())
                .as("it keeps the run's depth")
                .isEqualTo(4);
        assertThat(graded.at("/quality/blunders").asDouble()).isPositive();
        assertThat(graded.path("rivals").fieldNames())
                .toIterable()
                .containsExactly("random", "captures", "instinct", "depth-1");
        assertThat(cli.run("grade", "--run", game).out()).contains("60. Qxd5??", "at depth 4", "no interval");
        assertThat(cli.run("runs", "export", game, "--format", "md").out()).contains("Qxd5??", "at depth 4");
        assertThat(cli.run("runs", "export", game, "--format", "csv").out()).contains(",blunder,", "at depth 4");

        Path pgn = folder.resolve("game.pgn");
        cli.run("runs", "export", game, "--format", "pgn", "--out", pgn.toString());
        assertThat(pgn).content().contains("60. Qxd5 $4 {[%eval -", "[Annotator \"Stockfish 19 Lite");
        assertThat(cli.json("replay", pgn.toString()).path("plies").asInt())
                .isEqualTo(graded.path("plies").asInt());
        Process python = new ProcessBuilder(Prerequisites.pythonWithChess(), "-c", READ, pgn.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(python.getInputStream().readAllBytes(), UTF_8)).isEqualTo("[] {4} True True\n");
    }

    @Test
    void aRatingGradesItsPlayersMovesAndItsExportStillGivesItsRating() throws IOException {
        Cli cli = Cli.in(shared);
        long chosen = cli.run("runs", "export", rating, "--format", "jsonl")
                .out()
                .lines()
                .map(line -> new Cli.Result(0, line, "").json())
                .filter(event -> event.path("type").asText().equals("moved")
                        && event.path("player").asText().equals("one-ply")
                        && event.path("source").asText().equals("model"))
                .count();
        assertThat(ratingGraded.at("/quality/n").asLong()).isPositive().isEqualTo(chosen);
        assertThat(ratingGraded.at("/rivals/random/n").asLong()).isEqualTo(chosen);
        assertThat(ratingGraded.path("calls"))
                .isEqualTo(cli.json("runs", "show", rating).path("calls"));

        Path pgn = folder.resolve("games.pgn");
        cli.run("runs", "export", rating, "--format", "pgn", "--out", pgn.toString());
        assertThat(pgn).content().containsPattern("\\{\\[%eval \\S+]\\sbook}");
        assertThat(cli.json("elo", pgn.toString(), "--player", "one-ply").get("rating"))
                .isEqualTo(ratingGraded.get("rating"));
    }

    @Test
    void gradingThatWasCutShortGoesOnToTheSameFigures() throws Exception {
        Cli cli = Cli.in(folder);
        String id = rate(cli, folder);
        AtomicInteger searched = new AtomicInteger();
        GameGrader.GradingRequest terms = new GameGrader.GradingRequest(null, null, 2);
        try (Laboratory lab = new Laboratory(cli.environment(), Clock.systemUTC())) {
            GameGrader grader = lab.kind(Games.class).grader();
            assertThatThrownBy(() -> grader.grade(grader.gradable(id, null), terms, 1, (done, total) -> {
                        if (done > total / 2) {
                            throw new IllegalStateException("cut short");
                        }
                    }))
                    .hasMessage("cut short");
            grader.grade(grader.gradable(id, null), terms, 1, (done, total) -> searched.incrementAndGet());
        }
        JsonNode resumed = cli.json("grade", "--run", id);
        assertThat(resumed.get("grades")).isEqualTo(ratingGraded.get("grades"));
        assertThat(searched.get()).isBetween(1, resumed.at("/quality/n").asInt() + 8);
    }

    @Test
    void aModelIsAskedTheSameWhetherOrNotItsGameWasGraded() {
        try (FakeServer server = FakeServer.start(Dialect.TYPESAFE)) {
            Cli cli =
                    Cli.in(folder).with("TYPESAFE_API_KEY", FakeServer.KEY).with("TYPESAFE_BASE_URL", server.origin());
            cli.run("play", "--white", "jev", "--black", "random", "--seed", "3", "--max-calls", "2");
            cli.json("grade", "--run", "last", "--depth", "1", "--concurrency", "1");
            assertThat(server.calls()).isEqualTo(2);
            cli.run("runs", "resume", "last", "--max-calls", "4");
            assertThat(cli.run("runs", "export", "last", "--format", "pgn").out())
                    .as("the grades are of a shorter game")
                    .doesNotContain("%eval");

            cli.run("play", "--white", "jev", "--black", "random", "--seed", "3", "--max-calls", "4");
            List<JsonNode> asked =
                    server.received().stream().map(FakeServer.Received::body).toList();
            assertThat(asked.subList(0, 4)).isEqualTo(asked.subList(4, 8));
        }
    }

    @Test
    void aSiteCarriesItsGradesAndAnEditOfThemIsFound() throws IOException {
        Path site = folder.resolve("site");
        Cli.in(shared).json("publish", game, rating, "--out", site.toString());
        assertThat(Cli.in(folder)
                        .json("verify", site.toString())
                        .path("scores_searched")
                        .asInt())
                .isGreaterThan(20);
        assertThat(Json.MAPPER.readTree(
                        site.resolve("runs/" + rating + "/grades.json").toFile()))
                .isEqualTo(ratingGraded.get("grades"));

        EditedSite malformed = EditedSite.copy(site, folder.resolve("malformed"));
        editFirstPly(malformed, game, ply -> "d1d5:0");
        // All four games begin alike, and only the first is edited.
        editFirstPly(malformed, rating, ply -> ply.replaceFirst(":\\S+", ":2000"));
        assertThat(Cli.in(folder)
                        .with("ONEPLY_NODE", "no-such-program")
                        .run("verify", malformed.root().toString())
                        .out())
                .contains("not those of its legal moves", "two different sets of scores");

        Cli.in(shared).json("publish", game, "--out", site.toString());
        EditedSite better = EditedSite.copy(site, folder.resolve("better"));
        editFirstPly(better, game, ply -> ply.replaceFirst("d1d5:\\S+", "d1d5:2000"));
        assertThat(Cli.in(folder).run("verify", better.root().toString()).out())
                .contains("are not what Stockfish 19 Lite");
    }

    @Test
    void anExportCarriesItsGradesToAnotherMachine() throws IOException {
        Path file = folder.resolve("run.jsonl");
        Cli.in(shared).run("runs", "export", game, "--out", file.toString());
        Path ungraded = Files.write(
                folder.resolve("ungraded.jsonl"),
                Files.readAllLines(file).stream()
                        .filter(line -> !line.contains("game_scores"))
                        .toList());
        Cli there = Cli.in(folder).with("ONEPLY_NODE", "no-such-program");
        there.json("runs", "import", ungraded.toString());
        there.json("runs", "import", file.toString());

        assertThat(there.run("runs", "export", game, "--format", "pgn").out())
                .contains("%eval")
                .isEqualTo(Cli.in(shared)
                        .run("runs", "export", game, "--format", "pgn")
                        .out());
    }

    @Test
    void whatCannotBeGradedIsRefusedByName() {
        Cli cli = Cli.in(folder);
        cli.json("bench", "--model", "random", "--limit", "1");
        Cli.Result bench = cli.run("grade", "--run", "last");
        assertThat(bench.status()).isEqualTo(2);
        assertThat(bench.err()).contains("benchmark run, which has no games");
        assertThat(cli.run("grade", "--run", "last", "--model", "random").err()).contains("--model", "--run");
        assertThat(cli.run("grade", "--run", "last", "--limit", "5").err()).contains("--limit", "--run");
        assertThat(cli.run("grade", "--run", "last", "--depth", "0").err()).contains("--depth");
        assertThat(cli.run("grade").err()).contains("--model", "--run");
    }

    @Test
    void aNewerFormatIsNamedAndADeletedRunLeavesNoScores() {
        Cli cli = Cli.in(folder);
        cli.json("play", "--white", "one-ply", "--black", "random", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        assertThat(cli.json("grade", "--run", "last", "--depth", "1", "--concurrency", "1")
                        .at("/quality/win_loss")
                        .asDouble(-1))
                .isZero();
        try (Database journal = new Database(folder.resolve("journal.db"), "journal")) {
            journal.update("UPDATE game_scores SET format = 2");
            assertThat(cli.run("runs", "export", "last", "--format", "pgn").err())
                    .contains("format 2", "Upgrade");
            cli.run("runs", "delete", "last");
            assertThat(journal.query("SELECT unit FROM game_scores", row -> true))
                    .isEmpty();
        }
    }

    /** Four short games: the fifty-move rule is near. */
    private static String rate(Cli cli, Path home) throws IOException {
        Path book = Files.writeString(home.resolve("book.pgn"), """
                [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 88 60"]

                60. Ra2 Kd7 *

                [FEN "4k3/8/8/8/8/8/8/R3K3 w - - 88 60"]

                60. Ra3 Kf7 *
                """);
        return cli.json(
                        "rate",
                        "--model",
                        "one-ply",
                        "--reference",
                        "random",
                        "--max-games",
                        "4",
                        "--seed",
                        "2",
                        "--book",
                        book.toString())
                .path("id")
                .asText();
    }

    private static void editFirstPly(EditedSite site, String run, UnaryOperator<String> change) throws IOException {
        site.edit(
                "runs/" + run + "/run.jsonl",
                line -> line.has("scores") && line.path("unit").asInt() == 0,
                file -> {
                    ArrayNode plies = file.withArray("/scores/plies");
                    plies.set(0, change.apply(plies.get(0).asText()));
                });
        site.updateManifest();
    }
}
