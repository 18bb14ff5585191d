package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K3 w - -, 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K3 b - - 0 1;, 4k3/8/8/8/8/8/8/4K3 b - - 0 1",
        "' 4k3/8/8/8/8/8/8/4K3\u00a0W\t-  - 99 0 ', 4k3/8/8/8/8/8/8/4K3 w - - 99 1",
        "r3k3/8/8/8/8/8/8/4K2R w qK - 5, r3k3/8/8/8/8/8/8/4K2R w Kq - 5 1",
        "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1, 4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
        "8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1, 8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1"
    })
    void readsLooseTextAndWritesTheStandardForm(String loose, String standard) {
        assertThat(Fen.write(Fen.parse(loose))).isEqualTo(standard);
    }

    @Test
    void fourFieldsAreEnoughForEnPassant() {
        Position position = Fen.parse("rnbqkbnr/ppp2ppp/8/3Pp3/8/8/PPPP1PPP/RNBQKBNR w KQkq e6");
        Move capture = San.parse(position, "dxe6");
        assertThat(position.isEnPassant(capture)).isTrue();
        assertThat(position.captured(capture)).hasValue(Role.PAWN);
        assertThat(position.play(capture).pieceAt(Square.E5)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/8/4K3 w - -, Black has no king",
        "4k3/8/8/8/8/8/8/R7 w Q -, White has no king",
        "4k3/8/8/8/8/8/8/K3K3 w - -, White has 2 kings",
        "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -, White has 9 pawns",
        "4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -, White has 17 pieces",
        "4k3/8/8/8/8/8/8/P3K3 w - -, 'a1, on the first rank'",
        "4k2p/8/8/8/8/8/8/4K3 w - -, 'h8, on the last rank'",
        "4k3/8/8/8/8/8/4R3/4K3 w - -, Black is in check but is not the side to move",
        "4k3/8/3N1N2/8/8/8/4R3/4K3 b - -, more than two pieces",
        "8/8/8/8/8/8/4k3/4K3 w - -, next to each other",
        "4k3/8/8/8/8/8/8/4K2Q w K -, a rook on h1",
        "4k3/8/8/8/8/8/8/R3K2R w HA -, Chess960",
        "4k3/8/8/8/8/8/8/R3K2R w KK -, castling rights",
        "4k3/8/8/8/8/8/8/4K3 w - e6, en passant square is e6",
        "4k3/8/8/8/4P3/8/8/4K3 w - e3, en passant square is e3",
        "4k3/8/8/8/8/8/8/4K3 w - e9, en passant field",
        "4k3/8/8/8/8/8/4K3 w - -, 7 ranks",
        "4k3/8/8/8/8/8/8/8/4K3 w - -, more than 8 ranks",
        "4k3/8/8/8/8/8/8/4K3R w - -, rank 1 has 9 squares",
        "4k3/8/8/8/8/8/8/4K2X w - -, is not a piece",
        "4k3/8/8/8/8/8/8/4K3 x - -, side to move",
        "4k3/8/8/8/8/8/8/4K3 w - - -1 1, halfmove clock",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999, move number",
        "4k3/8/8/8/8/8/8/4K3, 4 to 6 fields",
        "'', 4 to 6 fields"
    })
    void refusalNamesTheFault(String fen, String fault) {
        assertThatExceptionOfType(ChessInputException.class)
                .isThrownBy(() -> Fen.parse(fen))
                .withMessageContaining(fault);
    }

    @Property(seed = "1", tries = 300)
    void whatIsWrittenReadsBack(@ForAll long seed, @ForAll @IntRange(max = 200) int plies) {
        Position position = RandomGames.game(seed, plies).position();
        Position read = Fen.parse(Fen.write(position));
        assertThat(read).isEqualTo(position).hasSameHashCodeAs(position);
        assertThat(read.legalMoves()).isEqualTo(position.legalMoves());
        assertThat(Fen.write(position)).startsWith(position.key() + " ");
    }

    @Property(seed = "2", tries = 5000)
    void mangledTextIsRefusedOrIsAPlayablePosition(@ForAll long seed, @ForAll long damage) {
        String text = RandomGames.mangle(Fen.write(RandomGames.game(seed, 25).position()), damage);
        Position position;
        try {
            position = Fen.parse(text);
        } catch (ChessInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("\n", "\0");
            return;
        }
        for (Move move : position.legalMoves()) {
            assertThat(Fen.parse(Fen.write(position.play(move)))).isEqualTo(position.play(move));
        }
    }
}
