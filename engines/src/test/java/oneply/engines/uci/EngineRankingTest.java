package oneply.engines.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import oneply.engines.EngineCatalogue;
import oneply.engines.stockfish.Release;
import oneply.rules.Fen;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineRankingTest {
    @Test
    void ranksEveryMoveBestFirstWhateverCameBefore(@TempDir Path home) throws Exception {
        Position hangingQueen = Fen.parse("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
        Position mostMoves = Fen.parse("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
        Program lite = new EngineCatalogue(home, Map.of(), Release.PINNED).program("stockfish");
        try (EngineRanking ranking = new EngineRanking(lite, Deadlines.DEFAULT)) {
            assertThat(ranking.engine()).isEqualTo("Stockfish 19 Lite, nn-61e7af4bb97d, 20000 nodes");
            assertThat(EngineRanking.names(ranking.engine(), "Stockfish 19")).isFalse();
            List<Move> first = ranking.classes(hangingQueen, new Random(1)).get(0);
            assertThat(first.get(0).uci()).isEqualTo("f3h4");
            assertThat(first).containsExactlyInAnyOrderElementsOf(hangingQueen.legalMoves());
            assertThat(ranking.classes(mostMoves, new Random(1)).get(0)).hasSize(218);
            assertThat(ranking.classes(hangingQueen, new Random(2))).containsExactly(first);
        }
    }
}
