package oneply.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import oneply.engines.stockfish.Release;
import oneply.engines.uci.Deadlines;
import oneply.engines.uci.UciEngine;
import oneply.lab.engine.Engine;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.rules.Game;
import oneply.rules.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real Stockfish Lite that the build lays out. */
class StockfishTest {
    @TempDir
    Path home;

    private Engine open(String name, Integer elo, Long nodes, Map<String, String> environment) {
        return new UciEngine(
                new EngineCatalogue(home, environment, Release.PINNED).program(name), elo, nodes, Deadlines.DEFAULT);
    }

    @Test
    void playsAGameAndNamesItsBuild() throws Exception {
        try (Engine engine = open("stockfish", 1320, null, Map.of());
                Engine.Seat seat = engine.newGame()) {
            assertThat(engine.setup().engine()).isEqualTo("stockfish-lite");
            assertThat(engine.setup().title()).isEqualTo("Stockfish 19 Lite");
            assertThat(engine.setup().network()).isEqualTo("nn-61e7af4bb97d");
            assertThat(engine.setup().nodes()).isEqualTo(5000);
            assertThat(engine.setup().options())
                    .isEqualTo(Map.of("Threads", "1", "Hash", "16", "UCI_LimitStrength", "true", "UCI_Elo", "1320"));
            Game game = Game.from(Position.start());
            while (game.ending().isEmpty() && game.plies() < 30) {
                Engine.Search search = seat.search(game);
                assertThat(search.shallow()).isFalse();
                assertThat(search.depth()).isPositive();
                game = game.play(search.move());
            }
        }
    }

    @Test
    void remembersNothingOfAnEarlierGame() throws Exception {
        try (Engine engine = open("stockfish-lite", null, 20_000L, Map.of())) {
            Engine.Search first;
            try (Engine.Seat seat = engine.newGame()) {
                first = seat.search(Game.from(Position.start()));
                assertThat(seat.search(Game.from(Position.start()))).isNotEqualTo(first);
            }
            try (Engine.Seat seat = engine.newGame()) {
                assertThat(seat.search(Game.from(Position.start()))).isEqualTo(first);
            }
        }
    }

    @Test
    void refusesAnEloBelowItsRange() {
        assertThatThrownBy(() -> open("stockfish", 800, null, Map.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("from 1320 to 3190, not 800");
    }

    @Test
    void saysWhatToInstall() {
        assertThatThrownBy(() -> open("stockfish", null, null, Map.of("ONEPLY_NODE", home + "/node")))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("Install Node.js")
                .hasMessageNotContaining(home.toString());
        assertThatThrownBy(() -> open("stockfish-19", null, null, Map.of()))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("oneply engines install stockfish-19");
    }

    @Test
    void liesBesideItsLicenceAndSource() {
        Path folder = new EngineCatalogue(home, Map.of(), Release.PINNED).lite().path();
        assertThat(folder.resolve("Copying.txt")).content().contains("GNU GENERAL PUBLIC LICENSE");
        assertThat(folder.resolve("SOURCE.txt")).content().contains("github.com/nmrugg/stockfish.js");
        assertThat(folder.resolve("package.json")).content().contains("commonjs");
    }
}
