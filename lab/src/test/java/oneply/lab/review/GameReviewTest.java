package oneply.lab.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.grade.MoveMark;
import oneply.lab.grade.Quality;
import oneply.lab.play.Exclusion;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameEnded;
import oneply.lab.play.Moved;
import oneply.lab.play.Opening;
import oneply.lab.play.Scoresheet;
import oneply.lab.player.Pick;
import oneply.lab.player.PlayerSetup;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

class GameReviewTest {
    private static final ScorerSetup SCORER = new ScorerSetup("made-up", "Made up", 1);
    private static final String START = Fen.write(Position.start());

    @Test
    void blacksScoresAreTurnedToWhitesSideAndAMateCountsDown() {
        Played game = new Played(START)
                .move("f2f3", "-100", "0")
                .move("e7e5", "100", "100")
                .move("g2g4", "#-1", "-100")
                .move("d8h4", "#1", "100");
        GameReview review = game.review();

        assertThat(review.start()).isEqualTo(50);
        assertThat(review.moves()).extracting(ReviewedMove::eval).containsExactly("-1.00", "-1.00", "#-1", null);
        assertThat(review.moves())
                .extracting(ReviewedMove::mark)
                .containsExactly(MoveMark.INACCURACY, null, MoveMark.BLUNDER, null);
        assertThat(review.moves().stream().mapToDouble(ReviewedMove::whiteWin).toArray())
                .containsExactly(new double[] {40.90, 40.90, 2.46, 2.46}, within(0.01));
        assertThat(review.moves().get(1).best()).as("a tie is no better").isEqualTo("e7e5");
        assertThat(review.white().winLoss()).isCloseTo((9.10 + 38.44) / 2, within(0.01));
        assertThat(review.black().winLoss()).isZero();

        assertThat(new Played(START)
                        .move("e2e4", "#3", "0")
                        .move("e7e5", "#-2", "#-2")
                        .review()
                        .moves())
                .extracting(ReviewedMove::eval)
                .containsExactly("#2", "#2");
    }

    @Test
    void aThirdRepetitionThrowsAwayAWinThatTheEngineStillSees() {
        Played game = new Played("4k3/8/8/8/8/8/8/Q3K3 b - - 0 1");
        for (int round = 0; round < 2; round++) {
            game.move("e8e7", "-900", "-900").move("a1a2", "900", "900");
            game.move("e7e8", "-900", "-900").move("a2a1", "900", "900");
        }
        List<ReviewedMove> moves = game.review().moves();
        assertThat(moves.get(3).loss()).isZero();
        assertThat(moves.get(7).mark()).isEqualTo(MoveMark.BLUNDER);
        assertThat(moves.get(7).eval()).isEqualTo("0.00");
    }

    @Test
    void bookMovesOnlyMovesAndRejectedPositionsAreNotCounted() {
        Played game = new Played(START)
                .move("e2e4", "-500", "0", Pick.Source.BOOK)
                .move("f7f6", "-300", "0")
                .move("d1h5", "-100", "0")
                .move("g7g6", "0", "0")
                .move("h5h4", "-300", "0");
        game.scores.set(4, Optional.empty());
        GameReview review = game.review();

        assertThat(review.moves()).extracting(ReviewedMove::ply).containsExactly(1, 2, 3, 4);
        assertThat(review.moves().get(0).mark()).isNull();
        assertThat(List.of(review.white().n(), review.black().n())).containsExactly(1, 1);
        assertThat(review.black().winLoss()).isCloseTo(25.11, within(0.01));
        assertThat(review.black().randomLoss()).isCloseTo(25.11 / 20, within(0.01));
        assertThat(grades(List.of(game)).rejected()).isEqualTo(1);
    }

