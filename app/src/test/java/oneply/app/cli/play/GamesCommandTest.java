package oneply.app.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import oneply.app.Laboratory;
import oneply.app.kinds.rating.Ladders;
import oneply.app.kinds.rating.Ratings;
import oneply.app.testing.Cli;
import oneply.lab.rating.Ladder;
import oneply.lab.stats.ConfidenceSequence;
import oneply.lab.stats.PairCounts;
import oneply.models.testing.Dialect;
import oneply.models.testing.FakeServer;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamesCommandTest {
    private static final String READ_ALL = """
            import sys, chess.pgn
            with open(sys.argv[1]) as f:
                while (game := chess.pgn.read_game(f)) is not None:
                    print(game.errors, game.headers["Result"], game.end().board().fen())
            """;

    @TempDir
    Path home;

    @Test
    void aGameShowsTheBoardAndABarForTheMove() {
        Cli.Result game = Cli.in(home)
                .run("play", "--white", "one-ply", "--black", "random", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        assertThat(game.out())
                .contains(
                        "1. Ra8#  one-ply, 15 of 15 legal moves offered",
                        "8 R . . . . . k .    > Ra8#    100.0% ####",
                        "1-0 after 1 ply (checkmate)");
        assertThat(Cli.in(home).run("runs", "export", "last", "--format", "csv").out())
                .contains("Ra8#", "a1a8:1.0");
        assertThat(Cli.in(home).run("runs", "export", "last", "--format", "md").out())
                .contains("| 1\\. Ra8# | one-ply |");
    }

    @Test
    void aModelsCaveatGoesWithEveryFormOfItsGame() {
        try (FakeServer server = FakeServer.start(Dialect.TYPESAFE)) {
            Cli cli = Cli.in(home).with("TYPESAFE_API_KEY", FakeServer.KEY).with("TYPESAFE_BASE_URL", server.origin());
            assertThat(cli.run("play", "--white", "jev", "--black", "random", "--max-calls", "1")
                            .out())
                    .contains("jev: The calls go to");
            for (String format : List.of("pgn", "csv", "md")) {
                assertThat(cli.run("runs", "export", "last", "--format", format).out())
                        .contains("The calls go to");
            }
        }
    }

    @Test
    void otherProgramsReadAnExportedGameWithoutComplaint() throws Exception {
        JsonNode run = Cli.in(home)
                .json("play", "--white", "one-ply", "--black", "stockfish-lite:elo=1320,random=0.5", "--seed", "1");
        Path pgn = home.resolve("game.pgn");
        Cli.in(home).run("runs", "export", "last", "--format", "pgn", "--out", pgn.toString());
        assertThat(run.at("/settings/black/name").asText()).isEqualTo("Stockfish 19 Lite 1320 with 50% random moves");
        assertThat(output(Prerequisites.pythonWithChess(), "-c", READ_ALL, pgn.toString()))
                .isEqualTo("[] " + run.get("result").asText() + " "
                        + run.get("fen").asText() + "\n");
        assertThat(output(Prerequisites.program("pgn-extract").toString(), "--quiet", "-r", pgn.toString()))
                .isEmpty();
    }

    @Test
    void stockfishAgainstItselfReachesTheTargetAndCoversZero() {
        String floor = "stockfish-lite:elo=1320";
        JsonNode run = Cli.in(home).json("rate", "--model", floor, "--reference", floor);
        assertThat(run.get("stop_reason").asText()).isEqualTo("target");
        assertThat(run.at("/rating/elo_high").asDouble()
                        - run.at("/rating/elo_low").asDouble())
                .isLessThanOrEqualTo(200);
        // The engine's draws cannot be seeded, so the 95% interval may honestly miss; this one misses once in 10,000.
        PairCounts pairs = PairCounts.of(
                run.at("/rating/pairs").valueStream().map(JsonNode::asInt).toList());
        ConfidenceSequence sure = ConfidenceSequence.of(pairs, 1e-4);
        assertThat(0.5).isBetween(sure.low(), sure.high());
        assertThat(run.at("/reference/label").asInt()).isEqualTo(1320);
        assertThat(run.get("shallow_moves").asInt()).isLessThan(20);
    }

    @Test
    void aPilotChoosesTheReferenceAndEloFindsTheSameRatingInTheExport() {
        Cli cli = Cli.in(home);
        JsonNode run = cli.json("rate", "--model", "one-ply", "--target", "200");
        assertThat(run.get("pilot")).hasSize(6);
        assertThat(run.get("estimate").isNumber()).isTrue();
        assertThat(cli.run("runs", "show", "last").out())
                .containsPattern(
                        "one-ply scored \\d+% against Stockfish 19 Lite 1320 with \\d+% random moves: [-+]?\\d+ Elo \\(95%: \\S+ to \\S+\\), nominally \\d+");

        String pgn = home.resolve("games.pgn").toString();
        cli.run("runs", "export", "last", "--format", "pgn", "--out", pgn);
        assertThat(cli.json("elo", pgn, "--player", "one-ply").get("rating")).isEqualTo(run.get("rating"));
        assertThat(cli.run("runs", "export", "last", "--format", "md").out()).contains("| 1 | pilot | white |");
    }

    @Test
    void booksAreReadFromPgnAndEpdAndABadLineIsNamed() throws IOException {
        assertThat(openings(
                                "[Opening \"Mine\"]\n\n1. e4 e5 2. Nf3 *\n\n[Event \"?\"]\n\n1. e4 e5 2. f4 *\n",
                                "--book-plies",
                                "2")
                        .json()
                        .at("/settings/book/openings"))
                .singleElement()
                .satisfies(opening -> assertThat(opening.get("moves")).hasToString("[\"e2e4\",\"e7e5\"]"));
        assertThat(openings("4k3/8/8/8/8/8/4P3/4K3 w - - id \"pawn\";\r\n")
                        .json()
                        .at("/settings/book/openings/0/name")
                        .asText())
                .isEqualTo("pawn");
        assertThat(openings("4k3/8/8/8/8/8/4P3/4K3 w - -\n8/8/8/8/8/8/4P3/4K3 w - -\n")
                        .err())
                .contains("book, line 2", "king");
    }

    @Test
    void badPlayersAndLimitsAreRefusedBeforeAnythingIsStored() {
        Cli cli = Cli.in(home);
        assertThat(cli.run("play", "--white", "random:elo=1500", "--black", "random")
                        .err())
                .contains("only engines");
        assertThat(cli.run("play", "--white", "stockfish:elo=800", "--black", "random")
                        .status())
                .isEqualTo(2);
        assertThat(cli.run("rate", "--model", "random", "--max-games", "12").err())
                .contains("pilot");
        assertThat(cli.json("rate", "--model", "jev", "--reference", "random", "--dry-run")
                        .get("cost_usd")
                        .asDouble())
                .isPositive();
        assertThat(cli.run("models", "add", "stockfish-19", "--preset", "ollama", "--model", "m")
                        .err())
                .contains("another player");
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void anExhaustiveRatingIsExactAndNoInterval() throws IOException {
        Cli cli = Cli.in(home);
        Path book = Files.writeString(home.resolve("book.epd"), "6k1/8/6K1/8/8/8/8/R7 w - - 0 999999\n");
        JsonNode rating = cli.json(
                        "rate",
                        "--model",
                        "stockfish:nodes=500",
                        "--reference",
                        "stockfish:nodes=600",
                        "--book",
                        book.toString())
                .get("rating");

        assertThat(rating.toString()).contains("\"exact\":true", "\"confidence_level\":null");
        assertThat(cli.run("runs", "export", "last", "--format", "md").out())
                .contains("50.0%, exact for these openings")
                .doesNotContain("95%", " to 50");
        assertThat(cli.json("elo", "--pairs", "0,0,1,0,0")
                        .at("/rating/confidence_level")
                        .asDouble())
                .isEqualTo(0.95);
    }

    @Test
    void aPositionThatStockfishRejectsIsRefusedAtTheStartByName() throws IOException {
        Cli cli = Cli.in(home);
        String fen = "6k1/5ppp/8/8/8/8/PPPPPPPP/RNNN2K1 w - - 0 1";
        String file =
                Files.writeString(home.resolve("odd.epd"), fen + "; id knights").toString();
        cli.json("sets", "import", file, "--name", "odd");

        assertThat(List.of(
                        cli.run("play", "--white", "random", "--black", "stockfish", "--fen", fen),
                        cli.run("rate", "--model", "random", "--book", file),
                        cli.run("bench", "--model", "random", "--set", "odd", "--distractors", "engine")))
                .allSatisfy(result -> {
                    assertThat(result.status()).isEqualTo(2);
                    assertThat(result.err())
                            .contains("White has more promoted pieces than missing pawns")
                            .containsAnyOf(fen, "knights of odd");
                });
        assertThat(cli.json("runs", "list")).isEmpty();
    }

    @Test
    void aDeletedRatingStaysInTheTableOfTheRungThatItsPilotChose() throws IOException {
        Cli cli = Cli.in(home);
        String book = Files.writeString(home.resolve("book.epd"), "7k/8/8/8/8/8/8/KR6 w - - 99 80\n")
                .toString();
        for (int attempt = 0; attempt < 2; attempt++) {
            cli.json("rate", "--model", "random", "--book", book, "--max-games", "14", "--seed", "1");
        }
        cli.json("runs", "delete", "last");

        try (Laboratory lab = new Laboratory(cli.environment(), Clock.systemUTC())) {
            assertThat(lab.kind(Ratings.class).results().others())
                    .singleElement()
                    .satisfies(table -> assertThat(table.rows()).hasSize(2));
        }
    }

    @Test
    void bothBuildsHaveALadderDownToTheRandomMover() {
        assertThat(Ladders.shipped()).extracting(Ladder::engine).containsExactly("stockfish-lite", "stockfish-19");
        for (Ladder ladder : Ladders.shipped()) {
            assertThat(ladder.rungs().get(0).spec()).endsWith("random=1");
            assertThat(ladder.links())
                    .hasSize(6)
                    .allMatch(link ->
                            link.rating().halfWidth() <= 50 && link.rating().eloLow() > 0);
        }
    }

    private Cli.Result openings(String book, String... more) throws IOException {
        Path file = Files.writeString(home.resolve("book"), book);
        List<String> args = new ArrayList<>(List.of(
                "rate",
                "--model",
                "random",
                "--reference",
                "random",
                "--max-games",
                "2",
                "--json",
                "--book",
                file.toString()));
        args.addAll(List.of(more));
        return Cli.in(home).run(args.toArray(String[]::new));
    }

    private static String output(String... command) throws IOException {
        return new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }
}
