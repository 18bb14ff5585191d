package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShiftTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
        r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9,   H1, G3, r3k2r/8/8/8/8/6R1/8/R3K3 w Qkq - 3 9
        r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9,   E8, D6, r6r/8/3k4/8/8/8/8/R3K2R w KQ - 3 9
        r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9,   E8, D6, r6r/8/3k4/8/8/8/8/R3K2R b KQ - 3 9
        r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9,   A1, E2, r3k2r/8/8/8/8/8/4R3/4K2R b Kkq - 3 9
        4k3/8/8/3pP3/8/8/7Q/4K3 w - d6 0 2,     H2, H3, 4k3/8/8/3pP3/8/7Q/8/4K3 w - - 0 2
        """)
    void aShiftedPieceLosesItsRights(String before, Square from, Square to, String after) {
        Position shifted = Fen.parse(before).shifted(from, to).orElseThrow();

        assertThat(shifted).isEqualTo(Fen.parse(after));
        assertThat(shifted.legalMoves()).isEqualTo(Fen.parse(after).legalMoves());
    }

    @ParameterizedTest
    @CsvSource({"C3, C4", "A1, A1", "A1, A2", "A2, B1", "A2, B8", "E1, E7", "A1, E4"})
    void anImpossibleShiftGivesNothing(Square from, Square to) {
        assertThat(Fen.parse("4k3/8/8/8/8/8/P7/R3K3 w - - 0 1").shifted(from, to))
                .isEqualTo(Optional.empty());
    }
}
