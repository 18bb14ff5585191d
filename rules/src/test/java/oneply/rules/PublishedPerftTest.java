package oneply.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;

/** The perft suites of Ethereal and python-chess. */
class PublishedPerftTest {
    /** Larger counts run with {@code -Doneply.thorough=true}. */
    private static final long LARGEST = Boolean.getBoolean("oneply.thorough") ? Long.MAX_VALUE : 20_000_000;

    @Test
    void etherealSuite() throws IOException {
        List<String> lines = Files.readAllLines(Prerequisites.shared("data/perft/ethereal-standard.epd"));
        assertThat(lines).hasSize(128);
        for (String line : lines) {
            String[] fields = line.split(";D", -1);
            for (int i = 1; i < fields.length; i++) {
                check(Fen.parse(fields[0]), fields[i]);
            }
        }
    }

    @Test
    void trickySuiteApartFromCastlingRightsThatStandardChessLacks() throws IOException {
        List<String> refused = new ArrayList<>();
        int counted = 0;
        String id = "";
        Position position = null;
        for (String line : Files.readAllLines(Prerequisites.shared("data/perft/python-chess-tricky.perft"))) {
            if (line.startsWith("id ")) {
                id = line.substring(3);
                position = null;
            } else if (line.startsWith("epd ")) {
                try {
                    position = Fen.parse(line.substring(4));
                    counted++;
                } catch (ChessInputException e) {
                    assertThat(e).as(id).hasMessageContaining("right to castle");
                    refused.add(id);
                }
            } else if (line.startsWith("perft ") && position != null) {
                check(position, line.substring(6));
            }
        }
        assertThat(refused)
                .containsExactly("xfen-00", "xfen-01", "xfen-02", "xfen-03", "xfen-04", "asymmetrical-and-king-on-h");
        assertThat(counted).isEqualTo(13);
    }

    private static void check(Position position, String depthAndCount) {
        String[] words = depthAndCount.trim().split(" ", -1);
        long expected = Long.parseLong(words[1]);
        if (expected <= LARGEST) {
            assertThat(Perft.count(position, Integer.parseInt(words[0])))
                    .as("%s at depth %s", position, words[0])
                    .isEqualTo(expected);
        }
    }
}
