package oneply.rules.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static oneply.rules.pgn.PgnReaderTest.entries;
import static oneply.rules.pgn.PgnReaderTest.only;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Read as UTF-8, every character of such a file that is not ASCII looks the same. */
class Latin1PgnTest {
    private static final String LONG_CASTLING = "[FEN \"r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq - 0 1\"]\n";

    private static String saved(String text) {
        return new String(text.getBytes(Charset.forName("windows-1252")), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 1-0",
                "1.e2-e4 e7-e5 2.Ng1-f3 2…Nb8-c6 3. Bc4± 3… Bc5 (3… Nf6 4. Ng5) 4. 0-0 ± ½-½\n",
                "d4 d5 c4 c5 cxd5 cxd4 0-1",
                "[White \"A\"]\n[Result \"½-½\"]\n\n1. d4   \n  d5   \n2. c4 1/2-1/2",
                "[White “A”]\n[Result \"0-1\"]\n\n1. d4 0-1",
                LONG_CASTLING + "1. 0-0 0-1",
                LONG_CASTLING + "1. 0-0-0 1-0",
                LONG_CASTLING + "1. O-O-O h6 2. h3 O-O *"
            })
    void spacesDashesAndSignsGiveTheCleanGame(String text) throws IOException {
        PgnEntry.Read clean = only(text);
        String dashes = text.replace('-', '–').replace("KQkq –", "KQkq -");
        for (String typed : List.of(text, dashes, text.replace(' ', '\u00a0'), dashes.replace(' ', '\u00a0'))) {
            PgnEntry.Read read = only(saved(typed));
            assertThat(read.pgn().game().moves())
                    .as(typed)
                    .isEqualTo(clean.pgn().game().moves());
            assertThat(read.pgn().result()).as(typed).isEqualTo(clean.pgn().result());
            assertThat(read.tags().get("White"))
                    .as(typed)
                    .isEqualTo(clean.tags().get("White"));
            assertThat(read.warnings()).as(typed).isEmpty();
        }
    }

    @Test
    void aDrawEndsAGameThatHasNoTags() throws IOException {
        assertThat(entries(saved("1. e4 ½–½\n\n1. d4 ½–½\n")))
                .map(entry -> ((PgnEntry.Read) entry).pgn().result())
                .containsExactly("1/2-1/2", "1/2-1/2");
    }

    @Test
    void castlingThatCouldBeReadTwoWaysIsRefused() throws IOException {
        assertThat(entries(saved(LONG_CASTLING + "1. O–O\u00a0O–O–O *")))
                .singleElement()
                .isInstanceOf(PgnEntry.Refused.class);
    }
}
