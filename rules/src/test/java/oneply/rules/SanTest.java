package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanTest {
    private static final Position BUSY = Fen.parse("1r4k1/P7/8/3pP3/8/2N3N1/8/4K2R w K d6");

    @ParameterizedTest
    @CsvSource({
        "7k/8/8/8/Q7/8/Q1Q5/4K3 w - -, a2b3, Qa2b3",
        "7k/8/8/8/Q7/8/Q1Q5/4K3 w - -, a4b3, Q4b3",
        "7k/8/8/8/Q7/8/Q1Q5/4K3 w - -, c2b3, Qcb3",
        "7k/8/8/b7/8/2N3N1/8/4K3 w - -, g3e4, Ne4",
        "4rkr1/4p1p1/8/8/8/8/8/4K2R w K -, e1g1, O-O#",
        "1r5k/P7/8/8/8/8/8/4K3 w - -, a7b8r, axb8=R+"
    })
    void writesNoMoreOfTheOriginThanLegalRivalsRequire(String fen, String uci, String san) {
        Position position = Fen.parse(fen);
        assertThat(San.marked(position, position.parseUci(uci)).text()).isEqualTo(san);
    }

    @ParameterizedTest
    @CsvSource({
        "0-0, e1g1",
        "ab8Q, a7b8q",
        "axb8=n!?, a7b8n",
        "a8b, a7a8b",
        "exd6 e.p., e5d6",
        "Nc3-e4, c3e4",
        "♘ge4, g3e4",
        "Pe6, e5e6",
        "h1h2, h1h2",
        "Nxd5++, c3d5"
    })
    void readsOtherSpellings(String text, String uci) {
        assertThat(San.parse(BUSY, text).uci()).isEqualTo(uci);
    }

    @ParameterizedTest
    @CsvSource({
        "Ne4, write Nce4 or Nge4",
        "a8, not a legal move",
        "a8=K, not a legal move",
        "d6, not a legal move",
        "Kg1, not a legal move",
        "Rxh2, not a legal move",
        "O-O-O, not a legal move",
        "Sf3, not a move",
        "'', not a move"
    })
    void refusesRatherThanGuesses(String text, String fault) {
        assertThatExceptionOfType(ChessInputException.class)
                .isThrownBy(() -> San.parse(BUSY, text))
                .withMessageContaining(fault);
    }

    @Test
    void aBareMoveCannotHoldAMark() {
        assertThatIllegalArgumentException().isThrownBy(() -> new BareSan("Qh7#"));
    }

    @Property(seed = "1", tries = 300)
    void everyMoveReadsBack(@ForAll long seed, @ForAll @IntRange(max = 200) int plies) {
        Position position = RandomGames.game(seed, plies).position();
        for (Move move : position.legalMoves()) {
            assertThat(San.parse(position, San.bare(position, move).text())).isEqualTo(move);
            assertThat(San.parse(position, San.marked(position, move).text())).isEqualTo(move);
            assertThat(position.parseUci(move.uci())).isEqualTo(move);
        }
    }

    @Property(seed = "2", tries = 3000)
    void mangledTextIsRefusedOrIsALegalMove(@ForAll @IntRange(max = 100) int pick, @ForAll long damage) {
        Move move = BUSY.legalMoves().get(pick % BUSY.legalMoveCount());
        try {
            Move read = pick % 2 == 0
                    ? San.parse(BUSY, RandomGames.mangle(San.marked(BUSY, move).text(), damage))
                    : BUSY.parseUci(RandomGames.mangle(move.uci(), damage));
            assertThat(BUSY.legalMoves()).contains(read);
        } catch (ChessInputException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("\n", "\0");
        }
    }
}
