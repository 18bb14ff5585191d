package oneply.lab.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import oneply.lab.decision.Option;
import oneply.lab.testing.RandomPlay;
import oneply.rules.BareSan;
import oneply.rules.Fen;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StateFormatTest {
    private static final Position EN_PASSANT = Fen.parse("r3k2r/8/8/3Pp3/8/8/8/R3K3 w Qk e6 0 3");

    @Test
    void theBoardFormatIsWordForWordItsFirstVersion() {
        assertThat(StateFormat.BOARD.version()).isEqualTo(1);
        assertThat(StateFormat.BOARD.write(EN_PASSANT)).isEqualTo("""
                Chess position. Capital letters are White.
                8 r . . . k . . r
                7 . . . . . . . .
                6 . . . . . . . .
                5 . . . P p . . .
                4 . . . . . . . .
                3 . . . . . . . .
                2 . . . . . . . .
                1 R . . . K . . .
                  a b c d e f g h
                FEN: r3k2r/8/8/3Pp3/8/8/8/R3K3 w Qk e6 0 3
                Side to move: White
                In check: no
                Castling rights: White queenside, Black kingside
                Material: White 6, Black 11""");
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatHoldsTheWholePosition(StateFormat format) {
        Stream.concat(Stream.of(EN_PASSANT), RandomPlay.positions(3, 1500).stream())
                .forEach(position -> assertThat(Fen.write(StateFormat.read(format.write(position))))
                        .isEqualTo(Fen.write(position)));
    }

    @Test
    void historyIsNumberedAndSaysWhenItIsOnlyTheEnd() {
        Position position = Fen.parse("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
        List<BareSan> history = Stream.of("e4", "e5", "Nf3").map(BareSan::new).toList();
        assertThat(StateFormat.FEN.write(position, history, null)).endsWith("\nMoves so far: 1. e4 e5 2. Nf3");
        assertThat(StateFormat.FEN.write(position, history, 2)).endsWith("\nLatest moves: 1... e5 2. Nf3");
        assertThat(StateFormat.FEN.write(position, history, 0)).isEqualTo(StateFormat.FEN.write(position));
    }

    @Test
    void optionsAreUnmarkedGeometry() {
        Position position = Fen.parse("6k1/1P3ppp/8/8/8/8/8/R3K3 w Q - 0 1");
        var moves = Stream.of("a1a8", "b7b8q", "e1c1").map(position::parseUci).toList();
        assertThat(Questions.move(position, moves).options())
                .containsExactly(
                        new Option("Ra8", "rook a1 to a8"),
                        new Option("b8=Q", "pawn b7 to b8, becoming a queen"),
                        new Option("O-O-O", "king e1 to c1"));
    }
}
