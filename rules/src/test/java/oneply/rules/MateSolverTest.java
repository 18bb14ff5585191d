package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateSolverTest {
    private static final Position THREE_KEYS = Fen.parse("6k1/pp3ppp/4b3/2p5/2n1P3/1Pq2P2/P3BQ1P/1K5R b - - 1 28");

    private final MateSolver solver = new MateSolver();

    @Test
    void findsEveryKeyWhereAPuzzleListsOne() {
        assertThat(solver.label(THREE_KEYS, 3).orElseThrow().keys())
                .map(key -> San.bare(THREE_KEYS, key).text())
                .containsExactlyInAnyOrder("Na3", "Nd2", "Qb2");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "castling, 4rkr1/4p1p1/8/8/8/8/8/4K2R w K -, e1g1, 1",
        "underpromotion, 6nb/5Ppk/7p/8/8/8/8/K5R1 w - -, f7f8n, 1",
        "a discovered check, 6rk/7p/8/8/3P4/8/1B6/K7 w - -, d4d5, ",
        "stalemate is not mate, 7k/8/5K2/8/8/8/8/6Q1 w - -, g1g6, ",
        "the clock plays no part, 7k/8/5K2/8/8/8/8/R7 w - - 99 80, f6g6, 2"
    })
    void labelsSpecialMoves(String kind, String fen, String uci, Integer mateIn) {
        Position position = Fen.parse(fen);
        assertThat(solver.label(position, 3).orElseThrow().mateIn(position.parseUci(uci)))
                .isEqualTo(mateIn);
    }

    @Test
    void aFinishedGameHasNoMovesAndNoMate() {
        MateLabels labels =
                solver.label(Fen.parse("7k/6Q1/5K2/8/8/8/8/8 b - -"), 3).orElseThrow();
        assertThat(labels.moves()).isEmpty();
        assertThat(labels.mateIn()).isNull();
        assertThat(labels.line()).isEmpty();
    }

    @Test
    void refusesAHorizonOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> solver.label(THREE_KEYS, 6));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.fastestMate(THREE_KEYS, 0));
    }

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void agreesWithTheNaiveSearchLateInRandomGames(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int back) {
        List<Game> stages = RandomGames.stages(Position.start(), seed, 400);
        Integer mateIn = compareWithNaive(
                stages.get(Math.max(0, stages.size() - 1 - back)).position(), 3);
        Statistics.collect(mateIn != null);
        Statistics.coverage(cases -> cases.check(true).count(count -> count >= 30));
    }

    /** Few pieces keep the naive search affordable at the horizons that use the table. */
    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void agreesWithTheNaiveSearchOnDeepEndings(@ForAll long seed, @ForAll @IntRange(max = 4) int plies) {
        List<Game> stages = RandomGames.stages(Fen.parse("7k/7p/5K2/6P1/8/8/4R3/8 w - -"), seed, 2 * plies);
        Integer mateIn = compareWithNaive(stages.get(stages.size() - 1).position(), 4);
        Statistics.collect(mateIn != null);
        Statistics.coverage(cases -> cases.check(true).count(count -> count >= 10));
    }

    private Integer compareWithNaive(Position position, int horizon) {
        MateLabels labels = solver.label(position, horizon).orElseThrow();
        for (Move move : position.legalMoves()) {
            assertThat(labels.mateIn(move))
                    .as("%s in %s", move, position)
                    .isEqualTo(NaiveMateSearch.mateIn(position, move, horizon));
        }
        Integer fastest = labels.moves().stream()
                .map(labels::mateIn)
                .filter(Objects::nonNull)
                .min(Integer::compare)
                .orElse(null);
        assertThat(labels.mateIn()).isEqualTo(fastest);
        assertThat(solver.fastestMate(position, horizon).orElse(0)).isEqualTo(fastest == null ? 0 : fastest);
        assertLongestDefence(position, labels.line());
        return fastest;
    }

    /** At each of the attacker's turns the mate is exactly as far as the line says. */
    private void assertLongestDefence(Position start, List<Move> line) {
        Position position = start;
        for (int ply = 0; ply < line.size(); ply++) {
            if (ply % 2 == 0) {
                int left = (line.size() - ply + 1) / 2;
                assertThat(solver.fastestMate(position, left)).hasValue(left);
                assertThat(NaiveMateSearch.mateIn(position, line.get(ply), left))
                        .isEqualTo(left);
            }
            position = position.play(line.get(ply));
        }
        assertThat(line.isEmpty() || position.isCheckmate()).isTrue();
    }

    @Property(seed = "3", tries = 20, shrinking = ShrinkingMode.OFF)
    void theWorkLimitDependsOnThePositionAlone(@ForAll long seed, @ForAll @IntRange(min = 3, max = 4) int horizon) {
        Position position = RandomGames.game(seed, 40).position();
        MateLabels labels = solver.label(position, horizon).orElseThrow();
        long work = solver.nodes();
        if (work < 2) {
            return;
        }
        MateSolver enough = new MateSolver(work);
        MateSolver tooLittle = new MateSolver(work - 1);
        for (int round = 0; round < 2; round++) {
            assertThat(enough.label(position, horizon).map(MateLabels::line)).hasValue(labels.line());
            assertThat(tooLittle.label(position, horizon)).isEmpty();
            enough.label(THREE_KEYS, 4);
            tooLittle.fastestMate(position, horizon);
        }
    }
}
