package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import oneply.rules.testing.RandomGames;

/** The solver's two shortcuts past the full move generator must agree with it. */
class SearchShortcutsTest {
    /** Rich in castling, en passant and promotion near the enemy king. */
    static final List<String> STARTS = List.of(
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
            "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq -",
            "3k4/8/8/8/8/8/8/R3K2R w KQ -",
            "8/2p1p1pp/8/RP1P1P1k/K1p1p1pr/8/1P1P1P2/2B2b2 w - -",
            "1qq1k1q1/8/2n2n2/8/8/2N2N2/8/1QQ1K1Q1 w - -");

    @Provide
    Arbitrary<Position> starts() {
        return Arbitraries.of(STARTS).map(Fen::parse);
    }

    @Property(seed = "1", tries = 2000)
    void noCheckIsMissedAndNoIllegalMoveAllowed(@ForAll("starts") Position start, @ForAll long seed) {
        List<Integer> remembered = new ArrayList<>(List.of(PackedMove.NONE));
        int[] buffer = new int[PackedMove.MOST];
        for (Game stage : RandomGames.stages(start, seed, 30)) {
            Board board = stage.position().board();
            List<Integer> legal = list(buffer, MoveGenerator.generate(board, buffer));
            List<Integer> candidates = list(buffer, CheckGenerator.generate(board, buffer));
            boolean right = legal.containsAll(candidates);
            for (int move : legal) {
                right &= new Board().play(board, move).checkers == 0 || candidates.contains(move);
            }
            for (int move : remembered.subList(Math.max(0, remembered.size() - 100), remembered.size())) {
                right &= Reach.allowsPlainMove(board, move)
                        == (PackedMove.kind(move) == PackedMove.PLAIN && legal.contains(move));
            }
            assertThat(right).as("%s", stage.position()).isTrue();
            remembered.addAll(legal);
        }
    }

    private static List<Integer> list(int[] moves, int count) {
        return Arrays.stream(moves, 0, count).boxed().toList();
    }
}
