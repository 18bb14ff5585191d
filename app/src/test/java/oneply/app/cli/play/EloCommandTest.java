package oneply.app.cli.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import oneply.app.kinds.rating.OutsideRating;
import oneply.app.testing.Cli;
import oneply.lab.fault.BadInputException;
import oneply.lab.rating.OutsideGames;
import oneply.lab.rating.Rating;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EloCommandTest {
    @TempDir
    Path home;

    @Test
    void pairCountsGiveTheReferenceInterval() {
        JsonNode rating = Cli.in(home).json("elo", "--pairs", "10,5,21,4,10").get("rating");
        assertThat(rating.get("elo_low").asDouble()).isCloseTo(-104.851101, within(1e-6));
        assertThat(rating.get("score_high").asDouble()).isCloseTo(0.637793, within(1e-6));
        assertThat(Cli.in(home).run("elo", "--pairs", "10,5,21,4,10").out())
                .contains("scored 50% against its opponent: -3 Elo (95%: -105 to +98)");
    }

    @Test
    void onePairIsUnboundedOnBothSides() {
        assertThat(Cli.in(home).run("elo", "--pairs", "0,0,0,1,0").out())
                .contains("+191 Elo (95%: unbounded on both sides)");
        assertThat(Cli.in(home).run("elo", "--pairs", "1,2,3").status()).isEqualTo(2);
    }

    @Test
    void gamesInFinishingOrderArePairedByRoundAndOpening() throws IOException {
        Cli.Result result = elo(
                game(2, "B", "A", "d4", "0-1"),
                game(1, "A", "B", "e4", "0-1"),
                game(2, "A", "B", "d4", "1-0"),
                game(1, "B", "A", "e4", "1/2-1/2"));
        assertThat(result.json().at("/rating/pairs")).hasToString("[0,1,0,0,1]");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aLatin1FileFindsItsPlayersAndSaysThatAccentsAreLost() throws IOException {
        String games = game(1, "François", "Réti", "e4", "1-0") + game(1, "Réti", "François", "e4", "½-½");
        Path file = Files.writeString(home.resolve("latin.pgn"), games, ISO_8859_1);
        JsonNode rating = Cli.in(home).json("elo", file.toString(), "--player", "François", "--opponent", "Réti");
        assertThat(rating.at("/rating/pairs")).hasToString("[0,0,0,1,0]");
        assertThat(rating.get("opponent").asText()).isEqualTo("Réti");
        assertThat(rating.get("cautions").toString()).contains("differ only in an accent");

        Files.writeString(file, game(1, "René", "Renè", "e4", "1-0"), ISO_8859_1);
        assertThat(Cli.in(home).run("elo", file.toString(), "--player", "René").err())
                .contains("both sides", "save it as UTF-8");
    }

    @Test
    void countingStopsAtAGameWithoutAPartnerAndSaysSo() throws IOException {
        Cli.Result result = elo(
                game(1, "A", "B", "e4", "1-0"),
                game(1, "B", "A", "e4", "1-0"),
                game(2, "A", "B", "d4", "1-0"),
                game(3, "A", "B", "d4", "1-0"),
                game(3, "B", "A", "d4", "0-1"));
        assertThat(result.json().at("/rating/pairs")).hasToString("[0,0,1,0,0]");
        assertThat(result.err()).contains("line 15 has no partner", "3 unused");
    }

    @Test
    void gamesThatNeverPairUpAreAnError() throws IOException {
        Cli.Result result = elo(game(1, "A", "B", "e4", "1-0"), game(2, "B", "A", "d4", "1-0"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("do not pair up");
        assertThat(elo(game(1, "A", "B", "e4", "1-0"), game(1, "C", "A", "e4", "1-0"))
                        .err())
                .contains("--opponent: B, C");
        assertThat(elo(game(1, "X", "Y", "e4", "1-0")).err()).contains("The players are: X, Y");
    }

    @Test
    void gamesThatOnlyAlternateColoursAreNotPassedOffAsPairs() throws IOException {
        Cli.Result result = elo(unmarked(game(1, "A", "B", "e4", "1-0")), unmarked(game(2, "B", "A", "d4", "1-0")));
        assertThat(result.err()).contains("do not pair up by opening: in 1 of 1 pairs");
        assertThat(result.json().get("cautions")).hasSize(1);
        assertThat(elo(unmarked(game(1, "A", "B", "e4", "1-0")), unmarked(game(2, "B", "A", "e4", "1-0")))
                        .err())
                .isEmpty();
    }

    @Test
    void copiesMissingRoundsAndFaultsAreNamed() throws IOException {
        String pair = game(1, "A", "B", "e4", "1-0") + game(1, "B", "A", "e4", "0-1");
        assertThat(elo(pair, pair).err()).contains("1 of 2 pairs repeat");
        assertThat(elo(pair, game(3, "A", "B", "d4", "1-0"), game(3, "B", "A", "d4", "1-0"))
                        .err())
                .contains("round 2 is missing");
        assertThat(elo("[Termination \"stalled connection\"]\n" + pair).err()).contains("a crash", "1 of 2");
        assertThat(elo().err()).contains("holds no games");
    }

    @Test
    void aMangledFileGivesARatingOrOurOwnError() throws IOException {
        String match = game(1, "A", "B", "e4", "1-0") + game(1, "B", "A", "e4", "0-1");
        for (int seed = 0; seed < 300; seed++) {
            Path file = Files.writeString(home.resolve("match.pgn"), RandomGames.mangle(match, seed));
            try {
                assertThat(OutsideRating.ofPgn(file, "A", null).rating().pairs())
                        .as("seed %d", seed)
                        .containsExactly(0, 0, 0, 0, 1);
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("match.pgn");
            }
        }
    }

    @Test
    void appendedMatchesArePairedApartAndNamed() throws IOException {
        Cli.Result restarted = elo(
                game(1, "A", "B", "c4", "1-0"),
                game(1, "B", "A", "c4", "*"),
                game(1, "A", "B", "e4", "1-0"),
                game(1, "B", "A", "e4", "1/2-1/2"),
                game(2, "A", "B", "d4", "0-1"),
                game(2, "B", "A", "d4", "0-1"));
        assertThat(restarted.json().at("/rating/pairs")).hasToString("[0,0,1,1,0]");
        assertThat(restarted.json().get("matches").findValues("pairs")).hasToString("[[0,0,0,0,0], [0,0,1,1,0]]");
        assertThat(restarted.err()).contains("2 matches", "match at line 1 ", "2 unused");

        Cli.Result two = elo(
                game(1, "A", "B", "e4", "1-0"),
                game(2, "B", "A", "e4", "0-1"),
                game(1, "A", "B", "d4", "1/2-1/2"),
                game(2, "B", "A", "d4", "1-0"));
        assertThat(two.json().at("/rating/pairs")).hasToString("[0,1,0,0,1]");
        assertThat(Cli.in(home)
                        .run("elo", home.resolve("match.pgn").toString(), "--player", "A")
                        .out())
                .contains("Match at line 1: pairs [0, 0, 0, 0, 1]", "Match at line 15: pairs [0, 1, 0, 0, 0]");
    }

    @Test
    void aGameThatFinishedFirstStaysWithItsOwnMatch() throws IOException {
        JsonNode rating = elo(
                        pair(1, "c4"),
                        game(2, "A", "B", "d4", "1-0"),
                        pair(1, "e4"),
                        game(2, "B", "A", "d4", "0-1"),
                        pair(3, "f4"))
                .json();

        assertThat(rating.get("matches").findValues("pairs")).hasToString("[[0,0,1,0,0], [0,0,2,0,1]]");
    }

    @Test
    void matchesThatWereKilledWithGamesInFlightAddUpToTheirOwnCounts() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 80; trial++) {
            List<String> matches = List.of(killedMatch(random), killedMatch(random), killedMatch(random));
            List<Rating> apart = new ArrayList<>();
            for (String match : matches) {
                apart.add(OutsideRating.ofPgn(Files.writeString(home.resolve("one.pgn"), match), "A", null)
                        .rating());
            }
            Path all = Files.writeString(home.resolve("all.pgn"), String.join("", matches));

            assertThat(OutsideRating.ofPgn(all, "A", null).matches())
                    .as("trial %d", trial)
                    .extracting(OutsideGames.Match::rating)
                    .isEqualTo(apart);
        }
    }

    /** Four games at once, written as they finish. Every match has the same openings. */
    private static String killedMatch(Random random) {
        List<String> openings = List.of("a3", "b3", "c4", "d4", "e4", "f4", "g3");
        List<String> games = new ArrayList<>();
        for (int number = 0; number < 60; number++) {
            String result = List.of("1-0", "0-1", "1/2-1/2").get(random.nextInt(3));
            games.add(game(
                    number / 2 + 1,
                    number % 2 == 0 ? "A" : "B",
                    number % 2 == 0 ? "B" : "A",
                    openings.get(number / 2 % 7),
                    result));
        }
        StringBuilder file = new StringBuilder();
        for (int left = 30 + random.nextInt(25); left > 0; left--) {
            file.append(games.remove(random.nextInt(4)));
        }
        return file.toString();
    }

    @Test
    void roundsOfSeveralPairsAreOneMatch() throws IOException {
        String round = pair(1, "c4") + pair(1, "d4");
        assertThat(elo(round).json().get("matches")).hasSize(1);
        String match = round + pair(2, "e4") + pair(2, "f4");
        assertThat(elo(match).json().get("matches")).hasSize(1);
        assertThat(elo(match, match).json().get("matches").findValues("pairs"))
                .hasToString("[[0,0,4,0,0], [0,0,4,0,0]]");
    }

    @Test
    void resultsWithoutMovesAreNotCalledCopies() throws IOException {
        String pair = "[White \"A\"]\n[Black \"B\"]\n1-0\n\n[White \"B\"]\n[Black \"A\"]\n0-1\n\n";
        Cli.Result result = elo(pair, pair);

        assertThat(result.json().at("/rating/pairs")).hasToString("[0,0,0,0,2]");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aNameCannotSteerTheTerminal() throws IOException {
        assertThat(elo(pair(1, "e4").replace("\"B\"", "\"B\033[2J\""))
                        .json()
                        .get("opponent")
                        .asText())
                .contains("\033");
        assertThat(Cli.in(home)
                        .run("elo", home.resolve("match.pgn").toString(), "--player", "A")
                        .out())
                .contains("[2J")
                .doesNotContain("\033");
    }

    private static String pair(int round, String bookMove) {
        return game(round, "A", "B", bookMove, "1-0") + game(round, "B", "A", bookMove, "1-0");
    }

    private static String unmarked(String game) {
        return game.replace(" {book}", "");
    }

    private Cli.Result elo(String... games) throws IOException {
        Path file = Files.writeString(home.resolve("match.pgn"), String.join("", games));
        return Cli.in(home).run("elo", file.toString(), "--player", "A", "--json");
    }

    private static String game(int round, String white, String black, String bookMove, String result) {
        return "[Round \"%d\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n\n1. %s {book} a6 {+0.10/5 0.1s} %s\n\n"
                .formatted(round, white, black, result, bookMove, result);
    }
}
