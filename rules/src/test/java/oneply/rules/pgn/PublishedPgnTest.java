package oneply.rules.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import oneply.rules.testing.Prerequisites;
import oneply.rules.testing.Python;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real files from several programs, read by us and by python-chess, and again after we have written them. */
class PublishedPgnTest {
    private static final String ORACLE = "rules/src/test/python/describe_games.py";

    /** python-chess ends a comment at its first brace, and takes a result after a blank line for another game. */
    private static final List<String> MISREAD_BY_ORACLE = List.of("nested-comment.pgn", "z0.pgn");

    @Test
    void theFilesThatTheOracleMisreads() throws IOException {
        assertThat(PgnReaderTest.only(text(Prerequisites.shared("data/pgn/nested-comment.pgn")))
                        .pgn()
                        .game()
                        .plies())
                .isOne();
        assertThat(PgnReaderTest.entries(text(Prerequisites.shared("data/pgn/z0.pgn"))))
                .singleElement()
                .isInstanceOfSatisfying(
                        PgnEntry.Refused.class,
                        game -> assertThat(game.reason()).contains("null move"));
    }

    @Test
    void everyGameIsReadAsPythonChessReadsIt(@TempDir Path folder) throws Exception {
        List<String> copies = new ArrayList<>();
        List<PgnEntry> entries = new ArrayList<>();
        try (Stream<Path> files = Files.list(Prerequisites.shared("data/pgn"))) {
            for (Path file : files.filter(
                            f -> !MISREAD_BY_ORACLE.contains(f.getFileName().toString()))
                    .sorted()
                    .toList()) {
                copies.add(Files.writeString(folder.resolve(file.getFileName()), text(file))
                        .toString());
                entries.addAll(PgnReaderTest.entries(text(file)));
            }
        }
        List<String> described =
                entries.stream().map(PublishedPgnTest::describe).toList();
        assertThat(described).hasSizeGreaterThan(330).containsExactlyElementsOf(Python.run(ORACLE, copies));

        StringBuilder written = new StringBuilder();
        List<String> reasons = new ArrayList<>();
        for (PgnEntry entry : entries) {
            if (entry instanceof PgnEntry.Read read) {
                written.append(PgnWriter.write(read.pgn()));
            } else if (entry instanceof PgnEntry.Refused refused) {
                reasons.add(refused.reason());
            }
        }
        assertThat(reasons).hasSize(7).allMatch(reason -> reason.contains("Chess960") || reason.contains("null move"));
        Path ours = Files.writeString(folder.resolve("written.pgn"), written);
        assertThat(Python.run(ORACLE, List.of(ours.toString())))
                .containsExactlyElementsOf(described.stream()
                        .filter(line -> !line.equals("refused"))
                        .toList());
    }

    private static String text(Path file) throws IOException {
        try {
            return Files.readString(file);
        } catch (CharacterCodingException notUtf8) {
            return Files.readString(file, ISO_8859_1);
        }
    }

    private static String describe(PgnEntry entry) {
        return entry instanceof PgnEntry.Read read
                ? read.pgn().game().plies() + " " + read.pgn().game().position() + " "
                        + read.pgn().result()
                : "refused";
    }
}
