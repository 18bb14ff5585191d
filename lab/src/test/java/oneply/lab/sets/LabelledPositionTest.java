package oneply.lab.sets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import oneply.rules.Fen;
import oneply.rules.MateSolver;
import oneply.rules.Move;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;

class LabelledPositionTest {
    private static LabelledPosition label(String fen) {
        Position position = Fen.parse(fen);
        return LabelledPosition.of(
                "p", position, new MateSolver().label(position, 2).orElseThrow());
    }

    private static List<String> candidates(Shortcut shortcut, Position position) {
        return shortcut.candidates(position, position.legalMoves()).stream()
                .map(Move::uci)
                .toList();
    }

    @Test
    void everyMoveThatMatesFastestIsAKey() {
        LabelledPosition three = label("6k1/pp3ppp/4b3/2p5/2n1P3/1Pq2P2/P3BQ1P/1K5R b - - 1 28");
        assertThat(three.keys()).extracting(Move::uci).containsExactly("c3b2", "c4a3", "c4d2");
        assertThat(three.group()).isEqualTo("mate1");
        assertThat(three.mateIn(three.position().parseUci("a7a6"))).isNull();
        assertThat(three.hard()).isFalse();
    }

    @Test
    void aMateInOneIsHardFromFourChecksOn() {
        // Ra8 mates. The knight adds two checks, and the bishop a fourth.
        LabelledPosition three = label("6k1/5ppp/8/3N4/8/8/8/R3K3 w - - 0 1");
        LabelledPosition four = label("6k1/5ppp/8/3N4/8/3B4/8/R3K3 w - - 0 1");
        assertThat(candidates(Shortcut.CHECK_SPOTTER, four.position())).containsExactly("a1a8", "d3h7", "d5e7", "d5f6");
        assertThat(candidates(Shortcut.FEWEST_REPLIES, four.position())).containsExactly("a1a8");
        assertThat(three.hard()).isFalse();
        assertThat(four.hard()).isTrue();
    }

    @Test
    void withNoCheckOfferedAShortcutGuesses() {
        LabelledPosition start = label(Fen.write(Position.start()));
        List<Move> moves = start.position().legalMoves();
        for (Shortcut shortcut : Shortcut.values()) {
            assertThat(shortcut.expectedScore(start.position(), moves, moves.subList(0, 2)))
                    .isEqualTo(0.1);
        }
        assertThat(start.group()).isEqualTo("quiet");
        assertThat(start.hard()).isFalse();
    }
}
