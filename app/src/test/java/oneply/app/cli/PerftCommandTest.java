package oneply.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerftCommandTest {
    @TempDir
    Path home;

    @Test
    void printsEachFirstMoveAndTheTotalLast() {
        assertThat(Cli.in(home).run("perft", "3").out().lines())
                .hasSize(21)
                .contains("e2e4: 600")
                .endsWith("8902");
        assertThat(Cli.in(home).run("perft", "0").out().lines()).containsExactly("1");
    }

    @Test
    void countsFromAFen() {
        JsonNode count = Cli.in(home).json("perft", "1", "--fen", "k7/8/8/8/8/8/8/7K w - -");
        assertThat(count.get("nodes").asLong()).isEqualTo(3);
        assertThat(count.at("/moves/h1g2").asLong()).isOne();
    }

    @Test
    void refusesABadDepthOrPosition() {
        Cli.Result deep = Cli.in(home).run("perft", "99");
        Cli.Result kingless = Cli.in(home).run("perft", "1", "--fen", "8/8/8/8/8/8/8/7K w - -");
        assertThat(deep.status()).isEqualTo(2);
        assertThat(deep.err()).contains("DEPTH must be");
        assertThat(kingless.status()).isEqualTo(2);
        assertThat(kingless.err()).contains("--fen: Black has no king");
    }
}
