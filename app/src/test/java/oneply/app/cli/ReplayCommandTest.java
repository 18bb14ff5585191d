package oneply.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import oneply.app.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    private static final String MATE = "[White \"François\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n";
    private static final String VARIANT = "[White \"Bobby\"]\n[Variant \"Chess960\"]\n\n1. e4 *\n\n";

    @TempDir
    Path folder;

    @Test
    void reportsTheLastPositionWhateverTheEncoding() throws IOException {
        Path latin = folder.resolve("latin.pgn.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(latin))) {
            out.write(MATE.getBytes(ISO_8859_1));
        }
        for (Path file : List.of(latin, Files.writeString(folder.resolve("wide.pgn"), MATE, UTF_16))) {
            JsonNode game = Cli.in(folder).json("replay", file.toString());
            assertThat(game.get("white").asText()).isEqualTo(file.equals(latin) ? "Fran\uFFFDois" : "François");
            assertThat(game.get("plies").asInt()).isEqualTo(4);
            assertThat(game.get("ending").asText()).isEqualTo("checkmate");
            assertThat(game.get("fen").asText())
                    .isEqualTo("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
        }
    }

    @Test
    void aRefusedGameFailsTheCheckButTheOthersAreReported() throws IOException {
        Cli.Result result = replay(VARIANT + MATE + "1. e4 *");
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("games.pgn, line 2: game 1 (Bobby - ?) is refused", "Chess960", "2 legal");
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"plies\":null", "Chess960"),
                        line -> assertThat(line).contains("\"plies\":4"),
                        line -> assertThat(line).contains("\"plies\":1", "\"ending\":null"));
    }

    @Test
    void aFileWithoutALegalGameIsBadInput() throws IOException {
        assertThat(replay(VARIANT).status()).isEqualTo(2);
        Cli.Result prose = replay("id,fen\n");
        assertThat(prose.status()).isEqualTo(2);
        assertThat(prose.err()).contains("holds no game");
    }

    private Cli.Result replay(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("games.pgn"), text);
        return Cli.in(folder).run("replay", file.toString(), "--json");
    }
}