    @Test
    void anIntervalKnowsThatTheMovesOfAGameGoTogether() {
        List<Played> games = List.of(shuffle("a2a3", "0"), shuffle("b2b3", "-300"), shuffle("c2c3", "-20"));
        PlayerQuality player = grades(games).players().get(0);
        Quality quality = player.quality();

        // Student's interval on the three games' means, 0, 25.11 and 1.84; the 12 moves as if apart would end at 30.
        assertThat(quality.n()).isEqualTo(12);
        assertThat(quality.winLoss()).isCloseTo(8.98, within(0.01));
        assertThat(quality.winLossHigh()).isCloseTo(43.76, within(0.05));
        assertThat(player.differences()).containsOnlyKeys("captures", "instinct", "depth-1");
        assertThat(player.differences().values()).noneMatch(gap -> gap.separable());

        GameGrades repeated = grades(List.of(games.get(1), games.get(1), games.get(1)));
        assertThat(repeated.players().get(0).games()).isEqualTo(1);
        assertThat(repeated.cautions()).anyMatch(caution -> caution.contains("one game gives no interval"));
    }

    @Test
    void aLostGameDoesNotHideWhatWasLostBeforeIt() {
        Played game = new Played(START)
                .move("e2e4", "-300", "0")
                .move("e7e5", "0", "0")
                .move("d2d4", "-900", "-900");
        PlayerQuality player = grades(List.of(game)).players().get(0);
        assertThat(player.decided()).isEqualTo(1);
        assertThat(player.verdict()).contains("lost 12.6 points", "still undecided, in 1 position, it lost 25.1");
    }

    @Test
    void aRefusalHasNoLossAndSoIsNamed() {
        Exclusion refusal = new Exclusion(Exclusion.Kind.REFUSAL, "no");
        Played excluded =
                new Played(START).move("e2e4", "0", "0").move("e7e5", "0", "0").end(refusal, null);
        Played forfeited = new Played(START).end(null, "no");
        Played resigned = new Played(START).end(null, "White resigned");
        Played byTheOpponent = new Played(START).move("d2d4", "0", "0").end(refusal, null);

        assertThat(grades(List.of(excluded, forfeited, resigned, byTheOpponent)).cautions())
                .contains("Refusals to move, which end a game and are not counted as losses: 2.");
    }

    private static Played shuffle(String first, String score) {
        Played game = new Played(START);
        List<String> moves = List.of(first, "a7a6", "h2h3", "b7b6", "g2g3", "c7c6", "f2f3");
        moves.forEach(uci -> game.move(uci, score, "0"));
        return game;
    }

    private static GameGrades grades(List<Played> games) {
        GameGrades.Builder grades = new GameGrades.Builder(SCORER, games.size());
        games.forEach(game -> grades.add(game.sheet, GameScores.of(SCORER, game.scores), List.of(Color.WHITE)));
        return grades.build();
    }

    /** A game with made-up scores: one for the move played, and one for all the others. */
    private static final class Played {
        final Scoresheet sheet;
        final List<Optional<MoveScores>> scores = new ArrayList<>();

        Played(String fen) {
            PlayerSetup player = PlayerSetup.of(Baseline.of(Rule.RANDOM).declaration());
            sheet = new Scoresheet(new GameBegan(0, player, player, new Opening("", fen, List.of())));
        }

        Played move(String uci, String score, String others) {
            return move(uci, score, others, Pick.Source.PERSON);
        }

        Played move(String uci, String score, String others, Pick.Source source) {
            Position position = sheet.game().position();
            List<String> legal = position.legalMoves().stream().map(Move::uci).toList();
            Map<String, Eval> evals = legal.stream()
                    .collect(Collectors.toMap(move -> move, move -> Eval.parse(move.equals(uci) ? score : others)));
            scores.add(Optional.of(new MoveScores(Fen.write(position), evals, legal)));
            String after = Fen.write(position.play(position.parseUci(uci)));
            sheet.add(new Moved(
                    0,
                    scores.size(),
                    position.turn(),
                    "p",
                    uci,
                    uci,
                    after,
                    source,
                    legal.size() == 1,
                    legal.size(),
                    0,
                    null,
                    null));
            return this;
        }

        Played end(Exclusion exclusion, String forfeit) {
            String result = exclusion == null ? "0-1" : "*";
            sheet.add(new GameEnded(
                    0, result, null, exclusion, forfeit, scores.size(), 0, 0, sheet.fingerprint(), Map.of()));
            return this;
        }

        GameReview review() {
            return GameReview.of(sheet, GameScores.of(SCORER, scores));
        }
    }
}
