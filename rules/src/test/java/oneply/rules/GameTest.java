package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    @ParameterizedTest
    @CsvSource({
        // The en passant capture after h5 is never legal, so that position counts as the first of three.
        "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1, h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7, repetition, 1/2-1/2",
        "4k3/7p/8/6P1/8/8/8/4K3 b - -, h5 Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8, , *",
        "4k3/8/8/8/8/8/8/4K2R w K -, Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8, , *",
        "4k3/8/8/8/8/8/8/4K2R w - -, Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8, repetition, 1/2-1/2",
        "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113, Rh3, checkmate, 1-0",
        "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113, Rg1, fifty-moves, 1/2-1/2",
        "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113, Rxf3, , *",
        "8/8/8/8/4k3/8/3K2p1/5r2 w - - 50 119, , , *",
        "8/8/4K3/8/1n6/8/5k1N/8 w - - 0 50, , , *",
        "4k3/8/8/8/8/8/8/1N2K3 w - -, , insufficient-material, 1/2-1/2",
        "4kb2/8/8/8/8/8/8/2B1K3 w - -, , insufficient-material, 1/2-1/2",
        "2b1k3/8/8/8/8/8/8/2B1K3 w - -, , , *",
        "7k/8/5K2/8/8/8/8/6Q1 w - -, Qg6, stalemate, 1/2-1/2",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -, f3 e5 g4 Qh4, checkmate, 0-1"
    })
    void endsAsTheRulesSay(String fen, String moves, String ending, String result) {
        Game game = Game.from(Fen.parse(fen));
        for (String san : moves == null ? new String[0] : moves.split(" ", -1)) {
            assertThat(game.ending()).isEmpty();
            game = game.play(San.parse(game.position(), san));
        }
        assertThat(game.ending().map(Ending::label).orElse(null)).isEqualTo(ending);
        assertThat(game.result()).isEqualTo(result);
    }

    @Test
    void refusesAnIllegalMove() {
        assertThatExceptionOfType(ChessInputException.class)
                .isThrownBy(() -> Game.from(Position.start()).play(new Move(Square.E2, Square.E5)))
                .withMessageContaining("e2e5 is not a legal move");
    }
}
