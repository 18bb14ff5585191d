package oneply.engines.uci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.engines.EngineCatalogue;
import oneply.engines.stockfish.Release;
import oneply.engines.testing.FakeEngine;
import oneply.lab.engine.Eval;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.run.Progress;
import oneply.rules.Fen;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UciScorerTest {
    private static final Position HANGING_QUEEN =
            Fen.parse("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
    private static final Position BACK_RANK = Fen.parse("r5k1/5ppp/8/8/8/8/1R3PPP/6K1 b - - 0 1");
    private static final Position UNREACHABLE = Fen.parse("4k3/8/8/8/8/8/PPPPPPPP/QQQ1K3 w - - 0 1");

    @TempDir
    Path home;

    @Test
    void scoresEveryMoveFromTheMoversSideTheSameInAnyOrderAndAfterARejection() throws Exception {
        Program lite = new EngineCatalogue(home, Map.of(), Release.PINNED).program("stockfish-lite");
        try (Scorer scorer = new UciScorer(lite, 5, Deadlines.DEFAULT)) {
            assertThat(scorer.setup().text()).isEqualTo("Stockfish 19 Lite (nn-61e7af4bb97d) at depth 5");
            MoveScores queen = scorer.score(HANGING_QUEEN).orElseThrow();
            MoveScores mate = scorer.score(BACK_RANK).orElseThrow();

            assertThat(queen.covers(HANGING_QUEEN)).isTrue();
            assertThat(queen.bestMove())
                    .isEqualTo("f3h4")
                    .isEqualTo(queen.atDepthOne().get(0));
            assertThat(queen.best().cp()).isGreaterThan(400);
            assertThat(mate.of("a8a1")).isEqualTo(Eval.ofMate(2));
            assertThat(mate.of("a8a3").mate()).isNegative();
            assertThat(MoveScores.parse(mate.fen(), mate.text())).isEqualTo(mate);
            assertThat(scorer.scoreAll(List.of(BACK_RANK, UNREACHABLE, HANGING_QUEEN, BACK_RANK), 2, Progress.NONE))
                    .containsExactly(Optional.of(mate), Optional.empty(), Optional.of(queen), Optional.of(mate));
        }
    }

    @Test
    void anEngineThatCannotReportOnEveryMoveIsRefused() throws IOException {
        Program fake = FakeEngine.program(home, "good", Map.of());
        assertThatThrownBy(() -> new UciScorer(fake, 5, Deadlines.DEFAULT)).hasMessageContaining("no option MultiPV");
    }

    @Test
    void aBoundIsNoScore() {
        assertThat(Info.parse("info depth 8 score cp -31 nodes 9 pv e2e4")
                        .orElseThrow()
                        .score())
                .isEqualTo(Eval.ofCp(-31));
        assertThat(Info.parse("info depth 8 score cp 31 lowerbound nodes 9 pv e2e4")
                        .orElseThrow()
                        .score())
                .isNull();
    }
}
