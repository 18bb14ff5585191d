package oneply.app.kinds.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import oneply.app.testing.Cli;
import oneply.lab.fault.BadInputException;
import oneply.lab.play.Opening;
import oneply.lab.rating.Book;
import oneply.rules.Game;
import oneply.rules.Position;
import oneply.rules.testing.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookFileTest {
    private static final String NAMED = "name\tpgn\nFool's Mate\t1. f3 e5 2. g4 Qh4#\nOpen Game\t1. e4 e5\n";

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void aTrapThatEndsInMateIsLeftOutWithAWarning() throws IOException {
        assertThat(read(NAMED, null).openings()).extracting(Opening::name).containsExactly("Open Game");
        String book = folder.resolve("book").toString();
        assertThat(Cli.in(folder)
                        .run("rate", "--model", "random", "--reference", "random", "--book", book, "--dry-run")
                        .err())
                .contains("Warning: book: positions in which the game is over are left out: 1, the first at line 2.");
    }

    @Test
    void bookPliesAreNeverIgnored() {
        assertThatThrownBy(() -> read(NAMED, 2)).hasMessageContaining("is not PGN");
    }

    @Test
    void wholeGamesAreNoticed() throws IOException {
        StringBuilder game = new StringBuilder("[Event \"?\"]\n\n");
        for (char file = 'a'; file <= 'h'; file++) {
            game.append(file + "3 " + file + "6 " + file + "4 " + file + "5 ");
        }
        game.append("Ra2 Ra7 Rh3 Rh6 Ke2 Ke7 Kd2 Kd7 Kc2 Kc7 *\n");
        read(game.toString(), 8);
        assertThat(warnings).isEmpty();
        read(game.toString(), null);
        assertThat(warnings).singleElement().asString().contains("--book-plies");
    }

    @Test
    void aLargeBookIsSampledWhateverItsOrder() throws IOException {
        Set<String> distinct = new LinkedHashSet<>();
        for (int seed = 0; distinct.size() < Book.MOST_OPENINGS + 500; seed++) {
            RandomGames.stages(Position.start(), seed, 40).stream()
                    .map(Game::position)
                    .forEach(position -> distinct.add(position.key()));
        }
        List<String> lines = new ArrayList<>(distinct);
        Book book = read(String.join("\n", lines), null);
        Collections.reverse(lines);
        Book reversed = read(String.join("\n", lines), null);

        assertThat(book.name()).isEqualTo("a sample of book");
        assertThat(fens(book)).hasSize(Book.MOST_OPENINGS).isEqualTo(fens(reversed));
        assertThat(warnings).anyMatch(warning -> warning.contains("sample of 10000"));
    }

    @Test
    void aMangledBookIsPlayableOrGivesOurOwnError() throws IOException {
        List<String> samples = List.of(
                NAMED, "[Opening \"Mine\"]\n\n1. e4 e5 2. Nf3 *\n", "4k3/8/8/8/8/8/4P3/4K3 w - - id \"pawn\";\n");
        for (int seed = 0; seed < 300; seed++) {
            try {
                assertThat(read(RandomGames.mangle(samples.get(seed % samples.size()), seed), null)
                                .openings())
                        .allMatch(opening -> opening.game().ending().isEmpty());
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("book");
            }
        }
    }

    @Test
    void aPolyglotBookIsNamed() throws IOException {
        Path book =
                Files.write(folder.resolve("book.bin"), HexFormat.of().parseHex("463b96181691fc9c031c000100000000"));
        assertThatThrownBy(() -> BookFile.read(book, null, warnings::add))
                .hasMessageContainingAll("Polyglot", "PGN or EPD");
    }

    private static List<String> fens(Book book) {
        return book.openings().stream().map(Opening::fen).sorted().toList();
    }

    private Book read(String text, Integer plies) throws IOException {
        return BookFile.read(Files.writeString(folder.resolve("book"), text), plies, warnings::add);
    }
}
