package oneply.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import oneply.rules.testing.Python;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;

/** Seeded random games, compared position by position with an independent library. */
class PythonChessTest {
    private static final int POSITIONS = 100_000;

    @Test
    void everyMoveSanFenAndEndingAgrees() {
        List<String> games = new ArrayList<>();
        List<Game> stages = new ArrayList<>();
        Set<Ending> endings = EnumSet.noneOf(Ending.class);
        for (int seed = 0; stages.size() < POSITIONS; seed++) {
            String fen = SearchShortcutsTest.STARTS.get(seed % 2 == 0 ? 0 : seed % SearchShortcutsTest.STARTS.size());
            stages.addAll(RandomGames.stages(Fen.parse(fen), seed, 1000));
            Game game = stages.get(stages.size() - 1);
            games.add(game.start() + "|" + game.moves().stream().map(Move::uci).collect(joining(" ")));
            game.ending().ifPresent(endings::add);
        }

        List<String> expected = Stream.of(
                        games.subList(0, games.size() / 2), games.subList(games.size() / 2, games.size()))
                .parallel()
                .flatMap(half -> askOracle(half).stream())
                .toList();

        assertThat(endings).containsExactly(Ending.values());
        assertThat(expected).hasSameSizeAs(stages);
        for (int i = 0; i < stages.size(); i++) {
            assertThat(describe(stages.get(i))).isEqualTo(expected.get(i));
        }
    }

    @Test
    void factsAboutMovesAgreeWithTheirSanAndSurviveMirroring() {
        for (int seed = 0; seed < 100; seed++) {
            Position start = Fen.parse(SearchShortcutsTest.STARTS.get(seed % SearchShortcutsTest.STARTS.size()));
            for (Game stage : RandomGames.stages(start, seed, 30)) {
                Position position = stage.position();
                Position mirror = Fen.parse(Fen.write(position.mirrored()));
                assertThat(mirror.turn()).isEqualTo(position.turn().opposite());
                assertThat(mirror.legalMoves().stream().map(Move::mirrored).sorted(Comparator.comparing(Move::uci)))
                        .isEqualTo(position.legalMoves());
                for (Move move : position.legalMoves()) {
                    String san = San.marked(position, move).text();
                    assertThat(position.givesCheck(move)).isEqualTo(san.endsWith("+") || san.endsWith("#"));
                    assertThat(position.captured(move).isPresent()).isEqualTo(san.contains("x"));
                    assertThat(position.isCastle(move)).isEqualTo(san.startsWith("O"));
                }
            }
        }
    }

    private static List<String> askOracle(List<String> games) {
        try {
            return Python.run("rules/src/test/python/describe_positions.py", games);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String describe(Game game) {
        Position position = game.position();
        String moves = position.legalMoves().stream()
                .map(move -> move.uci() + ":" + San.marked(position, move))
                .collect(joining(" "));
        return position + "|" + game.ending().map(Ending::label).orElse("-") + "|" + moves;
    }
}
